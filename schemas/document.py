"""What every document has, whichever game it is."""

from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from ruleskit.engine.trampoline.board import Rulings, Tile
from ruleskit.engine.trampoline.rounds import Stack

from .faults import Fault
from .reading.source import Place

GAMES = ("panic-lab", "trampoline")

Json = dict[str, Any]
QuestionT = TypeVar("QuestionT")


@dataclass(frozen=True)
class Defaults:
    """What a box file and `--ruling` put in place of our defaults. `black` counts as a ruling."""

    tiles: tuple[Tile, ...] | None = None
    stacks: tuple[Stack, ...] | None = None
    box_rulings: Json = field(default_factory=dict)
    overrides: Json = field(default_factory=dict)

    def rulings(self, own: Json) -> Json:
        """A document's own rulings win over the box's, and options over both."""
        return self.box_rulings | own | self.overrides


def park_rulings(ruled: Json) -> Rulings:
    """Trampoline Park's among these, with our readings for the rest."""
    return Rulings(**{name: ruled[name] for name in Rulings._fields if name in ruled})


class Label(NamedTuple):
    """What marks a document as a practice puzzle."""

    id: str
    kind: str
    level: int
    themes: tuple[str, ...]


@dataclass(frozen=True)
class Check(Generic[QuestionT]):
    question: QuestionT
    expect: Json
    title: str = ""
    erratum: str = ""
    place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, kw_only=True)
class Document(Generic[QuestionT]):
    title: str = ""
    source: str = ""
    label: Label | None = None
    checks: tuple[Check[QuestionT], ...] = ()
    assumed: frozenset[str] = frozenset()  # the defaults of ours that stand in for what nobody gave
    warnings: tuple[Fault, ...] = ()
    place: Place | None = field(default=None, compare=False)
