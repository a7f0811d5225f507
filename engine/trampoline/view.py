"""What one seat may see of a game. Whatever is built from a View alone cannot give a secret away."""

from typing import NamedTuple

from .board import Board
from .notation import Move
from .park import Park
from .pieces import Piece, Pieces, Piles
from .rounds import Round


class View(NamedTuple):
    """Seats are counted from 0. A watcher has no seat, and no colour."""

    seat: int | None
    colour: str | None
    board: Board
    piles: Piles
    queues: tuple[Pieces, ...]
    savings: tuple[int, ...]  # by seat
    turn: int
    starter: int
    referee: int
    moves: tuple[Move, ...]
    unseen: Pieces | None  # still to be dealt, sorted; None if nobody has said what is to come

    @classmethod
    def of(cls, park: Park, seat: int | None, moves: tuple[Move, ...] = ()) -> "View":
        round_ = park.round
        unseen = sorted(Piece(colour, weight) for colour, weights in round_.stacks for weight in weights)
        return cls(
            seat=seat,
            colour=None if seat is None else park.players[seat],
            board=park.board,
            piles=park.piles,
            queues=round_.queues,
            savings=park.savings,
            turn=round_.turn,
            starter=round_.starter,
            referee=round_.referee,
            moves=moves,
            unseen=tuple(unseen) if round_.known else None,
        )

    def diagram(self) -> Park:
        """The table with no players and no stacks, and the mover's savings: enough to draw it and to price jumps."""
        round_ = Round(self.queues, referee=self.referee, known=self.unseen == ())
        return Park(self.board, self.piles, round_, savings=(self.savings[self.turn],))
