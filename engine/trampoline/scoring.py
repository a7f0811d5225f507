"""Triples, points and tie-breaks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from .board import Board
from .geometry import CENTRE
from .pieces import Piles

TRIPLE = 3
CENTRE_POINTS, PAIRED_POINTS, LONE_POINTS = 8, 7, 6

DecidedBy = Literal["triple", "points", "tiles", "savings", "shared"]


class Holding(NamedTuple):
    """A tile that a colour owns, and why it is worth what it is."""

    cell: int
    points: int
    partners: tuple[int, ...]  # the owner's other tiles of its colour or letter


def triples(piles: Piles, among: Iterable[tuple[int, int, int]]) -> dict[str, tuple[int, int, int]]:
    """Each colour that owns all of one of these triples, and that triple."""
    owned = {}
    for triple in among:
        owner = piles[triple[0]].owner
        if owner and owner == piles[triple[1]].owner == piles[triple[2]].owner:
            owned[owner] = triple
    return owned


def holdings(board: Board, piles: Piles, colour: str) -> list[Holding]:
    owned = []
    for cell, pile in enumerate(piles):
        if pile.owner == colour:
            partners = [other for other in board.kin(cell) if piles[other].owner == colour]
            points = CENTRE_POINTS if cell == CENTRE else PAIRED_POINTS if partners else LONE_POINTS
            owned.append(Holding(cell, points, tuple(partners)))
    return owned


def score(board: Board, piles: Piles, colour: str) -> int:
    return sum(holding.points for holding in holdings(board, piles, colour))


def tiles_stood_on(piles: Piles, colour: str) -> int:
    return sum(colour in pile.weights for pile in piles)


def best(board: Board, piles: Piles, colours: Sequence[str], savings: Mapping[str, int]) -> tuple[list[str], DecidedBy]:
    """Who wins without a triple: most points, then pieces on most tiles, then most savings."""
    measures: dict[DecidedBy, Mapping[str, int]] = {
        "points": {colour: score(board, piles, colour) for colour in colours},
        "tiles": {colour: tiles_stood_on(piles, colour) for colour in colours},
        "savings": {colour: savings.get(colour, 0) for colour in colours},
    }
    leaders = list(colours)
    for name, measure in measures.items():
        most = max((measure[colour] for colour in leaders), default=0)
        leaders = [colour for colour in leaders if measure[colour] == most]
        if len(leaders) == 1:
            return leaders, name
    return leaders, "shared"
