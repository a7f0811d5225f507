"""Real sockets to a real server."""

import json
import socket
import time

import pytest
import yaml
from serving import answer, started, wrong
from support import run
from websockets.exceptions import InvalidStatus

# What a program may rely on. Add to these; never take from them.
STATE = "type version phase you host seats winners ring black tokens round dice last"
LAST = "round dice card winner touches"


def test_a_whole_match_and_its_record(server):
    table, _, (a, b) = started(server, 0, 0)
    watcher = server.client(table)
    for number in range(1, 6):
        for client, choose in ((a, wrong), (b, answer)):
            client.touch(choose(client.until(lambda state, number=number: state["dice"] and state["round"] == number)))
        if b.until(lambda state: not state["dice"])["phase"] == "playing":
            b.send("roll")
    state = watcher.until(lambda state: state["phase"] == "over")
    assert (state["winners"], state["tokens"], state["you"], b.state["you"]) == ([1], [0, 5], None, 1)
    assert set(STATE.split()) <= set(state) and set(LAST.split()) <= set(state["last"])
    assert set(state["last"]["touches"][0]) == {"seat", "card", "ms"} and {"name", "bot", "connected"} <= set(
        state["seats"][0]
    )
    versions = [each["version"] for each in a.states]
    assert versions == sorted(set(versions))

    a.send("start")
    a.until(lambda state: state["phase"] == "playing")
    first, second = (server.request(f"/api/tables/{table}/record{query}").text for query in ("?match=1", ""))
    replayed = run("replay - --json", stdin=first).json
    assert (replayed["tokens"], replayed["winners"], replayed["depends_on"]) == ({"A": 0, "B": 5}, ["B"], [])
    assert (
        yaml.safe_load(second)["rounds"] == [] and server.request(f"/api/tables/{table}/record?match=3").status == 404
    )


def measured(*clients):
    """Waits until the server has a round trip for each, and then for new dice."""
    for client in clients:
        client.touch(wrong(client.state))  # which follows its first pong down the line
    clients[0].until(lambda state: not state["dice"])
    clients[0].send("roll")


def test_a_player_on_a_slow_line_who_sees_it_first_wins(server):
    _, _, (near, far) = started(server, 0, 0.25)
    measured(near, far)
    near.until(lambda state: state["dice"])
    card = answer(near.state)
    far.until(lambda state: state["dice"] and state["round"] == 2)
    far.touch(card)  # at once, but it takes another quarter of a second to arrive
    near.touch(card)  # a quarter of a second after seeing the dice, and there first
    last = near.until(lambda state: not state["dice"])["last"]
    assert [touch["seat"] for touch in last["touches"]] == [1, 0] and last["winner"] == 1


@pytest.mark.slow
def test_a_client_that_lies_about_its_time_gains_only_the_allowance(server):
    _, _, (honest, liar, slow) = started(server, 0, 0, 0.3)
    measured(honest, liar, slow)
    for client in (honest, liar):
        client.until(lambda state: state["dice"] and state["round"] == 2)
    card = answer(liar.state)
    honest.touch(card)
    time.sleep(0.4)  # the round is still open, for the slow line's sake
    liar.send("touch", round=2, card=card, ms=0)
    last = honest.until(lambda state: not state["dice"])["last"]
    assert last["winner"] == 0 and all(touch["ms"] > 200 for touch in last["touches"][1:])


def test_a_double_tap_is_one_touch_and_so_is_a_second_tab(server):
    table, keys, (a, b) = started(server, 0, 0)
    tab, card = server.client(table, keys[0]), wrong(a.state)
    a.touch(card)
    a.touch(answer(a.state))
    assert a.refusal()["rule"] == "stale"
    tab.touch(answer(a.state))
    assert tab.refusal()["rule"] == "stale"
    b.touch(card)
    assert [touch["card"] for touch in b.until(lambda state: state["last"])["last"]["touches"]] == [card, card]


BAD = [
    *(
        "",
        "not json",
        "[]",
        "null",
        "{}",
        '{"type": []}',
        '{"type": "move", "ply": 0, "move": "pass"}',
        b"\xff",
        "[" * 4000,
    ),
    '{"type": "touch", "round": 1, "card": 1, "ms": NaN}',
    '{"type": "touch", "round": 1, "card": true, "ms": 1}',
    '{"type": "touch", "round": "1", "card": 1, "ms": 1}',
    '{"type": "touch", "round": 1, "card": 1}',
    '{"type": "touch", "round": 1, "card": 1e300, "ms": 1}',
    '{"type": "bot", "level": 4}',
    '{"type": "remove", "seat": -1}',
    '{"type": "leave", "version": "x"}',
    '{"type": "hello"}',
    '{"type": "POST /api/tables"}',
]


