"""What one server process holds, with real sockets and with storage on. The players run in this process."""

import asyncio
import gzip
import json
import re
import resource
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

from ruleskit.web.limits import KEPT_IN_MEMORY

from .crowd import Player, Server, Table, against_bots, fresh, p99, running, serving
from .measure import Measurement


async def _tables(server: Server, count: int, touches: int = 3) -> list[Table]:
    return [await Table.at(server, touches=touches) for _ in range(count)]


async def _paced(tables: list[Table], rounds: int, every: float) -> list[float]:
    """The latency of each round that was not lost. The tables' rounds are spread evenly."""
    latencies, start = [], time.monotonic()

    async def play(table: Table, offset: float) -> None:
        for number in range(rounds):
            await asyncio.sleep(start + (offset + number) * every - time.monotonic())
            latencies.append(await table.round())

    playing = (play(table, at / len(tables)) for at, table in enumerate(tables))
    await asyncio.gather(*playing, return_exceptions=True)
    return latencies


async def _against_the_relay(touches: int) -> list[Measurement]:
    with fresh() as server, running(sys.executable, "-m", "benchmarks.relay") as relay:
        tables, ratios, count, rounds = await _tables(server, 20, touches), [], 20, 25
        relayed = [Table([await Player.at(relay, str(number)) for _ in range(10)], touches) for number in range(count)]

        async def through_the_relay(table: Table) -> None:
            for _ in range(rounds):
                await table.relayed(tables[0].sizes)

        for _ in range(5):
            before = server.seconds(), relay.seconds()
            assert len(await _paced(tables, rounds, 0)) == count * rounds
            ours = server.seconds() - before[0]
            await asyncio.gather(*map(through_the_relay, relayed))
            ratios.append(ours / (relay.seconds() - before[1]))
        note = f"{1000 * ours / count / rounds:.2f} ms a round; from {min(ratios):.2f} to {max(ratios):.2f}"
        return [
            Measurement(
                f"a round at a table of ten, against the relay: {touches} touch(es)",
                median(ratios),
                "x",
                at_most=5,
                note=note,
            )
        ]


async def _held(count: int, rounds: int) -> tuple[float, float, float, list[float]]:
    """The share of a core, the memory, the memory that the tables added, and the latencies."""
    with fresh() as server:
        await (first := await Table.at(server)).round()  # so that what is loaded once is not counted
        await first.close()
        empty, tables = server.megabytes(), await _tables(server, count)
        before, start = server.seconds(), time.monotonic()
        latencies = await _paced(tables, rounds, 5)
        core = (server.seconds() - before) / (time.monotonic() - start)
        return core, server.megabytes(), server.megabytes() - empty, latencies


async def _many_tables(rounds: int = 12) -> list[Measurement]:
    few, (core, megabytes, added, latencies) = await _held(20, rounds), await _held(200, rounds)
    note = f"median {median(latencies):.0f} ms, 99th percentile {p99(latencies):.0f} ms; {core:.0%} of a core"
    return [
        Measurement("200 tables of ten: rounds played", len(latencies), "", at_least=200 * rounds, note=note),
        Measurement("200 tables of ten: memory", megabytes, "MB", at_most=500),
        Measurement("200 tables against 20: CPU", core / few[0], "x", at_most=11),
        Measurement(
            "200 tables against 20: memory", megabytes / few[1], "x", at_most=11, note=f"{added / few[2]:.1f} x added"
        ),
    ]


async def _beside_slow_work() -> list[Measurement]:
    async def make_sets(server: Server) -> None:
        while True:
            await server.post("/api/classes", {"game": "trampoline", "kind": "win", "level": 4, "count": 40})

    with fresh() as server:
        tables = await _tables(server, 10)
        await _paced(tables, 1, 0.5)
        calm = p99(await _paced(tables, 40, 0.5))
        work = [asyncio.create_task(each) for each in (make_sets(server), *(against_bots(server) for _ in range(4)))]
        busy = p99(await _paced(tables, 40, 0.5))
        assert all(task.cancel() for task in work)  # so none had failed
    what = "99th percentile, beside four bots and a new set"
    return [Measurement(what, busy, "ms", at_most=max(round(2 * calm), 100), note=f"{calm:.0f} ms without")]


async def _made_and_left() -> list[Measurement]:
    async def visit(server: Server, count: int) -> None:
        for _ in range(count):
            table = await Table.at(server, seats=3)
            await table.round()
            await table.close()

    with fresh() as server:
        await visit(server, 5)
        before = server.megabytes()
        await asyncio.gather(*(visit(server, 100) for _ in range(10)))
        await asyncio.sleep(KEPT_IN_MEMORY + 5)
        note = f"{before:.0f} MB, and then {server.megabytes():.0f}"
        return [
            Measurement(
                "memory after 1,000 tables are made and left", server.megabytes() / before, "x", at_most=1.2, note=note
            )
        ]


def _first_puzzle(server: Server, class_: str) -> float:
    """The seconds that it takes a browser with an empty cache, if it fetches one file at a time."""
    start, files = time.perf_counter(), [f"/c/{class_}"]
    for path in files:
        content = server.fetch(path)
        text = (
            ""
            if path.endswith(".ttf")
            else (gzip.decompress(content) if content[:2] == b"\x1f\x8b" else content).decode()
        )
        needed = (urljoin(path, found) for found in re.findall(r'(?<!import\()"([\w./-]+\.(?:js|css|ttf))"', text))
        files += [each for each in dict.fromkeys(needed) if each not in files]
    pupil = json.loads(server.fetch(f"/api/classes/{class_}/pupils?brief", {"name": "Pupil"}))
    server.fetch(f"/api/classes/{class_}/puzzles/{pupil['puzzles'][0]['puzzle']['id']}", key=pupil["key"])
    return time.perf_counter() - start


async def _a_class_comes_in() -> list[Measurement]:
    with TemporaryDirectory() as folder:
        with serving(folder) as server:
            made = await server.post("/api/classes", {"game": "trampoline", "kind": "win", "level": 5, "count": 20})
        with serving(folder) as server, ThreadPoolExecutor(30) as children:  # afresh, so that nothing is cached
            server.fetch("/healthz")
            slowest = max(children.map(_first_puzzle, [server] * 30, [made["class"]] * 30))
    return [Measurement("30 children at once: the last one's first puzzle", slowest, "s", at_most=3)]


def figures() -> Iterator[Measurement]:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 1 << 13) if most > 0 else 1 << 13, most))
    for touches in (1, 3):
        yield from asyncio.run(_against_the_relay(touches))
    for trial in (_many_tables, _beside_slow_work, _made_and_left, _a_class_comes_in):
        yield from asyncio.run(trial())
