"""A course on paper: each lesson's idea, its example, its tasks and its homework."""

from collections.abc import Iterator, Sequence
from itertools import chain, count, starmap

from ruleskit.pictures import ring
from ruleskit.pictures.pages import scaled
from ruleskit.pictures.shapes import Picture
from ruleskit.schemas.document import Defaults
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.puzzles.lessons import HOMEWORK
from ruleskit.text.puzzles.on_a_ring import in_black_and_white

from .courses import Lesson, is_a_course, lessons_of
from .kinds import AnyPuzzle
from .kinds.on_a_ring import RingPuzzle
from .sheets import Numbered, Sheet


class Booklet(Sheet):
    def worksheet(self) -> Iterator[list[Picture]]:
        """Homework starts a page, so that it can be taken home alone."""
        numbers = count(1)
        for lesson in lessons_of(self.puzzles):
            example = self._solved(lesson.example, say("An example"))
            tasks = self._questions([(next(numbers), task) for task in lesson.tasks])
            yield from self._flowed(self._opening(lesson, lesson.heading), chain(example, tasks))
            if lesson.homework:
                opening = self._opening(
                    lesson, wordless("{lesson}. {homework}", lesson=lesson.heading, homework=HOMEWORK)
                )
                yield from self._flowed(opening, self._questions([(next(numbers), each) for each in lesson.homework]))

    def key(self) -> Iterator[list[Picture]]:
        in_order = [each for lesson in lessons_of(self.puzzles) for each in (*lesson.tasks, *lesson.homework)]
        return self._key(in_order)

    def _opening(self, lesson: Lesson, heading: Message) -> list[Picture]:
        column = self._column(self.paper.room).add([lesson.idea], 12)
        if isinstance(lesson.example, RingPuzzle):
            column.add([in_black_and_white(lesson.example.ring)], 8.3)
        return [self._heading(heading, names=True), column.picture()]

    def _questions(self, tasks: list[Numbered]) -> Iterator[Picture]:
        if not all(isinstance(task, RingPuzzle) for _, task in tasks):
            return (self._park(*each, self.paper.depth / 3) for each in tasks)
        return (self._ring_tasks(tasks[at : at + 2]) for at in range(0, len(tasks), 2))

    def _ring_tasks(self, row: list[Numbered]) -> Picture:
        """Two have their questions under their rings, and one alone beside it."""
        rings = [scaled(ring.draw(task.document.ring, self.language, tight=True)) for _, task in row]
        questions = list(starmap(self._ring_question, row))
        if len(row) == 1:
            return self._beside(rings[0], questions)
        return self._side_by_side(*map(_above, rings, questions))


def _above(drawn: Picture, asked: Picture) -> Picture:
    shapes = [drawn.placed((asked.width - drawn.width) / 2, 0, 1), asked.placed(0, drawn.height, 1)]
    return Picture(asked.width, drawn.height + asked.height, shapes)


def on_paper(puzzles: Sequence[AnyPuzzle], title: Message, language: Translation, paper: str, box: Defaults) -> Sheet:
    return (Booklet if is_a_course(puzzle.document for puzzle in puzzles) else Sheet).of(
        puzzles, title, language, paper, box
    )
