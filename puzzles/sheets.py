"""A worksheet and its key, laid out as pages of shapes. Lengths are in points."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, starmap

from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.engine.trampoline.setup import STACKS
from ruleskit.pictures import park, ring
from ruleskit.pictures.lettering import Column, width
from ruleskit.pictures.pages import RULE, SMALLEST_TYPE, Paper, height_of, scaled
from ruleskit.pictures.pdf import as_pdf
from ruleskit.pictures.scenes import ParkScene, RingScene
from ruleskit.pictures.shapes import DARK, GREY, Ink, Label, Path, Picture, Shape, box
from ruleskit.schemas.document import Defaults
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, joined, say, wordless
from ruleskit.text.puzzles.in_a_park import OURS, distances
from ruleskit.text.puzzles.on_a_ring import in_black_and_white
from ruleskit.text.puzzles.wording import KINDS, credit, name, numbered
from ruleskit.text.trampoline import names

from .examples import examples_for
from .generate import RUN, seed_of
from .kinds import AnyPuzzle
from .kinds.in_a_park import ParkPuzzle
from .kinds.on_a_ring import RingPuzzle

_GAP = 12
_FEW = 13  # cards

Numbered = tuple[int, AnyPuzzle]


def _shared_on_a_page(each: Numbered) -> tuple[object, object]:
    """Its ring, if it has one, and its house rules."""
    _, puzzle = each
    return isinstance(puzzle, RingPuzzle) and puzzle.ring, puzzle.document.rules.house_rules()


@dataclass(frozen=True)
class Sheet:
    title: Message
    seed: int | None
    puzzles: Sequence[AnyPuzzle]
    stacks: tuple[Stack, ...]
    language: Translation
    paper: Paper

    @classmethod
    def of(
        cls, puzzles: Sequence[AnyPuzzle], title: Message, language: Translation, paper: str, defaults: Defaults
    ) -> "Sheet":
        seed = seed_of([puzzle.document for puzzle in puzzles])
        return cls(title, seed, puzzles, defaults.stacks or STACKS, language, Paper(paper, language))

    def worksheet(self) -> Iterator[list[Picture]]:
        """Each page as blocks from the top down. A page has its own rules, so that it can be handed out alone."""
        if examples := examples_for(self.puzzles, self.stacks):
            titled = ((each, say("Worked example: {kind}", kind=KINDS[each.kind])) for each in examples)
            yield from self._flowed(
                [self._heading(self.title, names=True)], chain.from_iterable(starmap(self._solved, titled))
            )
        puzzles = list(enumerate(self.puzzles, 1))
        for (on_ring, _), alike in groupby(puzzles, _shared_on_a_page):
            run = list(alike)
            while run:
                # As many as fit with their type still large enough.
                for count in range(min(RUN if on_ring else 2, len(run)), 0, -1):
                    head = self._head([puzzle for _, puzzle in run[:count]])
                    left = self.paper.depth - height_of(head, _GAP)
                    blocks = (self._ring_page if on_ring else self._park_page)(run[:count], left)
                    if height_of(blocks, _GAP) - _GAP <= left + 1:
                        break
                yield head + blocks
                run = run[count:]

    def _head(self, puzzles: Sequence[AnyPuzzle]) -> list[Picture]:
        return [self._heading(self.title, names=True), self._rules(puzzles)]

    def key(self) -> Iterator[list[Picture]]:
        return self._key(self.puzzles)

    def _key(self, in_order: Sequence[AnyPuzzle]) -> Iterator[list[Picture]]:
        puzzles = list(enumerate(in_order, 1))
        at_a_glance = [
            self._column(self.paper.room / 2 - _GAP, puzzle)
            .add([numbered(number, puzzle.wording.answer)], 10)
            .picture()
            for number, puzzle in puzzles
        ]
        rows = (self._side_by_side(*at_a_glance[at : at + 2]) for at in range(0, len(puzzles), 2))
        heading = self._heading(say("{title}: answers", title=self.title), names=False)
        solved = (
            block
            for number, puzzle in puzzles
            for block in self._solved(puzzle, numbered(number, name(puzzle.kind, puzzle.lesson)))
        )
        tight = (row._replace(height=row.height - _GAP) for row in rows)
        yield from self._flowed([heading], chain(tight, [Picture(0, 0, [])], solved))

    def pages(self, blocks: Iterable[list[Picture]]) -> Iterator[Picture]:
        return self.paper.pages(blocks, _GAP, credit(self.seed))

    def as_pdf(self, blocks: Iterable[list[Picture]]) -> bytes:
        return as_pdf(self.pages(blocks), self.language(self.title), self.language.code)

    def _flowed(self, opening: list[Picture], blocks: Iterable[Picture]) -> Iterator[list[Picture]]:
        return self.paper.flowed(opening, ([block] for block in blocks), _GAP, head=opening[:1])

    def _column(self, room: float, puzzle: AnyPuzzle | None = None) -> Column:
        return Column(puzzle.in_words(self.language) if puzzle else self.language, room)

    def _side_by_side(self, *blocks: Picture) -> Picture:
        shapes = [
            self.paper.at(block, index * (self.paper.room + _GAP) / 2, 0, self.paper.room)
            for index, block in enumerate(blocks)
        ]
        return Picture(self.paper.room, max(block.height for block in blocks), shapes)

    def _blank(self, label: Message, room: float) -> Picture:
        """A word, and a line to write on."""
        rtl, text = self.language.right_to_left, self.language.sentence(wordless("{label}:", label=label))
        start = width(text, 10) + 4
        line = [(0, 20), (room - start, 20)] if rtl else [(start, 20), (room, 20)]
        shapes: list[Shape] = [
            Label(room if rtl else 0, 18, text, 10, anchor="end" if rtl else "start", right_to_left=rtl),
            Path(line, Ink(None, DARK, 0.6), False),
        ]
        return Picture(room, 24, shapes)

    def _heading(self, title: Message, *, names: bool) -> Picture:
        room, size = self.paper.room, 17 if width(self.language(title), 17, bold=True) <= self.paper.room else 13
        text = self._column(room).add([title], size, bold=True).picture()
        top, shapes = text.height - 6, list(text.shapes)
        if names:
            shapes += [
                self.paper.at(self._blank(say("Name"), 0.58 * room), 0, top, room),
                self.paper.at(self._blank(say("Date"), 0.38 * room), 0.62 * room, top, room),
            ]
        return Picture(room, top + 22 if names else top, shapes)

    def _rules(self, puzzles: Sequence[AnyPuzzle]) -> Picture:
        rules = {rule.template: rule for puzzle in puzzles for rule in (*puzzle.house_rules(), *puzzle.rules())}
        told = sorted(rules.values(), key=lambda rule: rule == OURS)
        told += [in_black_and_white(each.ring) for each in puzzles if isinstance(each, RingPuzzle)][:1]
        text = self._column(self.paper.room - 16).add(told, 8.3).picture()
        return Picture(
            self.paper.room,
            text.height + 8,
            [Path(box(0, 0, self.paper.room, text.height + 8), RULE), text.placed(8, 5, 1)],
        )

    def _label(self, number: int, puzzle: AnyPuzzle) -> Message:
        return numbered(number, puzzle.heading())

    def _dice(self, puzzle: AnyPuzzle) -> Picture:
        assert isinstance(puzzle, RingPuzzle)
        shown = {"lab": puzzle.shows_lab, "amoeba": puzzle.shows_amoeba}
        return scaled(ring.dice(puzzle.ring, puzzle.chase.roll, self.language, **shown), 0.4)

    def _ring_question(self, number: int, puzzle: AnyPuzzle) -> Picture:
        room, dice = (self.paper.room - _GAP) / 2, self._dice(puzzle)
        column = self._column(room - dice.width - 8).add([self._label(number, puzzle)], 9, bold=True)
        text = column.add([joined(" ", puzzle.wording.question)], SMALLEST_TYPE).picture()
        foot = max(text.height, dice.height) - 8
        answer = self.paper.at(self._blank(say("Answer"), room - _GAP), 0, foot, room)
        shapes = [self.paper.at(dice, 0, 0, room), self.paper.at(text, dice.width + 8, 0, room), answer]
        return Picture(room, foot + 20, shapes)

    def _ring_page(self, page: list[Numbered], depth: float) -> list[Picture]:
        questions = list(starmap(self._ring_question, page))
        rows = [self._side_by_side(*questions[at : at + 2]) for at in range(0, len(questions), 2)]
        drawn = ring.draw(page[0][1].document.ring, self.language)
        drawn = scaled(drawn, min(depth - height_of(rows, _GAP), self.paper.room) / drawn.width)
        return [
            Picture(self.paper.room, drawn.height, [drawn.placed((self.paper.room - drawn.width) / 2, 0, 1)]),
            *rows,
        ]

    def _beside(self, drawn: Picture, blocks: Iterable[Picture]) -> Picture:
        """A picture, and these one below another in the room beside it."""
        shapes, y = [self.paper.at(drawn, 0, 0, self.paper.room)], 0.0
        for block in blocks:
            shapes.append(self.paper.at(block, drawn.width + _GAP, y, self.paper.room))
            y += block.height
        return Picture(self.paper.room, max(drawn.height, y), shapes)

    def _legend(self, scene: RingScene | ParkScene, room: float) -> list[Picture]:
        scale = 0.4
        return (
            [scaled(park.draw_legend(scene, self.language, room / scale), scale)]
            if isinstance(scene, ParkScene)
            else []
        )

    def _park_page(self, page: list[Numbered], depth: float) -> list[Picture]:
        return [self._park(*each, (depth + _GAP) / len(page) - _GAP) for each in page]

    def _park(self, number: int, puzzle: AnyPuzzle, depth: float) -> Picture:
        scene, how = puzzle.scene(), puzzle.form()
        assert isinstance(puzzle, ParkPuzzle) and isinstance(scene, ParkScene)
        drawn = park.draw_board(replace(scene, named=False), self.language)
        drawn = scaled(drawn, min(0.64 * self.paper.room / drawn.width, depth / drawn.height))
        column = self._column(self.paper.room - drawn.width - _GAP, puzzle)
        column.add([self._label(number, puzzle)], 11, bold=True).add(puzzle.wording.question, 9.5)
        # A solver who must choose among jumps cannot be shown one point's distances on the board.
        reaches = [] if puzzle.jump_asked else [distances(puzzle.park.board, point) for point in puzzle.points()]
        column.add(reaches, SMALLEST_TYPE)
        column.add([puzzle.wording.how_to_answer] if how.taps == "jump" else [], SMALLEST_TYPE, colour=GREY)
        blanks = list(how.numbers)
        if how.choices and blanks:
            blanks.append(say("Winner") if how.choice_follows_numbers else say("Or the rule"))
        lines = [self._blank(label, column.room)._replace(height=26) for label in blanks or [say("Answer")]]
        return self._beside(drawn, [column.picture(), *self._legend(scene, column.room), *lines])

    def _solved(self, puzzle: AnyPuzzle, heading: Message) -> Iterator[Picture]:
        """A line of several moves has a second picture, of its last."""
        first, *later = puzzle.solved()
        drawn = self._small(first)
        column = self._column(self.paper.room - drawn.width - _GAP, puzzle)
        column.add([heading], 11, bold=True).add([*puzzle.house_rules(), *puzzle.wording.question], 8.5, colour=GREY)
        column.add([say("Answer: {answer}", answer=puzzle.wording.answer)], 9.5, bold=True)
        dice = [self._dice(puzzle)] if isinstance(first, RingScene) and len(first.ring.cards) < _FEW else []
        told = column.add(puzzle.wording.explanation, 8.5).picture()
        block = self._beside(drawn, [told, *dice, *self._legend(first, column.room)])
        yield block._replace(shapes=[Path([(0, -_GAP / 2), (self.paper.room, -_GAP / 2)], RULE, False), *block.shapes])
        for scene in later[-1:]:
            assert isinstance(scene, ParkScene) and scene.played
            drawn = self._small(scene)
            column = self._column(self.paper.room - drawn.width - _GAP, puzzle).add([heading], 11, bold=True)
            yield self._beside(
                drawn, [column.add([say("Then {move}.", move=names.move(*scene.played))], 9.5).picture()]
            )

    def _small(self, scene: RingScene | ParkScene) -> Picture:
        if isinstance(scene, ParkScene):
            return scaled(park.draw_board(replace(scene, named=False), self.language))
        return scaled(
            ring.draw(scene.ring, self.language, scene.chase, named=False, tight=len(scene.ring.cards) < _FEW)
        )
