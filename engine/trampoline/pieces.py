"""Pieces, the pile that they make on a tile, and who owns it (rule 8)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple


class Piece(NamedTuple):
    colour: str
    weight: int

    def __str__(self) -> str:
        return f"{self.colour} {self.weight}"


Pieces = tuple[Piece, ...]


class Pile(tuple[Piece, ...]):
    """The pieces on one tile, sorted. Made by `pile_of`, so that equal piles share their sums."""

    weights: dict[str, int]  # of each colour's group
    heaviest: int  # of the groups
    owner: str | None

    def group(self, colour: str) -> Pieces:
        return tuple([piece for piece in self if piece.colour == colour])

    def weight_of(self, colours: Iterable[str]) -> int:
        return sum(map(self.weights.__getitem__, colours))


Piles = tuple[Pile, ...]  # one for each cell


def pile_of(pieces: Iterable[Piece]) -> Pile:
    return _pile(tuple(sorted(pieces)))


@lru_cache(maxsize=1 << 15)
def _pile(pieces: Pieces) -> Pile:
    pile = Pile(pieces)
    weights: dict[str, int] = {}
    for piece in pieces:
        weights[piece.colour] = weights.get(piece.colour, 0) + piece.weight
    pile.weights = weights
    pile.owner, pile.heaviest = _owner(weights)
    return pile


def _owner(weights: dict[str, int]) -> tuple[str | None, int]:
    """Rule 8: the colour with the greatest weight, and nobody on a tie; and that weight."""
    owner, greatest = None, 0
    for colour, weight in weights.items():
        if weight >= greatest:
            owner, greatest = (colour if weight > greatest else None), weight
    return owner, greatest


@lru_cache(maxsize=1 << 15)
def joined(pile: Pile, pieces: Pieces) -> Pile:
    return _pile(tuple(sorted(pile + pieces)))


EMPTY = pile_of(())
