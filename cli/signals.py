"""Signals. Only the main thread may handle them, so elsewhere these do nothing."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from ruleskit.referee.workers import Workers

from .exits import BY_SIGNAL

_HANG_UPS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


class HungUp(BaseException):
    """The window was closed, or the process was told to stop. Like Ctrl-C, it lets a command save its work."""

    def __init__(self, number: int) -> None:
        self.code = BY_SIGNAL + number


def hang_ups_raise() -> AbstractContextManager[None]:
    def hang_up(number: int, _: object) -> None:
        for each in _HANG_UPS:  # a closing terminal may send two, and the second would cut the saving short
            signal.signal(each, signal.SIG_IGN)
        raise HungUp(number)

    # One that is ignored stays so, as `nohup` expects.
    return _handled([each for each in _HANG_UPS if signal.getsignal(each) != signal.SIG_IGN], hang_up)


def stopping_by(stop: Callable[[], None]) -> AbstractContextManager[None]:
    """Has signals call `stop`, for a command that winds itself down."""
    heeded = [each for each in (signal.SIGINT, *_HANG_UPS) if signal.getsignal(each) != signal.SIG_IGN]
    return _handled(heeded, lambda *_: stop())


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """A terminal sends it to our workers too. Threads that start here ignore it, and so do the workers they start."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def quiet_workers(number: int | None) -> Workers:
    """They start while Ctrl-C is ignored. They inherit that, and so leave it to us."""
    return Workers(number, lambda: _handled([signal.SIGINT], signal.SIG_IGN))


@contextmanager
def _handled(numbers: Sequence[int], handler: Any) -> Iterator[None]:
    before = {}
    with suppress(ValueError):
        before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, restored in before.items():
            signal.signal(number, restored)
