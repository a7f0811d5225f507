"""The distances from one jump point, on a board that is just large enough for type of 8 points."""

from math import pi, sqrt

from ruleskit.engine.trampoline.board import Board
from ruleskit.engine.trampoline.geometry import CELLS, COORDINATES
from ruleskit.text.language import Translation

from .shapes import DARK, GREY, WHITE, Circle, Ink, Path, Picture, Shape, centred, polar, regular

WIDTH = 72
_SIDE, _POINT_AWAY, _POINT, _TYPE = 7, 34, 5.6, 8


def draw(board: Board, point: int, language: Translation) -> Picture:
    reach, shapes = board.distances[point], list[Shape]()
    for cell, name in enumerate(CELLS):
        q, r = COORDINATES[name]
        x, y = _SIDE * sqrt(3) * (q + r / 2), _SIDE * 1.5 * r
        shapes.append(Path(regular(6, _SIDE, 0, x, y), Ink(WHITE if cell in reach else "#dddbe2", GREY, 0.4)))
        if cell in reach:
            shapes.append(centred(x, y, language(reach[cell]), _TYPE, bold=False))
    x, y = polar(_POINT_AWAY, (point - 1) * pi / 3)
    shapes += Circle(x, y, _POINT, Ink(WHITE, DARK, 1.1)), centred(x, y, language(point), _TYPE)
    half = _POINT_AWAY + _POINT + 1
    return Picture(WIDTH, 2 * half, [Picture(0, 0, shapes).placed(WIDTH / 2, half, 1)])
