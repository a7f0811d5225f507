"""One puzzle, example or solution as a block of a page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import starmap

from ruleskit.pictures import clues, park, reach, ring
from ruleskit.pictures.lettering import Column, width
from ruleskit.pictures.pages import RULE, SMALLEST_TYPE, Paper, scaled
from ruleskit.pictures.scenes import ParkScene, RingScene
from ruleskit.pictures.shapes import DARK, GREY, Ink, Label, Path, Picture, Shape, box
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.puzzles.kinds.hidden import Hidden
from ruleskit.puzzles.kinds.in_a_park import ParkPuzzle
from ruleskit.puzzles.kinds.on_a_ring import RingPuzzle
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, Sentence, joined, say, wordless
from ruleskit.text.puzzles.hidden import lettered
from ruleskit.text.puzzles.in_a_park import is_a_remark
from ruleskit.text.puzzles.wording import numbered
from ruleskit.text.trampoline import names

GAP = 12
FEW = 13  # cards, which make a tight ring
_BESIDE_A_RING = 4  # questions

Numbered = tuple[int, AnyPuzzle]


def paragraph(sentences: Iterable[object]) -> Message:
    return joined(" ", map(Sentence, sentences))


@dataclass(frozen=True)
class Blocks:
    paper: Paper
    with_remarks: bool = True  # on how we read the book

    @property
    def language(self) -> Translation:
        return self.paper.language

    def column(self, room: float, puzzle: AnyPuzzle | None = None) -> Column:
        return Column(puzzle.in_words(self.language) if puzzle else self.language, room)

    def stacked(self, blocks: Iterable[Picture], room: float) -> Picture:
        """One below another, each in the middle."""
        shapes, y = list[Shape](), 0.0
        for block in blocks:
            shapes.append(block.placed((room - block.width) / 2, y, 1))
            y += block.height
        return Picture(room, y, shapes)

    def abreast(self, blocks: Sequence[Picture], room: float, pitch: float) -> Picture:
        """From the side that the language starts on, in as many rows as they need."""
        shapes, y, across = list[Shape](), 0.0, max(int((room + GAP + 2) // pitch), 1)
        for row in (blocks[at : at + across] for at in range(0, len(blocks), across)):
            shapes += (self.paper.at(block, at * pitch, y, room) for at, block in enumerate(row))
            y += max(block.height for block in row)
        return Picture(room, y, shapes)

    def side_by_side(self, *blocks: Picture) -> Picture:
        return self.abreast(blocks, self.paper.room, self.paper.room - self.paper.column)

    def beside(self, drawn: Picture, blocks: Iterable[Picture]) -> Picture:
        """A picture, and these one below another in the room beside it."""
        room = self.paper.room
        text = self.stacked(blocks, room - drawn.width - GAP)
        shapes = [self.paper.at(drawn, 0, 0, room), self.paper.at(text, drawn.width + GAP, 0, room)]
        return Picture(room, max(drawn.height, text.height), shapes)

    def blank(self, label: Message, room: float) -> Picture:
        """A word, and a line to write on."""
        rtl, text = self.language.right_to_left, self.language.sentence(wordless("{label}:", label=label))
        start = width(text, 9) + 4
        line = [(0, 18), (room - start, 18)] if rtl else [(start, 18), (room, 18)]
        shapes: list[Shape] = [
            Label(room if rtl else 0, 16, text, 9, anchor="end" if rtl else "start", right_to_left=rtl),
            Path(line, Ink(None, DARK, 0.6), False),
        ]
        return Picture(room, 21, shapes)

    def framed(self, told: Iterable[object], room: float) -> Picture:
        text = self.column(room - 12).add([paragraph(told)], SMALLEST_TYPE).picture()
        return Picture(room, text.height + 5, [Path(box(0, 0, room, text.height + 5), RULE), text.placed(6, 4, 1)])

    def question(self, puzzle: AnyPuzzle) -> Message:
        return paragraph(each for each in puzzle.wording.question if self.with_remarks or not is_a_remark(each))

    def _asked(self, number: int, puzzle: AnyPuzzle, room: float, size: float = SMALLEST_TYPE) -> Column:
        label = numbered(number, puzzle.heading())
        return self.column(room, puzzle).add([label], size + 1.5, bold=True).add([self.question(puzzle)], size)

    def dice(self, puzzle: RingPuzzle) -> Picture:
        shown = {"lab": puzzle.shows_lab, "amoeba": puzzle.shows_amoeba}
        return scaled(ring.dice(puzzle.ring, puzzle.chase.roll, self.language, **shown), 0.4)

    def ring_question(self, number: int, puzzle: AnyPuzzle) -> Picture:
        assert isinstance(puzzle, RingPuzzle)
        room, dice = self.paper.column, self.dice(puzzle)
        text = self._asked(number, puzzle, room - dice.width - 8).picture()
        foot = max(text.height, dice.height) - 6
        answer = self.paper.at(self.blank(say("Answer"), room - GAP), 0, foot, room)
        shapes = [self.paper.at(dice, 0, 0, room), self.paper.at(text, dice.width + 8, 0, room), answer]
        return Picture(room, foot + 22, shapes)

    def on_one_ring(self, run: Sequence[Numbered], depth: float) -> Picture:
        """A few questions stand beside a small ring, and more below one that is as large as they leave room for."""
        laid, room = run[0][1].document.ring, self.paper.room
        questions = list(starmap(self.ring_question, run))
        if len(run) <= _BESIDE_A_RING:
            return self.beside(scaled(ring.draw(laid, self.language, named=False)), questions)
        rows = self.side_by_side(*questions)
        drawn = ring.draw(laid, self.language)
        if scaled(drawn).height > depth - rows.height:
            drawn = ring.draw(laid, self.language, named=False)
        return self.stacked([scaled(drawn, min(depth - rows.height, room) / drawn.width), rows], room)

    def face_down(self, puzzle: Hidden, *, turned_up: bool = False) -> list[Picture]:
        """The ring with the clues inside it, and the cards apart."""
        laid, apart = puzzle.ring, lettered(puzzle.table)
        ends, face_down = (puzzle.places, ()) if turned_up else ((), puzzle.places)
        middle = clues.listed(puzzle.clues, self.language)
        drawn = ring.draw(laid, self.language, named=False, ends=ends, face_down=face_down, middle=middle)
        return [scaled(drawn), scaled(clues.apart(apart, laid.edition, self.language))]

    def hidden(self, number: int, puzzle: Hidden) -> Picture:
        """Its answer is written on the backs of the cards."""
        asked = self._asked(number, puzzle, self.paper.column)
        return self.stacked([asked.picture(), *self.face_down(puzzle)], self.paper.column)

    def board(self, scene: ParkScene) -> Picture:
        return scaled(park.draw_board(replace(scene, named=False), self.language))

    def legend(self, scene: ParkScene, room: float) -> Picture:
        scale = SMALLEST_TYPE / park.TYPE
        return scaled(park.draw_legend(scene, self.language, room / scale), scale)

    def reaches(self, puzzle: ParkPuzzle, room: float) -> Picture:
        """A solver who must choose among jumps cannot be shown one point's distances on the board."""
        scene = puzzle.scene()
        points = [] if scene.asked or scene.badges else puzzle.points()
        drawn = [reach.draw(puzzle.park.board, point, self.language) for point in points]
        heading = self.column(room).add(
            [say("The distances from each point:")] if drawn else [], SMALLEST_TYPE, colour=GREY
        )
        return self.stacked([heading.picture(), self.abreast(drawn, room, reach.WIDTH)], room)

    def _blanks(self, puzzle: AnyPuzzle, room: float) -> Picture:
        how = puzzle.form()
        numbers = [self.blank(label, room / len(how.numbers) - 6) for label in how.numbers]
        last = [say("Winner") if how.choice_follows_numbers else say("Or the rule")] if how.choices else []
        lines = [self.blank(label, room) for label in (last if numbers else [say("Answer")])]
        return self.stacked([self.abreast(numbers, room, room / max(len(numbers), 1)), *lines], room)

    def park(self, number: int, puzzle: ParkPuzzle) -> Picture:
        """Across the page."""
        drawn = self.board(puzzle.scene())
        room = self.paper.room - drawn.width - GAP
        asked = self._asked(number, puzzle, room, 9)
        is_drawn_on = puzzle.form().taps == "jump"
        asked.add([puzzle.wording.how_to_answer] if is_drawn_on else [], SMALLEST_TYPE, colour=GREY)
        blanks = [] if is_drawn_on else [self._blanks(puzzle, room)]
        return self.beside(
            drawn, [asked.picture(), self.legend(puzzle.scene(), room), self.reaches(puzzle, room), *blanks]
        )

    def narrow_park(self, number: int, puzzle: ParkPuzzle) -> Picture | None:
        """In half the page's width, if it needs no more."""
        room, drawn = self.paper.column, self.board(puzzle.scene())
        if drawn.width > room or self.reaches(puzzle, room).height:
            return None
        asked, legend = self._asked(number, puzzle, room).picture(), self.legend(puzzle.scene(), room)
        return self.stacked([asked, drawn, legend, self._blanks(puzzle, room)], room)

    def _told(self, puzzle: AnyPuzzle, heading: Message, room: float) -> Picture:
        column = self.column(room, puzzle).add([heading], 9.5, bold=True)
        column.add([paragraph([*puzzle.house_rules(), self.question(puzzle)])], SMALLEST_TYPE, colour=GREY)
        column.add([say("Answer: {answer}", answer=puzzle.wording.answer)], 9, bold=True)
        return column.add([paragraph(puzzle.wording.explanation)], SMALLEST_TYPE).picture()

    def solution(self, puzzle: AnyPuzzle) -> list[Picture]:
        """Its first picture, and what goes with that."""
        if isinstance(puzzle, Hidden):
            return self.face_down(puzzle, turned_up=True)
        scene = puzzle.solved()[0]
        if isinstance(scene, ParkScene):
            return [self.board(scene), self.legend(scene, self.paper.column)]
        assert isinstance(scene, RingScene) and isinstance(puzzle, RingPuzzle)
        is_tight = len(scene.ring.cards) < FEW
        drawn = scaled(ring.draw(scene.ring, self.language, scene.chase, named=False, tight=is_tight))
        return [drawn, self.dice(puzzle)] if is_tight else [drawn]

    def narrow_solved(self, puzzle: AnyPuzzle, heading: Message) -> Picture | None:
        drawn, room = self.solution(puzzle), self.paper.column
        return self.stacked([self._told(puzzle, heading, room), *drawn], room) if drawn[0].width <= room else None

    def solved(self, puzzle: AnyPuzzle, heading: Message) -> Iterator[Picture]:
        """A line of several moves has a second picture, of its last."""
        drawn, *more = self.solution(puzzle)
        yield self.beside(drawn, [self._told(puzzle, heading, self.paper.room - drawn.width - GAP), *more])
        for scene in puzzle.solved()[1:][-1:]:
            if isinstance(scene, ParkScene) and scene.played:
                drawn = self.board(scene)
                column = self.column(self.paper.room - drawn.width - GAP, puzzle).add([heading], 9.5, bold=True)
                yield self.beside(
                    drawn, [column.add([say("Then {move}.", move=names.move(*scene.played))], 9).picture()]
                )

    def ruled(self, block: Picture) -> Picture:
        """With a line above it."""
        return block._replace(shapes=[Path([(0, -GAP / 2), (self.paper.room, -GAP / 2)], RULE, False), *block.shapes])

    def answer(self, number: int, puzzle: AnyPuzzle) -> Picture:
        """As a key has it."""
        column = self.column(self.paper.column, puzzle).add([numbered(number, puzzle.wording.answer)], 9, bold=True)
        column.add([paragraph(puzzle.wording.in_short)] if puzzle.wording.in_short else [], SMALLEST_TYPE)
        return column.gap(3).picture()
