"""The park: its trampolines, pieces and queues, and a move's cascade."""

from collections.abc import Iterator
from math import atan2, ceil, pi, sqrt

from ruleskit.engine.trampoline.board import Tile
from ruleskit.engine.trampoline.geometry import CELLS, COORDINATES, POINTS
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.strikes import Strike, strikes
from ruleskit.text.language import Translation
from ruleskit.text.messages import clipped, say, wordless
from ruleskit.text.words import word

from . import lettering, tokens
from .scenes import ParkScene
from .shapes import (
    DARK,
    GREY,
    WHITE,
    Circle,
    Group,
    Ink,
    Label,
    Path,
    Picture,
    Point,
    Shape,
    arrow,
    box,
    centred,
    polar,
    regular,
    smooth,
)

_SIDE = 72  # of a hexagon
_POINT_AWAY = 320
_ROW = 112  # the room for a row of pieces on a tile
TYPE = 22  # the smallest, which a sheet prints at 8 pt or more
_IN_A_LINE, _MOST_WAITING = 4, 40  # of a queue's pieces
_ALONG, _ACROSS = 50, 76  # the pitch of a queue's pieces, and of its lines
_MARK, _BLANK = "#0a6cbd", "#f1f0f4"


def _centre(cell: int) -> Point:
    q, r = COORDINATES[CELLS[cell]]
    return _SIDE * sqrt(3) * (q + r / 2), _SIDE * 1.5 * r


def _point(point: int) -> Point:
    return polar(_POINT_AWAY, (point - 1) * pi / 3)


def _in_queue(point: int, place: int) -> Point:
    """Queues stand clear of the board: along its top and bottom, and up or down its sides."""
    (x, y), (line, at) = _point(point), divmod(place - 1, _IN_A_LINE)
    down = 1 if y > 0 else -1
    if point in (1, 4):
        return x + 52 + at * _ALONG, y + down * line * _ACROSS
    return x + (1 if x > 0 else -1) * line * _ACROSS, y + down * (50 + at * _ALONG)


def _name(tile: Tile, language: Translation) -> Group:
    """The colour and then the letter, apart: a PDF is slow to set a label that runs both ways."""
    colour = language(word(tile.colour))
    lengths = lettering.width(colour, TYPE), lettering.width(tile.letter, TYPE, bold=True)
    whole = sum(lengths) + (5 if tile.letter else 0)
    way = -1 if language.right_to_left else 1
    labels = [
        Label(way * (lengths[0] - whole) / 2, 0, colour, TYPE, right_to_left=language.right_to_left),
        Label(way * (whole - lengths[1]) / 2, 0, tile.letter, TYPE, bold=True),
    ]
    return Group(0, 0, min(1, 106 / whole), labels)


def draw(scene: ParkScene, language: Translation) -> Picture:
    board = draw_board(scene, language)
    key = draw_legend(scene, language, board.width)
    return Picture(board.width, board.height + key.height, [board.placed(0, 0, 1), key.placed(0, board.height, 1)])


def draw_board(scene: ParkScene, language: Translation) -> Picture:
    return _Painter(scene, language).board()


def draw_legend(scene: ParkScene, language: Translation, room: float) -> Picture:
    return _Painter(scene, language).legend(room)


