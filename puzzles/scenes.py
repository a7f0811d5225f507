"""What a puzzle shows: its question, which gives nothing away, and its solution."""

from ruleskit.engine.trampoline import scoring
from ruleskit.pictures.scenes import ParkScene, RingScene

from .kinds import AnyPuzzle
from .kinds.in_a_park import ParkPuzzle
from .kinds.on_a_ring import RingPuzzle


def question(puzzle: AnyPuzzle) -> RingScene | ParkScene:
    if isinstance(puzzle, RingPuzzle):
        return RingScene(puzzle.ring)
    assert isinstance(puzzle, ParkPuzzle)
    return ParkScene(puzzle.park, bare=True, asked=puzzle.jump_asked)


def solution(puzzle: AnyPuzzle) -> list[RingScene | ParkScene]:
    """One scene, or one for each move of a line."""
    if isinstance(puzzle, RingPuzzle):
        return [RingScene(puzzle.ring, puzzle.chase)]
    assert isinstance(puzzle, ParkPuzzle)
    park, line = puzzle.park, puzzle.solution()
    if line:
        befores = [park, *(after for _, after in line)]
        return [
            ParkScene(after, bare=True, played=(before, move), outlined=after.triples().get(park.mover or "", ()))
            for before, (move, after) in zip(befores, line, strict=False)
        ]
    if puzzle.jump_asked:
        return [question(puzzle)]
    points = {
        held.cell: held.points for colour in park.players for held in scoring.holdings(park.board, park.piles, colour)
    }
    return [ParkScene(park, bare=True, badges=points)]
