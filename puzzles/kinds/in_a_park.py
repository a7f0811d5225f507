"""What the Trampoline Park kinds share: building a position, and holding under every reading."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from random import Random
from typing import ClassVar

from ...engine.trampoline.board import READINGS
from ...engine.trampoline.geometry import CELLS, POINTS
from ...engine.trampoline.notation import Jump
from ...engine.trampoline.park import Park
from ...engine.trampoline.pieces import MOST_ON_A_TILE, Piece, pile_of
from ...engine.trampoline.rounds import Round
from ...engine.trampoline.setup import Box, shuffled_board
from ...schemas.document import Check
from ...schemas.messages import Message, say
from ...schemas.trampoline import names
from ...schemas.trampoline.document import ParkDocument, ParkQuestion
from .puzzle import Puzzle

ENERGY = say("Energy is weight + distance + pieces ahead in the queue. A turn brings 6; savings pay what is lacking, and keep what is left.")
CLOSED = say("No piece may jump onto a tile that holds its own colour, or 6 pieces.")
FORCE = say("Force is energy − 3. It throws the other pieces that it can lift, each colour onto a different neighbour.")
GROUP = say("A colour's pieces on a tile go all together or not at all, so they need their whole weight in force.")
CENTRE_STRIKE = say("What is thrown onto the centre strikes it with its weight − 1, and throws in turn, but never its own colour.")
OWNER = say("A tile belongs to the colour with the most weight on it, and to nobody on a tie.")


class DeadEnd(Exception):
    """This attempt at a position cannot be finished from what is left in the box."""


class Builder:
    """A position laid out piece by piece from the box, with no stacks. The first seat is to move."""

    def __init__(self, rng: Random, box: Box, seats: int = 2) -> None:
        self.rng, self.box, self.board = rng, box, shuffled_board(rng, box)
        self._supply = [Piece(colour, weight) for colour, weights in box.stacks for weight in weights]
        if len(box.stacks) < seats:
            raise DeadEnd
        self.players = tuple(rng.sample([colour for colour, _ in box.stacks], seats))
        self.savings = [0] * seats
        self.piles: list[list[Piece]] = [[] for _ in CELLS]
        self.queues: list[list[Piece]] = [[] for _ in POINTS]
        self.starter = rng.randrange(seats)

    def take(self, wanted: Callable[[Piece], bool] | None = None) -> Piece:
        """Any piece still in the box that is wanted."""
        for _ in range(len(self._supply)):
            at = self.rng.randrange(len(self._supply))
            if wanted is None or wanted(self._supply[at]):
                return self._supply.pop(at)
        raise DeadEnd

    def of_colour(self, colour: str) -> Piece:
        return self.take(lambda piece: piece.colour == colour)

    def put(self, cell: int, piece: Piece) -> None:
        if len(self.piles[cell]) >= MOST_ON_A_TILE:
            raise DeadEnd
        self.piles[cell].append(piece)

    def put_strangers(self, cell: int, count: int, *unlike: str) -> None:
        """Pieces of colours that are not yet on the tile, nor `unlike`."""
        for _ in range(count):
            barred = {*unlike, *(piece.colour for piece in self.piles[cell])}
            self.put(cell, self.take(lambda piece: piece.colour not in barred))  # noqa: B023

    def scatter(self, count: int, but: Iterable[int] = ()) -> None:
        cells = sorted(set(range(len(CELLS))) - set(but))
        for cell in self.rng.choices(cells, k=count):
            self.put(cell, self.take())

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


def draft(park: Park, question: ParkQuestion) -> ParkDocument:
    return ParkDocument(park, checks=(Check(question, {}),))


def under_every_reading(park: Park) -> Iterator[Park]:
    for readings in product(*READINGS.values()):
        yield park.with_rulings(**dict(zip(READINGS, readings, strict=True)))


class ParkPuzzle(Puzzle[ParkDocument]):
    game = "trampoline"
    shows_owners: ClassVar[bool] = True
    tries: ClassVar[int] = 20_000  # positions built before a choice is given up as impossible

    @classmethod
    @abstractmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None) -> ParkDocument:
        """A position that stands a fair chance of fitting. It may raise DeadEnd."""

    @property
    def park(self) -> Park:
        return self.document.park

    @property
    def asked(self) -> ParkQuestion:
        return self.document.checks[0].question

    @property
    def mover(self) -> Message:
        assert self.park.mover
        return names.player(self.park, self.park.mover)

    def has_one_answer(self) -> bool:
        return bool(self.park.players) and not (self.document.moves or self.asked.ruling or self.asked.savings)

    def points(self) -> list[int]:
        """The jump points whose distances a solver needs."""
        call = self.asked.jump
        return [call.jump.point] if call and call.jump else [p for p in POINTS if self.park.round.queues[p - 1]]

    def the_jump(self, jump: Jump) -> Message:
        return say(
            "{mover} has {savings} saved, and plays {jump}: {piece}, number {place} in the queue at point {point}, onto {cell}.",
            mover=self.mover,
            savings=self.park.purse,
            jump=jump,
            piece=names.piece(self.park.piece(jump)),
            place=jump.place,
            point=jump.point,
            cell=CELLS[jump.cell],
        )
