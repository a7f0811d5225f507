"""A long run spread over the cores. Each task carries its own seed, so the results do not depend on how many.

Any thread may start a run, and several may be under way at once.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

MOST_WORKERS = 61  # that Windows allows

_ALONE = 0.5  # seconds of work before the length of the run is judged
_WORTH_A_POOL = 2.0  # seconds; starting the workers takes about a quarter of that


class Workers(NamedTuple):
    number: int | None = None  # by default one for each core, if the run turns out to be long
    while_starting: Callable[[], AbstractContextManager[object]] = nullcontext  # for what they should inherit


class LostWorker(RuntimeError):
    """A worker died before its task was done."""


def mapped(work: Callable[[T], R], tasks: Sequence[T], workers: Workers) -> Iterator[R]:
    """The results, in order."""
    started = monotonic()
    for done, task in enumerate(tasks):
        spent, left = monotonic() - started, len(tasks) - done
        is_long = done and spent > _ALONE and spent / done * left > _WORTH_A_POOL
        number = min(workers.number or (_cores() if is_long else 1), left, MOST_WORKERS)
        if number > 1:
            if (yield from _pooled(work, tasks[done:], workers._replace(number=number))):
                return
            workers = Workers(1)
        yield work(task)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _pooled(work: Callable[[T], R], tasks: Sequence[T], workers: Workers) -> Generator[R, None, bool]:
    """Returns False, with nothing done, on a system that allows no pool: one with no semaphores, say."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    context, pool = get_context("spawn"), None
    # Only this process holds the line's other end. However it leaves, the line closes and the workers stop.
    theirs, ours = context.Pipe(duplex=False)
    try:
        try:
            with workers.while_starting():
                pool = ProcessPoolExecutor(workers.number, context, _stop_when_closed, (theirs,))
                futures = [pool.submit(work, task) for task in tasks]
        except (OSError, NotImplementedError, ImportError):
            return False
        for future in futures:
            yield future.result()
        pool.shutdown()
    except BrokenProcessPool:
        raise LostWorker from None
    finally:
        ours.close()
        theirs.close()
        if pool:
            pool.shutdown()
    return True


def _stop_when_closed(line: Connection) -> None:
    from threading import Thread

    def watch() -> None:
        try:
            line.recv()
        finally:
            os._exit(1)

    Thread(target=watch, daemon=True).start()
