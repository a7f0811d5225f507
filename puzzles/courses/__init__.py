"""Each game's course. Its lessons are the documents beside this file, and their words are in `text/puzzles`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.schemas import settings
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import Faults
from ruleskit.schemas.files import AnyDocument, read_each
from ruleskit.schemas.reading.source import of_text
from ruleskit.text.messages import Message
from ruleskit.text.puzzles import lessons as text
from ruleskit.text.puzzles.wording import LESSONS

HOMEWORK = "homework"  # a theme


class Lesson(NamedTuple):
    key: str
    example: AnyPuzzle
    tasks: list[AnyPuzzle]
    homework: list[AnyPuzzle]

    @property
    def heading(self) -> Message:
        return text.heading(self.example.game, self.key)

    @property
    def idea(self) -> Message:
        return text.idea(self.key, (*self.tasks, *self.homework, self.example)[0].document.rules)


@cache
def _written(game: str) -> dict[str, list[AnyDocument]]:
    """They are about the book's own numbers, whatever the box."""
    source, faults = (
        of_text(f"courses/{game}.yaml", Path(__file__).with_name(f"{game}.yaml").read_text("utf-8")),
        Faults(),
    )
    documents = list(map(_named, read_each(source, Defaults(), faults)))
    faults.settle()
    return {key: list(alike) for key, alike in groupby(documents, lambda each: each.tag.lesson if each.tag else "")}


def _named(document: AnyDocument) -> AnyDocument:
    assert document.tag
    puzzle = puzzle_of(document)
    whole: AnyDocument = puzzle.document
    return replace(whole, tag=document.tag._replace(id=puzzle.digest()))


def lesson_named(game: str, typed: str) -> str:
    """Finds a lesson's key from that key, its name or its number."""
    keys = list(LESSONS[game])
    if typed.strip().isdecimal():
        return keys[(settings.whole("lesson", typed, 1, len(keys)) or 0) - 1]
    return settings.named("lesson", typed, LESSONS[game])


def course(game: str, lesson: str | None = None) -> list[AnyDocument]:
    """The tasks and the homework, of every lesson or of one."""
    return [each for key, (_, *documents) in _written(game).items() if lesson in (None, key) for each in documents]


def is_a_course(documents: Iterable[AnyDocument]) -> bool:
    return all(each.tag and each.tag.lesson for each in documents)


def lessons_of(puzzles: Iterable[AnyPuzzle]) -> Iterator[Lesson]:
    """Someone may have edited the tasks. The examples are ours."""
    for (game, key), alike in groupby(puzzles, lambda puzzle: (puzzle.game, puzzle.lesson)):
        lesson = Lesson(key, puzzle_of(_written(game)[key][0]), [], [])
        for puzzle in alike:
            assert puzzle.document.tag
            (lesson.homework if HOMEWORK in puzzle.document.tag.themes else lesson.tasks).append(puzzle)
        yield lesson
