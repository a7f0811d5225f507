"""A new ring."""

from random import Random
from typing import NamedTuple

from .cards import DECK, FULL_GAME, Card, for_the_game_of
from .ring import AS_IN_THE_FIGURES, Black, Edition, Ring
from .rules import Rules


class Box(NamedTuple):
    """What a ring is laid from."""

    deck: tuple[Card, ...] = DECK
    black: Black = AS_IN_THE_FIGURES
    edition: Edition = Edition()
    rules: Rules = Rules()


def shuffled_ring(rng: Random, box: Box, game: int = FULL_GAME) -> Ring:
    cards = for_the_game_of(game, box.deck)
    return Ring(tuple(rng.sample(cards, len(cards))), box.black, box.edition, box.rules)
