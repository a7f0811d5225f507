"""An answer told for people, as data. A front end lays it out in a language, and adds no word of its own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ruleskit.pictures.scenes import ParkScene, RingScene, Scene, SumScene
from ruleskit.text.messages import Branch, Message

Tone = Literal["plain", "strong", "heading", "yes", "no", "doubt", "aside", "quote"]


@dataclass(frozen=True)
class Line:
    says: object  # a Message, or any fact of one
    tone: Tone = "plain"
    depth: int = 0  # how far it is indented


@dataclass(frozen=True)
class Verdict(Line):
    """The line that answers the question."""

    tone: Tone = "strong"


@dataclass(frozen=True)
class Advice(Line):
    """How to settle a guess."""

    tone: Tone = "aside"


@dataclass(frozen=True)
class Grid:
    """A cell is a Line, or any fact of a Message. With no headings, it is an indented list with a margin."""

    headings: Sequence[Message]
    rows: Sequence[Sequence[object]]
    numbers: Sequence[int] = ()  # the columns that hold them


Figure = RingScene | ParkScene | SumScene
Block = Line | Grid | Branch | Figure
Section = Sequence[Block]


class Noted(list[Block]):
    """A section that is all notation, which a page leaves out."""


@dataclass(frozen=True)
class Report:
    sections: Sequence[Section]  # in reading order; an empty one is left out
    picture: Scene | None = None  # the one that shows the answer best
    caption: Sequence[Message] = ()

    @property
    def verdict(self) -> Verdict | None:
        return next((block for section in self.sections for block in section if isinstance(block, Verdict)), None)

    def qualified(self, beside: Section, reworded: Callable[[object], Message] | None = None) -> "Report":
        """With a section that follows the verdict's own, and perhaps with the verdict put as a doubt."""
        verdict, sections = self.verdict, list(self.sections)
        at = next(
            (at for at, section in enumerate(sections) if any(each is verdict for each in section)), len(sections) - 1
        )
        if verdict and reworded:
            sections[at] = [
                Verdict(reworded(verdict.says), "doubt") if each is verdict else each for each in sections[at]
            ]
        return replace(self, sections=[*sections[: at + 1], beside, *sections[at + 1 :]])


def lines(messages: Iterable[object], tone: Tone = "plain", depth: int = 0) -> list[Line]:
    return [Line(message, tone, depth) for message in messages]
