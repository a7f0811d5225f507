"""The report as pages of shapes. Lengths are in points."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ruleskit.pictures.lettering import LINE, Column, width
from ruleskit.pictures.pages import RULE, Paper, scaled
from ruleskit.pictures.shapes import DARK, GREY, WHITE, Ink, Path, Picture, Shape, box
from ruleskit.referee.report import Block, Figure, Grid, Line, Section, Verdict
from ruleskit.text.language import RIGHT_TO_LEFT_LETTER, language
from ruleskit.text.messages import Branch, Message
from ruleskit.text.puzzles.wording import credit

from .contents import drawn

_TYPE, _HEADING, _TITLE = 9, 13, 17
_GAP, _INDENT, _PADDING = 12, 12, 5
# A verdict is told by its frame too, for a printer with no colours.
_FRAMES = {"no": Ink("#a8201a"), "doubt": Ink("#fff3c4", DARK, 1.2), "yes": Ink(None, "#1d6b3a", 0.6)}


def pages(title: Message, sections: Iterable[Section], paper: Paper) -> Iterator[Picture]:
    heading = Column(paper.language, paper.room).add([title], _TITLE, bold=True).picture()
    groups = (_section(section, paper, is_ruled=index > 0) for index, section in enumerate(sections))
    return paper.pages(paper.flowed([heading], groups, gap=0), 0, credit(None))


def _section(section: Section, paper: Paper, *, is_ruled: bool) -> list[Picture]:
    """One figure stands beside the text, if they fit a page so. Otherwise the figures follow it."""
    room, words = paper.room, [block for block in section if not isinstance(block, Figure)]
    figures = [_figure(block, paper) for block in section if isinstance(block, Figure)]
    rule = [Picture(room, 1.5 * _GAP, [Path([(0, 0.75 * _GAP), (room, 0.75 * _GAP)], RULE, False)])] if is_ruled else []
    if len(figures) == 1:
        [figure] = figures
        text = _stacked(_strips(words, paper, room - figure.width - _GAP))
        if text.height < paper.depth / 2:
            shapes = [paper.at(text, 0, 0, room), paper.at(figure, room - figure.width, 0, room)]
            return [*rule, Picture(room, max(text.height, figure.height), shapes)]
    shapes = [paper.at(figure, at * (room + _GAP) / 2, 0, room) for at, figure in enumerate(figures)]
    return [
        *rule,
        *_strips(words, paper, room),
        Picture(room, max((each.height for each in figures), default=0), shapes),
    ]


def _figure(figure: Figure, paper: Paper) -> Picture:
    """Draws it as small as can be read, and smaller only if it must be, to fit a quarter of the page."""
    picture = scaled(drawn(figure, paper.language))
    scale = min(1, (paper.room - _GAP) / 2 / picture.width, paper.depth / 2 / picture.height)
    return Picture(picture.width * scale, picture.height * scale, [picture.placed(0, 0, scale)])


def _stacked(strips: Iterable[Picture]) -> Picture:
    shapes, y, room = list[Shape](), 0.0, 0.0
    for strip in strips:
        shapes.append(strip.placed(0, y, 1))
        y, room = y + strip.height, strip.width
    return Picture(room, y, shapes)


def _strips(blocks: Iterable[Block], paper: Paper, room: float) -> Iterator[Picture]:
    for block in blocks:
        match block:
            case Verdict():
                yield _framed(block, paper, room)
            case Line():
                yield from _lines(block, paper, room)
            case Grid():
                yield from _rows(block, paper, room)
            case Branch():
                yield from _strips(_flattened(block, 0), paper, room)


def _flattened(branch: Branch, depth: int) -> Iterator[Line]:
    yield Line(branch.says, depth=depth)
    yield from chain.from_iterable(_flattened(each, depth + 1) for each in branch.then)


def _lines(line: Line, paper: Paper, room: float) -> Iterator[Picture]:
    is_quoted, size = line.tone == "quote", _HEADING if line.tone == "heading" else _TYPE
    indent = _INDENT * (line.depth + is_quoted)
    # A user's own paragraph runs the way of its own letters.
    own = isinstance(line.says, str) and language("fa" if RIGHT_TO_LEFT_LETTER.search(line.says) else "en")
    column = Column(own or paper.language, room - indent)
    column.add(
        [line.says], size, bold=line.tone in ("strong", "heading"), colour=GREY if line.tone == "aside" else DARK
    )
    for label in column.shapes:
        text = paper.at(Picture(column.room, 0, [label._replace(y=size)]), indent, 0, room)
        bar = paper.at(Picture(2, 0, [Path(box(0, 0, 2, size * LINE), Ink(GREY))]), indent - _INDENT + 2, 0, room)
        yield Picture(room, size * LINE, [text, bar] if is_quoted else [text])
    yield Picture(room, size * 0.25, [])


def _framed(verdict: Verdict, paper: Paper, room: float) -> Picture:
    inner = min(width(paper.language.sentence(verdict.says), _TYPE + 1, bold=True) + 1, room - 2 * _PADDING)
    colour = WHITE if verdict.tone == "no" else DARK
    text = Column(paper.language, inner).add([verdict.says], _TYPE + 1, bold=True, colour=colour).picture()
    frame = Path(box(0, 0, inner + 2 * _PADDING, text.height), _FRAMES[verdict.tone])
    framed = Picture(inner + 2 * _PADDING, text.height, [frame, text.placed(_PADDING, 1, 1)])
    return Picture(room, text.height + 7, [paper.at(framed, 0, 2, room)])


def _rows(table: Grid, paper: Paper, room: float) -> Iterator[Picture]:
    rows: list[Sequence[object]] = [table.headings, *table.rows]
    rooms = _shared_out(
        [
            max(width(paper.language(cell), _TYPE, bold=True) for cell in each) + 2 * _PADDING
            for each in zip(*rows, strict=True)
        ],
        room,
    )
    for row in rows:
        cells = [
            Column(paper.language, each - _PADDING).add([cell], _TYPE, bold=row is table.headings).picture()
            for cell, each in zip(row, rooms, strict=True)
        ]
        shapes = [paper.at(cell, sum(rooms[:at]), 0, room) for at, cell in enumerate(cells)]
        yield Picture(room, max(cell.height for cell in cells), shapes)
    yield Picture(room, _PADDING, [])


def _shared_out(wanted: list[float], room: float) -> list[float]:
    """Narrow columns get what they want, and wide ones share the rest."""
    rooms = list(wanted)
    for left, at in zip(range(len(wanted), 0, -1), sorted(range(len(wanted)), key=wanted.__getitem__), strict=True):
        rooms[at] = min(wanted[at], room / left)
        room -= rooms[at]
    return rooms
