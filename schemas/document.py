"""What every document has, whichever game it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ruleskit.engine.panic_lab.cards import DECK, LABS, Card
from ruleskit.engine.panic_lab.ring import AS_IN_THE_FIGURES, DIRECTIONS, Edition, Ring
from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.trampoline.board import SAMPLE_TILES, Tile, laid_over
from ruleskit.engine.trampoline.geometry import reach_table
from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.engine.trampoline.rules import RULINGS, Rules
from ruleskit.engine.trampoline.setup import STACKS, Box
from ruleskit.text.messages import say

from .faults import Fault, refuse
from .reading.source import Place

GAMES = ("panic-lab", "trampoline")

Json = dict[str, Any]


class Writable(Protocol):
    def as_data(self) -> Json: ...


QuestionT = TypeVar("QuestionT", bound=Writable, covariant=True)


@dataclass(frozen=True)
class Defaults:
    """What a box file and the rulings of one call say, where a document does not.

    `black` counts as a ruling, and a call's rulings may be house rules too.
    """

    tiles: Mapping[int, Tile] = field(default_factory=dict)  # by cell, as they lie
    tile_set: tuple[Tile, ...] = ()  # or else only for shuffling, with white in the centre's place
    stacks: tuple[Stack, ...] | None = None
    deck: tuple[Card, ...] | None = None
    edition: Edition = Edition()  # noqa: RUF009 (immutable)
    box_rulings: Json = field(default_factory=dict)
    house_rules: Json = field(default_factory=dict)  # the box's
    overrides: Json = field(default_factory=dict)
    warnings: tuple[Fault, ...] = ()  # about the box file
    holds_a_position: bool = False  # the box file has pieces, players or a ring too, which a box makes no use of
    is_for_play: bool = False  # a saved game goes on with the values that it was begun on

    def rulings(self, own: Json) -> Json:
        """A document's own win over the box's, and those of the call over both. `black` does so lab by lab."""
        layers = self.box_rulings, own, self.overrides
        black = {lab: way for layer in layers for lab, way in layer.get("black", {}).items()}
        return self.house_rules | self.box_rulings | own | self.overrides | ({"black": black} if black else {})

    def as_a_box(self) -> "Defaults":
        """These defaults with the call's rulings as the box's, so that a document's own win over them."""
        ruled = self.rulings({})
        readings = {name: ruled.pop(name) for name in (*RULINGS, "black") if name in ruled}
        return replace(self, box_rulings=readings, house_rules=ruled, overrides={})

    def for_document(self, data: Json) -> "Defaults":
        """What ruleskit saves has `format`, and there a house rule that is left out is the book's."""
        return replace(self, house_rules={}) if "format" in data else self

    def overruled(self, rules: Rules | RingRules) -> Json:
        """Those of a document's rules that are not the box's."""
        ours, boxes = rules._asdict(), self.house_rules | self.box_rulings
        differing = (name for name in ours if name in boxes and boxes[name] != ours[name])
        return {name: ours[name] for name in differing if name not in self.overrides}

    def ring_box(self) -> RingBox:
        """What new rings are laid from."""
        ruled = self.rulings({})
        black = Ring((), AS_IN_THE_FIGURES).with_black(ruled.get("black", {})).black
        return RingBox(self.deck or DECK, black, self.edition, ring_rules(ruled))

    def box(self, players: int = 2) -> Box:
        """What new games and puzzles are set up from."""
        tiles = self.tile_set or laid_over(SAMPLE_TILES, self.tiles)
        box = Box(tiles, park_rules(self.rulings({})), self.stacks or STACKS)
        if len(box.stacks) < players:
            raise refuse(say("the box has too few colours for {n} players", n=players))
        return box


def park_rules(ruled: Json) -> Rules:
    """Trampoline Park's among these, with our readings and the book's numbers for the rest."""
    return Rules(**{name: ruled[name] for name in Rules._fields if name in ruled})


def ring_rules(ruled: Json) -> RingRules:
    return RingRules(**{name: ruled[name] for name in RingRules._fields if name in ruled})


def house_rules_data(rules: Rules | RingRules) -> Json:
    """The `house_rules` key of a file or a result, which is left out under the book's numbers."""
    return {"house_rules": changed} if (changed := rules.house_rules()) else {}


class PuzzleTag(NamedTuple):
    """What marks a document as a practice puzzle."""

    id: str
    kind: str
    level: int
    themes: tuple[str, ...]
    lesson: str = ""  # of a course
    effort: int = 0  # a careful solver's steps
    hidden: tuple[int, ...] = ()  # the numbers of the face-down cards

    def as_data(self) -> Json:
        data = self._asdict() | {"themes": list(self.themes), "hidden": list(self.hidden)}
        return {key: value for key, value in data.items() if value or key not in self._field_defaults}

    @classmethod
    def of_data(cls, data: Json) -> "PuzzleTag":
        named = data.get("id", ""), data["kind"], data["level"], tuple(data.get("themes", ()))
        return cls(*named, data.get("lesson", ""), data.get("effort", 0), tuple(data.get("hidden", ())))


class Citation(NamedTuple):
    """What a check stands for in a rulebook."""

    where: str = ""
    quote: str = ""
    printed: bool | None = None  # false for one that was made up to test a sentence

    def as_data(self) -> Json:
        return {key: value for key, value in self._asdict().items() if value not in ("", None)}


@dataclass(frozen=True)
class Check(Generic[QuestionT]):
    question: QuestionT
    expect: Json
    title: str = ""
    erratum: str = ""
    ruling: Json = field(default_factory=dict)  # in place of the document's
    place: Place | None = field(default=None, compare=False)
    citation: Citation = Citation()  # noqa: RUF009 (immutable)

    def asked(self) -> Json:
        """The question as a file has it."""
        return self.question.as_data() | ({"ruling": rulings_data(self.ruling)} if self.ruling else {})


@dataclass(frozen=True, kw_only=True)
class Document(Generic[QuestionT]):
    title: str = ""
    source: str = ""
    tag: PuzzleTag | None = None
    checks: tuple[Check[QuestionT], ...] = ()
    overruled: Json = field(default_factory=dict, compare=False)  # its own rules, where the box has others
    warnings: tuple[Fault, ...] = ()
    place: Place | None = field(default=None, compare=False)


def rulings_data(rulings: Json) -> Json:
    """The rulings as a file has them."""
    data = {name: dict(reading) if name == "reach" else reading for name, reading in rulings.items()}
    for way in DIRECTIONS:
        if data.get("black") == dict.fromkeys(LABS, way):
            data["black"] = way
    return data


def rulings_of(data: Json) -> Json:
    """The rulings as the engine takes them: `reach` as a table, and `black` by lab."""
    rulings = {name: reach_table(reading) if name == "reach" else reading for name, reading in data.items()}
    if isinstance(way := rulings.get("black"), str):
        rulings["black"] = dict.fromkeys(LABS, way)
    return rulings
