"""Positions laid out at random to a plan, for puzzles and test vectors."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter
from random import Random

from .geometry import CELLS, POINTS
from .notation import Jump
from .park import Park
from .pieces import Piece, pile_of
from .rounds import Round, Stack
from .rules import Rules
from .setup import Box, shuffled_board


class DeadEnd(Exception):
    """This attempt at a position cannot be finished from what is left in the box."""


@lru_cache(maxsize=8)
def _pieces_of(stacks: tuple[Stack, ...]) -> list[Piece]:
    """The lightest first."""
    return sorted((Piece(colour, weight) for colour, weights in stacks for weight in weights), key=attrgetter("weight"))


class Builder:
    """A position laid out piece by piece from the box, with no stacks. The first seat is to move."""

    def __init__(self, rng: Random, box: Box, seats: int = 2) -> None:
        self.rng, self.box, self.board = rng, box, shuffled_board(rng, box)
        self._supply = list(_pieces_of(box.stacks))
        if len(box.stacks) < seats or not self._supply:
            raise DeadEnd
        self.lightest, self.heaviest = self._supply[0].weight, self._supply[-1].weight
        self.players = tuple(rng.sample([colour for colour, _ in box.stacks], seats))
        self.savings = [0] * seats
        self.piles: list[list[Piece]] = [[] for _ in CELLS]
        self.queues: list[list[Piece]] = [[] for _ in POINTS]
        self.starter = rng.randrange(seats)

    def take(self, wanted: Callable[[Piece], bool] | None = None) -> Piece:
        """Any piece still in the box that is wanted."""
        for _ in range(len(self._supply)):
            at = int(self.rng.random() * len(self._supply))  # several times as fast as randrange
            if wanted is None or wanted(self._supply[at]):
                return self._supply.pop(at)
        raise DeadEnd

    def of_colour(self, colour: str) -> Piece:
        return self.take(lambda piece: piece.colour == colour)

    def put(self, cell: int, piece: Piece) -> None:
        if len(self.piles[cell]) >= self.box.rules.capacity:
            raise DeadEnd
        self.piles[cell].append(piece)

    def put_strangers(self, cell: int, count: int, *unlike: str, light: bool = False) -> None:
        """Pieces of colours that are not yet on the tile, nor `unlike`. `light` ones are the box's lightest."""
        most = self.lightest if light else self.heaviest
        for _ in range(count):
            barred = {*unlike, *(piece.colour for piece in self.piles[cell])}
            self.put(cell, self.take(lambda piece: piece.colour not in barred and piece.weight <= most))  # noqa: B023

    def scatter(self, count: int, but: Iterable[int] = ()) -> None:
        """Where two tiles win, a player's piece would be a threat by itself, so only others are scattered."""
        unlike = self.players if self.box.rules.to_win == 2 else ()
        cells = sorted(set(range(len(CELLS))) - set(but))
        for cell in self.rng.choices(cells, k=count):
            self.put(cell, self.take(lambda piece: piece.colour not in unlike))

    def saved(self, below: int) -> int:
        """Some savings. Where a turn brings less than in the book, they make up for it."""
        return self.rng.randrange(below) + max(Rules().energy - self.box.rules.energy, 0)

    def line_up(self, point: int, count: int) -> None:
        self.queues[point - 1] += [self.take() for _ in range(count)]

    def jump_onto(self, cells: Iterable[int], place: int) -> Jump:
        """Some jump that has one of these cells in reach, from a queue that is lined up for it."""
        wanted = set(cells)
        options = [(point, cell) for point, reach in self.board.distances.items() for cell in reach if cell in wanted]
        if not options:
            raise DeadEnd
        point, cell = self.rng.choice(options)
        self.line_up(point, place + self.rng.randrange(2))
        return Jump(point, place, cell)

    def park(self) -> Park:
        round_ = Round(tuple(map(tuple, self.queues)), starter=self.starter, referee=self.rng.choice(POINTS))
        names = ("",) * len(self.players)
        return Park(self.board, tuple(map(pile_of, self.piles)), round_, self.players, tuple(self.savings), names)
