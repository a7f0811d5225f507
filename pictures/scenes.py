"""What a picture shows, as data. A terminal draws it in letters, and `drawing.py` in shapes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ruleskit.engine.panic_lab.cards import Card
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.jumps import Cost
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Pieces
from ruleskit.engine.trampoline.view import View

FACE_DOWN = "face down"  # in place of a card's name


@dataclass(frozen=True)
class RingScene:
    ring: Ring
    chase: Chase | None = None
    ends: Collection[int] = ()  # in its place, the cards on which it may end, as the lab lies
    face_down: Collection[int] = ()


@dataclass(frozen=True)
class ParkScene:
    """A position, and what to point out in it."""

    park: Park
    bare: bool = False  # with no owners, players or referee, as in a puzzle
    seated: bool = False  # seen from a seat: there is a referee, though the park names no players
    named: bool = True  # with the cells' names
    compact: bool = False  # in a terminal, so that a turn fits one screen
    asked: Jump | None = None  # its piece and tile are ringed, and its point's distances shown
    played: tuple[Park, Move] | None = None  # what led here
    lines_from: int | None = None  # the point whose lines of reach are drawn
    with_forces: bool = True  # of that move
    outlined: Collection[int] = ()
    badges: Mapping[int, int] = field(default_factory=dict)  # a number at the foot of a tile: its distance,
    scored: bool = False  # or else its points

    @classmethod
    def seen_from(cls, view: View, *, compact: bool = False) -> "ParkScene":
        return cls(view.diagram(), seated=True, compact=compact)

    @property
    def referee(self) -> int | None:
        return self.park.round.referee if not self.bare and (self.seated or self.park.players) else None


@dataclass(frozen=True)
class SumScene:
    """A jump with no board."""

    cost: Cost
    onto: Pieces


@dataclass(frozen=True)
class CardsScene:
    """Cards laid out with their names, and with their codes."""

    codes: Mapping[Card, str]


class Bar(NamedTuple):
    name: object
    share: float
    low: float
    high: float
    figure: object  # the share, as it is written
    even: float | None = None  # the share that chance alone would give


class Bars(NamedTuple):
    heading: object
    bars: Sequence[Bar]


@dataclass(frozen=True)
class ChartScene:
    groups: Sequence[Bars]


Scene = RingScene | ParkScene | SumScene | CardsScene | ChartScene
