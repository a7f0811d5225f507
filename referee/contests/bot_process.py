"""The inside of the process that runs someone's own bot. Requests and answers are pickles on its standard streams."""

import os
import pickle
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from types import ModuleType
from typing import BinaryIO

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.view import View
from ruleskit.text.messages import Message, clipped, say

TO_LEAVE = 2  # seconds, in which a bot may close its files

Request = tuple[View | None, int]  # with no view, it is to load the file; and a seed


class Faulted(Exception):
    """`trace` is the author's own part of a traceback."""

    def __init__(self, what: Message, trace: str = "") -> None:
        super().__init__(what, trace)
        self.what, self.trace = what, trace


def kill(leader: int) -> None:
    """A bot's process, with any that it started."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(leader, signal.SIGTERM)
        else:
            os.killpg(leader, signal.SIGKILL)


def serve() -> None:
    del sys.argv[0]
    asked, answers, requests = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), SimpleQueue[Request | None]()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    Thread(target=_listen, args=(asked, requests), daemon=True).start()
    choose = None
    for view, seed in iter(requests.get, None):
        random.seed(seed)  # for an author who does not use `rng`
        answer: str | Faulted
        try:
            choose = choose or _loaded(sys.argv[0])
            answer = _as_text(choose(view, random.Random(seed))) if view else ""
        except Faulted as fault:
            answer = fault
        except (Exception, SystemExit) as error:
            answer = Faulted(say("it raised {error}", error=type(error).__name__), _trace(error))
        with suppress(BrokenPipeError):
            pickle.dump(answer, answers)
            answers.flush()


def _listen(asked: BinaryIO, requests: SimpleQueue[Request | None]) -> None:
    """However ruleskit leaves, the stream ends, and so does a bot that is still thinking."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            requests.put(pickle.load(asked))
    requests.put(None)
    time.sleep(TO_LEAVE)
    kill(os.getpid())


def _loaded(file: str) -> Callable[[View, random.Random], object]:
    """It is a module under its file's name, by which pickle and a process pool find what it defines."""
    path = Path(file).resolve()
    sys.path.insert(0, str(path.parent))
    name = "bot" if path.stem in sys.modules or "." in path.stem else path.stem
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    exec(compile(path.read_bytes(), file, "exec"), vars(module))
    choose: Callable[[View, random.Random], object] | None = vars(module).get("choose")
    if not callable(choose):
        raise Faulted(say("it has no function {name}", name="choose(view, rng)"))
    return choose


def _as_text(move: object) -> str:
    if not isinstance(move, Move | str):
        raise Faulted(say("it returned {what}, which is no move", what=clipped(repr(move))))
    return str(move)


def _trace(error: BaseException) -> str:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") == __name__:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))
