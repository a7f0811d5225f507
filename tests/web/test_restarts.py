"""Nothing that a player was shown is lost."""

import sqlite3
import threading
import time
from random import Random

from serving import answer, started
from support import run

from ruleskit.web.storage import FILE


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


def test_a_server_killed_at_random_moments_keeps_every_seat_and_token(own_server):
    running, rng = own_server(), Random(1)
    table, keys, clients = started(running, 0, 0, 0)
    for _ in range(8):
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
    other.execute("BEGIN IMMEDIATE")  # no write can succeed, as on a full disk
    host.send("bot")
    assert "could not store" in host.refusal()["reason"] and host.closed() == 1013
    assert running.request("/api/tables", {"game": "panic-lab", "name": "B"}).status == 503
    other.close()
    assert len(host.state["seats"]) == len(running.client(table, keys[0]).state["seats"]) == 1
    assert "could not store" in running.kill()
    running.start()
