"""A long run spread over the cores. Each task carries its own seed, so the results do not depend on how many."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_ALONE = 0.5  # seconds of work before the length of the run is judged
_WORTH_A_POOL = 2.0  # seconds; starting the workers takes about a quarter of that


def mapped(work: Callable[[T], R], tasks: Sequence[T], workers: int | None) -> Iterator[R]:
    """The results in order. With no number of `workers`, a pool is used if the run turns out to be long."""
    started, done = monotonic(), 0
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    while done < len(tasks):
        spent, left = monotonic() - started, len(tasks) - done
        is_long = done and spent > _ALONE and spent / done * left > _WORTH_A_POOL
        if min(workers or (cores if is_long else 1), left) > 1:
            yield from _pooled(work, tasks[done:], min(workers or cores, left))
            return
        yield work(tasks[done])
        done += 1


def _pooled(work: Callable[[T], R], tasks: Sequence[T], workers: int) -> Iterator[R]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    # Ctrl-C is the parent's business. Ignored here, it is ignored by the workers from their first moment.
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = ProcessPoolExecutor(workers, get_context("spawn"))
        futures = [pool.submit(work, task) for task in tasks]
    finally:
        signal.signal(signal.SIGINT, before)
    try:
        for future in futures:
            yield future.result()
    except BaseException:
        for child in active_children():
            child.terminate()
        raise
    finally:
        pool.shutdown()
