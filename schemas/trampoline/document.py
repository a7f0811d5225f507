"""A Trampoline Park document."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ruleskit.engine.trampoline.geometry import CELLS, CENTRE, ROWS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.rules import READINGS, Rules
from ruleskit.schemas.document import Document, Json, house_rules_data, rulings_data
from ruleskit.schemas.guessed import Guess, Parts, as_list

from .questions import ParkQuestion


def guessable(players: Sequence[str]) -> Parts:
    """A diagram's mover has no colour."""
    tiles = [name for cell, name in enumerate(CELLS) if cell != CENTRE]
    return {"tiles": tiles, "stacks": [""], "savings": players or [""]} | {name: [""] for name in ("reach", *READINGS)}


@dataclass(frozen=True)
class ParkDocument(Document[ParkQuestion]):
    park: Park
    moves: tuple[Move, ...] = ()
    by_name: frozenset[int] = frozenset()  # the cells that were given by their tiles' names

    game = "trampoline"

    @property
    def rules(self) -> Rules:
        return self.park.board.rules

    def guessed_data(self) -> list[str]:
        """Those that a file writes out, which a diagram's savings are not."""
        return as_list(self.guessed - {Guess("savings")}, guessable(self.park.players))

    def position_data(self) -> Json:
        """With our defaults written out, so that the file means the same under any box."""
        park, round_ = self.park, self.park.round
        tiles = map(str, park.board.tiles)
        data: Json = {
            "tiles": [list(islice(tiles, length)) for length in ROWS.values()],
            "rulings": rulings_data(self.rules.rulings()),
            **house_rules_data(self.rules),
            "pieces": park.pieces(),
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
