"""A picture of each game, for the home page."""

from functools import cache
from math import pi, sqrt

from ruleskit.engine.panic_lab.cards import AMOEBAS, Lab, Room, Vent
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.setup import COLOURS
from ruleskit.text.language import Translation

from . import cards, tokens
from .shapes import DARK, WHITE, Group, Ink, Path, Picture, Shape, arrow, centred, polar, regular, smooth, star
from .svg import Sketchbook

_WIDTH, _HEIGHT, _GOLD = 640, 250, "#ffd91f"


@cache
def covers(language: Translation) -> dict[str, str]:
    """Each game's cover as SVG. Its cards are those that the page has defined already."""
    drawn = {"panic-lab": _chase(language), "trampoline": _jump(language)}
    return {
        game: Sketchbook().drawing(Picture(_WIDTH, _HEIGHT, shapes)).as_svg(header="") for game, shapes in drawn.items()
    }


def _chase(language: Translation) -> list[Shape]:
    row = [Lab("yellow"), AMOEBAS[5], Vent(), AMOEBAS[2], Room("colour"), AMOEBAS[0]]
    radius, turn, middle = 470, 0.212, (_WIDTH / 2, 548)
    angles = [(at - (len(row) - 1) / 2) * turn for at in range(len(row))]
    trail = [
        polar(radius - 82, angles[0] + step * (angles[-2] - angles[0] + turn / 2) / 24, *middle) for step in range(25)
    ]
    shapes: list[Shape] = [
        Path(star(16, 66, 55, *polar(radius, angles[-1], *middle)), Ink(_GOLD, DARK, 2.5)),
        Path(trail, Ink(None, WHITE, 7, 12), closed=False),
        arrow(trail[-1], polar(radius - 82, angles[-1], *middle), 15, Ink(WHITE)),
    ]
    for card, angle in zip(row, angles, strict=True):
        x, y = polar(radius, angle, *middle)
        shapes.append(cards.card(card, Edition(), language)._replace(x=x, y=y))
    return shapes


def _jump(language: Translation) -> list[Shape]:
    def token(colour: str, weight: int, x: float, y: float) -> Group:
        return tokens.token(Piece(colour, weight), COLOURS.index(colour), language)._replace(
            x=x, y=y, scale=1.75, name=""
        )

    side, left = 62, 215
    pitch = side * sqrt(3)
    tiles = [
        ("yellow", "A", 0, 1),
        ("purple", "B", 0.5, 0),
        ("white", "", 1, 1),
        ("green", "C", 1.5, 0),
        ("red", "D", 2, 1),
        ("blue", "E", 2.5, 0),
        ("brown", "F", 3, 1),
    ]
    shapes: list[Shape] = []
    for colour, letter, across, down in tiles:
        x, y = left + across * pitch, 78 + down * side * 1.5
        shapes += [
            Path(regular(6, side - 2, 0, x, y), Ink(tokens.paint(colour), DARK, 2)),
            Path(regular(6, side - 9, 0, x, y), Ink(tokens.tint(colour))),
            centred(x, y - 32, letter, 22),
        ]
    leap = smooth([polar(40, pi / 5, 70, 150), (130, 40), (200, 120)], closed=False, passes=4)
    return [
        *shapes,
        Path(leap, Ink(None, WHITE, 7, 12), closed=False),
        token("orange", 3, 70, 160),
        token("black", 5, left, 180),
        arrow((left + 36, 176), (left + 76, 176), 13, Ink(DARK)),
        token("blue", 4, left + pitch + 4, 176),
        token("green", 2, left + 1.5 * pitch, 88),
        token("red", 2, left + 2 * pitch, 182),
        token("yellow", 3, left + 2.5 * pitch, 90),
    ]
