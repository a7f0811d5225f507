"""Panic Lab's cards, each a disc round the origin. In grey, red amoebas are light and purple ones dark."""

from functools import cache
from math import pi

from ruleskit.engine.panic_lab.cards import Amoeba, Card, Lab, Room
from ruleskit.engine.panic_lab.ring import STRIDES, Edition
from ruleskit.text.language import Translation
from ruleskit.text.words import word

from .lettering import fitted
from .shapes import DARK, GREY, WHITE, Circle, Group, Ink, Label, Path, Point, Shape, arrow, box, polar, smooth

RADIUS = 50
SMALL_PRINT = 33  # the type on a ring that is printed small

# A card that lies face down, with room for a pencil.
BACK = Group(
    0,
    0,
    1,
    [Circle(0, 0, RADIUS - 5, Ink(WHITE, "#0a6cbd", 9)), Circle(0, 0, 36, Ink(None, GREY, 1.5, 5))],
    "card-back",
)

# The body, and the marks on it.
_SKINS = {
    "red": ("#ff8878", "#a0140c"),
    "orange": ("#ffb23e", "#7d3c00"),
    "purple": ("#3f1475", "#d2b6f7"),
    "blue": ("#123a8c", "#cde4ff"),
    "grey": ("#9a97a3", ""),
}
_LIQUIDS = {"red": "#e02b20", "yellow": "#ffd91f", "blue": "#2f7fe0", "green": "#2fae55"}

_BODIES = {
    "tentacled": smooth([(-31, 12), (-31, -24), (-14, -42), (14, -42), (31, -24), (31, 12), (0, 14)]),
    "crawler": smooth([(-50, 24), (-32, 6), (-20, -11), (6, -12), (26, -17), (41, -6), (42, 26), (0, 28), (-34, 27)]),
}
_SPOTS = {
    "tentacled": [(-21, -16), (21, -16), (-18, 2), (18, 2), (-11, -33), (11, -33)],
    "crawler": [(-27, 17), (-15, 1), (-9, 18), (3, -2), (8, 18), (19, -5)],
}
_STRIPES = {"tentacled": (-24, -14, -4, 6, 16, 26), "crawler": (-31, -20, -9, 2, 13)}


def _band(outline: list[Point], left: float, right: float) -> list[Point]:
    """The part of an outline between two verticals."""
    for edge, side in ((left, 1), (right, -1)):
        kept = []
        for (ax, ay), (bx, by) in zip(outline, outline[1:] + outline[:1], strict=True):
            if (ax - edge) * side >= 0:
                kept.append((ax, ay))
            if (ax - edge) * (bx - edge) < 0:
                kept.append((edge, ay + (by - ay) * (edge - ax) / (bx - ax)))
        outline = kept
    return outline


def _limb(points: list[Point], colour: str, width: float) -> list[Shape]:
    curve = smooth(points, closed=False)
    return [Path(curve, Ink(None, DARK, width + 3), False), Path(curve, Ink(None, colour, width), False)]


def _eye(x: float, y: float, size: float) -> list[Shape]:
    pupil = Circle(x + size / 8, y + size / 10, size / 2, Ink(DARK))
    return [Circle(x, y, size, Ink(WHITE, DARK, 1.6)), pupil, Circle(x + size / 3, y - size / 8, size / 6, Ink(WHITE))]


def _smile(x: float, y: float, size: float) -> Path:
    return Path([polar(size, pi * (0.5 + step / 6), x, y) for step in range(7)], Ink(WHITE, DARK, 1.4))


@cache
def creature(colour: str, pattern: str, shape: str) -> Group:
    """One eye over tentacles, or two on stalks over a slug."""
    (skin, marks), body = _SKINS[colour], _BODIES[shape]
    shapes: list[Shape] = []
    if shape == "tentacled":
        for x, sway in ((-21, -1.3), (-8, -0.5), (8, 0.5), (21, 1.3)):
            shapes += _limb(
                [(x, 6), (x - 3 * sway, 22), (x + 7 * sway, 27), (x + 5 * sway, 40 - 7 * abs(sway))], skin, 6
            )
    else:
        shapes += _limb([(17, -8), (15, -20), (6, -31)], skin, 4.5) + _limb([(29, -8), (29, -18), (26, -27)], skin, 4.5)
    shapes.append(Path(body, Ink(skin)))
    if pattern == "striped":
        shapes += [Path(_band(body, x - 2.7, x + 0.7), Ink(marks)) for x in _STRIPES[shape]]
    elif pattern == "spotted":
        shapes += [Circle(x, y, 4.6, Ink(marks)) for x, y in _SPOTS[shape]]
    shapes.append(Path(body, Ink(None, DARK, 2)))
    if shape == "tentacled":
        shapes += [*_eye(0, -16, 11), _smile(0, 1, 6.5)]
    else:
        shapes += [*_eye(5, -33, 8), *_eye(25, -28, 8), _smile(29, 6, 7.5)]
    return Group(0, 0, 1, shapes, f"{colour}-{pattern}-{shape}")


def amoeba(wanted: Amoeba, edition: Edition) -> Group:
    return creature(edition.amoeba(wanted.colour), wanted.pattern, wanted.shape)


