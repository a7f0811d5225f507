"""A Trampoline Park document, and the questions that can be asked of it."""

from dataclasses import dataclass, field
from itertools import islice

from ruleskit.engine.trampoline.geometry import CELLS, ROWS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Pieces, Piles
from ruleskit.schemas.document import Document, Json

SECONDS = 60.0


@dataclass(frozen=True)
class ParkQuestion:
    """With nothing set: how does the position stand?"""

    jump: Move | None = None
    savings: int | None = None
    win_in: int | None = None
    seconds: float = SECONDS
    weight: int | None = None
    distance: int | None = None
    ahead: int = 0
    onto: Pieces = ()
    ruling: Json = field(default_factory=dict)

    def as_data(self) -> Json:
        written = {"jump": str(self.jump), "onto": list(map(str, self.onto)), "ruling": rulings_data(self.ruling)}
        unasked = vars(ParkQuestion())
        return {
            key.replace("_", "-"): written.get(key, value) for key, value in vars(self).items() if value != unasked[key]
        }


@dataclass(frozen=True)
class ParkDocument(Document[ParkQuestion]):
    park: Park
    moves: tuple[Move, ...] = ()

    game = "trampoline"

    def position_data(self) -> Json:
        """With our defaults written out, so that the file means the same under any box."""
        park, round_ = self.park, self.park.round
        tiles = map(str, park.board.tiles)
        data: Json = {
            "tiles": [list(islice(tiles, length)) for length in ROWS.values()],
            "rulings": rulings_data(park.board.rulings._asdict()),
            "pieces": pieces_data(park.piles),
        }
        if round_.known:
            data["queues"] = {
                str(point): list(map(str, queue)) for point, queue in enumerate(round_.queues, 1) if queue
            }
            data["stacks"] = {colour: list(weights) for colour, weights in round_.stacks}
        if park.players:
            data["players"] = [
                {"colour": colour, "savings": savings} | ({"name": name} if name else {})
                for colour, savings, name in zip(park.players, park.savings, park.names, strict=True)
            ]
            data |= {"starter": park.players[round_.starter], "turn": park.mover}
        data["referee"] = round_.referee
        return data | ({"moves": list(map(str, self.moves))} if self.moves else {})


def rulings_data(rulings: Json) -> Json:
    return {name: dict(reading) if name == "reach" else reading for name, reading in rulings.items()}


def pieces_data(piles: Piles) -> Json:
    return {name: list(map(str, pile)) for name, pile in zip(CELLS, piles, strict=True) if pile}
