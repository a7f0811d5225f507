"""Puzzles in the terminal."""

from collections.abc import Sequence

from ruleskit.cli.screen import Screen
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.puzzles.kinds.in_a_park import ParkPuzzle
from ruleskit.puzzles.kinds.on_a_ring import RingPuzzle
from ruleskit.text.messages import form, joined, say

from . import park, ring


def question(screen: Screen, puzzle: AnyPuzzle, number: int, total: int, *, with_ring: bool = True) -> None:
    progress = say("Puzzle {number} of {total}", number=number, total=total)
    screen.say(joined(" · ", [progress, puzzle.heading()]), style="bold")
    if isinstance(puzzle, ParkPuzzle):
        park.draw(screen, puzzle.park, bare=True)
        screen.gap()
        if points := puzzle.points():
            park.distances(screen, puzzle.park, points)
            screen.gap()
    elif isinstance(puzzle, RingPuzzle) and with_ring:
        ring.draw(screen, puzzle.ring)
    screen.say(*puzzle.question())


def whole_set(screen: Screen, puzzles: Sequence[AnyPuzzle], seed: int, *, answers: bool) -> None:
    rings = [puzzle.ring if isinstance(puzzle, RingPuzzle) else None for puzzle in puzzles]
    for index, puzzle in enumerate(puzzles):
        question(screen, puzzle, index + 1, len(puzzles), with_ring=not index or rings[index] != rings[index - 1])
        screen.gap()
    if answers:
        screen.say(say("Answers"), style="bold")
        screen.say(
            *(form("{number}. {what}", number=number, what=puzzle.answer()) for number, puzzle in enumerate(puzzles, 1))
        )
        screen.gap()
    screen.say(say("Seed: {seed}", seed=str(seed)), style="dim")
