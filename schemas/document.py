"""What every document has, whichever game it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ruleskit.engine.panic_lab.cards import LABS
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Black, Ring
from ruleskit.engine.trampoline.board import DEFAULT_TILES, Rulings, Tile, laid_over
from ruleskit.engine.trampoline.geometry import reach_table
from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.engine.trampoline.setup import STACKS, Box
from ruleskit.text.messages import say

from .faults import Fault, refuse
from .guessed import Guesses
from .reading.source import Place

GAMES = ("panic-lab", "trampoline")

Json = dict[str, Any]


class Writable(Protocol):
    def as_data(self) -> Json: ...


QuestionT = TypeVar("QuestionT", bound=Writable, covariant=True)


@dataclass(frozen=True)
class Defaults:
    """What a box file and the rulings of one call put in place of our defaults. `black` counts as a ruling."""

    tiles: Mapping[int, Tile] = field(default_factory=dict)  # by cell
    stacks: tuple[Stack, ...] | None = None
    box_rulings: Json = field(default_factory=dict)
    overrides: Json = field(default_factory=dict)

    def rulings(self, own: Json) -> Json:
        """A document's own rulings win over the box's, and those of the call over both. `black` does so lab by lab."""
        layers = self.box_rulings, own, self.overrides
        black = {lab: way for layer in layers for lab, way in layer.get("black", {}).items()}
        return self.box_rulings | own | self.overrides | ({"black": black} if black else {})

    @property
    def black(self) -> Black:
        """For a ring that ruleskit lays."""
        return Ring(()).with_black(self.rulings({}).get("black", {})).black

    def box(self, players: int = 2) -> Box:
        """What new games and puzzles are set up from."""
        box = Box(laid_over(DEFAULT_TILES, self.tiles), park_rulings(self.rulings({})), self.stacks or STACKS)
        if len(box.stacks) < players:
            raise refuse(say("the box has too few colours for {n} players", n=players))
        return box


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
    ruling: Json = field(default_factory=dict)  # in place of the document's
    place: Place | None = field(default=None, compare=False)

    def asked(self) -> Json:
        """The question as a file has it."""
        return self.question.as_data() | ({"ruling": rulings_data(self.ruling)} if self.ruling else {})


@dataclass(frozen=True, kw_only=True)
class Document(Generic[QuestionT]):
    title: str = ""
    source: str = ""
    label: Label | None = None
    checks: tuple[Check[QuestionT], ...] = ()
    guessed: Guesses = frozenset()
    lists_guesses: bool = False  # its file has them written out, under `guessed`
    warnings: tuple[Fault, ...] = ()
    place: Place | None = field(default=None, compare=False)


def rulings_data(rulings: Json) -> Json:
    """As a file has them."""
    data = {name: dict(reading) if name == "reach" else reading for name, reading in rulings.items()}
    for way in DIRECTIONS:
        if data.get("black") == dict.fromkeys(LABS, way):
            data["black"] = way
    return data


def rulings_of(data: Json) -> Json:
    """As the engine takes them: `reach` as a table, and `black` by lab."""
    rulings = {name: reach_table(reading) if name == "reach" else reading for name, reading in data.items()}
    if isinstance(way := rulings.get("black"), str):
        rulings["black"] = dict.fromkeys(LABS, way)
    return rulings
