"""A set as a book: a title page, the rules, a chapter for each level, the answers, and our readings."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from ruleskit.engine.panic_lab.cards import DECK, Amoeba
from ruleskit.pictures import clues, reach, ring
from ruleskit.pictures.lettering import lines
from ruleskit.pictures.pages import scaled
from ruleskit.pictures.shapes import Label, Picture
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.puzzles.kinds.in_a_park import ParkPuzzle
from ruleskit.text.messages import Message, say, say_n
from ruleskit.text.puzzles import in_a_park, on_a_ring
from ruleskit.text.puzzles.in_a_park import is_a_remark, readings

from .blocks import Blocks
from .sheet import Page, Sheet, rules_for


class Book(Sheet):
    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.paper, with_remarks=False)

    @property
    def seed(self) -> None:
        return None

    def in_order(self) -> Sequence[AnyPuzzle]:
        return sorted(self.puzzles, key=lambda puzzle: puzzle.level)

    def head(self, puzzles: Sequence[AnyPuzzle]) -> Page:
        """House rules stand with the other rules, unless they are not the same throughout."""
        is_needed = len({str(each.house_rules()) for each in self.puzzles}) > 1 and puzzles[0].house_rules()
        own = [self.blocks.framed(puzzles[0].house_rules(), self.paper.room)] if is_needed else []
        return [self.heading(say("Level {n}", n=puzzles[0].level), names=False), *own]

    def worksheet(self) -> Iterator[Page]:
        yield self._title_page()
        yield from self.paper.flowed([], ([block] for block in self._rules()), 12)
        for _, chapter in groupby(self._items(), lambda item: item.puzzles[0].level):
            yield from self._filled(list(chapter))

    def key(self, *, with_solutions: bool = False) -> Iterator[Page]:
        yield from super().key(with_solutions=with_solutions)
        if remarks := [each for park in self._parks()[:1] for each in readings(park.park.board.rules)]:
            told = self.blocks.column(self.paper.room).add(remarks, 10).picture()
            yield [self.heading(say("How we read the rulebook"), names=False), told]

    def _parks(self) -> list[ParkPuzzle]:
        return [puzzle for puzzle in self.puzzles if isinstance(puzzle, ParkPuzzle)]

    def _title_page(self) -> Page:
        room, first = self.paper.room, self.in_order()[-1]
        if isinstance(first, ParkPuzzle):
            drawn = self.blocks.board(first.scene())
        else:
            drawn = ring.draw(first.document.ring, self.paper.language, face_down=first.scene().face_down)  # type: ignore[union-attr]
        count = say_n("{n} puzzle, with its answer", "{n} puzzles, with their answers", n=len(self.puzzles))
        cover = scaled(drawn, min(0.8 * room / drawn.width, 0.55 * self.paper.depth / drawn.height))
        parts = [Picture(0, 50, []), self._centred(self.title, 26), self._centred(count, 14), Picture(0, 24, []), cover]
        return [self.blocks.stacked(parts, room)]

    def _centred(self, told: Message, size: float) -> Picture:
        language, room = self.paper.language, self.paper.room
        broken = lines(language(told), size, room, bold=True)
        labels = [
            Label(room / 2, size * (1 + 1.4 * at), line, size, bold=True, right_to_left=language.right_to_left)
            for at, line in enumerate(broken)
        ]
        return Picture(room, 1.4 * size * len(broken) + 8, labels)

    def _rules(self) -> Iterator[Picture]:
        room, language, blocks = self.paper.room, self.paper.language, self.blocks
        yield self.heading(say("The rules"), names=False)
        game = in_a_park if self._parks() else on_a_ring
        for rule in (*game.INTRODUCTION, *rules_for(self.puzzles)):
            if not is_a_remark(rule):
                yield blocks.column(room).add([rule], 11).gap(-8).picture()
        for puzzle in self._parks()[:1]:
            told = [say("A piece jumps from its point onto one of the numbered tiles. The number is the distance.")]
            if not puzzle.park.board.rules.queue_force:
                told.append(say("The energy that is paid for pieces ahead adds no force."))
            yield blocks.column(room).add(told, 11).picture()
            yield blocks.stacked([scaled(reach.draw(puzzle.park.board, 1, language), 2)], room)
        for laid in [each.document.ring for each in self.puzzles if not isinstance(each, ParkPuzzle)][:1]:
            shown = [card for card in dict.fromkeys(DECK) if not isinstance(card, Amoeba)]
            yield blocks.stacked([scaled(clues.named([*shown[2:], DECK[3], DECK[10]], laid.edition, language))], room)
