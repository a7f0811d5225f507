"""Slow work, done in other processes, so that no table waits for it and nobody waits long for another's."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from math import inf
from typing import Generic, NamedTuple, TypeVar

from anyio import BrokenWorkerProcess, CancelScope, CapacityLimiter, fail_after, to_process
from anyio.from_thread import BlockingPortal, start_blocking_portal

from ruleskit.text.messages import say

from . import limits
from .errors import Unanswered

T = TypeVar("T")

_CORES = os.cpu_count() or 1


class Asker(NamedTuple):
    address: str
    client: str = ""  # tells apart those who share the address, if they say who they are


class _Pool:
    """Workers of one priority. anyio shares workers throughout an event loop, so each pool has a loop of its own."""

    def __init__(self, loop: BlockingPortal, niceness: int) -> None:
        self._loop, self._niceness = loop, niceness
        self._run = partial(to_process.run_sync, cancellable=True, limiter=CapacityLimiter(inf))

    async def run(self, task: Callable[[], T]) -> T:
        done: T = await asyncio.wrap_future(self._loop.start_task_soon(self._run, _at_niceness, self._niceness, task))
        return done


@dataclass
class _Share:
    """A client's, an address's or everyone's share of a lane."""

    turns: asyncio.Semaphore
    jobs: int = 0


class Job:
    """One task or several. Each waits its turn anew, so a long job lets others in between."""

    def __init__(self, pool: _Pool, shares: list[_Share], seconds: int) -> None:
        self._pool, self._shares, self._seconds = pool, shares, seconds

    async def do(self, task: Callable[[], T]) -> T:
        try:
            async with AsyncExitStack() as turns:
                for share in self._shares:
                    await turns.enter_async_context(share.turns)
                with fail_after(self._seconds):
                    return await self._pool.run(task)
        except TimeoutError:
            too_long = say("That took more than {n} seconds, and was given up.", n=self._seconds)
            raise Unanswered(429, too_long) from None
        except (BrokenWorkerProcess, OSError):
            raise Unanswered(503, say("The server could not finish that. It may be short of memory.")) from None


class Lane:
    """Does so many tasks at once. Addresses take turns, and so do the clients of one address."""

    def __init__(self, pool: _Pool, at_once: int, waiting: int, seconds: int = limits.FOR_A_TASK) -> None:
        self._pool, self._at_once, self._most, self._seconds = pool, at_once, at_once + waiting, seconds
        self._shares: dict[Hashable, _Share] = {}
        self._jobs: set[CancelScope] = set()

    @property
    def is_idle(self) -> bool:
        return not self._jobs

    @asynccontextmanager
    async def job(self, asker: Asker) -> AsyncIterator[Job]:
        """An address may have twice as many jobs as a client, and everyone twice as many again."""
        owners: dict[Hashable, int] = {asker: self._most, asker.address: 2 * self._most, None: 4 * self._most}
        if any(owner in self._shares and self._shares[owner].jobs >= most for owner, most in owners.items()):
            raise Unanswered(429, say("The server is busy. Try again in a moment."))
        for owner in owners:
            at_once = 1 if owner is asker and asker.client else self._at_once
            self._shares.setdefault(owner, _Share(asyncio.Semaphore(at_once))).jobs += 1
        self._jobs.add(scope := CancelScope())
        try:
            with scope:
                yield Job(self._pool, [self._shares[owner] for owner in owners], self._seconds)
            if scope.cancelled_caught:
                raise Unanswered(503, say("The server is stopping."))
        finally:
            self._jobs.remove(scope)
            for owner in owners:
                self._shares[owner].jobs -= 1
                if not self._shares[owner].jobs:
                    del self._shares[owner]

    async def do(self, asker: Asker, task: Callable[[], T]) -> T:
        async with self.job(asker) as job:
            return await job.do(task)

    async def warm_up(self) -> None:
        """A worker takes a second to start, so they are started while a page that will need them is loading."""
        if self.is_idle:
            with suppress(Unanswered):
                await asyncio.gather(*(self.do(Asker(""), _load) for _ in range(self._at_once)))

    def stop(self) -> None:
        for scope in self._jobs:
            scope.cancel()


class Work:
    """Three lanes at falling priorities, so that nothing waits behind work of a slower kind."""

    def __init__(self) -> None:
        self._loops = ExitStack()
        # Milliseconds: a verdict, a marking, a puzzle's view.
        self.quick = Lane(self._pool(niceness=5), min(_CORES, 2), limits.WAITING, limits.FOR_A_TASK)
        # About a second: a bot's move, a puzzle, a small set, one set's results.
        self.short = Lane(self._pool(niceness=10), min(_CORES, 4), limits.WAITING, limits.FOR_A_LONG_TASK)
        # Up to minutes: a search, a review, a large set, a whole class's results.
        self.long = Lane(self._pool(niceness=19), min(_CORES, 2), limits.LONG_WAITING, limits.FOR_A_LONG_TASK)

    def _pool(self, niceness: int) -> _Pool:
        return _Pool(self._loops.enter_context(start_blocking_portal()), niceness)

    def for_a_set(self, puzzles: int) -> Lane:
        return self.short if puzzles <= limits.SMALL_SET else self.long

    def stop(self) -> None:
        for lane in (self.quick, self.short, self.long):
            lane.stop()

    def close(self) -> None:
        self._loops.close()


def _load() -> None:
    for name in ("ask.questions", "classes.sets", "classes.homework"):
        import_module(f"ruleskit.web.{name}")


class Remembered(Generic[T]):
    """The latest results of some work, so that those who ask for the same thing wait for it together."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._results: dict[Hashable, asyncio.Future[T]] = {}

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
def _set_niceness_once(niceness: int) -> None:
    with suppress(AttributeError, OSError):  # Windows has no such call
        os.nice(niceness)


def _at_niceness(niceness: int, task: Callable[[], T]) -> T:
    _set_niceness_once(niceness)
    return task()
