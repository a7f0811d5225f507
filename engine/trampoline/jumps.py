"""What a jump costs, and when it is allowed (rules 1 to 4, the force of rule 5, and the notes to rule 6)."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from .pieces import Pile
from .rules import Rules

Rule = Literal["game-over", "no-piece", "reach", "own-colour", "full", "energy", "throw", "must-jump"]


class Cost(NamedTuple):
    weight: int
    distance: int
    ahead: int
    had: int  # savings before the jump
    brought: int  # by the turn
    energy: int
    idle: int  # of the energy, what was paid for pieces ahead and adds no force
    absorbed: int
    force: int
    is_floored: bool  # the force would be below 0
    savings: int  # after it; below 0 if the mover cannot pay

    @property
    def lacking(self) -> int:
        """How much more the mover would need to have saved."""
        return max(-self.savings, 0)

    @property
    def savings_needed(self) -> int:
        return max(self.energy - self.brought, 0)

    @property
    def spends_savings(self) -> bool:
        return self.savings < self.had

    def sums(self) -> dict[str, int]:
        return {"energy": self.energy, "force": self.force, "savings": self.savings}


def cost(rules: Rules, weight: int, distance: int, ahead: int, had: int) -> Cost:
    energy = weight + distance + ahead  # rules 3 and 4
    savings = had + rules.energy - energy
    idle = 0 if rules.queue_force else ahead
    force = energy - idle - rules.absorbed  # rule 5
    return Cost(
        weight, distance, ahead, had, rules.energy, energy, idle, rules.absorbed, max(force, 0), force < 0, savings
    )


@lru_cache(maxsize=64)
def price_list(rules: Rules) -> Callable[[int, int, int, int], Cost]:
    """`cost` under these rules, which remembers its answers."""
    return lru_cache(maxsize=1 << 13)(partial(cost, rules))


def cost_of_passing(rules: Rules, had: int) -> Cost:
    return price_list(rules)(0, 0, 0, had)


def closed_by(pile: Pile, colour: str, capacity: int) -> tuple[Rule, ...]:
    """The notes to rule 6: what keeps a piece of this colour from jumping onto this pile."""
    full: tuple[Rule, ...] = ("full",) if len(pile) >= capacity else ()
    return ("own-colour", *full) if colour in pile.weights else full


def broken_rules(rules: Rules, pile: Pile, colour: str, price: Cost | None) -> tuple[Rule, ...]:
    """Every rule that forbids a jump, in the order in which a referee names them. Out of reach, it has no price."""
    closed = closed_by(pile, colour, rules.capacity)
    if price is None:
        return ("reach", *closed)
    return (*closed, "energy") if price.lacking else closed
