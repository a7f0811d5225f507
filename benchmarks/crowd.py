"""Servers on loopback ports, and crowds that play at them over real sockets."""

import asyncio
import json
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from itertools import count
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

import ruleskit

from .measure import RULESKIT

Json = dict[str, Any]

PATIENCE = 20  # seconds, after which a round counts as lost
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout
        self.url: str = json.loads(process.stdout.readline())["local"]
        self._process = psutil.Process(process.pid)

    def seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])

    def megabytes(self) -> float:
        return self._process.memory_info().rss / (1 << 20)

    def fetch(self, path: str, body: Json | None = None, key: str = "") -> bytes:
        """The key also tells the server's clients apart."""
        headers = {"Authorization": f"Bearer {key}", **({} if path.startswith("/api") else {"Accept-Encoding": "gzip"})}
        request = urllib.request.Request(self.url + path, body and json.dumps(body).encode(), headers)
        with _DIRECT.open(request, timeout=600) as answer:
            return answer.read()

    async def post(self, path: str, body: Json, key: str = "") -> Json:
        return json.loads(await asyncio.to_thread(self.fetch, path, body, key))


@contextmanager
def running(*command: object) -> Iterator[Server]:
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process)
        finally:
            process.kill()


def serving(folder: str) -> AbstractContextManager[Server]:
    return running(RULESKIT, "serve", "--json", "--port", 0, "--rate", 0, "--data", folder)


@contextmanager
def fresh() -> Iterator[Server]:
    with TemporaryDirectory() as folder, serving(folder) as server:
        yield server


def p99(latencies: list[float]) -> float:
    return quantiles(latencies, n=100, method="inclusive")[-1]


class Player:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._states = socket, asyncio.Queue[Json]()
        self._reading = asyncio.create_task(self._read())
        self.heard_at, self.size, self.count = 0.0, 0, 0  # of the last state, and of all of them

    @classmethod
    async def at(cls, server: Server, table: str, key: str = "") -> "Player":
        url = f"{server.url.replace('http', 'ws')}/api/tables/{table}/live"
        player = cls(await connect(url, proxy=None, ping_interval=None, open_timeout=PATIENCE))
        await player.send("hello", key=key)
        return player

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                message = json.loads(text)
                if message["type"] == "ping":
                    await self.send("pong", id=message["id"])
                elif message["type"] != "error":
                    self.heard_at, self.size, self.count = time.perf_counter(), len(text), self.count + 1
                    self._states.put_nowait(message)

    async def send(self, kind: str, **values: object) -> None:
        await self._socket.send(json.dumps({"type": kind, **values}))

    async def until(self, holds: Callable[[Json], object], patience: float = PATIENCE) -> Json:
        async with asyncio.timeout(patience):
            while not holds(state := await self._states.get()):
                pass
        return state

    async def move(self, state: Json) -> None:
        """The first that is offered."""
        landings = [{"move": state["jumps"][0]["jump"] if state["jumps"] else "pass"}]
        while landings:
            move = landings[0]["move"]
            await self.send("landings", ply=state["ply"], move=move)
            landings = (await self.until(lambda answer: "landings" in answer))["landings"]
        await self.send("move", ply=state["ply"], move=move)

    async def close(self) -> None:
        await self._socket.close()


@cache
def _answer(ring: tuple[str, ...], black: str, dice: str) -> int:
    return ruleskit.chase(_ring(ring, black), dice).card


@cache
def _ring(ring: tuple[str, ...], black: str) -> Any:
    return ruleskit.loads(json.dumps({"game": "panic-lab", "ring": ring, "black": black}))


class Table:
    """Ten people at Panic Lab. Each round one touches rightly, and by default two wrongly, so the match never ends."""

    def __init__(self, players: list[Player], touches: int = 3) -> None:
        self.players, self._touches, self._rounds = players, touches, 0
        self.sizes = 0, 0  # of a round's two states

    @classmethod
    async def at(cls, server: Server, seats: int = 10, touches: int = 3) -> "Table":
        made = await server.post(
            "/api/tables", {"game": "panic-lab", "name": "Player", "house_rules": {"tokens_to_win": 15}}
        )
        path = f"/api/tables/{made['table']}/seats"
        keys = [made["key"], *[(await server.post(path, {"name": "Player"}))["key"] for _ in range(seats - 1)]]
        players = [await Player.at(server, made["table"], key) for key in keys]
        await players[0].until(lambda state: all(seat["connected"] for seat in state["seats"]))
        for kind in ("start", "pause"):
            await players[0].send(kind)
        state = [await player.until(lambda state: state["paused"]) for player in players][-1]
        _ring(tuple(state["ring"]), state["black"])
        return cls(players, touches)

    def _cast(self) -> list[Player]:
        """The last round's winner, who rolls; any who touch wrongly; and this round's winner."""
        self._rounds += 1
        return [self.players[(self._rounds - back) % len(self.players)] for back in (1, *range(1, self._touches), 0)]

    async def round(self) -> float:
        """Returns the milliseconds from the deciding touch to the last player's state."""
        roller, *wrong, right = self._cast()
        await roller.send("roll")
        state = [await player.until(lambda state: state["dice"]) for player in self.players][-1]
        rolled, card = right.size, _answer(tuple(state["ring"]), state["black"], state["dice"])
        for player in (*wrong, right):
            touched = time.perf_counter()
            ms = 1000 * (touched - player.heard_at)
            await player.send("touch", round=state["round"], card=card if player is right else card % 25 + 1, ms=ms)
        for player in self.players:
            last = (await player.until(lambda state: not state["dice"]))["last"]
            assert (last["round"], last["winner"]) == (state["round"], self.players.index(right))
        self.sizes = rolled, right.size
        return 1000 * (max(player.heard_at for player in self.players) - touched)

    async def relayed(self, sizes: tuple[int, int]) -> None:
        """The same messages each way, through the relay."""
        roller, *wrong, right = self._cast()
        for senders, size in (([roller], sizes[0]), ([*wrong, right], sizes[1])):
            for player in senders:
                await player.send("touch", size=size * (player is senders[-1]))
            for player in self.players:
                await player.until(bool)
        await asyncio.sleep(0.06)  # as a table waits for a quicker touch

    async def close(self) -> None:
        await asyncio.gather(*(player.close() for player in self.players))


async def against_bots(server: Server) -> None:
    """Keeps a level 3 bot thinking at one table, until it is cancelled."""
    made = await server.post("/api/tables", {"game": "trampoline", "name": "Player"})
    player = await Player.at(server, made["table"], made["key"])
    for kind in ("bot", "bot", "bot", "start"):
        await player.send(kind, level=3)
    while True:
        state = await player.until(lambda state: "jumps" in state or state["phase"] == "over", patience=600)
        if state["phase"] == "over":
            await player.send("start")
            continue
        await player.move(state)


async def finished_game(server: Server) -> str:
    """Returns the table of one between two people, who both take the first move that is offered."""
    made = await server.post("/api/tables", {"game": "trampoline", "name": "Player"})
    other = await server.post(f"/api/tables/{made['table']}/seats", {"name": "Player"})
    players = [await Player.at(server, made["table"], each["key"]) for each in (made, other)]
    await players[0].send("start")
    for ply in count():
        states = [await each.until(lambda now, ply=ply: now["match"] and now["ply"] == ply) for each in players]
        if states[0]["phase"] == "over":
            break
        await players[turn := states[0]["turn"]].move(states[turn])
        await asyncio.sleep(0.1)  # to stay within the limit on messages
    await asyncio.gather(*(player.close() for player in players))
    return made["table"]
