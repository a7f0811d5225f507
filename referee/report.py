"""An answer told for people, as data. A front end lays it out in a language, and adds no word of its own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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
    """What to add to a file or a call. A page has a control in its place."""

    tone: Tone = "aside"


@dataclass(frozen=True)
class Caption(Line):
    """It is about the figures that follow, and is left out with them."""

    tone: Tone = "aside"


@dataclass(frozen=True)
class Pasted(Line):
    """A line for a file, in YAML's own escapes. A page leaves it out."""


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


def lines(messages: Iterable[object], tone: Tone = "plain", depth: int = 0) -> list[Line]:
    return [Line(message, tone, depth) for message in messages]
