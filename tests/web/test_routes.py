"""The HTTP routes, and starting the command."""

import signal
import sqlite3
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import COMMAND, PUBLISHERS_RING, run

from ruleskit.cli.commands import serve
from ruleskit.web import server as listening
from ruleskit.web.site import Site
from ruleskit.web.storage import FILE, Storage
from ruleskit.web.tables.stored import StoredTables

TABLE = {"game": "panic-lab", "name": "Ava"}


def test_a_table_its_link_and_its_seats(server):
    made = server.request("/api/tables", TABLE | {"cards": 22})
    table = made.json["table"]
    assert (made.status, made.json["seat"], made.json["url"]) == (201, 0, f"{server.url}/t/{table}")
    seats = [server.request(f"/api/tables/{table}/seats", {"name": " AVA "}) for _ in range(10)]
    assert [(seat.status, seat.json.get("seat")) for seat in seats] == [*((201, n) for n in range(1, 10)), (409, None)]
    state = server.client(table).state
    assert (len(state["ring"]), [seat["name"] for seat in state["seats"][:3]]) == (22, ["Ava", "AVA 2", "AVA 3"])
    assert server.request(f"/api/tables/{table}/record").status == 409
    assert "<svg" in server.request(f"/t/{table}/qr.svg").text


def test_a_ring_of_ones_own_and_no_seat_while_a_game_is_on(server):
    table, keys = server.table("A", "B", ring=PUBLISHERS_RING, black={"red": "clockwise"})
    host = server.client(table, keys[0])
    host.send("start")
    state = host.until(lambda state: state["phase"] == "playing")
    assert (state["ring"][0], state["black"]) == (
        "lab blue",
        {"red": "clockwise", "yellow": "anticlockwise", "blue": "anticlockwise"},
    )
    assert server.request(f"/api/tables/{table}/seats", {"name": "C"}).status == 409


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        (b"{", 400, "not a JSON object"),
        (b"\xff\xfe\xfd", 400, "not a JSON object"),
        (b"[" * 100_000, 400, "not a JSON object"),
        (b" " * (256 * 1024 + 1), 413, "256 KB"),
        ({"game": "panic-lab"}, 400, "name is missing"),
        (TABLE | {"name": 5}, 400, "must be text"),
        (TABLE | {"name": " \u200f "}, 400, "give a name"),
        (TABLE | {"name": "x" * 31}, 400, "30 characters"),
        (TABLE | {"name": "a\x1b[31m"}, 400, "control characters"),
        (TABLE | {"name": "\ud800"}, 400, "control characters"),
        (TABLE | {"game": "chess\ud800"}, 400, "not one of panic-lab"),
        (TABLE | {"cards": 20}, 400, "25, 22 or 19"),
        (TABLE | {"ring": "Lr vnt"}, 400, '"vnt" names no card'),
        (TABLE | {"ring": None}, 400, "ring is missing"),
        (TABLE | {"ring": "Lr v"}, 400, "too few rolls"),
        (TABLE | {"ring": "Lr" + " rst" * 50}, 400, "50 cards"),
        (TABLE | {"black": "left"}, 400, "clockwise"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_told_why(server, body, status, says):
    answer = server.request("/api/tables", body)
    assert answer.status == status and says in answer.json["errors"][0]["message"]


def test_what_is_not_there(server):
    for path, status in (("/api/tables", 405), ("/api/tables/x/record", 404), ("/api/nothing", 404)):
        answer = server.request(path)
        assert (answer.status, list(answer.json)) == (status, ["errors"])
    assert server.request("/api/tables/x/seats", {"name": "A"}).status == 404
    assert server.request("/files/browser/table/../../web/storage.py").status == 404
    page = server.request("/t/nothing", Accept_Language="de, fa-IR;q=0.8")
    assert page.status == 404 and 'dir="rtl"' in page.text and "چنین میزی نیست" in page.text


def test_pages_are_guarded_and_another_site_makes_no_table(server):
    policy = server.request("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert server.request("/api/tables", TABLE, Origin="https://example.org").status == 403


def test_the_limits_on_tables(own_server):
    running = own_server("--rate", "4", "--max-tables", "1")
    (first, _), (second, _) = running.table("A"), running.table("B")
    watcher, late = running.client(first), running.client(second, hello=False)
    late.send("hello")
    assert late.refusal()["rule"] == "limit"
    full = running.request("/api/tables", TABLE)
    assert full.status == 429 and "limit of 1" in full.text
    watcher.close()
    answers = [running.request("/api/tables", TABLE) for _ in range(3)]
    assert answers[-1].status == 429 and "4 tables or sets a minute" in answers[-1].text


def test_behind_a_proxy_with_a_path_whether_or_not_it_is_taken_off(own_server, tmp_path):
    (tmp_path / "box.yaml").write_text("black: clockwise")
    running = own_server("--url", "https://example.org/games/", "--box", str(tmp_path / "box.yaml"))
    for prefix in ("", "/games"):
        made = running.request(f"{prefix}/api/tables", TABLE, Origin="https://example.org").json
        assert made["url"] == f"https://example.org/games/t/{made['table']}"
        assert 'src="/games/files/browser/table/table.js"' in running.request(f"{prefix}/t/{made['table']}").text
        assert (
            running.request(f"{prefix}/files/browser/table/table.js").status
            == running.request(prefix or "/").status
            == 200
        )
    assert running.client(made["table"], origin="https://example.org").state["black"] == "clockwise"


def test_it_says_where_it_is_and_stops_quietly():
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0", "--data", "data"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        assert "Open http://127.0.0.1:" in process.stdout.readline() and "--lan" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == ("", 0)


def test_lan_prints_an_address_of_this_machine_with_a_qr_code(monkeypatch):
    """Nothing listens here but on loopback: the interfaces and the bound address are stand-ins."""

    def adapter(name, *ips):
        return SimpleNamespace(nice_name="As on Windows", ips=[SimpleNamespace(ip=ip, nice_name=name) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.7"),
    ]
    asked, served = [], []

    class Bound(SimpleNamespace):
        __enter__, __exit__ = lambda self: self, lambda *_: None

    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(serve, "listen", lambda *address: asked.append(address) or Bound(getsockname=lambda: address))
    monkeypatch.setattr(
        serve, "Server", lambda settings, _: SimpleNamespace(stop=None, run=lambda _: served.append(settings))
    )
    done = run("serve --lan --data data")
    assert asked == [("0.0.0.0", 8000)] and "open http://192.168.1.7:8000 or" in done.said and "▀" in done.out
    from_this_machine = SimpleNamespace(url=SimpleNamespace(hostname="localhost"))
    assert Site(served[0], None).link(from_this_machine, "/t/x") == "http://192.168.1.7:8000/t/x"


def test_a_port_or_a_folder_that_is_taken_or_unusable_is_exit_2(server):
    Path("file").write_text("")
    for options, says in (
        (f"--port {server.port} --data data", f"port {server.port} is in use"),
        (f"--port 0 --data {server.folder}", "another ruleskit server is using"),
        ("--port 0 --data file/data", "cannot be written"),
        ("--port 0 --data data --url example.org", "give the whole address"),
        ("--port 70000", "from 0 to 65,535"),
    ):
        done = run(f"serve {options}")
        assert done.code == 2 and says in done.err


def test_a_database_from_a_later_release_or_a_damaged_one_is_refused_untouched():
    path = Path("data", FILE)
    path.parent.mkdir()
    later = sqlite3.connect(path)
    later.execute("PRAGMA user_version = 99")
    later.close()
    for content, says in ((path.read_bytes(), "later release"), (b"not a database" * 100, "is damaged")):
        path.write_bytes(content)
        done = run("serve --port 0 --data data")
        assert done.code == 2 and says in done.err and path.read_bytes() == content


@pytest.mark.parametrize(
    ("days", "forget_after", "kept"), [(0.9, None, [True, True]), (29, 30, [False, True]), (31, 30, [False, False])]
)
@pytest.mark.slow
def test_unused_tables_are_deleted(own_server, monkeypatch, days, forget_after, kept):
    running = own_server()
    (unstarted, _), (played, keys) = running.table("A"), running.table("A", "B")
    host = running.client(played, keys[0])
    host.send("start")
    host.until(lambda state: state["phase"] == "playing")
    running.process.kill()
    running.process.wait()
    monkeypatch.setattr("ruleskit.web.storage.time", lambda: time.time() + days * 86_400)
    storage = Storage(running.folder)
    storage.forget_the_unused(forget_after, but=())
    assert [bool(StoredTables(storage.db).table(table)) for table in (unstarted, played)] == kept
    assert bool(StoredTables(storage.db).opening(played, 1)) == kept[1]
    storage.close()


def test_open_hands_the_address_to_the_browser(own_server, monkeypatch, tmp_path):
    (browser := tmp_path / "browser").write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/part; mv {tmp_path}/part {tmp_path}/opened'
    )
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    running, deadline = own_server("--open"), time.monotonic() + 20
    while not (tmp_path / "opened").exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert (tmp_path / "opened").read_text().strip() == running.url


@pytest.mark.parametrize(
    ("accepted", "lang"),
    [("fa;q=0.1, en", "en"), ("de, en;q=0.2, fa-IR;q=0.8", "fa"), ("fa;q=0", "en"), (";;q=,", "en")],
)
def test_the_language_is_the_one_that_the_browser_wants_most(server, accepted, lang):
    assert f'<html lang="{lang}"' in server.request("/", Accept_Language=accepted).text


def test_an_unlisted_key_is_ignored_and_a_bad_one_is_named_in_full(server):
    assert server.request("/api/tables", {"game": "panic-lab", "name": "A", "version": "1.0"}).status == 201
    done = {"kind": "chase", "level": 1, "themes": [], "right": True}
    for past, told in (([done | {"level": 9}], "past[0].level must be"), ([done, {"kind": "a"}], "past[1].level is")):
        assert told in server.request("/api/puzzles", {"game": "panic-lab", "past": past}).json["errors"][0]["message"]


def test_a_teacher_is_told_when_keys_cross_the_network_in_the_clear(server):
    assert "plain HTTP" not in server.request("/teach").text
    assert "plain HTTP" in server.request("/teach", Host="192.168.1.5:8000").text


def test_the_servers_rulings_are_only_defaults(own_server):
    server = own_server("--ruling", "energy=8", "--ruling", "throws=choice")

    def at_a_table(**more):
        table, [key] = server.table("A", game="trampoline", **more)
        position = server.client(table, key).state["position"]
        return position.get("house_rules", {}).get("energy", 6), position["rulings"]["throws"]

    def left(**document):
        asked = {"game": "trampoline", "document": {"pieces": {}, **document}, "question": {"weight": 2, "distance": 1}}
        return server.request("/api/solve", asked).json["savings"]

    assert at_a_table() == (8, "choice")
    assert at_a_table(house_rules={"energy": 6}, rulings={"throws": "heaviest"}) == (6, "heaviest")
    assert at_a_table(box={"house_rules": {"energy": 7}}) == (7, "heaviest")
    assert [left(), left(format=1), left(house_rules={"energy": 7})] == [5, 3, 4]
