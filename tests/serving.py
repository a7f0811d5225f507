"""A real server on a loopback port, and clients for it."""

import json
import queue
import subprocess
import threading
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import oracle
from support import COMMAND
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30  # seconds, for what should come at once
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, folder, *options, **launch):
        self._launch = launch
        self.folder, self.options, self.port, self.clients = folder, options, 0, []
        self.start()

    def start(self):
        """On the same port as before, if there was one."""
        command = [*COMMAND, "serve", "--json", "--port", str(self.port), "--data", str(self.folder), *self.options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **self._launch
        )
        self.url = json.loads(self.process.stdout.readline())["local"]
        self.port = int(self.url.rpartition(":")[2])
        assert self.request("/healthz").status == 200

    def kill(self):
        """Returns what it had logged."""
        self.process.kill()
        return self.process.communicate()[1]

    def stop(self):
        logged = self.kill()
        for client in self.clients:
            client.close()
        return logged

    def request(self, path, body=None, method=None, **headers):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        try:
            answer = _DIRECT.open(
                urllib.request.Request(self.url + path, data, headers, method=method), timeout=PATIENCE
            )
        except urllib.error.HTTPError as error:
            answer = error
        with answer:
            text = answer.read().decode(errors="replace")
        data = "json" in answer.headers.get("content-type", "") and json.loads(text)
        return SimpleNamespace(status=answer.status, headers=answer.headers, text=text, json=data)

    def table(self, *names, **more):
        """Its id, and a key for each name."""
        made = self.request("/api/tables", {"game": "panic-lab", "name": names[0], **more}).json
        seats = [self.request(f"/api/tables/{made['table']}/seats", {"name": name}).json for name in names[1:]]
        return made["table"], [seat["key"] for seat in (made, *seats)]

    def client(self, table, key=None, *, hello=True, lang="en", **more):
        self.clients.append(client := Client(f"{self.url.replace('http', 'ws')}/api/tables/{table}/live", **more))
        if hello:
            client.send("hello", key=key, lang=lang)
            client.until(lambda state: True)
        return client


class Client:
    """With a `delay`, every message takes that many seconds each way."""

    def __init__(self, url, delay=0, **more):
        self._open = ExitStack()
        self._socket = self._open.enter_context(
            connect(url, proxy=None, max_size=None, close_timeout=1, ping_interval=None, **more)
        )
        self._delay, self._news = delay, threading.Condition()
        self._incoming, self._outgoing = queue.Queue(), queue.Queue()
        self.states, self.errors, self.answers, self.pongs, self.close_code = [], [], [], 0, None
        for work in (self._read, self._take_in, self._write):
            threading.Thread(target=work, daemon=True).start()

    def _read(self):
        with suppress(ConnectionClosed):
            for text in self._socket:
                self._incoming.put((time.monotonic() + self._delay, json.loads(text)))
        self._incoming.put((0, None))

    def _take_in(self):
        while message := _when_due(self._incoming):
            with self._news:
                if message["type"] == "ping":
                    self.send("pong", id=message["id"])
                    self.pongs += 1
                else:
                    {"state": self.states, "error": self.errors}.get(message["type"], self.answers).append(message)
                    self.heard_at = time.monotonic()
                self._news.notify_all()
        with self._news:
            self.close_code = self._socket.close_code or 1006
            self._news.notify_all()

    def _write(self):
        with suppress(ConnectionClosed):
            while (text := _when_due(self._outgoing)) is not None:
                self._socket.send(text)

    def send(self, kind, **values):
        self.send_raw(json.dumps({"type": kind, **values}))

    def send_raw(self, text):
        self._outgoing.put((time.monotonic() + self._delay, text))

    def close(self):
        self._outgoing.put((0, None))
        self._open.close()

    @property
    def state(self):
        return self.states[-1]

    def wait(self, holds):
        with self._news:
            assert self._news.wait_for(holds, PATIENCE), (self.states[-1:], self.errors, self.close_code)

    def until(self, holds):
        self.wait(lambda: self.states and holds(self.state))
        return self.state

    def refusal(self):
        self.wait(lambda: self.errors)
        return self.errors.pop(0)

    def closed(self):
        self.wait(lambda: self.close_code)
        return self.close_code

    def touch(self, card, ms=None):
        """By default, with the true time since the last state came."""
        ms = 1000 * (time.monotonic() - self.heard_at) if ms is None else ms
        self.send("touch", round=self.state["round"], card=card, ms=ms)


def _when_due(waiting):
    due, message = waiting.get()
    time.sleep(max(due - time.monotonic(), 0))
    return message


def answer(state):
    """By the oracle."""
    return oracle.chase(state, state["dice"])[0]


def wrong(state):
    return answer(state) % len(state["ring"]) + 1


def started(server, *delays):
    """A table's id, its keys, and its clients, with the first dice on the table."""
    table, keys = server.table(*"ABCDEFGHIJ"[: len(delays)])
    clients = [server.client(table, key, delay=delay) for key, delay in zip(keys, delays, strict=True)]
    for kind in ("start", "pause", "roll"):  # the last two cut the countdown short
        clients[0].send(kind)
    for client in clients:
        client.until(lambda state: state["dice"])
    return table, keys, clients


def move_by_socket(client, rng, *, wait=True):
    state = client.until(lambda state: "jumps" in state)
    move = rng.choice(state["jumps"])["jump"] if state["jumps"] else "pass"
    while True:
        client.send("landings", ply=state["ply"], move=move)
        client.wait(lambda: client.answers)
        if not (landings := client.answers.pop()["landings"]):
            break
        move = rng.choice(landings)["move"]
    client.send("move", ply=state["ply"], move=move)
    client.until(lambda now: now["ply"] > state["ply"] or not wait)
