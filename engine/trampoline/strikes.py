"""A move told as events, for explanations and drawings."""

from typing import NamedTuple

from .geometry import CENTRE
from .notation import Move, Throw
from .park import Park
from .pieces import Piece, Pieces, Pile
from .throws import transfer


class Flight(NamedTuple):
    pieces: Pieces
    cell: int


class Strike(NamedTuple):
    cell: int
    force: int
    striker: Pieces
    pile: Pile  # before the striker landed
    flights: tuple[Flight, ...]

    @property
    def thrown(self) -> Pieces:
        return tuple(sorted(piece for flight in self.flights for piece in flight.pieces))

    @property
    def stayed(self) -> Pieces:
        return tuple(piece for piece in self.pile if piece not in self.thrown)


def strikes(park: Park, move: Move) -> tuple[Strike, ...]:
    """The jump's strike, then the centre's if anything landed there."""
    price = park.cost(move.jump) if move.jump else None
    if not (move.jump and price):
        return ()
    pile, centre = park.piles[move.jump.cell], park.piles[CENTRE]
    first = Strike(move.jump.cell, price.force, (park.piece(move.jump),), pile, _flights(pile, move.throw))
    passed_on = transfer(pile, price.force, move.throw, park.board.rulings)
    if not passed_on:
        return (first,)
    striker = next(flight.pieces for flight in first.flights if flight.cell == CENTRE)
    return first, Strike(CENTRE, passed_on[0], striker, centre, _flights(centre, move.second))


def _flights(pile: Pile, throw: Throw) -> tuple[Flight, ...]:
    return tuple(
        Flight((Piece(colour, weight),) if weight else pile.group(colour), cell) for colour, weight, cell in throw
    )
