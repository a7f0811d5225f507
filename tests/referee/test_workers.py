import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from ruleskit.referee.workers import LostWorker, Workers, mapped


def test_runs_from_several_threads_at_once_keep_their_order():
    with ThreadPoolExecutor() as threads:
        runs = [threads.submit(list, mapped(abs, range(-size, 0), Workers(2), 2)) for size in (3, 5)]
    assert [run.result() for run in runs] == [[3, 2, 1], [5, 4, 3, 2, 1]]


def test_a_worker_that_dies_is_reported():
    with pytest.raises(LostWorker):
        list(mapped(os._exit, [1, 1], Workers(2), 2))


def process(_):
    return os.getpid()


def test_a_short_run_starts_no_worker():
    assert set(mapped(process, range(9), Workers(), worth_a_pool=10)) == {os.getpid()}
