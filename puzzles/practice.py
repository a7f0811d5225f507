"""A run of practice, one puzzle after another, and what it tells the solver as reports."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ruleskit.engine.trampoline.board import Board
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.pictures.scenes import ParkScene, RingScene
from ruleskit.referee.report import Grid, Line, Report, Section, Verdict, lines
from ruleskit.schemas.files import AnyDocument
from ruleskit.text.messages import Digits, Setting, joined, say, wordless
from ruleskit.text.puzzles.wording import THEMES, numbered

from .courses import Lesson
from .kinds import AnyPuzzle
from .kinds.in_a_park import ParkPuzzle


class _Result(NamedTuple):
    puzzle: AnyPuzzle
    right: bool
    seconds: float


class Run:
    def __init__(self) -> None:
        self._results: list[_Result] = []

    @property
    def missed(self) -> list[AnyDocument]:
        return [result.puzzle.document for result in self._results if not result.right]

    def answer(self, puzzle: AnyPuzzle, typed: str, seconds: float) -> Report:
        """Raises InvalidInput, and counts nothing, if the text is no answer at all."""
        right, why, _ = puzzle.mark(typed)
        return self._count(_Result(puzzle, right, seconds), say("Right!") if right else say("Not right."), why)

    def skip(self, puzzle: AnyPuzzle, seconds: float) -> Report:
        return self._count(_Result(puzzle, False, seconds), say("Skipped."), None)

    def _count(self, result: _Result, verdict: object, why: object) -> Report:
        self._results.append(result)
        timed, wording = (
            wordless("{verdict} ({time})", verdict=verdict, time=_clock(result.seconds)),
            result.puzzle.wording,
        )
        if result.right:
            return Report([[Verdict(timed, "yes")]])
        answer = Line(say("Answer: {answer}", answer=wording.answer), "strong")
        return Report(
            [[Verdict(timed, "no"), *lines([why] if why else []), answer, *lines(wording.explanation, depth=1)]]
        )

    def summary(self) -> Report:
        if not self._results:
            return Report([])
        by_theme = defaultdict[str, list[_Result]](list)
        for result in self._results:
            for theme in result.puzzle.own_themes() if not result.puzzle.lesson else ():
                by_theme[theme].append(result)
        rows = [
            [
                THEMES[theme],
                theme,
                wordless("{n}/{total}", n=sum(result.right for result in alike), total=len(alike)),
                _clock(sum(result.seconds for result in alike) / len(alike)),
            ]
            for theme, alike in by_theme.items()
        ]
        right, time = len(self._results) - len(self.missed), _clock(sum(result.seconds for result in self._results))
        total = Verdict(say("{right} of {total} right, in {time}.", right=right, total=len(self._results), time=time))
        headings = [say("Theme"), wordless("{name}", name=Setting("theme")), say("Right"), say("Mean time")]
        table = [Grid(headings, rows, numbers=(2, 3))] if rows else []
        return Report([[total, *table]])


def _clock(seconds: float) -> Digits:
    return Digits("{}:{:02}".format(*divmod(round(seconds), 60)))


def question(puzzle: AnyPuzzle, number: int, total: int, *, with_ring: bool = True) -> Report:
    progress = say("Puzzle {number} of {total}", number=number, total=total)
    heading, asked = (
        Line(joined(" · ", [progress, puzzle.heading()]), "strong"),
        lines([*puzzle.house_rules(), *puzzle.wording.question]),
    )
    if isinstance(scene := puzzle.scene(), RingScene):
        return Report([[heading, *([scene] if with_ring else []), *asked]])
    assert isinstance(puzzle, ParkPuzzle)
    distances = [_distances(puzzle.park.board, points)] if (points := puzzle.points()) else []
    return Report([[heading, ParkScene(puzzle.park, bare=True)], distances, asked])


def teaching(lesson: Lesson) -> Report:
    wording, [solved, *_] = lesson.example.wording, lesson.example.solved()
    shown = solved if isinstance(solved, RingScene) else ParkScene(lesson.example.document.park, bare=True)
    answer = Line(say("Answer: {answer}", answer=wording.answer), "strong")
    example = [Line(say("An example"), "strong"), shown, *lines(wording.question), answer]
    return Report([[Line(lesson.heading, "heading"), Line(lesson.idea)], example + lines(wording.explanation, depth=1)])


def _distances(board: Board, points: list[int]) -> Grid:
    steps = sorted(set(board.distances[1].values()))

    def cells(point: int, step: int) -> str:
        return " ".join(sorted(CELLS[cell] for cell, far in board.distances[point].items() if far == step))

    rows = [[point, *(cells(point, step) for step in steps)] for point in points]
    return Grid([say("Point"), *(say("Distance {n}", n=step) for step in steps)], rows, numbers=(0,))


def whole_set(puzzles: Sequence[AnyPuzzle], seed: int | None, *, answers: bool) -> Report:
    """Puzzles in a row that share a ring show it once."""
    sections, shown = list[Section](), None
    for number, puzzle in enumerate(puzzles, 1):
        ring = puzzle.scene()
        sections += question(puzzle, number, len(puzzles), with_ring=ring != shown).sections
        shown = ring
    if answers:
        listed = (numbered(number, puzzle.wording.answer) for number, puzzle in enumerate(puzzles, 1))
        sections.append([Line(say("Answers"), "strong"), *lines(listed)])
    return Report([*sections, [] if seed is None else [Line(say("Seed: {seed}", seed=str(seed)), "aside")]])
