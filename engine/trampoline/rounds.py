"""Whose turn it is, and the pieces still to enter: the queues, the stacks and the deal."""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from .geometry import POINTS
from .notation import Move, make
from .pieces import Piece, Pieces

Stack = tuple[str, tuple[int, ...]]  # a colour and its weights, top first

_WEIGHTS = itemgetter(1)


class Round(NamedTuple):
    """The state of play round the board, always after the deal."""

    queues: tuple[Pieces, ...] = ((),) * len(POINTS)  # from point 1, front first
    stacks: tuple[Stack, ...] = ()  # in dealing order
    turn: int = 0  # a seat, from 0
    starter: int = 0
    referee: int = 1
    known: bool = True  # false if the stacks were left out, so that more pieces may come

    def waiting(self) -> Iterator[tuple[int, int, Piece]]:
        """Each piece in a queue, with its point and its place."""
        for point, queue in enumerate(self.queues, 1):
            for place, piece in enumerate(queue, 1):
                yield point, place, piece

    def has_piece(self, point: int, place: int) -> bool:
        return point in POINTS and 1 <= place <= len(self.queues[point - 1])

    def stacked(self) -> bool:
        return any(map(_WEIGHTS, self.stacks))

    def without(self, point: int, place: int) -> "Round":
        queues = list(self.queues)
        queue = queues[point - 1]
        queues[point - 1] = queue[: place - 1] + queue[place:]
        return make(Round, (tuple(queues), self.stacks, self.turn, self.starter, self.referee, self.known))

    def dealt(self) -> "Round":
        """The top of each stack joins a queue, clockwise from the referee. An empty stack takes its point."""
        queues = list(self.queues)
        for index, (colour, weights) in enumerate(self.stacks, self.referee - 1):
            if weights:
                queues[index % len(POINTS)] += (Piece(colour, weights[0]),)
        stacks = tuple([(colour, weights[1:]) for colour, weights in self.stacks])
        return make(Round, (tuple(queues), stacks, *self[2:]))

    def after(self, moves: Iterable[Move], seats: int) -> "Round":
        """The round after so many moves, if they are legal and the game goes on."""
        round_ = self
        for jump, _, _ in moves:
            round_ = (round_.without(jump.point, jump.place) if jump else round_).next_turn(seats)
        return round_

    def next_turn(self, seats: int) -> "Round":
        turn = (self.turn + 1) % seats
        if turn != self.starter:
            return make(Round, (self.queues, self.stacks, turn, *self[3:]))
        starter = (self.starter + 1) % seats
        referee = self.referee % len(POINTS) + 1
        return Round(self.queues, self.stacks, starter, starter, referee, self.known).dealt()
