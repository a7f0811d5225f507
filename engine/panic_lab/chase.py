"""The chase: from a roll of the dice to the card to touch."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from .cards import Amoeba, Roll, Room
from .ring import STRIDES, Ring

Event = Literal["start", "pass", "mutate", "vent-in", "vent-out", "found", "vanish"]


class Step(NamedTuple):
    card: int
    event: Event
    wanted: Amoeba | None  # after this card; None once it has vanished


@dataclass(frozen=True)
class Chase:
    roll: Roll
    outcome: Literal["found", "vanished", "lost"]
    card: int | None
    mutations: int
    steps: tuple[Step, ...]
    way: str  # clockwise or anticlockwise
    ring: Ring = field(compare=False)

    def __repr__(self) -> str:
        return f"<Chase of {self.roll}: {self.outcome}{f' at card {self.card}' if self.card else ''}>"

    def cards_where(self, *events: Event) -> list[int]:
        return [step.card for step in self.steps if step.event in events]


def chase(ring: Ring, roll: Roll, overlooked: Container[int] = ()) -> Chase:
    """Follow the amoeba. A careless player is one who walks past the `overlooked` cards."""
    way = ring.way(roll.lab, roll.arrow)
    cards, route, wanted, mutations = ring.cards, ring.routes[way], roll.amoeba, 0
    lab = ring.labs[roll.lab]
    steps = [Step(lab, "start", wanted)]
    visited = {lab}  # since the last mutation: to come back to one of these is to go on for ever
    _, number = route[lab]
    while number not in visited:
        visited.add(number)
        card, (exit_, onward) = cards[number - 1], route[number]
        if number in overlooked:
            steps.append(Step(number, "pass", wanted))
            onward = ring.beside(number, way)
        elif card == wanted:
            return Chase(roll, "found", number, mutations, (*steps, Step(number, "found", wanted)), way, ring)
        elif exit_:
            steps += Step(number, "vent-in", wanted), Step(exit_, "vent-out", wanted)
        elif isinstance(card, Room):
            mutations += 1
            if mutations == ring.rules.vanish_at:
                return Chase(roll, "vanished", number, mutations, (*steps, Step(number, "vanish", None)), way, ring)
            wanted = wanted.mutated(card.trait)
            steps.append(Step(number, "mutate", wanted))
            visited.clear()
        else:
            steps.append(tuple.__new__(Step, (number, "pass", wanted)))  # twice as fast, for the commonest step
        number = onward
    return Chase(roll, "lost", None, mutations, tuple(steps), way, ring)


def ending(ring: Ring, roll: Roll) -> int | None:
    """A chase's card, worked out once for each ring."""
    if roll not in ring.endings:
        ring.endings[roll] = chase(ring, roll).card
    return ring.endings[roll]


def skipped(ring: Ring, way: str, entrance: int) -> list[int]:
    """The cards that the vent at `entrance` skips. A lone vent skips the whole ring."""
    exit_, _ = ring.routes[way][entrance]
    cards = [ring.beside(entrance, way)]
    while cards[-1] != exit_:
        cards.append(ring.beside(cards[-1], way))
    return cards[:-1]


def cards_gone(ring: Ring, found: Chase) -> list[int]:
    """How far round from the lab each step is, skipped cards included."""
    size, stride = len(ring.cards), STRIDES[found.way]
    hops = ((step.card - before.card) * stride % size or size for before, step in pairwise(found.steps))
    return list(accumulate(hops, initial=0))


def has_second_lap(ring: Ring, found: Chase) -> bool:
    return cards_gone(ring, found)[-1] > len(ring.cards)
