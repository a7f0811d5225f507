"""What a jump costs, and when it is allowed (rules 1 to 4, the force of rule 5, and the notes to rule 6)."""

from functools import lru_cache
from typing import Literal, NamedTuple

from .pieces import MOST_ON_A_TILE, Pile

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

    @property
    def lacking(self) -> int:
        """How much more the mover would need to have saved."""
        return max(-self.savings, 0)

    @property
    def spends_savings(self) -> bool:
        return self.savings < self.had

    def sums(self) -> dict[str, int]:
        return {"energy": self.energy, "force": self.force, "savings": self.savings}


@lru_cache(maxsize=1 << 13)
def cost(weight: int, distance: int, ahead: int, had: int, queue_force: bool) -> Cost:
    energy = weight + distance + ahead  # rules 3 and 4
    savings = had + ENERGY_A_TURN - energy
    force = (energy if queue_force else energy - ahead) - ENERGY_ABSORBED  # rule 5
    return Cost(weight, distance, ahead, had, energy, max(force, 0), savings)


def cost_of_passing(had: int) -> Cost:
    return cost(0, 0, 0, had, True)


def closed_by(pile: Pile, colour: str) -> tuple[Rule, ...]:
    """The notes to rule 6: what keeps a piece of this colour from jumping onto this pile."""
    full: tuple[Rule, ...] = ("full",) if len(pile) >= MOST_ON_A_TILE else ()
    return ("own-colour", *full) if colour in pile.weights else full


def broken_rules(pile: Pile, colour: str, price: Cost | None) -> tuple[Rule, ...]:
    """Every rule that forbids a jump, in the order in which a referee names them. Out of reach, it has no price."""
    if price is None:
        return ("reach", *closed_by(pile, colour))
    return (*closed_by(pile, colour), "energy") if price.lacking else closed_by(pile, colour)
