"""Sheets of paper. Lengths are in points."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, joined, say

from .lettering import Column
from .shapes import GREY, Group, Ink, Picture, Shape

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
SMALLEST_TYPE = 8
RULE = Ink(None, "#b5b2bd", 0.6)
_MARGIN, _FOOTER, _GUTTER = 36, 24, 14


def scaled(picture: Picture, scale: float = 0) -> Picture:
    """The picture at this scale, but never so small that its type cannot be read."""
    scale = max(scale, SMALLEST_TYPE / picture.smallest_type())
    return Picture(picture.width * scale, picture.height * scale, [picture.placed(0, 0, scale)])


def height_of(blocks: Iterable[Picture], gap: float) -> float:
    """The room that blocks take one below another, each with a gap under it."""
    return sum(block.height + gap for block in blocks)


@dataclass(frozen=True)
class Paper:
    size: str
    language: Translation

    @property
    def room(self) -> float:
        return PAPERS[self.size][0] - 2 * _MARGIN

    @property
    def depth(self) -> float:
        return PAPERS[self.size][1] - 2 * _MARGIN - _FOOTER

    @property
    def column(self) -> float:
        """The width of each of two."""
        return (self.room - _GUTTER) / 2

    def at(self, picture: Picture, x: float, y: float, room: float) -> Group:
        """`x` is measured from the side that the language starts on. The picture itself is never mirrored."""
        return picture.placed(room - x - picture.width if self.language.right_to_left else x, y, 1)

    def flowed(
        self, opening: Sequence[Picture], groups: Iterable[Sequence[Picture]], gap: float, head: Sequence[Picture] = ()
    ) -> Iterator[list[Picture]]:
        """Each page's blocks. Later pages start with `head`. A group is broken only if it is longer than a page."""
        page = list(opening)
        for group in groups:
            is_too_long = height_of(group, gap) - gap > self.depth
            for together in [[block] for block in group] if is_too_long else [group]:
                if height_of([*page, *together], gap) - gap > self.depth:
                    yield page
                    page = list(head)
                page += together
        yield page

    def in_columns(self, above: Sequence[Picture], groups: Iterable[Sequence[Picture]]) -> Iterator[list[Picture]]:
        """Each page's blocks: first those that run across it, and then the groups in two columns."""
        *full, page = self.flowed([], ([block] for block in above), 0)
        yield from full
        shapes, side, y = list[Shape](), 0, 0.0
        for group in groups:
            while (y or page) and height_of(page, 0) + y + height_of(group, 0) > self.depth:
                side, y = side + 1, 0
                if side == 2:
                    yield [*page, Picture(self.room, 0, shapes)]
                    page, shapes, side = [], [], 0
            for block in group:
                shapes.append(self.at(block, side * (self.column + _GUTTER), y, self.room))
                y += block.height
        yield [*page, Picture(self.room, 0, shapes)]

    def pages(self, filled: Iterable[Iterable[Picture]], gap: float, credit: Message) -> Iterator[Picture]:
        return (self._page(blocks, gap, number, credit) for number, blocks in enumerate(filled, 1))

    def _page(self, blocks: Iterable[Picture], gap: float, number: int, credit: Message) -> Picture:
        """The blocks from the top down, and a footer."""
        shapes, y = list[Shape](), float(_MARGIN)
        for block in blocks:
            shapes.append(block.placed(_MARGIN, y, 1))
            y += block.height + gap
        footer = joined(" | ", [say("Page {page}", page=number), credit])  # a dot would pass for a Persian zero
        bottom = Column(self.language, self.room).add([footer], SMALLEST_TYPE, colour=GREY).picture()
        return Picture(*PAPERS[self.size], [*shapes, bottom.placed(_MARGIN, _MARGIN + self.depth + _FOOTER - 8, 1)])
