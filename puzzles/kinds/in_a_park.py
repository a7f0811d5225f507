"""What the Trampoline Park kinds share: building a position, and holding under every reading."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import groupby, product
from random import Random

from ruleskit.engine.trampoline.board import READINGS
from ruleskit.engine.trampoline.geometry import CELLS, POINTS
from ruleskit.engine.trampoline.notation import Jump
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.setup import Box
from ruleskit.schemas.document import Check
from ruleskit.schemas.trampoline.document import ParkDocument, ParkQuestion
from ruleskit.text.messages import Message, say
from ruleskit.text.trampoline import names

from .puzzle import Puzzle

ENERGY = say(
    "A jump costs weight + distance + pieces ahead in the queue. You get 6 energy a turn: save "
    "what is left, or pay the rest from your savings."
)
CLOSED = say("No piece may jump onto a tile that holds its own colour, or 6 pieces.")
FORCE = say("Force is energy − 3. It throws the other pieces that it can lift, each colour onto a different neighbour.")
GROUP = say("Pieces of one colour on a tile move together. They go only if the force can lift them all.")
CENTRE_STRIKE = say(
    "What is thrown onto the centre strikes it with its weight − 1, and throws in turn, but never its own colour."
)
OURS = say("The rulebook is unclear on the distances and on the centre's force; these are our readings.")
OWNER = say("A tile belongs to the colour with the most weight on it, and to nobody on a tie.")


def draft(park: Park, question: ParkQuestion) -> ParkDocument:
    return ParkDocument(park, checks=(Check(question, {}),))


def under_every_reading(park: Park) -> Iterator[Park]:
    for readings in product(*READINGS.values()):
        yield park.with_rulings(**dict(zip(READINGS, readings, strict=True)))


class ParkPuzzle(Puzzle[ParkDocument]):
    game = "trampoline"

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

    def distances(self) -> list[Message]:
        """For a solver who must choose among jumps, and so cannot be shown one point's distances on the board."""
        told = []
        for point in [] if self.asked.jump else self.points():
            reach = groupby(self.park.board.distances[point].items(), lambda entry: entry[1])
            steps = [
                say("{cells} at {n}", cells=" ".join(sorted(CELLS[cell] for cell, _ in cells)), n=far)
                for far, cells in reach
            ]
            told.append(say("Distances from point {point}: {steps}.", point=point, steps=steps))
        return told

    def tile_asked_about(self) -> int | None:
        """The cell whose pieces the answer is chosen from, if it is."""
        return None

    def solution(self) -> list[Outcome]:
        """The moves that show the answer, if any do."""
        return []

    def the_jump(self, jump: Jump) -> Message:
        return say(
            "{mover} has {savings} saved, and plays {jump}: {piece}, number {place} in "
            "the queue at point {point}, onto {cell}.",
            mover=self.mover,
            savings=self.park.movers_savings,
            jump=jump,
            piece=names.piece(self.park.piece(jump)),
            place=jump.place,
            point=jump.point,
            cell=CELLS[jump.cell],
        )
