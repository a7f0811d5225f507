"""What one seat may see of a game. Whatever is built from a View alone cannot give a secret away."""

from typing import NamedTuple

from .board import Board
from .notation import Move
from .park import Park
from .pieces import Piece, Pieces, Piles
from .rounds import Round, Stack


class Seen(NamedTuple):
    """A move that has been played, as everyone saw it."""

    seat: int
    before: Park  # a diagram
    move: Move
    piles: Piles  # after it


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
    unseen: Pieces | None  # still to be dealt, sorted; None if nobody has said what is to come
    past: tuple[Seen, ...]
    is_over: bool

    @classmethod
    def of(cls, park: Park, seat: int | None, past: tuple[Seen, ...] = ()) -> "View":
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
            unseen=tuple(unseen) if round_.known else None,
            past=past,
            is_over=park.over(),
        )

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(seen.move for seen in self.past)

    def diagram(self) -> Park:
        """The table with no players and no stacks, and the mover's savings: enough to draw it and to price jumps."""
        round_ = Round(self.queues, referee=self.referee, known=self.unseen == ())
        return Park(self.board, self.piles, round_, savings=(self.savings[self.turn],))

    def alone(self) -> Park:
        """The diagram with this seat as its only player."""
        return self.diagram()._replace(players=(self.colour or "",))

    def with_secrets(self, players: tuple[str, ...], stacks: tuple[Stack, ...]) -> Park:
        """The whole position, if the colours and the stacks were these."""
        round_ = Round(self.queues, stacks, self.turn, self.starter, self.referee, self.unseen is not None)
        return Park(self.board, self.piles, round_, players, self.savings)
