import concurrent.futures.process
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from ruleskit.referee.workers import LostWorker, Workers, mapped


def test_runs_from_several_threads_at_once_keep_their_order():
    with ThreadPoolExecutor() as threads:
        runs = [threads.submit(list, mapped(abs, range(-size, 0), Workers(2))) for size in (3, 5)]
    assert [run.result() for run in runs] == [[3, 2, 1], [5, 4, 3, 2, 1]]


def test_a_worker_that_dies_is_reported():
    with pytest.raises(LostWorker):
        list(mapped(os._exit, [1, 1], Workers(2)))


@pytest.mark.parametrize("error", [OSError(38, "Function not implemented"), NotImplementedError(), ImportError()])
def test_with_no_semaphores_the_work_goes_on_in_one_process(monkeypatch, error):
    asked = []

    def no_pool(number, *_):
        asked.append(number)
        raise error

    monkeypatch.setattr(concurrent.futures.process, "ProcessPoolExecutor", no_pool)
    assert list(mapped(abs, range(-100, 0), Workers(100))) == list(range(100, 0, -1))
    assert asked == [61]  # once, and for no more than Windows allows
