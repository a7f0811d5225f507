"""Nothing that a player was shown is lost, and each failure is told in plain words."""

import json
import os
import resource
import shutil
import signal
import sqlite3
import sysconfig
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from random import Random

import pytest
import serving
from serving import answer, move_by_socket, started
from support import run
from websockets.sync.client import connect

from ruleskit.web.storage import FILE

pytestmark = pytest.mark.slow


def play_on(client, rng):
    """Until the line is lost: touch, often rightly, and roll or start again when allowed."""
    acted_on = None
    while not client.close_code:
        state = client.state
        if state is not acted_on and "touch" in state["may"]:
            client.send("touch", round=state["round"], card=answer(state) if rng.random() < 0.7 else 1, ms=0)
        for kind in {"roll", "start"} & set(state["may"]) if state is not acted_on else ():
            client.send(kind, version=state["version"])
        if state is not acted_on and "pause" in state["may"] and not state["last"]:
            client.send("pause")  # which lets anyone roll, without the countdown
        acted_on = state
        time.sleep(rng.uniform(0.03, 0.06))


def test_a_server_killed_at_random_moments_keeps_every_seat_and_token(own_server, pytestconfig):
    running, rng = own_server(), Random(1)
    table, keys, clients = started(running, 0, 0, 0)
    for _ in range(pytestconfig.getoption("kills")):
        players = [threading.Thread(target=play_on, args=(client, Random(rng.random()))) for client in clients]
        for player in players:
            player.start()
        time.sleep(rng.uniform(0.1, 1.2))
        assert running.kill() == ""
        for player in players:
            player.join()
        shown = max((client.state for client in clients), key=lambda state: state["version"])
        running.start()

        clients = [running.client(table, key) for key in keys]
        state = clients[-1].state
        assert [client.state["you"] for client in clients] == [0, 1, 2]
        assert state["version"] > shown["version"] and state["dice"] is None
        assert state["round"] > shown["round"] if shown["dice"] else state["round"] >= shown["round"]
        # One more round may have been stored in the instant before it was shown.
        rounds = [each["last"]["round"] if each["last"] else 0 for each in (shown, state)]
        if (state["match"], rounds[0]) == (shown["match"], rounds[1]):
            assert [state[key] for key in ("tokens", "ring", "last")] == [
                shown[key] for key in ("tokens", "ring", "last")
            ]
        else:
            assert (state["match"], rounds[1]) > (shown["match"], rounds[0])
        record = running.request(f"/api/tables/{table}/record").text
        assert list(run("replay - --json", stdin=record).json["tokens"].values()) == state["tokens"]
    assert state["round"] > 8


def test_a_killed_server_keeps_every_move_colour_and_stack(own_server, pytestconfig):
    running, rng = own_server(), Random(2)
    table, keys = running.table("A", "B", game="trampoline")
    shown = None
    for _ in range(pytestconfig.getoption("kills")):
        clients = [running.client(table, key) for key in keys]
        states = [client.until(lambda state: all(seat["connected"] for seat in state["seats"])) for client in clients]
        for before, now in zip(shown or (), states, strict=False):
            assert now["version"] > before["version"] and now["colour"] == before["colour"]
            assert now["moves"][: len(before["moves"])] == before["moves"]
            assert now["ply"] > before["ply"] or now["position"] == before["position"]
        if states[0]["phase"] != "playing":
            clients[0].send("start")
            states = [client.until(lambda state: state["phase"] == "playing") for client in clients]
        move_by_socket(clients[states[0]["turn"]], rng, wait=False)
        time.sleep(rng.uniform(0, 0.01))  # the kill falls before, during or after the move is stored
        assert running.kill() == ""
        shown = [client.closed() and client.state for client in clients]
        running.start()


def test_a_round_cut_short_is_rolled_anew_and_a_touch_for_it_is_stale(own_server):
    running = own_server()
    table, keys, (a, _) = started(running, 0, 0)
    cut = a.state
    assert running.kill() == ""
    running.start()
    a = running.client(table, keys[0])
    a.until(lambda state: state["dice"])
    a.send("touch", round=cut["round"], card=answer(cut), ms=0)
    assert a.refusal()["rule"] == "stale"


def test_what_cannot_be_stored_is_not_shown(own_server):
    running = own_server()
    table, keys = running.table("A")
    host = running.client(table, keys[0])
    other = sqlite3.connect(running.folder / FILE)
    other.execute("BEGIN IMMEDIATE")  # no write can succeed
    host.send("bot")
    assert "could not store" in host.refusal()["reason"] and host.closed() == 1013
    assert running.request("/api/tables", {"game": "panic-lab", "name": "B"}).status == 503
    other.close()
    assert len(host.state["seats"]) == len(running.client(table, keys[0]).state["seats"]) == 1
    assert "could not store" in running.kill()
    running.start()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
