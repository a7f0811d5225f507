"""What a jump costs, and when it is allowed (rules 1 to 4, the force of rule 5, and the notes to rule 6)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from .pieces import MOST_ON_A_TILE, Piece, Pile

ENERGY_A_TURN = 6
ENERGY_ABSORBED = 3

Rule = Literal["game-over", "no-piece", "reach", "own-colour", "full", "energy", "throw", "must-jump"]


class Cost(NamedTuple):
    weight: int
    distance: int
    ahead: int
    had: int  # savings before the jump
    energy: int
    force: int
    savings: int  # after it; below 0 if the mover cannot pay


@lru_cache(maxsize=1 << 13)
def cost(weight: int, distance: int, ahead: int, had: int, queue_force: bool) -> Cost:
    energy = weight + distance + ahead  # rules 3 and 4
    savings = had + ENERGY_A_TURN - energy
    force = (energy if queue_force else energy - ahead) - ENERGY_ABSORBED  # rule 5
    return Cost(weight, distance, ahead, had, energy, max(force, 0), savings)


def cost_of_passing(had: int) -> Cost:
    return cost(0, 0, 0, had, True)


def holds_own_colour(pile: Pile, piece: Piece) -> bool:
    return piece.colour in pile.weights


def is_full(pile: Pile) -> bool:
    return len(pile) >= MOST_ON_A_TILE


def is_open(pile: Pile, piece: Piece) -> bool:
    return not (holds_own_colour(pile, piece) or is_full(pile))


def broken_rules(pile: Pile, piece: Piece, price: Cost | None) -> Iterator[Rule]:
    """Every rule that forbids this piece to jump onto this pile. Out of reach, it has no price."""
    if price is None:
        yield "reach"
    if holds_own_colour(pile, piece):
        yield "own-colour"
    if is_full(pile):
        yield "full"
    if price and price.savings < 0:
        yield "energy"
