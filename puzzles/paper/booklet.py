"""A course on paper: each lesson's idea, its example, its tasks and its homework."""

from collections.abc import Iterator, Sequence
from itertools import chain, count, starmap

from ruleskit.pictures import ring
from ruleskit.pictures.pages import scaled
from ruleskit.pictures.shapes import Picture
from ruleskit.puzzles.courses import Lesson, lessons_of
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.puzzles.kinds.on_a_ring import RingPuzzle
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.puzzles.lessons import HOMEWORK
from ruleskit.text.puzzles.on_a_ring import in_black_and_white

from .blocks import Numbered
from .sheet import Page, Sheet


class Booklet(Sheet):
    def in_order(self) -> Sequence[AnyPuzzle]:
        return [each for lesson in lessons_of(self.puzzles) for each in (*lesson.tasks, *lesson.homework)]

    def worksheet(self) -> Iterator[Page]:
        """Homework starts a page, so that it can be taken home alone."""
        numbers = count(1)
        for lesson in lessons_of(self.puzzles):
            example = self.blocks.solved(lesson.example, say("An example"))
            tasks = self._questions([(next(numbers), task) for task in lesson.tasks])
            yield from self.flowed(self._opening(lesson, lesson.heading), chain(example, tasks))
            if lesson.homework:
                heading = wordless("{lesson}. {homework}", lesson=lesson.heading, homework=HOMEWORK)
                tasks = self._questions([(next(numbers), each) for each in lesson.homework])
                yield from self.flowed(self._opening(lesson, heading), tasks)

    def _opening(self, lesson: Lesson, heading: Message) -> Page:
        column = self.blocks.column(self.paper.room).add([lesson.idea], 12)
        if isinstance(lesson.example, RingPuzzle):
            column.add([in_black_and_white(lesson.example.ring)], 8.3)
        return [self.heading(heading, names=True), column.picture()]

    def _questions(self, tasks: list[Numbered]) -> Iterator[Picture]:
        if all(isinstance(task, RingPuzzle) for _, task in tasks):
            return (self._ring_tasks(tasks[at : at + 2]) for at in range(0, len(tasks), 2))
        return (self._item([task]).wide for task in tasks)

    def _ring_tasks(self, row: list[Numbered]) -> Picture:
        """Two have their questions under their rings, and one alone beside it."""
        blocks = self.blocks
        rings = [scaled(ring.draw(task.document.ring, self.paper.language, tight=True)) for _, task in row]
        questions = list(starmap(blocks.ring_question, row))
        if len(row) == 1:
            return blocks.beside(rings[0], questions)
        return blocks.side_by_side(
            *(blocks.stacked(each, self.paper.column) for each in zip(rings, questions, strict=True))
        )
