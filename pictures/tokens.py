"""Trampoline Park's pieces. Each colour has a shape of its own, so that they are told apart in grey."""

from functools import cache

from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.setup import COLOURS
from ruleskit.text import words
from ruleskit.text.language import Translation

from .shapes import DARK, WHITE, Circle, Group, Ink, Path, Point, Shape, box, centred, regular, star

OUTLINES: tuple[list[Point], ...] = (
    regular(24, 16),
    box(-14.5, -14.5, 29, 29),
    regular(4, 18.5),
    [(0, -19), (18, 14), (-18, 14)],
    [(-15, -15), (15, -15), (15, 5), (0, 18), (-15, 5)],
    star(8, 18, 13.5),
)
_TRIANGLE = 3


def _channels(paint: str) -> list[int]:
    return [int(paint[at : at + 2], 16) for at in (1, 3, 5)]


def paint(colour: str) -> str:
    return words.COLOURS.get(colour, words.COLOURS["grey"]).paint


def tint(colour: str) -> str:
    return "#" + "".join(f"{round(255 - (255 - channel) * 0.14):02x}" for channel in _channels(paint(colour)))


def ink_on(colour: str) -> str:
    red, green, blue = _channels(paint(colour))
    return DARK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else WHITE


def outlines(park: Park) -> dict[str, int]:
    """Our six colours keep their shapes; any others take those that are left."""
    colours = park.colours()
    spare = iter(index for index, colour in enumerate(COLOURS) if colour not in colours)
    return {colour: COLOURS.index(colour) if colour in COLOURS else next(spare) for colour in sorted(colours)}


@cache
def token(piece: Piece, outline: int, language: Translation) -> Group:
    """A piece's picture. With no weight, it stands for the colour."""
    shapes: list[Shape] = [Path(OUTLINES[outline], Ink(paint(piece.colour), DARK, 1.6))]
    if piece.weight:
        size = 23 if piece.weight < 10 else 16
        shapes.append(centred(0, 3 if outline == _TRIANGLE else 0, language(piece.weight), size, ink_on(piece.colour)))
    return Group(0, 0, 1, shapes, f"piece-{piece.colour}-{piece.weight}-{outline}")


def crown(x: float, y: float) -> Path:
    points = [(-9, 6), (-11, -6), (-4.5, -1), (0, -8), (4.5, -1), (11, -6), (9, 6)]
    return Path([(x + 0.75 * dx, y + 0.75 * dy) for dx, dy in points], Ink("#ffd91f", DARK, 1.4))


def referee(x: float, y: float) -> Group:
    shirt: list[Point] = [(-8, -3), (8, -3), (13, 21), (-13, 21)]
    stripes = [Path([(at, -2), (1.6 * at, 20)], Ink(None, DARK, 2.6), False) for at in (-4.5, 0, 4.5)]
    face = [
        Circle(0, -11, 9, Ink("#ffe0bd", DARK, 1.6)),
        Circle(-3, -12, 1.3, Ink(DARK)),
        Circle(3, -12, 1.3, Ink(DARK)),
    ]
    return Group(x, y, 1, [Path(shirt, Ink(WHITE, DARK, 1.6)), *stripes, *face], "referee")
