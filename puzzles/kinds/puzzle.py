"""What every kind of puzzle provides to the generator, the trainer, the sheets and the drill."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from ruleskit.pictures.scenes import ParkScene, RingScene
from ruleskit.schemas.document import Check, Json, PuzzleTag
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text import house_rules
from ruleskit.text.in_words import InWords
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, uncited
from ruleskit.text.puzzles.lessons import idea
from ruleskit.text.puzzles.wording import Wording, heading

DocumentT = TypeVar("DocumentT", RingDocument, ParkDocument)

LEVELS = range(1, 6)
# The efforts that make each level. Neighbours overlap a little, since one step more changes nothing for a solver.
BANDS = {
    "panic-lab": {1: range(1, 12), 2: range(12, 24), 3: range(21, 50), 4: range(42, 80), 5: range(68, 150)},
    "trampoline": {1: range(1, 11), 2: range(10, 34), 3: range(26, 48), 4: range(40, 66), 5: range(56, 150)},
}


class Theme(NamedTuple):
    levels: Collection[int]  # at which a puzzle can have it
    holds: Callable[[Any], object]


class Marked(NamedTuple):
    right: bool
    why: Message | None = None  # how a wrong answer comes about
    mistake: str | None = None  # its kind, as `mistakes.named` takes it


RIGHT, SKIPPED = Marked(True), Marked(False, None, "skipped")


def wrong(mistake: str, why: Message) -> Marked:
    return Marked(False, uncited(why), mistake)


class Blank(NamedTuple):
    """How one number of an answer is marked, if it is the first that is wrong."""

    slips: Mapping[int, Marked]  # the numbers that a known slip gives
    otherwise: Callable[[object], Marked]

    def mark(self, given: int) -> Marked:
        return self.slips.get(given) or self.otherwise(given)


@dataclass(frozen=True)
class Form:
    """How an answer is entered without typing words. Each way builds a text that `Puzzle.mark` can read."""

    attempts: Sequence[str]  # every answer that the form can give, but for those with a wrong number
    taps: Literal["", "card", "places", "tile", "pieces", "jump"] = ""
    numbers: tuple[Message, ...] = ()
    choices: Mapping[str, Message] = field(default_factory=dict)
    choice_follows_numbers: bool = False  # or else stands in their place
    right_numbers: tuple[int, ...] = ()  # empty if no numbers are right
    asks_throws: bool = False


class Puzzle(ABC, Generic[DocumentT]):
    """A position and the question of its first check."""

    kind: ClassVar[str]
    game: ClassVar[str]
    levels: ClassVar[range] = LEVELS
    # Its share of a mixed set at each level whose band it can reach.
    shares: ClassVar[Mapping[int, int]] = {}
    themes: ClassVar[Mapping[str, Theme]] = {}
    # The forms that a level's answers take in turn, where one of them would be too easy to guess.
    patterns: ClassVar[Mapping[int, tuple[str, ...]]] = {}
    checks_asked: ClassVar[int] = 1

    def __init__(self, document: DocumentT, level: int) -> None:
        self.document: DocumentT = document
        self.level = level

    @abstractmethod
    def has_one_answer(self) -> bool:
        """Asked before anything else. The rest may assume that it is true."""

    def fits_level(self) -> bool:
        return True

    def effort(self) -> int:
        """The steps of a careful solver, who does each sum, follows each card and rules out each likely move."""
        return 0

    def is_in_its_band(self) -> bool:
        return self.effort() in BANDS[self.game][self.level]

    def pattern(self) -> str:
        return ""

    @abstractmethod
    def expect(self) -> Json:
        """The answer, as a claim for `verify`."""

    @cached_property
    @abstractmethod
    def wording(self) -> Wording: ...

    @abstractmethod
    def mark(self, typed: str) -> Marked:
        """Raises InvalidInput if the text is no answer at all."""

    @abstractmethod
    def form(self) -> Form: ...

    @abstractmethod
    def scene(self) -> RingScene | ParkScene:
        """It gives nothing away."""

    @abstractmethod
    def solved(self) -> Sequence[RingScene | ParkScene]:
        """One scene, or one for each move of a line."""

    def typed_answer(self) -> str:
        """A text that `mark` finds right."""
        return next(each for each in self.form().attempts if self.mark(each).right)

    def blanks(self) -> list[Blank]:
        """One for each of the form's numbers."""
        return []

    @classmethod
    def unanswered(cls, data: Json) -> Json:
        """What a pupil may be sent of its document."""
        position = {key: value for key, value in data.items() if key not in ("checks", "source", "puzzle")}
        return position | {"question": cls.asked_in(data["checks"][0])}

    @staticmethod
    def asked_in(check: Json) -> Json:
        """What a solver may be told of its check."""
        return {key: value for key, value in check.items() if key != "expect"}

    def in_words(self, language: Translation) -> Translation:
        """The language as a page or a sheet speaks it, with no notation."""
        return InWords(language, self.document.park if isinstance(self.document, ParkDocument) else None)

    def heading(self) -> Message:
        return heading(self.kind, self.level, self.lesson)

    @property
    def lesson(self) -> str:
        return self.document.tag.lesson if self.document.tag else ""

    def rules(self) -> Sequence[Message]:
        """A lesson's task needs its idea alone, and is not told of what comes later."""
        return [idea(self.lesson, self.document.rules)] if self.lesson else self.wording.rules

    def hints(self) -> Sequence[Message]:
        return self.wording.hints[-1:] if self.lesson else self.wording.hints

    def house_rules(self) -> list[Message]:
        return house_rules.of(self.document.rules)

    def own_themes(self) -> tuple[str, ...]:
        return tuple(name for name, theme in self.themes.items() if self.level in theme.levels and theme.holds(self))

    def questions(self) -> list[Json]:
        return [check.question.as_data() for check in self.document.checks[: self.checks_asked]]

    def digest(self) -> str:
        text = json.dumps([self.kind, self.document.position_data(), *self.questions()], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:8]

    def tagged(self) -> DocumentT:
        """The document to keep: with the answer in its check, and its tag."""
        check: Check[Any] = Check(self.document.checks[0].question, self.expect())
        tag = PuzzleTag(self.digest(), self.kind, self.level, self.own_themes(), self.lesson, self.effort())
        return replace(self.document, tag=tag, checks=(check, *self.document.checks[1 : self.checks_asked]))