def _lab(colour: str) -> list[Shape]:
    glass: list[Point] = [(-7, -38), (7, -38), (7, -22), (24, 7), (21, 12), (-21, 12), (-24, 7), (-7, -22)]
    liquid: list[Point] = [(-12, -13), (12, -13), (24, 7), (21, 12), (-21, 12), (-24, 7)]
    bubbles = [Circle(x, y, size, Ink(WHITE)) for x, y, size in ((-7, 2, 3.4), (6, -4, 2.4), (10, 5, 2))]
    rim = Path([(-11, -38), (11, -38)], Ink(None, DARK, 4), False)
    return [
        Path(glass, Ink(WHITE)),
        Path(liquid, Ink(_LIQUIDS[colour])),
        *bubbles,
        Path(glass, Ink(None, DARK, 2.5)),
        rim,
    ]


def _room(trait: str, edition: Edition) -> list[Shape]:
    """The two values of its trait, and an arrow each way."""
    sides: list[list[Shape]]
    if trait == "colour":
        sides = [[Circle(0, 0, 42, Ink(_SKINS[colour][0], DARK, 5))] for colour in edition[:2]]
    elif trait == "shape":
        sides = [[creature("grey", "", shape)] for shape in _BODIES]
    else:
        disc = [polar(42, pi * step / 12) for step in range(24)]
        plate = Path(disc, Ink(WHITE, DARK, 5))
        sides = [
            [plate, *(Path(_band(disc, x - 5, x + 5), Ink(DARK)) for x in (-22, 0, 22))],
            [plate, *(Circle(*polar(21, pi * (step / 2 + 0.25)), 9, Ink(DARK)) for step in range(4))],
        ]
    swap = [arrow((0, -32), (x, -32), 5, Ink(DARK)) for x in (-17, 17)]
    return [Group(-20, -7, 0.42, sides[0]), Group(20, -7, 0.42, sides[1]), *swap]


def _vent() -> list[Shape]:
    grille = [polar(35, pi * step / 14) for step in range(28)]
    slats = [Path([(y, x) for x, y in _band(grille, at - 3.4, at + 3.4)], Ink("#dfe5ea")) for at in (-21, -7, 7, 21)]
    screws = [Circle(*polar(42.5, pi * (step / 2 + 0.25)), 2.6, Ink(DARK)) for step in range(4)]
    return [Circle(0, 0, 36, Ink(DARK)), *slats, *screws]


@cache
def card(shown: Card, edition: Edition, language: Translation, named: bool = True) -> Group:
    def name(text: str) -> Label:
        return fitted(Label(0, 31, language(word(text)) if named else "", 21, bold=True), 72)

    shapes: list[Shape]
    match shown:
        case Amoeba():
            ink, shapes = Ink("#fffdf4", "#a9a491", 2), [amoeba(shown, edition)._replace(scale=0.94, y=1)]
        case Lab(colour) if not named:  # in black and white, nothing else tells its colour
            flask = Group(0, -19, 0.62, _lab(edition.lab(colour)))
            ink, shapes = Ink(WHITE, DARK, 3), [flask, Label(0, 17, language(word(edition.lab(colour))), SMALL_PRINT)]
        case Lab(colour):
            ink, shapes = Ink(WHITE, DARK, 5), [*_lab(edition.lab(colour)), name(edition.lab(colour))]
        case Room(trait):
            ink, shapes = Ink("#d3f5e2", "#16744a", 5), [*_room(trait, edition), name(trait)]
        case _:
            ink, shapes = Ink("#b7c2cc", DARK, 2), _vent()
    key = "-".join(["card", *str(shown).split(), *edition])
    return Group(0, 0, 1, [Circle(0, 0, RADIUS - ink.width / 2, ink), *shapes], key if named else f"{key}-plain")


def lab_arrow(colour: str, start: Point, end: Point, width: float) -> Path:
    return arrow(start, end, width, Ink(DARK if colour == "black" else WHITE, DARK, width / 5))


@cache
def lab_die(colour: str, called: str, way: str, language: Translation, named: bool = True) -> Group:
    """The lab's colour, with a black or white arrow that curves the way it points round the ring.

    If a direction was `called` in place of the arrow, it is grey.
    """
    corners = [(x * 49, y * 49) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    face = smooth(
        (ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in sides for t in (0.14, 0.3, 0.7, 0.86)
    )

    def along(radius: float, turn: float) -> Point:
        return polar(radius, STRIDES[way] * turn, 0, 22)

    turns = [step / 10 for step in range(-9, 4)]
    outline = [*(along(48, turn) for turn in turns), along(59, 0.3), along(41, 1.05), along(23, 0.3)]
    outline += (along(34, turn) for turn in reversed(turns))
    ink = Ink(DARK, WHITE, 2) if called == "black" else Ink(WHITE if called == "white" else GREY, DARK, 2.5)
    name = fitted(Label(0, 34, language(word(colour)), 21, bold=True), 66)
    shapes: list[Shape] = [
        Path(face, Ink(_LIQUIDS[colour], DARK, 3)),
        Path(outline, ink),
    ]
    key = f"die-{colour}-{called}-{way}"
    tag: list[Shape] = [Path(box(-35, 15, 70, 26), Ink(WHITE)), name]
    return Group(0, 0, 1, [*shapes, *tag], key) if named else Group(0, 0, 1, shapes, f"{key}-plain")
