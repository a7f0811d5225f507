"""A game in progress: its start, and every move and position since."""

from collections.abc import Iterable
from typing import NamedTuple

from ruleskit.engine.undecided import Undecided

from . import referee
from .notation import PASS, Move
from .park import Park
from .pieces import Piece
from .referee import Allowed, Foul
from .view import Seen, View


class Turn(NamedTuple):
    before: Park
    move: Move
    after: Park

    @property
    def dealt(self) -> list[tuple[int, Piece]]:
        """What a new round's deal brought to each point, if this turn ended a round."""
        left = self.before.round.without(*self.move.jump[:2]) if self.move.jump else self.before.round
        return [
            (point, piece) for point, place, piece in self.after.round.waiting() if not left.has_piece(point, place)
        ]


class Game:
    def __init__(self, start: Park) -> None:
        self.start = start
        self._turns: list[Turn] = []
        self._seen: list[Seen] = []  # the same, as far as a view has been asked for

    def __repr__(self) -> str:
        return f"<Game: moves {len(self._turns)}, now {self.position!r}>"

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(self._turns)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Each with all of its throws, however it was called."""
        return tuple(turn.move for turn in self._turns)

    @property
    def position(self) -> Park:
        return self._turns[-1].after if self._turns else self.start

    def judge(self, call: Move, park: Park) -> Allowed | Foul:
        """`park` is the position, or that with other savings. A deal from unknown stacks may have brought any piece."""
        verdict = referee.judge(park, call)
        rests_on_the_queues = verdict.rule == "no-piece" if isinstance(verdict, Foul) else call == PASS
        if rests_on_the_queues and self.has_had_an_unknown_deal():
            raise Undecided("stacks")
        return verdict

    def has_had_an_unknown_deal(self) -> bool:
        round_ = self.start.round
        return not round_.known and any(after.round.starter != round_.starter for _, _, after in self._turns)

    def play(self, call: Move) -> Turn | Foul:
        """A foul changes nothing, and nor does a call that raises Undecided."""
        outcome = referee.only_outcome(self.position, call, self.judge(call, self.position))
        if isinstance(outcome, Foul):
            return outcome
        self._turns.append(Turn(self.position, *outcome))
        return self._turns[-1]

    def replay(self, calls: Iterable[Move]) -> Foul | None:
        """Play these, up to the first foul."""
        return next((played for played in map(self.play, calls) if isinstance(played, Foul)), None)

    def pop(self) -> Move:
        """Take the last move back. Raises IndexError if there is none."""
        if not self._turns:
            raise IndexError("no move has been played")
        del self._seen[len(self._turns) - 1 :]
        return self._turns.pop().move

    def continuations(self, begun: Move) -> list[Move]:
        return referee.continuations(self.position, begun)

    def view(self, seat: int | None = None) -> View:
        """What a seat may see, counting from 0; by default the mover's. Raises IndexError if there is no such seat."""
        seat = self.position.round.turn if seat is None else seat
        if seat not in range(len(self.start.players)):
            raise IndexError(f"there is no seat {seat}")
        for before, move, after in self._turns[len(self._seen) :]:
            self._seen.append(Seen(before.round.turn, View.of(before, None).diagram(), move, after.piles))
        return View.of(self.position, seat, tuple(self._seen))
