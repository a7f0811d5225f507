"""Slow work, done in other processes at a low priority, so that no table waits for it."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Generic, TypeVar

from anyio import BrokenWorkerProcess, CancelScope, CapacityLimiter, fail_after, to_process

from ruleskit.text.messages import say

from . import limits
from .unanswered import Unanswered

T = TypeVar("T")

_CORES = os.cpu_count() or 1


class Lane:
    """Does so many tasks at once, and lets so many more wait."""

    def __init__(self, at_once: int, waiting: float) -> None:
        self._most, self._tasks = at_once + waiting, set[CancelScope]()
        self._turns = CapacityLimiter(at_once)  # ours, so that time spent waiting is not counted against a task
        self._limiter = CapacityLimiter(at_once)  # in place of anyio's one for all lanes

    @property
    def is_idle(self) -> bool:
        return not self._tasks

    async def do(self, task: Callable[[], T], seconds: int = limits.FOR_A_TASK) -> T:
        if len(self._tasks) >= self._most:
            raise Unanswered(429, say("The server is busy. Try again in a moment."))
        self._tasks.add(scope := CancelScope())
        try:
            with scope:
                async with self._turns:
                    with fail_after(seconds):
                        return await to_process.run_sync(_humbly, task, cancellable=True, limiter=self._limiter)
            raise Unanswered(503, say("The server is stopping."))
        except TimeoutError:
            raise Unanswered(429, say("That took more than {n} seconds, and was given up.", n=seconds)) from None
        except (BrokenWorkerProcess, OSError):
            raise Unanswered(503, say("The server could not finish that. It may be short of memory.")) from None
        finally:
            self._tasks.remove(scope)

    def stop(self) -> None:
        for scope in self._tasks:
            scope.cancel()


class Work:
    """A lane for each kind, so that small work does not wait for large."""

    def __init__(self) -> None:
        two = min(_CORES, 2)
        self.bots = Lane(min(_CORES, 4), float("inf"))  # a table has one at most
        self.quick, self.questions, self.puzzles = (Lane(two, limits.QUICK_TASKS) for _ in range(3))
        self.searches, self._small_sets, self._large_sets = (Lane(two, limits.LONG_TASKS) for _ in range(3))
        self.reviews = Lane(two, limits.REVIEWS_WAITING)

    def for_a_set(self, puzzles: int) -> Lane:
        return self._small_sets if puzzles <= limits.SMALL_SET else self._large_sets

    def stop(self) -> None:
        for lane in vars(self).values():
            lane.stop()

    async def warm_up(self) -> None:
        """A worker takes a second to start, so one is started while a page that will need it is loading."""
        if self.quick.is_idle:
            with suppress(Unanswered):
                await self.quick.do(_load)


def _load() -> None:
    for name in ("puzzle_tasks", "questions"):
        import_module(f"ruleskit.web.{name}")


class Remembered(Generic[T]):
    """The latest results of some work, so that those who ask for the same thing wait for it together."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._results: dict[Hashable, asyncio.Future[T]] = {}

    def take_back(self, key: Hashable, is_unfinished: Callable[[T], bool]) -> T | None:
        """So that the next to ask takes it further."""
        result = self._results.get(key)
        if result and result.done() and not result.exception() and is_unfinished(result.result()):
            return self._results.pop(key).result()
        return None

    async def get(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        result = self._results.pop(key) if key in self._results else asyncio.ensure_future(work())
        self._results[key] = result
        if len(self._results) > self._most:
            del self._results[next(iter(self._results))]
        try:
            return await asyncio.shield(result)
        except Exception:
            self._results.pop(key, None)
            raise


@cache
def _step_back() -> None:
    with suppress(AttributeError, OSError):  # Windows has no such call
        os.nice(15)


def _humbly(task: Callable[[], T]) -> T:
    _step_back()
    return task()
