"""What is wrong with some input, and where."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ruleskit.text.messages import ENGLISH, Language, Message, say

from . import limits

if TYPE_CHECKING:
    from .reading.source import Place


class Fault(NamedTuple):
    """One error or warning. Input that is no file, or has no lines, leaves those as None."""

    problem: Message
    file: str | None = None
    line: int | None = None
    column: int | None = None
    option: str | None = None
    excerpt: tuple[str, int] | None = None  # the text round the place, and the place within it

    @property
    def message(self) -> str:
        return self.worded(ENGLISH)

    @property
    def where(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)

    def worded(self, language: Language) -> str:
        return f"{language(self.option)}: {language(self.problem)}" if self.option else language(self.problem)

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


class Unexamined(Message):
    """A problem that keeps a file from being judged at all: it cannot be opened, or is past a limit."""


def unexamined(problem: Message) -> Message:
    return Unexamined(problem.template, problem.facts, problem.plural)


class InvalidInput(ValueError):
    """The input cannot be used. `errors` has each fault's `file`, `line`, `column` and `message`."""

    def __init__(self, *errors: Fault) -> None:
        super().__init__(*errors)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


class Refusal(Exception):
    """A phrase cannot be read. Whoever knows where the phrase stands makes a Fault of it."""

    def __init__(self, problem: Message, culprit: str = "") -> None:
        super().__init__(problem, culprit)
        self.problem, self.culprit = problem, culprit


def refuse(problem: Message, place: Place | None = None, option: str | None = None) -> InvalidInput:
    return InvalidInput(place.fault(problem) if place else Fault(problem, option=option))


class Faults(list[Fault]):
    """The faults of one run, which stops when there are more than anyone would read."""

    def add(self, faults: Iterable[Fault]) -> None:
        self.extend(faults)
        if len(self) > limits.FAULTS:
            last = say("there are more faults; only the first {n} are shown", n=limits.FAULTS)
            raise InvalidInput(*self[: limits.FAULTS], Fault(last, self[0].file))

    def settle(self) -> None:
        if self:
            raise InvalidInput(*self)
