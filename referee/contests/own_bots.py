"""Someone's own bot: a Python file with `choose`.

Each game has a fresh process, so that it can be stopped, cannot print into our output, and knows only its views.
"""

import pickle
import sys
from contextlib import suppress
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Event, Timer
from typing import Self

from ruleskit.engine.trampoline.view import View
from ruleskit.referee import environment
from ruleskit.text.messages import Digits, say

from .bot_process import TO_LEAVE, Faulted, kill, serve

_TO_LOAD = 120  # seconds


def too_slow(seconds: float) -> Faulted:
    return Faulted(say("it took more than {n} s", n=Digits(f"{seconds:g}")))


class OwnBot:
    """Its process lasts as long as a `with` block. Entering that, and `choose`, raise Faulted."""

    def __init__(self, file: str, seed: int) -> None:
        self.file, self._seed = file, seed

    def __enter__(self) -> Self:
        self._process = Popen(
            [sys.executable, "-P", "-c", f"from {serve.__module__} import serve; serve()", self.file],
            stdin=PIPE,
            stdout=PIPE,
            env=environment.of_the_user() | {"PYTHONHASHSEED": "0"},  # so that a set has one order
            start_new_session=True,  # Ctrl-C is for us
        )
        try:
            self.choose(None, self._seed, _TO_LOAD)
        except BaseException:
            self.__exit__()
            raise
        return self

    def choose(self, view: View | None, seed: int, seconds: float) -> str:
        assert self._process.stdin and self._process.stdout
        is_late = Event()

        def stop() -> None:
            is_late.set()
            kill(self._process.pid)

        (timer := Timer(min(seconds, 1e6), stop)).start()
        try:
            pickle.dump((view, seed), self._process.stdin)
            self._process.stdin.flush()
            answer: str | Faulted = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise too_slow(seconds) if is_late.is_set() else Faulted(say("its process ended")) from None
        finally:
            timer.cancel()
        if isinstance(answer, Faulted):
            raise answer
        return answer

    def __exit__(self, *_: object) -> None:
        with suppress(TimeoutExpired):
            self._process.communicate(timeout=TO_LEAVE)
        kill(self._process.pid)
        self._process.wait()
