"""The park as hexagons, with its jump points and queues."""

from itertools import groupby, zip_longest

from rich.text import Text

from ruleskit.engine.trampoline.geometry import CELLS, COORDINATES, POINTS, turned
from ruleskit.engine.trampoline.park import Park
from ruleskit.pictures.scenes import ParkScene
from ruleskit.text.messages import say, wordless
from ruleskit.text.trampoline import names

from .colours import style_of
from .display import Display

_HALF = 7  # of a hexagon's width
_INSIDE = 2 * _HALF - 1
_PEAK, _TROUGH = "_.-'-._", "'-._.-'"
_WIDTH = 10 * _HALF + 1
_COMPACT = 16  # a cell's width with no outline
_SIDE_POINTS = {-1: (6, 2), 1: (5, 3)}  # beside rows b and d


def _contents(screen: Display, park: Park, cell: int, *, owners: bool) -> list[Text]:
    pile = park.piles[cell]
    return [
        Text.assemble(
            "*" if owners and colour == pile.owner else " ",
            screen.cell(group, f"{style_of(colour)} {'bold' * (owners and colour == pile.owner)}".strip()),
        )
        for colour, group in names.groups(pile).items()
    ]


def _heading(screen: Display, park: Park, cell: int) -> Text:
    return Text.assemble((CELLS[cell], "bold"), " ", screen.cell(names.tile(park.board.tiles[cell]), "dim"))


def _fitted(lines: list[Text]) -> list[Text]:
    """What is too long for a hexagon goes on below."""
    fitted = []
    for line in lines:
        while line.cell_len > _INSIDE:
            breaks = [
                at for at, letter in enumerate(line.plain) if letter in "+ " and 1 < line[:at].cell_len <= _INSIDE
            ]
            cut = breaks[-1] if breaks else _INSIDE
            fitted.append(line[:cut])
            line = Text(" ") + line[cut:]
        fitted.append(line)
    return fitted


def _edge(above: list[int], below: list[int]) -> list[Text]:
    """The zigzag between two rows of hexagons, given the left walls of each."""
    upper, lower = [" "] * (_WIDTH + _HALF), [" "] * (_WIDTH + _HALF)
    for wall in above:
        upper[wall : wall + 4], lower[wall + 4 : wall + 11], upper[wall + 11 : wall + 15] = (
            _PEAK[3:],
            _TROUGH,
            _PEAK[:4],
        )
    for wall in below:
        lower[wall : wall + 4], upper[wall + 4 : wall + 11], lower[wall + 11 : wall + 15] = (
            _TROUGH[3:],
            _PEAK,
            _TROUGH[:4],
        )
    return [Text("".join(line).rstrip(), "dim") for line in (upper, lower)]


def _point(point: int, referee: int | None) -> Text:
    return Text(f"({point})R" if point == referee else f"({point})", "bold")


def _hexagons(screen: Display, park: Park, owners: bool, referee: int | None) -> list[Text]:
    lines = [Text(" " * (_WIDTH // 2 - 1)) + _point(1, referee)]
    above: list[int] = []
    for r, row in groupby(range(len(CELLS)), lambda cell: COORDINATES[CELLS[cell]][1]):
        tiles = [_fitted([_heading(screen, park, cell), *_contents(screen, park, cell, owners=owners)]) for cell in row]
        walls = [(abs(r) + 2 * index) * _HALF for index in range(len(tiles))]
        lines += _edge(above, walls)
        for height in range(max(2, *map(len, tiles))):
            left, right = (
                (_point(point, referee) for point in _SIDE_POINTS[r])
                if r in _SIDE_POINTS and not height
                else (Text(), Text())
            )
            line = Text(" ") + left if left else Text()
            line.align("left", walls[0])
            for tile in tiles:
                inside = tile[height] if height < len(tile) else Text()
                line += Text("|", "dim") + inside + " " * (_INSIDE - inside.cell_len)
            lines.append(Text.assemble(line, ("|", "dim"), "  ", right))
        above = walls
    return [*lines, *_edge(above, []), Text(" " * (_WIDTH // 2 - 1)) + _point(4, referee)]


def draw(screen: Display, scene: ParkScene) -> None:
    park, owners, referee = scene.park, not scene.bare, scene.referee
    if scene.compact and screen.width >= 5 * _COMPACT:
        _draw_compactly(screen, scene)
        return
    if screen.width >= _WIDTH + 2:
        screen.show(Text("\n").join(_hexagons(screen, park, owners, referee)))
    else:
        for cell in range(len(CELLS)):
            screen.show(Text(" ").join([_heading(screen, park, cell), *_contents(screen, park, cell, owners=owners)]))
    key = [say("* owns the tile")] if owners and park.owners() else []
    key += [say("the referee (R) is at point {point}", point=referee)] if referee else []
    if key:
        screen.say(wordless("{key}", key=key), style="dim")
    if any(park.round.queues):
        screen.gap()
        rows = [(screen.cell(point), _queue(screen, park, point)) for point in POINTS if park.round.queues[point - 1]]
        screen.table([say("Point"), say("Queue, front first")], rows, numbers=(0,))


def _draw_compactly(screen: Display, scene: ParkScene) -> None:
    """Draws the park with no outlines. Each point is placed by the cell that faces it."""
    park = scene.park
    for _, row in groupby(range(len(CELLS)), lambda cell: CELLS[cell][0]):
        cells = [
            [_heading(screen, park, cell), *_packed(_contents(screen, park, cell, owners=True), _COMPACT - 1, "")]
            for cell in row
        ]
        for parts in zip_longest(*cells, fillvalue=Text()):
            line = Text(" " * (_COMPACT // 2) * (5 - len(cells)))
            for part in parts:
                line += part + Text(" " * max(_COMPACT - part.cell_len, 1))
            line.rstrip()
            screen.show(line)
    queues = [
        Text.assemble(
            (f"({point}) ", "bold"),
            screen.cell(say("by {cell}: ", cell=turned("a2", point - 1)), "dim"),
            _queue(screen, park, point),
        )
        for point in POINTS
        if park.round.queues[point - 1]
    ]
    for line in _packed(queues, screen.width, "   "):
        screen.show(line)


def _packed(parts: list[Text], width: int, between: str) -> list[Text]:
    packed: list[Text] = []
    for part in parts:
        gap = between or (" " if part.plain.startswith("*") else "")
        if packed and (together := packed[-1] + Text(gap) + part).cell_len <= width:
            packed[-1] = together
        else:
            packed.append(part)
    return packed


def _queue(screen: Display, park: Park, point: int) -> Text:
    queue = park.round.queues[point - 1]
    return screen.text(say(", ")).join(screen.cell(names.piece(piece), style_of(piece.colour)) for piece in queue)
