"""A long run spread over the cores. Each task carries its own seed, so the results do not depend on how many.

Any thread may start a run, and several may be under way at once.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

MOST_WORKERS = 61  # that Windows allows


class Workers(NamedTuple):
    number: int | None = None  # by default one for each core, if the run is long
    while_starting: Callable[[], AbstractContextManager[object]] = nullcontext  # for what they should inherit


class LostWorker(RuntimeError):
    """A worker died before its task was done."""


def mapped(work: Callable[[T], R], tasks: Sequence[T], workers: Workers, worth_a_pool: int) -> Iterator[R]:
    """The results, in order. By default, fewer tasks than `worth_a_pool` are done before workers could have started."""
    cores = (os.cpu_count() or 1) if len(tasks) >= worth_a_pool else 1
    number = min(workers.number or cores, len(tasks), MOST_WORKERS)
    return _pooled(work, tasks, workers._replace(number=number)) if number > 1 else map(work, tasks)


def _pooled(work: Callable[[T], R], tasks: Sequence[T], workers: Workers) -> Iterator[R]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # A pool's workers would finish their tasks after Ctrl-C, and wait for ever after a kill. Only this process holds
    # the line's other end: however it leaves, the line closes and they stop.
    theirs, ours = get_context("spawn").Pipe(duplex=False)
    with ProcessPoolExecutor(workers.number, get_context("spawn"), stop_when_closed, (theirs,)) as pool, theirs, ours:
        try:
            with workers.while_starting():
                futures = [pool.submit(work, task) for task in tasks]
            for future in futures:
                yield future.result()
        except BrokenProcessPool:
            raise LostWorker from None
        pool.shutdown()


def stop_when_closed(line: Connection) -> None:
    from threading import Thread

    def watch() -> None:
        try:
            line.recv()
        finally:
            os._exit(1)

    Thread(target=watch, daemon=True).start()
