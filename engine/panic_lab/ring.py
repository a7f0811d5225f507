"""The ring of cards, as a directed graph."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

import networkx as nx

from .cards import ARROWS, DECKS, ROLLS, Card, Lab, Roll, Room, Vent, card_name

DIRECTIONS = ("clockwise", "anticlockwise")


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
    """Cards in clockwise order, numbered from 1, and the way that the black arrows point."""

    cards: tuple[Card, ...]
    black: str = DIRECTIONS[0]
    edition: Edition = Edition()  # noqa: RUF009 (immutable)

    def graph(self) -> nx.MultiDiGraph[int]:
        """A node for each card number, and an edge from it for each arrow, keyed by that arrow.

        A vent's edge leads past the next vent, which is the edge's `exit`.
        """
        graph: nx.MultiDiGraph[int] = nx.MultiDiGraph()
        graph.add_nodes_from((number, {"card": card_name(self.card(number))}) for number in self.numbers)
        for arrow in ARROWS:
            in_order = self.vents[:: self.stride(arrow)]
            exits = dict(zip(in_order, in_order[1:] + in_order[:1], strict=True))
            for number in self.numbers:
                exit_ = exits.get(number)
                graph.add_edge(number, self.beside(exit_ or number, arrow), key=arrow, exit=exit_)
        return graph

    @cached_property
    def routes(self) -> dict[str, dict[int, tuple[int | None, int]]]:
        """The graph as a table: for an arrow and a card, the vent's exit if any, and the next card."""
        table: dict[str, dict[int, tuple[int | None, int]]] = {arrow: {} for arrow in ARROWS}
        for number, onward, arrow, edge in self.graph().edges(keys=True, data=True):
            table[str(arrow)][number] = (edge["exit"], onward)
        return table

    @cached_property
    def labs(self) -> dict[str, int]:
        return {card.colour: number for number, card in enumerate(self.cards, 1) if isinstance(card, Lab)}

    @property
    def vents(self) -> list[int]:
        return self.numbers_of(Vent())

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

    def direction(self, arrow: str) -> str:
        return DIRECTIONS[self.stride(arrow) < 0]

    def stride(self, arrow: str) -> int:
        """1 if the arrow points clockwise, else -1."""
        return 1 if (arrow == "black") == (self.black == "clockwise") else -1

    def beside(self, number: int, arrow: str) -> int:
        return (number - 1 + self.stride(arrow)) % len(self.cards) + 1

    def rolls(self) -> list[Roll]:
        """Every roll whose lab is in the ring."""
        return [roll for roll in ROLLS if roll.lab in self.labs]

    def landmark(self, number: int, arrow: str) -> tuple[str, int]:
        """The last lab before a card along an arrow, and how many cards past it the card lies."""
        past = {lab: (number - at) * self.stride(arrow) % len(self.cards) for lab, at in self.labs.items()}
        return min(past.items(), key=lambda lab: lab[1])


def shuffled_ring(rng: Random, size: int = 25, black: str = DIRECTIONS[0]) -> Ring:
    return Ring(tuple(rng.sample(DECKS[size], size)), black)
