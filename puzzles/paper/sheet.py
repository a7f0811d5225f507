"""A worksheet and its key. Each page has its own rules, so that it can be handed out alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.pictures.lettering import width
from ruleskit.pictures.pages import Paper, height_of
from ruleskit.pictures.pdf import as_pdf
from ruleskit.pictures.shapes import Picture, Shape
from ruleskit.puzzles.generate import RUN, seed_of
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.puzzles.kinds.hidden import Hidden
from ruleskit.puzzles.kinds.in_a_park import ParkPuzzle
from ruleskit.puzzles.kinds.on_a_ring import RingPuzzle
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text.messages import Message, say
from ruleskit.text.puzzles.in_a_park import is_a_remark
from ruleskit.text.puzzles.on_a_ring import in_black_and_white
from ruleskit.text.puzzles.wording import KINDS, credit, name, numbered

from .blocks import GAP, Blocks, Numbered
from .examples import examples_for

Page = list[Picture]  # its blocks, from the top down


class Item(NamedTuple):
    """A puzzle, the questions on one ring, or an example."""

    wide: Picture
    narrow: Picture | None  # for half the page's width
    puzzles: Sequence[AnyPuzzle]


def rules_for(puzzles: Sequence[AnyPuzzle]) -> list[Message]:
    """Each once, with any remark on our readings last."""
    fullest_first = sorted(puzzles, key=lambda puzzle: -len(puzzle.rules()))  # it has them in their natural order
    rules = {str(rule): rule for puzzle in fullest_first for rule in (*puzzle.house_rules(), *puzzle.rules())}
    rings = [each.document.ring for each in puzzles if isinstance(each.document, RingDocument)]
    return [*sorted(rules.values(), key=is_a_remark), *map(in_black_and_white, rings[:1])]


@dataclass(frozen=True)
class Sheet:
    title: Message
    puzzles: Sequence[AnyPuzzle]
    paper: Paper
    stacks: tuple[Stack, ...]  # for the worked examples

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.paper)

    @property
    def seed(self) -> int | None:
        return seed_of([puzzle.document for puzzle in self.puzzles])

    def in_order(self) -> Sequence[AnyPuzzle]:
        """As they are numbered."""
        return self.puzzles

    def worksheet(self) -> Iterator[Page]:
        return self._filled(list(self._items()))

    def key(self, *, with_solutions: bool = False) -> Iterator[Page]:
        puzzles = list(enumerate(self.in_order(), 1))
        heading = self.heading(say("{title}: answers", title=self.title), names=False)
        heading = heading._replace(height=heading.height + GAP)
        for page in self.paper.in_columns([heading], ([self.blocks.answer(*each)] for each in puzzles)):
            yield [self.blocks.stacked(page, self.paper.room)]
        if with_solutions:
            headed = ((puzzle, numbered(number, name(puzzle.kind, puzzle.lesson))) for number, puzzle in puzzles)
            yield from self.flowed([heading], chain.from_iterable(self.blocks.solved(*each) for each in headed))

    def pages(self, filled: Iterable[Page]) -> Iterator[Picture]:
        return self.paper.pages(filled, GAP, credit(self.seed))

    def as_pdf(self, filled: Iterable[Page]) -> bytes:
        return as_pdf(self.pages(filled), self.paper.language(self.title), self.paper.language.code)

    def flowed(self, opening: Page, blocks: Iterable[Picture]) -> Iterator[Page]:
        return self.paper.flowed(opening, ([self.blocks.ruled(block)] for block in blocks), GAP, head=opening[:1])

    def heading(self, title: Message, *, names: bool) -> Picture:
        room, language = self.paper.room, self.paper.language
        text = self.blocks.column(room).add(
            [title], 15 if width(language(title), 15, bold=True) <= room else 12, bold=True
        )
        top, shapes = text.height - 8, list[Shape](text.shapes)
        if names:
            shapes += [
                self.paper.at(self.blocks.blank(say("Name"), 0.58 * room), 0, top, room),
                self.paper.at(self.blocks.blank(say("Date"), 0.38 * room), 0.62 * room, top, room),
            ]
        return Picture(room, top + 14 if names else top, shapes)

    def head(self, puzzles: Sequence[AnyPuzzle]) -> Page:
        """What stands above these puzzles on their page."""
        return [self.heading(self.title, names=True), self.blocks.framed(rules_for(puzzles), self.paper.room)]

    def _items(self) -> Iterator[Item]:
        """The examples for a ring's questions all go before that ring."""
        runs: list[tuple[list[AnyPuzzle], list[Numbered]]] = []
        puzzles = self.in_order()
        for (number, puzzle), examples in zip(enumerate(puzzles, 1), examples_for(puzzles, self.stacks), strict=True):
            if not (runs and _joins(puzzle, runs[-1][1])):
                runs.append(([], []))
            runs[-1][0].extend(examples)
            runs[-1][1].append((number, puzzle))
        for examples, run in runs:
            yield from (self._example(example, run[0][1]) for example in examples)
            yield self._item(run)

    def _example(self, example: AnyPuzzle, before: AnyPuzzle) -> Item:
        heading = say("Worked example: {kind}", kind=KINDS[example.kind])
        return Item(next(self.blocks.solved(example, heading)), self.blocks.narrow_solved(example, heading), [before])

    def _item(self, run: list[Numbered]) -> Item:
        (number, puzzle), puzzles = run[0], [puzzle for _, puzzle in run]
        if isinstance(puzzle, ParkPuzzle):
            return Item(self.blocks.park(number, puzzle), self.blocks.narrow_park(number, puzzle), puzzles)
        if isinstance(puzzle, Hidden):
            return Item(self.blocks.side_by_side(narrow := self.blocks.hidden(number, puzzle)), narrow, puzzles)
        return Item(self.blocks.on_one_ring(run, self.paper.depth - height_of(self.head(puzzles), GAP)), None, puzzles)

    def _filled(self, items: list[Item]) -> Iterator[Page]:
        """Two narrow ones share a row where that fits the page. A page has one set of house rules."""
        while items:
            rows, puzzles = list[Picture](), list[AnyPuzzle]()
            while items:
                fitting = (
                    (row, count)
                    for row, count in self._rows(items)
                    if self._fits([*rows, row], [*puzzles, *(each for item in items[:count] for each in item.puzzles)])
                )
                row, count = next(fitting, (items[0].wide, 0 if puzzles else 1))
                if not count:
                    break
                rows.append(self.blocks.ruled(row) if puzzles else row)
                puzzles += (each for item in items[:count] for each in item.puzzles)
                items = items[count:]
            yield [*self.head(puzzles), *rows]

    def _rows(self, items: list[Item]) -> Iterator[tuple[Picture, int]]:
        """What the next row may be, and how many items it takes."""
        if len(pair := [item.narrow for item in items[:2] if item.narrow]) == 2:
            yield self.blocks.side_by_side(*pair), 2
        yield items[0].wide, 1

    def _fits(self, rows: Page, puzzles: Sequence[AnyPuzzle]) -> bool:
        are_alike = len({str(each.document.rules.house_rules()) for each in puzzles}) == 1
        return are_alike and height_of([*self.head(puzzles), *rows], GAP) - GAP <= self.paper.depth + 1


def _joins(puzzle: AnyPuzzle, run: list[Numbered]) -> bool:
    """Whether it is one more question on the same ring."""
    last = run[-1][1]
    return (
        isinstance(puzzle, RingPuzzle) and isinstance(last, RingPuzzle) and puzzle.ring == last.ring and len(run) < RUN
    )
