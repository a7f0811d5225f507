"""A jump with no board: its queue, the tiles that it passes over, and what it lands on."""

from math import sqrt

from ruleskit.engine.trampoline.park import Park
from ruleskit.text.language import Translation
from ruleskit.text.messages import say

from . import tokens
from .scenes import SumScene
from .shapes import DARK, GREY, WHITE, Circle, Ink, Label, Path, Picture, Shape, arrow, centred, regular, smooth

_SIDE, _TYPE, _MARK = 58, 21, "#0a6cbd"
_PITCH = _SIDE * sqrt(3)
_MOST_TILES, _MOST_AHEAD, _IN_A_ROW = 4, 2, 3  # that are drawn
_LEVEL, _MARGIN, _LEAST_WIDTH = 150, 40, 560


def draw(scene: SumScene, language: Translation) -> Picture:
    price, rtl = scene.cost, language.right_to_left
    ahead, tiles = min(price.ahead, _MOST_AHEAD), min(price.distance, _MOST_TILES)
    first = 46 * ahead + 40 + _PITCH / 2
    last = first + _PITCH * (tiles - 1)
    shapes: list[Shape] = [Circle(0, 0, 21, Ink(WHITE, DARK, 3)), centred(0, 0, language(price.weight), 26)]
    shapes += (Circle(46 * place, 0, 17, Ink("#d9d7df", DARK, 1.5)) for place in range(1, ahead + 1))
    if price.ahead > ahead:
        shapes.append(centred(23 * (ahead + 1), 38, "×" + language(price.ahead), _TYPE, GREY))
    for at in range(tiles):
        x, is_last = first + _PITCH * at, at == tiles - 1
        is_a_gap = at == tiles - 2 and price.distance > tiles
        shapes.append(
            Path(
                regular(6, _SIDE - 2, 0, x),
                Ink(WHITE, DARK, 4) if is_last else Ink(WHITE, GREY, 1.5, 6 if is_a_gap else 0),
            )
        )
        number = "…" if is_a_gap else language(price.distance if is_last else at + 1)
        shapes.append(centred(x, _SIDE + 18, number, _TYPE, DARK if is_last else GREY, bold=is_last))
    outlines = tokens.outlines(Park().with_pile(0, scene.onto))
    rows = [scene.onto[at : at + _IN_A_ROW] for at in range(0, len(scene.onto), _IN_A_ROW)]
    scale = 1.1 if len(scene.onto) < _IN_A_ROW else 0.85
    for down, row in enumerate(rows):
        for across, piece in enumerate(row):
            x, y = last + 37 * scale * (across - (len(row) - 1) / 2), 35 * scale * (down - (len(rows) - 1) / 2)
            shapes.append(tokens.token(piece, outlines[piece.colour], language)._replace(x=x, y=y, scale=scale))
    arc = smooth([(0, -28), (0.15 * last, -125), (last, -125), (last, -84)], closed=False, passes=4)
    shapes += Path(arc, Ink(None, _MARK, 4, 8), closed=False), arrow((last, -84), (last, -60), 9, Ink(_MARK))
    shapes += [
        Label(0, 50, language(say("weight")), _TYPE, GREY, right_to_left=rtl),
        Label((first + last) / 2, _SIDE + 54, language(say("distance")), _TYPE, GREY, right_to_left=rtl),
    ]
    drawn = last + _PITCH / 2 + 2 * _MARGIN
    width = max(drawn, _LEAST_WIDTH)
    return Picture(
        width, _LEVEL + _SIDE + 66, [Picture(0, 0, shapes).placed((width - drawn) / 2 + _MARGIN + 8, _LEVEL, 1)]
    )
