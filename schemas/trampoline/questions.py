"""What can be asked about a park, after its moves. `savings`, if given, replace the mover's."""

from dataclasses import dataclass

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.pieces import Pieces
from ruleskit.schemas.document import Json

SECONDS = 60.0


def _given(data: Json) -> Json:
    return {key: value for key, value in data.items() if value is not None}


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
    by_name: frozenset[int] = frozenset()  # the cells that were given by their tiles' names

    def as_data(self) -> Json:
        return _given({"jump": str(self.call), "savings": self.savings})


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

    def as_data(self) -> Json:
        more = {"ahead": self.ahead or None, "onto": list(map(str, self.onto)) or None}
        return _given({"savings": self.savings, "weight": self.weight, "distance": self.distance} | more)


ParkQuestion = Survey | ReplayGame | TryMove | FindWins | DoSums
