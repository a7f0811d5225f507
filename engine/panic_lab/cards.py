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

_EASIEST: tuple[Card, ...] = (*map(Lab, LABS), *AMOEBAS, *AMOEBAS)
_VENTS = (Vent(),) * 3
# The book's three games, by their number of cards.
DECKS: dict[int, tuple[Card, ...]] = {
    25: (*_EASIEST, *_VENTS, *map(Room, TRAITS)),
    22: (*_EASIEST, *_VENTS),
    19: _EASIEST,
}
