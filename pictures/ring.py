"""The ring, the dice, and the path of a chase."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from math import hypot, pi

from ruleskit.engine.panic_lab.cards import ARROWS, Lab, Roll
from ruleskit.engine.panic_lab.chase import Chase, cards_gone
from ruleskit.engine.panic_lab.ring import STRIDES, Ring
from ruleskit.text.language import Translation

from . import cards
from .cards import RADIUS
from .shapes import (
    DARK,
    WHITE,
    Circle,
    Group,
    Ink,
    Path,
    Picture,
    Point,
    Shape,
    arrow,
    centred,
    polar,
    star,
)

_PITCH = 2 * RADIUS + 5
_MARGIN = RADIUS + 42  # for the labs' arrows
_PATH = "#0a6cbd"
_DICE_WIDTH, _DICE_HEIGHT = 222, 104


def dice(
    ring: Ring, roll: Roll, language: Translation, *, lab: bool = True, amoeba: bool = True, named: bool = True
) -> Picture:
    """The lab die, and the amoeba that the other three describe."""
    middle = _DICE_HEIGHT / 2
    wanted: list[Shape] = [cards.card(roll.amoeba, ring.edition, language)]
    if not amoeba:
        unknown = centred(0, 0, "؟" if language.right_to_left else "?", 60)
        wanted = [Circle(0, 0, RADIUS - 1, Ink(WHITE, DARK, 2, 7)), unknown]
    if not lab:
        return Picture(_DICE_HEIGHT, _DICE_HEIGHT, [Group(middle, middle, 1, wanted)])
    die = cards.lab_die(ring.edition.lab(roll.lab), roll.arrow, ring.way(roll.lab, roll.arrow), language, named)
    return Picture(
        _DICE_WIDTH, _DICE_HEIGHT, [die._replace(x=middle, y=middle), Group(_DICE_WIDTH - middle, middle, 1, wanted)]
    )


def draw(
    ring: Ring,
    language: Translation,
    chase: Chase | None = None,
    *,
    named: bool = True,
    tight: bool = False,
    ends: Collection[int] = (),
    face_down: Collection[int] = (),
    middle: Picture | None = None,
) -> Picture:
    """A picture that is to be printed small is not `named`: only its labs have words, in larger type.

    A `tight` one is for a few cards, and has no room for the dice. A lab has arrows only if it is known how it lies.
    """
    radius, turn = (
        max(len(ring.cards), (13 if chase else 10) if tight else 22) * _PITCH / (2 * pi),
        2 * pi / len(ring.cards),
    )
    shapes: list[Shape] = []
    shapes += _path(ring, chase, radius, language) if chase else ()
    for end in ends:
        shapes.append(Path(star(18, RADIUS + 13, RADIUS + 3, *polar(radius, (end - 1) * turn)), Ink(WHITE, DARK, 3)))
    if chase and not tight:
        rolled = dice(ring, chase.roll, language, named=named)
        scale = radius * (0.5 if named else 0.72) / rolled.width
        shapes.append(rolled.placed(-scale * rolled.width / 2, -scale * rolled.height / 2, scale))
    if middle:
        scale = min(1, 2 * (radius - RADIUS - 18) / hypot(middle.width, middle.height))
        shapes.append(middle.placed(-scale * middle.width / 2, -scale * middle.height / 2, scale))
    for number in ring.numbers:
        card, angle = ring.card(number), (number - 1) * turn
        x, y = polar(radius, angle)
        face = cards.BACK if number in face_down else cards.card(card, ring.edition, language, named)
        shapes.append(face._replace(x=x, y=y))
        shapes.append(
            centred(*polar(radius - RADIUS - 29, angle), language(number), 28 if named else cards.SMALL_PRINT)
        )
        if isinstance(card, Lab) and card.colour in ring.ways:
            for colour in ARROWS:
                along = [angle + STRIDES[ring.way(card.colour, colour)] * length / (radius + 72) for length in (4, 52)]
                shapes.append(cards.lab_arrow(colour, polar(radius + 72, along[0]), polar(radius + 72, along[1]), 15))
    half = radius + _MARGIN
    return Picture(2 * half, 2 * half, [Group(half, half, 1, shapes)])


def _path(ring: Ring, chase: Chase, radius: float, language: Translation) -> Iterator[Shape]:
    """A spiral inside the ring, so that a second lap does not hide the first. It is dashed through vents."""
    count, stride, start = len(ring.cards), STRIDES[chase.way], chase.steps[0].card
    along = cards_gone(ring, chase)
    inwards = min(54 / count, (0.62 * radius - 138) / max(along[-1], 1))

    def at(cards_on: float) -> Point:
        return polar(radius - 130 - inwards * cards_on, (start - 1 + stride * cards_on) * 2 * pi / count)

    fine = max(1, 100 // count)
    for (begin, end), step in zip(pairwise(along), chase.steps[1:], strict=True):
        curve = [at(begin + part / fine) for part in range((end - begin) * fine + 1)]
        yield Path(curve, Ink(None, _PATH, 3, 9) if step.event == "vent-out" else Ink(None, _PATH, 9), closed=False)
    if chase.card:
        x, y = polar(radius, (chase.card - 1) * 2 * pi / count)
        yield Path(star(18, RADIUS + 13, RADIUS + 3, x, y), Ink("#ffd91f", DARK, 3))
        yield Path(
            [at(along[-1]), polar(radius - 104, (chase.card - 1) * 2 * pi / count)], Ink(None, _PATH, 3), closed=False
        )
    yield Circle(*at(0), 13, Ink(WHITE, _PATH, 7))
    for cards_on, step in zip(along, chase.steps, strict=True):
        x, y = at(cards_on)
        if step.event == "mutate" and step.wanted:
            yield Circle(x, y, 27, Ink(WHITE, _PATH, 3))
            yield cards.amoeba(step.wanted, ring.edition)._replace(x=x, y=y, scale=0.5)
        elif step.event in ("vent-in", "vent-out"):
            yield Circle(x, y, 9, Ink(_PATH))
    x, y = at(along[-1])
    if chase.outcome == "vanished":
        yield Path(star(8, 25, 12, x, y), Ink(WHITE, _PATH, 4))
    else:
        yield arrow(at(along[-1] - 0.3 * count / 25), at(along[-1] + 0.15 * count / 25), 16, Ink(_PATH))
