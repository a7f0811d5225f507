"""Small work beside large, on one server. Everyone has one address, as at a school. Times are by the clock."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from .crowd import Json, Server, finished_game, fresh, p99
from .measure import Measurement

LARGE = {"game": "trampoline", "kind": "win", "level": 5, "count": 100}
SMALL = {"game": "trampoline", "kind": "win", "level": 2, "count": 5}
REVIEWS = 15


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _small_sets(server: Server) -> float:
    return median(_timed(partial(server.fetch, "/api/classes", SMALL | {"seed": seed}, "small")) for seed in range(5))


def _marks(server: Server, made: Json) -> list[float]:
    """Ten pupils answer the class's puzzles, in milliseconds each."""
    path, times = f"/api/classes/{made['class']}", []
    for _ in range(10):
        pupil = json.loads(server.fetch(f"{path}/pupils?brief", {"name": "Pupil"}))
        for each in pupil["puzzles"]:
            answer = {"puzzle": each["puzzle"]["id"], "answer": "skip"}
            times.append(1000 * _timed(partial(server.fetch, f"{path}/answers", answer, pupil["key"])))
    return times


async def _games(server: Server) -> list[str]:
    return await asyncio.gather(*(finished_game(server) for _ in range(REVIEWS)))


def figures() -> Iterator[Measurement]:
    with ThreadPoolExecutor(2 + REVIEWS) as others, fresh() as server:
        tables = asyncio.run(_games(server))
        made = json.loads(server.fetch("/api/classes", {"game": "trampoline", "count": 20, "seed": 1}))
        _marks(server, made)  # so that the workers have started
        set_alone, mark_alone = _small_sets(server), p99(_marks(server, made))
        small = [
            others.submit(server.fetch, "/api/classes", LARGE | {"count": 20, "seed": n}, f"small {n}")
            for n in range(2)
        ]
        time.sleep(1)
        mark_beside_small = p99(_marks(server, made))
        for each in small:
            each.result()
        sets = [others.submit(server.fetch, "/api/classes", LARGE | {"seed": n}, f"set {n}") for n in range(2)]
        reviews = [others.submit(server.fetch, f"/api/tables/{each}/review", None, each) for each in tables]
        time.sleep(3)
        set_beside, mark_beside = _small_sets(server), p99(_marks(server, made))
        assert not any(each.done() for each in sets) and not all(each.done() for each in reviews)
        whole = sum(json.loads(each.result())["complete"] for each in reviews)
    note = f"{set_alone:.2f} s alone; {whole} of the reviews were complete, and none was refused"
    yield Measurement("a small set, beside two large and 15 reviews", set_beside, "s", max(5 * set_alone, 2), note=note)
    yield Measurement("marking beside them: 99th percentile", mark_beside, "ms", 100, note=f"{mark_alone:.0f} ms alone")
    yield Measurement("marking beside two sets of 20: 99th percentile", mark_beside_small, "ms", 100)
