"""The ring of cards, as a directed graph."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import networkx as nx

from ruleskit.engine.undecided import Undecided

from .cards import ARROWS, LABS, ROLLS, Card, Lab, Roll, Room, Vent, card_name
from .rules import Rules

DIRECTIONS = ("clockwise", "anticlockwise")
STRIDES = {"clockwise": 1, "anticlockwise": -1}

Black = tuple[str | None, ...]  # the way that each lab's black arrows point, in the order of LABS; None if not given
Routes = dict[str, dict[int, tuple[int | None, int]]]  # by direction and card: a vent's exit, and the next card
AS_IN_THE_FIGURES: Black = ("anticlockwise",) * len(LABS)  # the publisher lays each lab with its top outward


def opposite(way: str) -> str:
    return DIRECTIONS[way == DIRECTIONS[0]]


class Edition(NamedTuple):
    """The colours that a player's own cards are printed in. They change no rule."""

    red: str = "red"
    purple: str = "purple"
    blue_lab: str = "blue"

    def amoeba(self, colour: str) -> str:
        return self.red if colour == "red" else self.purple

    def lab(self, colour: str) -> str:
        return self.blue_lab if colour == "blue" else colour


@dataclass(frozen=True)
class Ring:
    """Cards in clockwise order, numbered from 1; which way each lab lies; and the rules."""

    cards: tuple[Card, ...]
    black: Black = (None,) * len(LABS)
    edition: Edition = Edition()  # noqa: RUF009 (immutable)
    rules: Rules = Rules()  # noqa: RUF009

    def __repr__(self) -> str:
        labs = ", ".join(f"{lab} lab at {card}" for lab, card in self.labs.items())
        return f"<Ring of {len(self.cards)} cards: {labs}>"

    def graph(self) -> nx.MultiDiGraph[int]:
        """A node for each card number, and an edge from it each way round.

        If the labs are known to lie one way, an edge's key is its arrow; if not, it is its direction.
        A vent's edge leads past the next vent, which is the edge's `exit`.
        """
        return self._graph(self.ways_of_arrows() or {way: way for way in DIRECTIONS})

    def _graph(self, ways: Mapping[str, str]) -> nx.MultiDiGraph[int]:
        graph = _paths(len(self.cards), self.vents, ways)
        nx.set_node_attributes(graph, dict(enumerate(map(card_name, self.cards), 1)), "card")
        return graph

    @cached_property
    def routes(self) -> Routes:
        return _routes(len(self.cards), tuple(self.vents))

    @cached_property
    def endings(self) -> dict[Roll, int | None]:
        """Filled in by `chase.ending`."""
        return {}

    @cached_property
    def labs(self) -> dict[str, int]:
        return {card.colour: number for number, card in enumerate(self.cards, 1) if isinstance(card, Lab)}

    @property
    def vents(self) -> list[int]:
        return [number for number, card in enumerate(self.cards, 1) if isinstance(card, Vent)]

    @property
    def rooms(self) -> list[int]:
        return [number for number, card in enumerate(self.cards, 1) if isinstance(card, Room)]

    @property
    def numbers(self) -> range:
        return range(1, len(self.cards) + 1)

    def card(self, number: int) -> Card:
        return self.cards[number - 1]

    def numbers_of(self, card: Card) -> list[int]:
        return [number for number, other in enumerate(self.cards, 1) if other == card]

    @property
    def ways(self) -> dict[str, str]:
        """Where the black arrows point, for each lab of which that was given."""
        return {lab: way for lab, way in zip(LABS, self.black, strict=True) if way}

    @property
    def knows_every_way(self) -> bool:
        return self.labs.keys() <= self.ways.keys()

    def knows_the_way(self, roll: Roll) -> bool:
        return roll.arrow in STRIDES or roll.lab in self.ways

    def way(self, lab: str, arrow: str) -> str:
        """The direction in which an arrow points from a lab. A direction may be called in place of the arrow."""
        if arrow in STRIDES:
            return arrow
        if not (black := self.black[LABS.index(lab)]):
            raise Undecided("black")
        return black if arrow == "black" else opposite(black)

    def ways_of_arrows(self) -> dict[str, str] | None:
        """The direction of each arrow, if it is known to be the same from every lab."""
        black, *others = {self.ways.get(lab) for lab in self.labs or LABS}
        return dict(zip(ARROWS, (black, opposite(black)), strict=True)) if black and not others else None

    def with_black(self, ways: Mapping[str, str]) -> Ring:
        """The ring with these labs lying these ways."""
        return replace(self, black=tuple(ways.get(lab, way) for lab, way in zip(LABS, self.black, strict=True)))

    def with_cards(self, cards: Mapping[int, Card]) -> Ring:
        """The ring with these cards in these places."""
        laid = tuple([cards.get(number, card) for number, card in enumerate(self.cards, 1)])
        return Ring(laid, self.black, self.edition, self.rules)

    def with_rules(self, **numbers: int) -> Ring:
        return replace(self, rules=self.rules._replace(**numbers))

    def beside(self, number: int, way: str) -> int:
        return _beside(number, way, len(self.cards))

    def rolls(self) -> list[Roll]:
        """Every roll whose lab is in the ring. If its arrows may point either way, the two ways stand for them."""
        ways = dict(zip(ARROWS, DIRECTIONS, strict=True))
        rolls = (roll for roll in ROLLS if roll.lab in self.labs)
        return [roll if self.black[LABS.index(roll.lab)] else roll._replace(arrow=ways[roll.arrow]) for roll in rolls]

    def landmark(self, number: int, way: str) -> tuple[str, int]:
        """The last lab before a card in a direction, and how many cards past it the card lies."""
        past = {lab: (number - at) * STRIDES[way] % len(self.cards) for lab, at in self.labs.items()}
        return min(past.items(), key=lambda lab: lab[1])


def _beside(number: int, way: str, size: int) -> int:
    return (number - 1 + STRIDES[way]) % size + 1


def _paths(size: int, vents: Sequence[int], ways: Mapping[str, str]) -> nx.MultiDiGraph[int]:
    graph: nx.MultiDiGraph[int] = nx.MultiDiGraph()
    graph.add_nodes_from(range(1, size + 1))
    for key, way in ways.items():
        in_order = list(vents[:: STRIDES[way]])
        exits = dict(zip(in_order, in_order[1:] + in_order[:1], strict=True))
        for number in range(1, size + 1):
            exit_ = exits.get(number)
            graph.add_edge(number, _beside(exit_ or number, way, size), key=key, exit=exit_)
    return graph


@lru_cache(maxsize=64)
def _routes(size: int, vents: tuple[int, ...]) -> Routes:
    """The graph as a table. Rings that differ only in their amoebas and rooms share one."""
    table: Routes = {way: {} for way in DIRECTIONS}
    for number, onward, way, edge in _paths(size, vents, {way: way for way in DIRECTIONS}).edges(keys=True, data=True):
        table[str(way)][number] = (edge["exit"], onward)
    return table
