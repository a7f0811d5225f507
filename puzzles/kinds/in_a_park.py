"""What the Trampoline Park kinds share: building a position, and holding under every reading."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import product
from random import Random

from ruleskit.engine.trampoline.geometry import POINTS
from ruleskit.engine.trampoline.notation import Jump
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.rules import READINGS
from ruleskit.engine.trampoline.setup import Box
from ruleskit.pictures.scenes import ParkScene
from ruleskit.schemas.document import Check
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ParkQuestion, TryMove

from .puzzle import Puzzle

MOST_JUMPS = 40  # to choose from


def posed(park: Park, question: ParkQuestion) -> ParkDocument:
    return ParkDocument(park, checks=(Check(question, {}),))


def under_every_reading(park: Park) -> Iterator[Park]:
    for readings in product(*READINGS.values()):
        yield park.with_rules(**dict(zip(READINGS, readings, strict=True)))


class ParkPuzzle(Puzzle[ParkDocument]):
    game = "trampoline"

    @property
    def park(self) -> Park:
        return self.document.park

    @property
    def asked(self) -> ParkQuestion:
        return self.document.checks[0].question

    @property
    def jump_asked(self) -> Jump | None:
        return self.asked.call.jump if isinstance(self.asked, TryMove) else None

    def is_plain(self) -> bool:
        """Whether it has players, and nothing that would change the position that a solver is shown."""
        asked = self.document.checks[0].asked()
        return bool(self.park.players) and not (self.document.moves or "ruling" in asked or asked.get("savings"))

    def has_too_many_jumps(self) -> bool:
        return sum(1 for _ in self.park.jumps()) > MOST_JUMPS

    def points(self) -> list[int]:
        """The jump points whose distances a solver needs."""
        return [self.jump_asked.point] if self.jump_asked else [p for p in POINTS if self.park.round.queues[p - 1]]

    def tile_asked_about(self) -> int | None:
        """The cell whose pieces the answer is chosen from, if it is."""
        return None

    def solution(self) -> list[Outcome]:
        """The moves that show the answer, if any do."""
        return []

    def scene(self) -> ParkScene:
        return ParkScene(self.park, bare=True, asked=self.jump_asked)

    def solved(self) -> list[ParkScene]:
        line, mover = self.solution(), self.park.mover or ""
        befores = [self.park, *(after for _, after in line)]
        return [
            ParkScene(after, bare=True, played=(before, move), outlined=after.triples().get(mover, ()))
            for before, (move, after) in zip(befores, line, strict=False)
        ] or [self.scene()]


class BuiltPuzzle(ParkPuzzle):
    """A kind that the generator makes."""

    @classmethod
    @abstractmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None, pattern: str) -> ParkDocument:
        """A position that stands a fair chance of fitting. It may raise DeadEnd."""
