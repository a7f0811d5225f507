"""What is wrong with some input, and where."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ruleskit.text.messages import ENGLISH, Language, Message, Setting, say

from . import limits

if TYPE_CHECKING:
    from .reading.source import Place


class Fault(NamedTuple):
    """One error or warning. Whoever finds it may not know where it stands: `Place.fault` adds that."""

    problem: Message
    file: str | None = None
    line: int | None = None
    column: int | None = None
    about: Setting | str | None = None  # for input that is no file
    excerpt: tuple[str, int] | None = None  # the text round the place, and the place within it
    culprit: str = ""  # the words to point at, within the value that is wrong
    unexamined: bool = False  # the file could not be judged at all: it cannot be opened, or is past a limit

    @property
    def message(self) -> str:
        return self.worded(ENGLISH)

    @property
    def where(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)

    def worded(self, language: Language) -> str:
        return f"{language(self.about)}: {language(self.problem)}" if self.about else language(self.problem)

    def as_json(self, language: Language = ENGLISH) -> dict[str, object]:
        return {"file": self.file, "line": self.line, "column": self.column, "message": self.worded(language)}

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


def unexamined(problem: Message, file: str | None = None) -> Fault:
    return Fault(problem, file, unexamined=True)


class InvalidInput(ValueError):
    """The input cannot be used. `errors` has each fault's `file`, `line`, `column` and `message`."""

    def __init__(self, *errors: Fault) -> None:
        super().__init__(*errors)
        self.errors = errors

    @property
    def first(self) -> Fault:
        return self.errors[0]

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


def refuse(
    problem: Message | Fault, place: Place | None = None, *, about: Setting | str | None = None, culprit: str = ""
) -> InvalidInput:
    fault = problem if isinstance(problem, Fault) else Fault(problem, about=about, culprit=culprit)
    return InvalidInput(place.fault(fault) if place else fault)


class Faults(list[Fault]):
    """The faults of one run, each told once. The run stops when there are more than anyone would read."""

    def __init__(self, faults: Iterable[Fault] = ()) -> None:
        super().__init__(faults)
        self._told = set(map(str, self))

    @staticmethod
    def once(faults: Iterable[Fault]) -> list[Fault]:
        return list({str(fault): fault for fault in faults}.values())

    def add(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            if (told := str(fault)) not in self._told:
                self._told.add(told)
                self.append(fault)
        if len(self) > limits.FAULTS:
            last = say("there are more faults; only the first {n} are shown", n=limits.FAULTS)
            raise InvalidInput(*self[: limits.FAULTS], Fault(last, self[0].file))

    def settle(self) -> None:
        if self:
            raise InvalidInput(*self)
