"""Sharing the workers, long work, and limits on what one address may do."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest
from support import run

from ruleskit.web.errors import Unanswered
from ruleskit.web.server import Server, listen
from ruleskit.web.site import Settings
from ruleskit.web.storage import Storage
from ruleskit.web.work import Asker, Lane

LARGE = {"game": "trampoline", "kind": "win", "level": 5, "count": 100}


def awaited(coroutine):
    """In a thread, since Playwright may have an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class InProcess:
    async def run(self, task):
        await asyncio.sleep(0)
        return task()


def order_of(askers, waiting=8):
    """In which a lane does a task for each, if they all ask at once. A refusal is its status."""
    done, lane = [], Lane(InProcess(), 1, waiting)

    async def ask(asker):
        try:
            await lane.do(Asker(*asker), lambda: done.append(asker))
        except Unanswered as refused:
            done.append(refused.status)

    async def all_ask():
        await asyncio.gather(*map(ask, askers))

    awaited(all_ask())
    return done


@pytest.mark.parametrize("other", ["Ay", "Bx"], ids=["at the same school", "elsewhere"])
def test_one_client_neither_fills_a_queue_nor_keeps_another_waiting(other):
    done = order_of(["Ax"] * 20 + [other])
    assert done.count(429) == 11 and [each for each in done if each != 429].index(other) == 1


def test_an_address_that_poses_as_many_clients_does_not_shut_out_another():
    done = order_of([f"A{client}" for client in "abcdefghij"] + ["Bx"], waiting=1)
    assert done.count(429) == 6 and [each for each in done if each != 429].index("Bx") == 1


def events(server, path, body):
    with closing(HTTPConnection("127.0.0.1", server.port)) as line:
        line.request("POST", path, json.dumps(body), {"Accept": "text/event-stream", "Accept-Encoding": "gzip"})
        yield from (json.loads(text.removeprefix(b"data: ")) for text in line.getresponse() if text.strip())


@pytest.mark.slow
def test_a_long_set_tells_its_progress_as_it_goes(server):
    with closing(events(server, "/api/classes", LARGE)) as told:
        first = next(each for each in told if each["done"])
    assert 0 < first["done"] < first["total"] == 100


@pytest.mark.parametrize(("count", "status", "key"), [(1, 201, "class"), (101, 400, "errors")])
def test_the_last_event_has_the_answer(server, count, status, key):
    *_, last = events(server, "/api/classes", {"game": "panic-lab", "count": count})
    assert last["status"] == status and key in last["answer"]


def test_results_and_homework_can_be_had_in_part_and_a_file_by_a_link_with_no_key(server):
    made = server.request("/api/classes", {"game": "panic-lab", "count": 2, "seed": 1}).json
    path, teacher = f"/api/classes/{made['class']}", {"Authorization": f"Bearer {made['key']}"}
    server.request(f"{path}/sets", {"game": "panic-lab", "count": 3, "seed": 2}, **teacher)
    pupil = server.request(f"{path}/pupils?brief", {"name": "A"}).json
    ids = [each["puzzle"]["id"] for each in pupil["puzzles"]]
    assert [
        each["puzzle"]["id"] for each in run("generate panic-lab --count 3 --seed 2 --json").json["puzzles"]
    ] == ids[2:]
    for id_ in ids:
        server.request(f"{path}/answers", {"puzzle": id_, "answer": "skip"}, Authorization=f"Bearer {pupil['key']}")
    last = server.request(f"{path}/results?set=last", **teacher).json
    assert [each["number"] for each in last["puzzles"]] == [3, 4, 5] and list(last["pupils"][0]["answers"]) == ids[2:]
    assert server.request(f"{path}/results?set=3", **teacher).status == 404
    link = server.request(f"{path}/results.csv?link", **teacher).json["link"]
    assert server.request(link).text == server.request(f"{path}/results.csv", **teacher).text
    assert server.request(f"{link}x").status == 404


@pytest.mark.slow
def test_joining_a_class_has_a_rate_of_its_own(own_server):
    running = own_server("--rate", "2")
    made = running.request("/api/classes", {"game": "panic-lab", "count": 1}).json
    joined = [running.request(f"/api/classes/{made['class']}/pupils", {"name": "A"}).status for _ in range(3)]
    assert joined == [201, 201, 429]


@pytest.mark.slow
def test_rematches_have_a_rate(server):
    table, keys = server.table("A")
    host = server.client(table, keys[0])
    host.send("bot")
    for match in range(1, 60):
        host.send("start")
        host.send("end")
        host.wait(lambda match=match: host.errors or (host.state["match"], host.state["phase"]) == (match, "over"))
        if host.errors:
            break
        time.sleep(0.05)  # or it would be the limit on messages that is met
    assert match > 30 and "games a minute" in host.refusal()["reason"]


def test_a_listener_that_the_event_loop_has_closed_is_opened_again(tmp_path, monkeypatch):
    for name in ("freeze", "set_threshold"):
        monkeypatch.setattr(f"gc.{name}", lambda *_: None)

    listeners, create_server = [], asyncio.BaseEventLoop.create_server

    async def noted(loop, *args, **options):
        listeners.append(await create_server(loop, *args, **options))
        return listeners[-1]

    def wait_for_listeners(count):
        for _ in range(3000):
            if len(listeners) < count:
                time.sleep(0.01)

    monkeypatch.setattr(asyncio.BaseEventLoop, "create_server", noted)
    servers = []

    def serve(listening):
        with closing(Storage(tmp_path)) as storage:
            servers.append(Server(Settings(), storage))
            servers[0].run(listening)

    with listen("127.0.0.1", 0) as listening, ThreadPoolExecutor(1) as thread:
        address, serving = listening.getsockname(), thread.submit(serve, listening)
        try:
            wait_for_listeners(1)
            listeners[0].get_loop().call_soon_threadsafe(listeners[0].close)
            wait_for_listeners(2)
            with closing(HTTPConnection(*address)) as connection:
                connection.request("GET", "/healthz")
                assert json.load(connection.getresponse()) == {"ready": True}
        finally:
            servers[0].stop()
        serving.result()
