"""A new ring."""

from random import Random
from typing import NamedTuple

from .cards import DECK, FULL_GAME, LABS, Card, for_the_game_of
from .ring import AS_IN_THE_FIGURES, DIRECTIONS, Black, Edition, Ring
from .rules import Rules


class Box(NamedTuple):
    """What a ring is laid from."""

    deck: tuple[Card, ...] = DECK
    black: Black = AS_IN_THE_FIGURES
    edition: Edition = Edition()
    rules: Rules = Rules()


def shuffled_ring(rng: Random, box: Box, game: int = FULL_GAME) -> Ring:
    """The labs of which the box does not say how they lie all lie one way, by chance."""
    cards = for_the_game_of(game, box.deck)
    ring = Ring(tuple(rng.sample(cards, len(cards))), box.black, box.edition, box.rules)
    return ring if all(box.black) else ring.with_black(dict.fromkeys(LABS, rng.choice(DIRECTIONS)) | ring.ways)
