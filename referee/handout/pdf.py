"""The report as pages of shapes. Lengths are in points."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from ruleskit.pictures.lettering import LINE, Column, width
from ruleskit.pictures.pages import RULE, Paper, scaled
from ruleskit.pictures.pdf import as_pdf
from ruleskit.pictures.shapes import DARK, GREY, WHITE, Ink, Path, Picture, box
from ruleskit.referee.report import Block, Figure, Grid, Line, Pasted, Section, Verdict
from ruleskit.text.language import Translation, language, runs_right_to_left
from ruleskit.text.messages import Branch, Sentence, Title, joined
from ruleskit.text.puzzles.wording import credit

from .contents import drawn

_TYPE, _HEADING, _TITLE = 8.5, 12, 17
_GAP, _INDENT, _PADDING = 12, 10, 5
_KEPT_TOGETHER = 5  # lines at the head of a section
# A verdict is told by its frame too, for a printer with no colours.
_FRAMES = {"no": Ink("#a8201a"), "doubt": Ink("#fff3c4", DARK, 1.2), "yes": Ink(None, "#1d6b3a", 0.6)}


def as_report(title: object, sections: Iterable[Section], language: Translation, size: str) -> bytes:
    """The summary runs across the page, and the rest in two columns."""
    paper, each = Paper(size, language), iter(sections)
    heading = Column(_language_of(title, paper), paper.room).add([title], _TITLE, bold=True).picture()
    summary = [heading, *_strips(next(each), paper, paper.room)]
    groups = (group for section in each for group in _section(section, paper))
    return as_pdf(paper.pages(paper.in_columns(summary, groups), 0, credit(None)), language(title), language.code)


def _section(section: Section, paper: Paper) -> list[list[Picture]]:
    """Its parts, each of which stays in one column."""
    room = paper.column
    rule = Picture(room, _GAP, [Path([(0, _GAP / 2), (room, _GAP / 2)], RULE, False)])
    strips = list(_strips(_run_together(section), paper, room))
    groups = [[rule, *strips[:_KEPT_TOGETHER]], *([strip] for strip in strips[_KEPT_TOGETHER:])]
    first, *others = [[_figure(block, paper)] for block in section if isinstance(block, Figure)] or [[]]
    # Alone at the head of a column, a figure would seem to be the next section's.
    return [*groups[:-2], [*chain(*groups[-2:]), *first], *others]


def _run_together(section: Section) -> Iterator[Block]:
    """Plain sentences in a row make one paragraph."""
    for is_plain, blocks in groupby(section, lambda block: type(block) is Line and block == Line(block.says)):
        if is_plain:
            yield Line(joined(" ", (Sentence(block.says) for block in blocks if isinstance(block, Line))))
        else:
            yield from blocks


def _figure(figure: Figure, paper: Paper) -> Picture:
    """Draws it as small as can be read, and smaller only if it must be, to fit its column."""
    picture = scaled(drawn(figure, paper.language))
    scale = min(1, paper.column / picture.width, paper.depth / 2 / picture.height)
    placed = picture.placed((paper.column - picture.width * scale) / 2, 0, scale)
    return Picture(paper.column, picture.height * scale, [placed])


def _language_of(fact: object, paper: Paper) -> Translation:
    """A user's own paragraph runs the way of its own letters."""
    if not isinstance(fact, str | Title):
        return paper.language
    return language("fa" if runs_right_to_left(paper.language(fact)) else "en")


def _strips(blocks: Iterable[Block], paper: Paper, room: float) -> Iterator[Picture]:
    for block in blocks:
        match block:
            case Pasted():
                pass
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
    column = Column(_language_of(line.says, paper), room - indent)
    column.add(
        [line.says], size, bold=line.tone in ("strong", "heading"), colour=GREY if line.tone == "aside" else DARK
    )
    if line.tone == "heading":
        yield Picture(room, _PADDING, [])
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