class _Painter:
    def __init__(self, scene: ParkScene, language: Translation) -> None:
        self.scene, self.park, self.language = scene, scene.park, language
        self._outlines = tokens.outlines(scene.park)

    def board(self) -> Picture:
        cells = range(len(CELLS))
        shapes = [shape for cell in cells for shape in self._mat(cell)]
        shapes += [*self._lines_of_reach(), *self._leap()]
        shapes += [shape for cell in cells for shape in self._on_tile(cell)]
        shapes += [shape for point in self._points() for shape in self._queue(point)]
        shapes += self._throws()
        waiting = [_in_queue(point, min(place, _MOST_WAITING)) for point, place, _ in self.park.round.waiting()]
        waiting += map(_point, self._points())
        xs, ys = [x for x, _ in waiting], [y for _, y in waiting]
        left, right = min([-270, *xs]) - 46, max([270, *xs]) + 46
        top, bottom = min([-246, *ys]) - 46, max([246, *ys]) + 46
        return Picture(right - left, bottom - top, [Group(-left, -top, 1, shapes)])

    def _points(self) -> list[int]:
        """A puzzle shows only those that have pieces, or had the jumper."""
        jump = self.scene.played and self.scene.played[1].jump
        return [
            each
            for each in POINTS
            if not self.scene.bare or self.park.round.queues[each - 1] or (jump and jump.point == each)
        ]

    def _lines_of_reach(self) -> Iterator[Shape]:
        if point := self.scene.lines_from:
            reach = self.park.board.distances[point]
            nearest = _centre(min(reach, key=reach.__getitem__))
            for cell in (cell for cell, far in reach.items() if far == max(reach.values())):
                yield Path([_point(point), nearest, _centre(cell)], Ink(None, "#9ccbf2", 14), closed=False)

    def _token(self, piece: Piece, at: Point, scale: float = 1) -> Group:
        return tokens.token(piece, self._outlines[piece.colour], self.language)._replace(x=at[0], y=at[1], scale=scale)

    def _mat(self, cell: int) -> Iterator[Shape]:
        """A coloured frame, springs, and the bed."""
        colour, (x, y) = self.park.board.tiles[cell].colour, _centre(cell)
        if cell in self.park.board.blank:
            yield Group(x, y, 1, [Path(regular(6, _SIDE - 3), Ink(_BLANK, GREY, 1.5, 5))], "tile-blank")
            return
        frame = Path(regular(6, _SIDE - 1.5), Ink(tokens.paint(colour), DARK, 1.2))
        springs = [
            Path([polar(_SIDE - 8, corner * pi / 3), polar(_SIDE - 2, corner * pi / 3)], Ink(None, DARK, 1.5), False)
            for corner in range(6)
        ]
        bed = Path(regular(6, _SIDE - 7), Ink(tokens.tint(colour), DARK, 0.6))
        yield Group(x, y, 1, [frame, *springs, bed], f"tile-{tokens.paint(colour)[1:]}")

    def _seats(self, cell: int) -> list[Point]:
        (x, y), count = _centre(cell), len(self.park.piles[cell])
        rows = [count] if count <= 3 else [ceil(count / 2), count // 2]
        heights = [7] if count <= 3 else [-4, 26]
        apart = min(40 if count < 3 else 35, _ROW / max(rows[0], 1))
        return [
            (x + apart * (at - (length - 1) / 2), y + dy)
            for length, dy in zip(rows, heights, strict=True)
            for at in range(length)
        ]

    def _on_tile(self, cell: int) -> Iterator[Shape]:
        (x, y), pile = _centre(cell), self.park.piles[cell]
        if cell in self.scene.outlined or (self.scene.asked and cell == self.scene.asked.cell):
            yield Path(regular(6, _SIDE - 3, 0, x, y), Ink(None, DARK, 8))
            yield Path(regular(6, _SIDE - 3, 0, x, y), Ink(None, WHITE, 2.5, 6))
        if self.scene.named:
            yield Label(x, y - 42, CELLS[cell], TYPE, GREY)
        if cell not in self.park.board.blank:
            yield _name(self.park.board.tiles[cell], self.language)._replace(x=x, y=y - 23)
        for piece, at in zip(pile, self._seats(cell), strict=True):
            yield self._token(piece, at, 1.15 if len(pile) < 3 else 0.96 if len(pile) < 7 else 0.8)
        badges = self.park.board.distances[self.scene.asked.point] if self.scene.asked else self.scene.badges
        if cell in (forces := {strike.cell: strike.force for strike in self._strikes() if self.scene.with_forces}):
            yield from self._force(x, y + 50, self.language(forces[cell]))
        elif cell in badges:
            yield from self._badge(cell, badges[cell])
        elif not self.scene.bare and pile.owner and not self.scene.played:
            yield tokens.crown(x - 8, y + 47)
            yield self._token(Piece(pile.owner, 0), (x + 9, y + 47), 0.42)

    def _badge(self, cell: int, number: int) -> list[Shape]:
        x, y = _centre(cell)
        return [Circle(x, y + 52, 12.5, Ink(WHITE, _MARK, 2)), centred(x, y + 52, self.language(number), TYPE, _MARK)]

    def _queue(self, point: int) -> Iterator[Shape]:
        (x, y), queue = _point(point), self.park.round.queues[point - 1]
        yield Circle(x, y, 22, Ink(WHITE, DARK, 3))
        yield Circle(x, y, 17.5, Ink(None, DARK, 1))
        yield centred(x, y, self.language(point), 24)
        if point == self.scene.referee:
            yield tokens.referee(*((x - 46, y - 2) if point in (1, 4) else (x * 1.05, y * 0.68)))
        for place, piece in enumerate(queue[:_MOST_WAITING], 1):
            at = _in_queue(point, place)
            if place == _MOST_WAITING < len(queue):
                yield centred(*at, "+" + self.language(len(queue) - place + 1), TYPE)
                break
            if self.scene.asked and self.scene.asked[:2] == (point, place):
                yield Circle(*at, 24.5, Ink(WHITE, DARK, 3, 5))
            yield self._token(piece, at, 1.12)
            beside = (
                (at[0], at[1] + (35 if y > 0 else -35)) if point in (1, 4) else (at[0] + (35 if x > 0 else -35), at[1])
            )
            yield centred(*beside, self.language(place), TYPE, GREY, bold=False)

    def _leap(self) -> Iterator[Shape]:
        if self.scene.played and (jump := self.scene.played[1].jump):
            (ax, ay), pile = _point(jump.point), self.park.piles[jump.cell]
            bx, by = self._seats(jump.cell)[pile.index(self.scene.played[0].piece(jump))]
            bend = (ax + bx) / 2 + (by - ay) * 0.25, (ay + by) / 2 - (bx - ax) * 0.25
            yield Path(
                smooth([(ax, ay), bend, (bx, by)], closed=False, passes=3), Ink(None, "#6fb0e6", 4, 8), closed=False
            )
            yield Circle(bx, by, 23, Ink(WHITE, _MARK, 4))

    def _throws(self) -> Iterator[Shape]:
        flights = [(strike.cell, flight.cell) for strike in self._strikes() for flight in strike.flights]
        for start, end in flights:
            (x, y), (to_x, to_y) = _centre(start), _centre(end)
            angle = atan2(to_x - x, y - to_y)
            if (end, start) in flights:  # two that cross one edge pass by
                x, y = polar(9, angle + pi / 2, x, y)
            yield arrow(polar(48, angle, x, y), polar(78, angle, x, y), 9, Ink(_MARK, WHITE, 1.5))

    def _strikes(self) -> tuple[Strike, ...]:
        return strikes(*self.scene.played) if self.scene.played else ()

    @staticmethod
    def _force(x: float, y: float, force: str) -> list[Shape]:
        """A bolt on a tag, which no piece looks like."""
        aside = 3 + 7 * len(force) if force else 0
        bolt = [(x + dx - aside, y + dy) for dx, dy in ((3, -9), (-6, 2), (-1, 2), (-3, 9), (6, -2), (1, -2))]
        half = 13 + 7 * len(force)
        tag = Path(box(x - half, y - 11, 2 * half, 22), Ink(WHITE, _MARK, 2))
        return [tag, Path(bolt, Ink(_MARK)), centred(x + 7, y, force, TYPE, _MARK)]

    def legend(self, room: float) -> Picture:
        """Each colour's shape and name, in lines that fit."""
        entries: list[tuple[Group, object]] = []
        named = dict(zip(self.park.players, zip(self.park.names, self.park.savings, strict=False), strict=False))
        for colour in self._outlines:
            meaning: object = word(colour)
            if not self.scene.bare and colour in named:
                name, savings = named[colour]
                who = (
                    wordless("{name} ({colour})", name=clipped(name, 24), colour=word(colour)) if name else word(colour)
                )
                is_known = self.park.knows_savings_of(colour)
                meaning = say("{player} with {n} saved", player=who, n=savings) if is_known else who
            entries.append((self._token(Piece(colour, 0), (0, 0), 0.7), meaning))
        if self.scene.played:
            entries.append(
                (Group(0, 0, 1, [Circle(0, 0, 11, Ink(WHITE, _MARK, 4))]), say("the jumper, after the move"))
            )
        if self.scene.played and self.scene.with_forces:
            entries.append((Group(0, 0, 0.8, self._force(0, 0, "")), say("force")))
        elif not (self.scene.bare or self.scene.played) and self.park.owners():
            entries.append((Group(0, 0, 1.4, [tokens.crown(0, 0)]), say("owner")))
        elif self.scene.asked or self.scene.badges:
            entries.append(
                (
                    Group(0, 0, 1, [Circle(0, 0, 10, Ink(WHITE, _MARK, 2))]),
                    say("points") if self.scene.scored else say("distance"),
                )
            )

        rtl, shapes = self.language.right_to_left, list[Shape]()
        x, y = 20.0, 16.0
        for sign, meaning in entries:
            text = self.language(meaning)
            length = 34 + lettering.width(text, TYPE)
            if x + length > room - 10:
                x, y = 20, y + 32
            shapes.append(sign._replace(x=room - x - 12 if rtl else x + 12, y=y))
            shapes.append(
                Label(
                    room - x - 30 if rtl else x + 30,
                    y + 6,
                    text,
                    TYPE,
                    anchor="end" if rtl else "start",
                    right_to_left=rtl,
                )
            )
            x += length + 14
        return Picture(room, y + 24, shapes)
