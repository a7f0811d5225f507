"""What can be asked about a park, after its moves. `savings`, if given, replace the mover's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from ruleskit.engine.trampoline.board import Tile, by_cell_name
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.pieces import Piece, Pieces
from ruleskit.schemas.document import Json

SECONDS = 60.0


def _given(data: Json) -> Json:
    return {key: value for key, value in data.items() if value is not None}


def spelt(move: Move, unplaced: Mapping[int, Tile]) -> str:
    """A tile that lies nobody knows where goes by its name, and not by the cell that we show it on."""
    names = by_cell_name(unplaced)
    return re.sub(r"(?<=-)\w+", lambda cell: names.get(cell[0], cell[0]), str(move)) if names else str(move)


@dataclass(frozen=True)
class Survey:
    """How does the position stand, and which jumps are legal?"""

    savings: int | None = None

    def as_data(self) -> Json:
        return _given({"savings": self.savings})


@dataclass(frozen=True)
class ReplayGame:
    """Are the moves legal, and where do they lead? As a check, it is a Survey."""

    def as_data(self) -> Json:
        return {}


@dataclass(frozen=True)
class TryMove:
    call: Move
    savings: int | None = None
    unplaced: Mapping[int, Tile] = field(default_factory=dict)  # the tiles that it names, if nobody said where they lie

    def as_data(self) -> Json:
        return _given({"jump": spelt(self.call, self.unplaced), "savings": self.savings})


@dataclass(frozen=True)
class FindWins:
    turns: int
    seconds: float = SECONDS
    savings: int | None = None

    def as_data(self) -> Json:
        seconds = None if self.seconds == SECONDS else self.seconds
        return _given({"savings": self.savings, "win-in": self.turns, "seconds": seconds})


@dataclass(frozen=True)
class DoSums:
    """A jump with no board, onto a tile that has room all round."""

    weight: int
    distance: int
    ahead: int = 0
    onto: Pieces = ()
    savings: int | None = None
    colour: str = ""  # the jumper's; with none, it is of a colour that is not on the tile

    def as_data(self) -> Json:
        weight = str(Piece(self.colour, self.weight)) if self.colour else self.weight
        more = {"ahead": self.ahead or None, "onto": list(map(str, self.onto)) or None}
        return _given({"savings": self.savings, "weight": weight, "distance": self.distance} | more)


ParkQuestion = Survey | ReplayGame | TryMove | FindWins | DoSums
