"""The cards and the dice."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

LABS = ("red", "yellow", "blue")
ARROWS = ("black", "white")
TRAITS = {"colour": ("red", "purple"), "pattern": ("striped", "spotted"), "shape": ("tentacled", "crawler")}


class Amoeba(NamedTuple):
    colour: str
    pattern: str
    shape: str

    def mutated(self, trait: str) -> "Amoeba":
        one, other = TRAITS[trait]
        return self._replace(**{trait: other if getattr(self, trait) == one else one})

    def __str__(self) -> str:
        return " ".join(self)


@dataclass(frozen=True)
class Lab:
    colour: str

    def __str__(self) -> str:
        return f"lab {self.colour}"


@dataclass(frozen=True)
class Room:
    trait: str

    def __str__(self) -> str:
        return f"room {self.trait}"


@dataclass(frozen=True)
class Vent:
    def __str__(self) -> str:
        return "vent"


Card = Amoeba | Lab | Room | Vent


def card_name(card: Card) -> str:
    return f"amoeba {card}" if isinstance(card, Amoeba) else str(card)


class Roll(NamedTuple):
    lab: str
    arrow: str  # or the direction in which it points
    amoeba: Amoeba

    def __str__(self) -> str:
        return f"{self.lab} {self.arrow} {self.amoeba}"


AMOEBAS = tuple(Amoeba(*traits) for traits in product(*TRAITS.values()))
ROLLS = tuple(Roll(*dice) for dice in product(LABS, ARROWS, AMOEBAS))

DECK: tuple[Card, ...] = (*map(Lab, LABS), *AMOEBAS, *AMOEBAS, *(Vent(),) * 3, *map(Room, TRAITS))
FULL_GAME = len(DECK)
# The book's three games are known by their number of cards. The easier ones leave these out.
_LEFT_OUT: dict[int, tuple[type, ...]] = {FULL_GAME: (), 22: (Room,), 19: (Room, Vent)}


def for_the_game_of(size: int, deck: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card for card in deck if not isinstance(card, _LEFT_OUT[size]))


DECKS = {size: for_the_game_of(size, DECK) for size in _LEFT_OUT}
