"""A puzzle's two pictures: the question, which gives nothing away, and the solution."""

from ruleskit.engine.trampoline import scoring
from ruleskit.pictures import ring
from ruleskit.pictures.drawing import draw
from ruleskit.pictures.scenes import ParkScene
from ruleskit.pictures.shapes import Picture
from ruleskit.text.language import Translation

from .kinds import AnyPuzzle
from .kinds.in_a_park import ParkPuzzle
from .kinds.on_a_ring import RingPuzzle


def dice(puzzle: RingPuzzle, language: Translation) -> Picture:
    return ring.dice(puzzle.ring, puzzle.chase.roll, language, amoeba=puzzle.shows_amoeba)


def question(puzzle: AnyPuzzle, language: Translation) -> Picture:
    if isinstance(puzzle, RingPuzzle):
        return ring.draw(puzzle.ring, language, middle=dice(puzzle, language))
    assert isinstance(puzzle, ParkPuzzle)
    return draw(ParkScene(puzzle.park, bare=True, asked=puzzle.jump_asked, taps=puzzle.tile_asked_about()), language)


def solution(puzzle: AnyPuzzle, language: Translation) -> Picture:
    if isinstance(puzzle, RingPuzzle):
        return ring.draw(puzzle.ring, language, puzzle.chase)
    assert isinstance(puzzle, ParkPuzzle)
    park, line = puzzle.park, puzzle.solution()
    if line:
        (move, after), end = line[0], line[-1][1]
        triple = end.triples().get(park.mover or "", ())
        return draw(ParkScene(after, bare=True, played=(park, move), outlined=triple), language)
    if puzzle.jump_asked:
        return question(puzzle, language)
    points = {
        held.cell: held.points for colour in park.players for held in scoring.holdings(park.board, park.piles, colour)
    }
    return draw(ParkScene(park, bare=True, badges=points), language)
