"""CPU time and peak memory, of a function or of a whole command."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

RULESKIT = str(Path(sys.executable).with_name("ruleskit"))
MEGABYTES = 200


class Measurement(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def holds(self) -> bool:
        return (self.at_most is None or self.value <= self.at_most) and (
            self.at_least is None or self.value >= self.at_least
        )

    def __str__(self) -> str:
        bar = f"<= {self.at_most:g}" if self.at_most else f">= {self.at_least:g}"
        return (
            f"  {'ok' if self.holds else 'MISSED':6} {self.what:52} {self.value:8.2f} {self.unit:3} {bar:9} {self.note}"
        )


class Run(NamedTuple):
    seconds: float  # of CPU, its workers' included
    megabytes: float  # of its largest process
    code: int


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def run(*command: object) -> Run:
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    per_megabyte = 1 << 20 if sys.platform == "darwin" else 1 << 10
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / per_megabyte, process.returncode)


def ruleskit(*args: object, code: int = 0) -> Run:
    done = run(RULESKIT, *args)
    if done.code != code:
        raise RuntimeError(f"ruleskit {args} exited with {done.code}")
    return done


def memory(what: str, done: Run) -> Measurement:
    return Measurement(f"{what}: memory", done.megabytes, "MB", at_most=MEGABYTES)
