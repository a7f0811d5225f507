"""Triples, points and tie-breaks."""

from collections.abc import Container, Iterable, Mapping
from typing import Literal, NamedTuple

from .board import Board, Triple
from .geometry import CENTRE
from .notation import Move
from .pieces import Piles

DecidedBy = Literal["triple", "points", "tiles", "savings", "shared"]
ScoredAs = Literal["centre", "paired", "lone"]


class Holding(NamedTuple):
    """A tile that a colour owns, and why it is worth what it is."""

    cell: int
    scored_as: ScoredAs
    points: int
    partners: tuple[int, ...]  # the owner's other tiles of its colour or letter


def triples(piles: Piles, among: Iterable[Triple]) -> dict[str, Triple]:
    """Each colour that owns all of one of these triples, and that triple."""
    owned = {}
    for triple in among:
        owner = piles[triple[0]].owner
        if owner and owner == piles[triple[1]].owner and all(piles[cell].owner == owner for cell in triple[2:]):
            owned[owner] = triple
    return owned


def gives_a_triple(move: Move, before: Piles, after: Piles, board: Board, players: Container[str]) -> bool:
    """Whether a move gives a player one. It would have a tile that changed hands, so only those are looked at."""
    for arrival in (move.jump,) + move.throw + move.second if move.jump else ():  # noqa: RUF005 (faster)
        owner = after[arrival.cell].owner
        if owner in players and owner != before[arrival.cell].owner and triples(after, board.triples_of[arrival.cell]):
            return True
    return False


def holdings(board: Board, piles: Piles, colour: str) -> list[Holding]:
    rules, owned = board.rules, []
    points = {"centre": rules.centre_points, "paired": rules.paired_points, "lone": rules.lone_points}
    for cell, pile in enumerate(piles):
        if pile.owner == colour:
            partners = [other for other in board.kin(cell) if piles[other].owner == colour]
            scored_as: ScoredAs = "centre" if cell == CENTRE else "paired" if partners else "lone"
            owned.append(Holding(cell, scored_as, points[scored_as], tuple(partners)))
    return owned


def score(board: Board, piles: Piles, colour: str) -> int:
    return sum(holding.points for holding in holdings(board, piles, colour))


def tiles_stood_on(piles: Piles, colour: str) -> int:
    return sum(colour in pile.weights for pile in piles)


class Count(NamedTuple):
    """One step of finding the winner: what was counted for those still level, and who has most."""

    of: Literal["points", "tiles", "savings"]
    numbers: dict[str, int]

    @property
    def leaders(self) -> list[str]:
        most = max(self.numbers.values(), default=0)
        return [colour for colour, number in self.numbers.items() if number == most]

    @property
    def decided_by(self) -> DecidedBy:
        """What decided the game, if this count is the last."""
        return self.of if len(self.leaders) == 1 else "shared"


def counts(points: dict[str, int], piles: Piles, savings: Mapping[str, int]) -> list[Count]:
    """Who wins without a triple: most points, then pieces on most tiles, then most savings."""
    made = [Count("points", points)]
    if len(level := made[-1].leaders) != 1:
        made.append(Count("tiles", {colour: tiles_stood_on(piles, colour) for colour in level}))
    if len(level := made[-1].leaders) != 1:
        made.append(Count("savings", {colour: savings.get(colour, 0) for colour in level}))
    return made
