"""A worksheet and its key, laid out as pages of shapes. Lengths are in points."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby

from ruleskit.pictures import ring
from ruleskit.pictures.lettering import Column, fitted, width
from ruleskit.pictures.shapes import DARK, GREY, Group, Ink, Label, Path, Picture, Shape, box
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, joined, say, wordless
from ruleskit.text.puzzles.in_a_park import OURS, distances
from ruleskit.text.puzzles.on_a_ring import in_black_and_white
from ruleskit.text.puzzles.wording import KINDS, numbered

from . import pictures
from .generate import RUN
from .kinds import AnyPuzzle
from .kinds.in_a_park import ParkPuzzle
from .kinds.on_a_ring import RingPuzzle

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}

_MARGIN, _GAP, _FOOTER = 36, 12, 18
_PARKS_A_PAGE = 2
_EXAMPLE_PICTURE, _KEY_PICTURE = 255, 226
_RULE = Ink(None, "#b5b2bd", 0.6)

Numbered = tuple[int, AnyPuzzle]


@dataclass(frozen=True)
class Sheet:
    title: Message
    seed: int
    puzzles: Sequence[AnyPuzzle]
    examples: Sequence[AnyPuzzle]
    language: Translation
    paper: str

    @property
    def _room(self) -> float:
        return PAPERS[self.paper][0] - 2 * _MARGIN

    @property
    def _depth(self) -> float:
        return PAPERS[self.paper][1] - 2 * _MARGIN - _FOOTER

    def worksheet(self) -> Iterator[list[Picture]]:
        """Each page as blocks from the top down. A page has its own rules, so that it can be handed out alone."""
        opening = [self._heading(self.title, names=True), self._rules(self.examples)]
        blocks = (
            self._solved(example, say("Worked example: {kind}", kind=KINDS[example.kind]), _EXAMPLE_PICTURE)
            for example in self.examples
        )
        yield from self._flowed(opening, blocks)
        puzzles = list(enumerate(self.puzzles, 1))
        for on_ring, alike in groupby(puzzles, lambda each: each[1].ring if isinstance(each[1], RingPuzzle) else None):
            run, size = list(alike), RUN if on_ring else _PARKS_A_PAGE
            for page in (run[at : at + size] for at in range(0, len(run), size)):
                head = [self._heading(self.title, names=True), self._rules([puzzle for _, puzzle in page])]
                left = self._depth - sum(block.height + _GAP for block in head)
                yield head + (
                    self._ring_page(page, left) if on_ring else [self._park(*each, left / size - _GAP) for each in page]
                )

    def key(self) -> Iterator[list[Picture]]:
        puzzles = list(enumerate(self.puzzles, 1))
        at_a_glance = [
            self._column(self._room / 2 - _GAP).add([numbered(number, puzzle.wording.answer)], 10).picture()
            for number, puzzle in puzzles
        ]
        rows = (self._side_by_side(*at_a_glance[at : at + 2]) for at in range(0, len(puzzles), 2))
        heading = self._heading(say("{title}: answers", title=self.title), names=False)
        solved = (
            self._solved(puzzle, numbered(number, KINDS[puzzle.kind]), _KEY_PICTURE) for number, puzzle in puzzles
        )
        tight = (row._replace(height=row.height - _GAP) for row in rows)
        yield from self._flowed([heading], chain(tight, [Picture(0, 0, [])], solved))

    def page(self, blocks: Iterable[Picture], number: int) -> Picture:
        shapes, y = list[Shape](), float(_MARGIN)
        for block in blocks:
            shapes.append(block.placed(_MARGIN, y, 1))
            y += block.height + _GAP
        footer = say(
            "Page {page} · seed {seed} · ruleskit, not affiliated with the game's publisher",
            page=number,
            seed=str(self.seed),
        )
        bottom = self._column(self._room).add([footer], 7.5, colour=GREY).picture()
        return Picture(*PAPERS[self.paper], [*shapes, bottom.placed(_MARGIN, _MARGIN + self._depth + 8, 1)])

    def _flowed(self, opening: list[Picture], blocks: Iterable[Picture]) -> Iterator[list[Picture]]:
        page = list(opening)
        for block in blocks:
            if sum(each.height + _GAP for each in page) + block.height > self._depth:
                yield page
                page = opening[:1]
            page.append(block)
        yield page

    def _column(self, room: float) -> Column:
        return Column(self.language, room)

    def _at(self, picture: Picture, x: float, y: float, room: float, scale: float = 1) -> Group:
        """`x` is measured from the side that the language starts on. The picture itself is never mirrored."""
        return picture.placed(room - x - picture.width * scale if self.language.right_to_left else x, y, scale)

    def _side_by_side(self, *blocks: Picture) -> Picture:
        shapes = [self._at(block, index * (self._room + _GAP) / 2, 0, self._room) for index, block in enumerate(blocks)]
        return Picture(self._room, max(block.height for block in blocks), shapes)

    def _blank(self, label: Message, room: float) -> Picture:
        """A word, and a line to write on."""
        rtl, text = self.language.right_to_left, self.language.sentence(wordless("{label}:", label=label))
        start = width(text, 10) + 4
        line = [(0, 20), (room - start, 20)] if rtl else [(start, 20), (room, 20)]
        shapes: list[Shape] = [
            Label(room * rtl, 18, text, 10, anchor="end" if rtl else "start", right_to_left=rtl),
            Path(line, Ink(None, DARK, 0.6), False),
        ]
        return Picture(room, 24, shapes)

    def _heading(self, title: Message, *, names: bool) -> Picture:
        rtl, room = self.language.right_to_left, self._room
        label = Label(room * rtl, 16, self.language(title), 17, DARK, True, "end" if rtl else "start", rtl)
        shapes: list[Shape] = [fitted(label, room)]
        if names:
            shapes += [
                self._at(self._blank(say("Name"), 0.58 * room), 0, 22, room),
                self._at(self._blank(say("Date"), 0.38 * room), 0.62 * room, 22, room),
            ]
        return Picture(room, 44 if names else 22, shapes)

    def _rules(self, puzzles: Sequence[AnyPuzzle]) -> Picture:
        rules = {rule.template: rule for puzzle in puzzles for rule in puzzle.wording.rules}
        told = sorted(rules.values(), key=lambda rule: rule == OURS)
        if isinstance(first := puzzles[0], RingPuzzle):
            told.append(in_black_and_white(first.ring))
        text = self._column(self._room - 16).add(told, 8.3).picture()
        return Picture(
            self._room, text.height + 8, [Path(box(0, 0, self._room, text.height + 8), _RULE), text.placed(8, 5, 1)]
        )

    def _label(self, number: int, puzzle: AnyPuzzle) -> Message:
        return numbered(number, puzzle.heading())

    def _ring_page(self, page: list[Numbered], depth: float) -> list[Picture]:
        room, questions = (self._room - _GAP) / 2, []
        for number, puzzle in page:
            assert isinstance(puzzle, RingPuzzle)
            dice = pictures.dice(puzzle, self.language)
            scale = 88 / dice.width
            column = self._column(room - 96).add([self._label(number, puzzle)], 9, bold=True)
            text = column.add([joined(" ", puzzle.wording.question)], 8).picture()
            foot = max(text.height, dice.height * scale) - 8
            answer = self._at(self._blank(say("Answer"), room - _GAP), 0, foot, room)
            shapes = [self._at(dice, 0, 0, room, scale), self._at(text, 96, 0, room), answer]
            questions.append(Picture(room, foot + 20, shapes))
        rows = [self._side_by_side(*questions[at : at + 2]) for at in range(0, len(questions), 2)]
        first = page[0][1]
        assert isinstance(first, RingPuzzle)
        drawn = ring.draw(first.ring, self.language)
        scale = min(depth - sum(row.height + _GAP for row in rows), self._room) / drawn.width
        return [
            Picture(self._room, drawn.height * scale, [drawn.placed((self._room - drawn.width * scale) / 2, 0, scale)]),
            *rows,
        ]

    def _beside(self, drawn: Picture, size: float, height: float) -> tuple[Group, float, Column]:
        """A picture of at most this size, how tall it is, and a column for the room beside it."""
        scale = min(size / drawn.width, height / drawn.height)
        return (
            self._at(drawn, 0, 0, self._room, scale),
            drawn.height * scale,
            self._column(self._room - drawn.width * scale - _GAP),
        )

    def _park(self, number: int, puzzle: AnyPuzzle, depth: float) -> Picture:
        assert isinstance(puzzle, ParkPuzzle)
        drawn, _, column = self._beside(pictures.question(puzzle, self.language), 0.6 * self._room, depth)
        column.add([self._label(number, puzzle)], 11, bold=True).add(puzzle.wording.question, 9.5)
        # A solver who must choose among jumps cannot be shown one point's distances on the board.
        column.add([] if puzzle.jump_asked else [distances(puzzle.park.board, point) for point in puzzle.points()], 8)
        how = puzzle.form()
        blanks = list(how.numbers)
        if how.choices:
            blanks.append(say("Winner") if how.choice_follows_numbers else say("Or the rule"))
        column.add([puzzle.wording.how_to_answer] if how.taps == "jump" else [], 8, colour=GREY)
        x = self._room - column.room
        shapes = [drawn, self._at(column.picture(), x, 6, self._room)]
        for index, label in enumerate(blanks or [say("Answer")]):
            shapes.append(self._at(self._blank(label, column.room), x, column.height + 10 + 26 * index, self._room))
        return Picture(self._room, depth, shapes)

    def _solved(self, puzzle: AnyPuzzle, heading: Message, size: float) -> Picture:
        drawn, height, column = self._beside(pictures.solution(puzzle, self.language), size, size)
        column.add([heading], 11, bold=True).add(puzzle.wording.question, 8.5, colour=GREY)
        column.add([say("Answer: {answer}", answer=puzzle.wording.answer)], 9.5, bold=True).add(
            puzzle.wording.explanation, 8.5
        )
        rule = Path([(0, -_GAP / 2), (self._room, -_GAP / 2)], _RULE, False)
        return Picture(
            self._room,
            max(height, column.height),
            [rule, drawn, self._at(column.picture(), self._room - column.room, 0, self._room)],
        )
