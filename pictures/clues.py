"""What goes with a ring that has cards face down: the clues, and cards in a row. They are on the ring's own scale."""

from collections.abc import Mapping, Sequence

from ruleskit.engine.panic_lab.cards import Card
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.text.language import Translation
from ruleskit.text.panic_lab import names

from . import cards, ring
from .lettering import lines
from .shapes import DARK, WHITE, Circle, Ink, Label, Picture, Shape, arrow, centred

_TYPE, _DICE = cards.SMALL_PRINT, cards.SMALL_PRINT / 21  # so that a die's own label is as large as a card's number
_ROW, _WIDTH = 158, 510


def listed(clues: Sequence[Chase], language: Translation) -> Picture:
    """Each as its number, its dice, and the card on which it ended. Three fit inside a ring."""
    shapes: list[Shape] = []
    for at, clue in enumerate(clues):
        y, dice = _ROW * (at + 0.5), ring.dice(clue.ring, clue.roll, language)
        shapes += [
            dice.placed(30, y - _DICE * dice.height / 2, _DICE),
            Circle(196, y - 50, 23, Ink(DARK, WHITE, 3)),
            centred(196, y - 50, language(at + 1), _TYPE, WHITE),
            arrow((386, y), (428, y), 9, Ink(DARK)),
            centred(472, y, language(clue.card), 52),
        ]
    return Picture(_WIDTH, _ROW * len(clues), shapes)


def apart(lettered: Mapping[str, Card], edition: Edition, language: Translation) -> Picture:
    pitch, shapes = 160, list[Shape]()
    for at, (letter, card) in enumerate(lettered.items()):
        drawn = cards.card(card, edition, language, named=False)._replace(x=pitch * at + 98, y=54, scale=1.05)
        shapes += centred(pitch * at + 26, 54, letter, _TYPE), drawn
    return Picture(pitch * len(lettered), 108, shapes)


def named(shown: Sequence[Card], edition: Edition, language: Translation) -> Picture:
    """Each with its name below it."""
    pitch, size, shapes = 150, 17, list[Shape]()
    for at, card in enumerate(shown):
        x = pitch * (at + 0.5)
        shapes.append(cards.card(card, edition, language)._replace(x=x, y=55))
        for row, line in enumerate(lines(language(names.card(card, edition)), size, pitch - 12)):
            shapes.append(Label(x, 130 + 24 * row, line, size, right_to_left=language.right_to_left))
    return Picture(pitch * len(shown), 190, shapes)
