"""Someone's own bot: a Python file with `choose`.

It runs in a process of its own, so that it can be stopped, cannot print into our output, and is sent only its view.
"""

from __future__ import annotations

import os
import random
import runpy
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.view import View
from ruleskit.referee.workers import stop_when_closed
from ruleskit.text.messages import Digits, Message, clipped, say

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_TO_LOAD = 120  # seconds


class Faulted(Exception):
    """`trace` is the author's own part of a traceback."""

    def __init__(self, what: Message, trace: str = "") -> None:
        super().__init__(what, trace)
        self.what, self.trace = what, trace


def too_slow(seconds: float) -> Faulted:
    return Faulted(say("it took more than {n} s", n=Digits(f"{seconds:g}")))


class OwnBot:
    def __init__(self, file: str) -> None:
        self.file = file
        self._line: Connection | None = None

    def begin(self, seed: int) -> None:
        """Its file is run afresh for each game, so that none depends on those before. Raises Faulted."""
        if not self._line:
            context = get_context("spawn")
            (self._line, theirs), (watched, self._lifeline) = context.Pipe(), context.Pipe(duplex=False)
            with theirs, watched:
                self._process = context.Process(target=_serve, args=(self.file, theirs, watched), daemon=True)
                self._process.start()
        self._ask(None, seed, _TO_LOAD)

    def choose(self, view: View, seed: int, seconds: float) -> str:
        """Raises Faulted."""
        return self._ask(view, seed, seconds)

    def _ask(self, view: View | None, seed: int, seconds: float) -> str:
        assert self._line
        try:
            self._line.send((view, seed))
            answer: str | Faulted | None = self._line.recv() if self._line.poll(min(seconds, 1e6)) else None
        except (EOFError, OSError):
            self.close()
            raise Faulted(say("its process ended")) from None
        if answer is None:
            self.close()
            raise too_slow(seconds)
        if isinstance(answer, Faulted):
            raise answer
        return answer

    def close(self) -> None:
        if self._line:
            self._process.kill()
            self._process.join()
            self._line.close()
            self._lifeline.close()
        self._line = None


def _serve(file: str, line: Connection, lifeline: Connection) -> None:
    stop_when_closed(lifeline)
    os.dup2(2, 1)
    sys.stdout, sys.argv = sys.stderr, [file]
    sys.path.insert(0, str(Path(file).resolve().parent))  # as when Python runs it
    choose = None
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            view, seed = line.recv()
            random.seed(seed)  # for an author who does not use `rng`
            try:
                if view and choose:
                    line.send(_as_text(choose(view, random.Random(seed))))
                else:
                    choose = _loaded(file)
                    line.send("")
            except Faulted as fault:
                line.send(fault)
            except (Exception, SystemExit) as error:
                line.send(Faulted(say("it raised {error}", error=type(error).__name__), _trace(error)))


def _loaded(file: str) -> Callable[[View, random.Random], object]:
    choose: Callable[[View, random.Random], object] | None = runpy.run_path(file, run_name="bot").get("choose")
    if not callable(choose):
        raise Faulted(say("it has no function {name}", name="choose(view, rng)"))
    return choose


def _as_text(move: object) -> str:
    if not isinstance(move, Move | str):
        raise Faulted(say("it returned {what}, which is no move", what=clipped(repr(move))))
    return str(move)


def _trace(error: BaseException) -> str:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") in (__name__, runpy.__name__):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))