def test_bad_messages_get_an_error_change_nothing_and_disturb_nobody(server):
    _, _, (a, b) = started(server, 0, 0)
    before = len(a.states), len(b.states)
    for text in BAD:
        a.send_raw(text)
        assert a.refusal()["rule"] == "bad-message", text
    assert (len(a.states), len(b.states), b.errors) == (*before, [])
    a.touch(answer(a.state))
    assert b.until(lambda state: state["last"])["tokens"] == [1, 0]


@pytest.mark.parametrize(
    ("texts", "told"),
    [(["x" * 4097], True), (["x" * 200_000], True), (["x" * 2_000_000], False), (['{"type": "pause"}'] * 200, True)],
)
def test_a_client_past_a_limit_is_cut_off_and_the_game_goes_on(server, texts, told):
    _, _, (a, b) = started(server, 0, 0)
    for text in texts:
        a.send_raw(text)
    assert a.closed() in (1008, 1009, 1006)
    assert not told or a.errors[-1]["rule"] == "limit"
    b.touch(answer(b.state))
    assert b.until(lambda state: state["last"])["tokens"] == [0, 1]


@pytest.mark.slow
def test_a_wrong_key_gets_an_error_and_no_state_and_silence_is_cut_off(server):
    table, _ = server.table("A")
    client = server.client(table, hello=False)
    client.send("start")
    client.send("hello", key="guess")
    assert [client.refusal()["rule"] for _ in range(3)] == ["bad-message", "bad-key", "limit"]
    assert (client.closed(), client.states) == (1008, [])


def test_no_state_holds_a_key_and_errors_speak_the_clients_language(server):
    table, keys = server.table("A", "B")
    client = server.client(table, hello=False)
    client.send("hello", key=keys[1], lang="fa")
    client.send("start")
    assert "میزبان" in client.refusal()["reason"]
    stored = b"".join(path.read_bytes() for path in server.folder.iterdir()).decode(errors="replace")
    assert table in stored and not any(key in json.dumps(client.states) + stored for key in keys)


def test_a_removed_player_watches_and_their_key_opens_nothing(server):
    table, keys = server.table("A", "B")
    a, b = (server.client(table, key) for key in keys)
    a.send("remove", seat=1)
    b.until(lambda state: state["you"] is None)
    again = server.client(table, hello=False)
    again.send("hello", key=keys[1])
    assert again.refusal()["rule"] == "bad-key"


def test_a_table_that_does_not_exist_and_another_sites_page(server):
    lost = server.client("nothing", hello=False)
    lost.send("hello")
    assert lost.closed() == 4404
    table, _ = server.table("A")
    for origin in ("https://example.org", "null", server.url + "0"):
        with pytest.raises(InvalidStatus, match="403"):
            server.client(table, origin=origin)
    assert server.client(table, origin=server.url).state["phase"] == "lobby"


def test_fifty_watchers_and_five_tabs(server):
    table, [key] = server.table("A")
    watchers = [server.client(table) for _ in range(50)]
    late = server.client(table, hello=False)
    late.send("hello")
    assert "50 watchers" in late.refusal()["reason"]
    tabs = [server.client(table, key) for _ in range(6)]
    assert (tabs[0].closed(), tabs[1].close_code) == (4409, None)
    for watcher in watchers:
        watcher.close()


@pytest.mark.slow
def test_a_client_that_never_reads_delays_nobody(server):
    table, keys = server.table("A", ring="Lr" + " pdc" * 49)
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        headers = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + "A" * 22
        )
        deaf.sendall(f"GET /api/tables/{table}/live HTTP/1.1\r\nHost: x\r\n{headers}==\r\n\r\n".encode())
        assert b"101" in deaf.recv(64)
        deaf.sendall(b"\x81\x90\0\0\0\0" + b'{"type":"hello"}')
        for _ in range(50):  # some megabytes of states, in bursts that the limit on messages allows
            host = server.client(table, keys[0])
            for _ in range(50):
                host.send("cards", cards=25)
            host.wait(lambda host=host: len(host.states) > 50)
            host.close()
        deaf.settimeout(30)
        while deaf.recv(1 << 16):  # it has been cut off, so this ends
            pass
    assert host.errors == []
