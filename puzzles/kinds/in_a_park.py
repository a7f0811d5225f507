"""What the Trampoline Park kinds share: building a position, and holding under every reading."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from itertools import groupby, product
from random import Random

from ruleskit.engine.trampoline.geometry import CELLS, CENTRE, NEIGHBOURS, POINTS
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
MOST_WAYS = 40  # in which one jump can end, so that a drill can carry them all


def posed(park: Park, question: ParkQuestion) -> ParkDocument:
    return ParkDocument(park, checks=(Check(question, {}),))


def under_every_reading(park: Park) -> Iterator[Park]:
    for readings in product(*READINGS.values()):
        yield park.with_rules(**dict(zip(READINGS, readings, strict=True)))


def effort_of(park: Park, jump: Jump) -> int:
    """The distance, the energy and any pieces ahead; on a tile with pieces, the force and each piece's weight too."""
    pile = park.piles[jump.cell]
    return 2 + (jump.place > 1) + (1 + len(pile) if pile else 0)


def effort_to_rule_out(park: Park, cells: Collection[int], *, colour: str = "") -> int:
    """Of the likely jumps: those onto these cells, by a piece of `colour` if one is named, or that can throw there.

    Each is worked out, and so is each place where its throws would matter.
    """
    steps = 0
    for jump, price in park.jumps():
        pile, beside = park.piles[jump.cell], {*NEIGHBOURS[jump.cell]}
        throws = any(weight <= price.force for weight in pile.weights.values())
        targets = beside.intersection({*cells, *([CENTRE] if park.piles[CENTRE] else [])}) if throws else set()
        if targets or (jump.cell in cells and (throws or colour in ("", park.piece(jump).colour))):
            steps += effort_of(park, jump) + 2 * len(targets) + (len(park.piles[CENTRE]) if CENTRE in targets else 0)
    return steps


def last_tiles(park: Park, colour: str) -> set[int]:
    """Those that would each complete a triple."""
    owned = park.owned_by(colour)
    return {cell for triple in park.board.triple_sets for cell in triple - owned if triple - {cell} <= owned}


def moves_to_try(park: Park, *, with_throws: bool) -> list[str]:
    """Every jump that can be tapped, legal or not; or in a legal one's place, each of its whole moves."""
    by_jump = groupby((move for move, _ in park.moves()), lambda move: move.jump) if with_throws else ()
    whole = {jump: list(map(str, moves)) for jump, moves in by_jump}
    jumps = (Jump(*waiting[:2], cell) for waiting in park.round.waiting() for cell in range(len(CELLS)))
    return [move for jump in jumps for move in whole.get(jump, [str(jump)])]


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
    def may_be_built(cls, box: Box, level: int) -> bool:
        """False if the rules alone show that a search would find nothing."""
        return True

    @classmethod
    @abstractmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None, pattern: str) -> ParkDocument:
        """A position that stands a fair chance of fitting. It may raise DeadEnd."""