def test_a_full_disk_is_told_and_play_goes_on_when_there_is_room(own_server):
    running = own_server()
    table, keys, (a, _) = started(running, 0, 0)
    a.touch(answer(a.state))
    shown = a.until(lambda state: state["last"])
    _, most = resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (1, most))
    a.send("roll")
    assert "disk may be full" in a.refusal()["reason"] and a.closed() == 1013 and a.state == shown
    again = running.client(table, hello=False)
    again.send("hello", key=keys[0], lang="fa")
    assert "دیسک" in again.refusal()["reason"]
    for path, body in ((f"/t/{table}", None), ("/api/classes", {"game": "panic-lab", "count": 1})):
        refused = running.request(path, body)
        assert refused.status == 503 and "disk may be full" in refused.text

    resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (most, most))
    back = running.client(table, keys[0]).state
    assert (back["tokens"], back["last"]) == ([1, 0], shown["last"])
    assert set(running.kill().splitlines()) == {
        "The server could not store that. Its disk may be full. (disk I/O error)"
    }
    running.start()


def stopped(running):
    """With everything in the one file."""
    running.process.terminate()
    assert running.process.communicate()[1] == ""
    return running.folder / FILE


def test_a_file_damaged_in_its_middle_is_refused_untouched(own_server):
    running = own_server()
    for _ in range(20):
        running.table("A")
    whole = (path := stopped(running)).read_bytes()
    for damaged in (whole[:4096] + b"\xff" * 8192 + whole[3 * 4096 :], whole[: len(whole) // 2]):
        path.write_bytes(damaged)
        done = run(f"serve --port 0 --data {running.folder}")
        assert done.code == 2 and "is damaged; restore a backup" in " ".join(done.err.split())
        assert path.read_bytes() == damaged
    path.write_bytes(whole)
    running.start()


@pytest.mark.parametrize("rot", [b'"Rotten\xff', b'"Rotten ', b"[Rotten]"])
def test_damage_within_one_table_is_told_there_and_the_others_play_on(own_server, rot):
    running = own_server()
    (bad, _), (good, keys) = running.table("Rotten"), running.table("Sound")
    path = stopped(running)
    path.write_bytes(path.read_bytes().replace(b'"Rotten"', rot))
    running.start()
    client = running.client(bad, hello=False)
    client.send("hello")
    assert "damaged" in client.refusal()["reason"] and "damaged" in running.request(f"/t/{bad}").text
    assert running.client(good, keys[0]).state["you"] == 0
    assert "Traceback" not in running.kill()
    running.start()


def test_a_server_that_is_stopped_during_slow_work_says_so_and_logs_nothing(own_server):
    running = own_server()
    with ThreadPoolExecutor() as waiting:
        made = waiting.submit(running.request, "/api/classes", {"game": "trampoline", "kind": "win", "count": 100})
        assert running.request("/api/solve", {"game": "trampoline"}).status == 200
        stopped(running)
        assert made.result().status == 503 and "stopping" in made.result().text
    running.start()


def test_ctrl_c_in_a_terminal_reaches_the_workers_too_and_nothing_is_printed(tmp_path):
    running = serving.Server(tmp_path, start_new_session=True)
    with ThreadPoolExecutor() as waiting:
        made = waiting.submit(running.request, "/api/classes", {"game": "trampoline", "kind": "win", "count": 100})
        assert running.request("/api/solve", {"game": "trampoline"}).status == 200
        os.killpg(running.process.pid, signal.SIGINT)
        assert (running.process.communicate()[1], running.process.returncode) == ("", 0)
        assert made.result().status == 503


def test_workers_import_nothing_from_the_current_folder(own_server, tmp_path, monkeypatch):
    (tmp_path / "copy.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(serving, "COMMAND", [shutil.which("ruleskit", path=sysconfig.get_path("scripts"))])
    asked = {"game": "trampoline", "document": {"pieces": {"b2": ["blue 5"]}}, "question": {}}
    assert own_server().request("/api/solve", asked).status == 200


def test_a_seat_whose_page_is_silent_is_away_until_it_speaks(server):
    table, keys = server.table("A", "B")
    other = server.client(table, keys[0])
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{table}/live", proxy=None) as asleep:
        asleep.send(json.dumps({"type": "hello", "key": keys[1]}))
        other.until(lambda state: state["seats"][1]["connected"])
        time.sleep(20)
        other.until(lambda state: not state["seats"][1]["connected"])
        asleep.send(json.dumps({"type": "pong", "id": 0}))
        assert other.until(lambda state: state["seats"][1]["connected"])["seats"][0]["connected"]


def test_abandoned_sets_give_up_their_places_and_a_small_one_does_not_wait_for_large(own_server):
    running = own_server("--rate", "0")
    large = json.dumps({"game": "trampoline", "kind": "win", "level": 5, "count": 100})
    lines = [HTTPConnection("127.0.0.1", running.port) for _ in range(62)]  # two at work, and sixty waiting
    for line in lines:
        line.request("POST", "/api/classes", large)
    assert running.request("/api/classes", {"game": "panic-lab", "count": 5}).status == 201
    assert running.request("/api/classes", {"game": "panic-lab", "count": 21}).status == 429
    for line in lines:
        line.close()
    assert running.request("/api/solve", {"game": "trampoline"}).status == 200
    assert running.request("/api/classes", {"game": "panic-lab", "count": 21}).status == 201
