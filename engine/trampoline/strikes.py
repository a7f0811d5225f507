"""A move told as events, for explanations and drawings."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from .geometry import CENTRE
from .notation import Move, Throw
from .park import Park
from .pieces import Piece, Pieces, Pile
from .throws import Transfer, held_back, transfer


class Flight(NamedTuple):
    pieces: Pieces
    cell: int


class Strike(NamedTuple):
    cell: int
    force: int
    striker: Pieces
    pile: Pile  # before the striker landed
    flights: tuple[Flight, ...]
    transfer: Transfer | None = None  # how the centre came by its force

    @property
    def thrown(self) -> Pieces:
        return tuple(sorted(piece for flight in self.flights for piece in flight.pieces))

    @property
    def stayed(self) -> Pieces:
        return tuple(piece for piece in self.pile if piece not in self.thrown)

    @property
    def spared(self) -> str:
        return self.striker[0].colour

    def why_staying(self) -> dict[str, Literal["own-colour", "too-heavy", "force-used", "no-room"]]:
        """The reason for each colour that is not thrown."""
        thrown = {piece.colour for piece in self.thrown}
        return {
            colour: self._held_back([colour]) or ("force-used" if self._held_back([colour, *thrown]) else "no-room")
            for colour in self.pile.weights
            if colour not in thrown
        }

    def split_by(self, pieces: Pieces) -> list[str]:
        """The colours whose groups would be parted, if just these pieces were thrown."""
        colours = [piece.colour for piece in pieces]
        return [colour for colour in colours if colours.count(colour) < len(self.pile.group(colour))]

    def why_not(self, pieces: Pieces) -> Literal["own-colour", "split", "too-heavy", "too-few"]:
        """What is wrong with throwing these pieces, which are not the ones thrown."""
        held = self._held_back({piece.colour for piece in pieces})
        return "split" if held != "own-colour" and self.split_by(pieces) else held or "too-few"

    def _held_back(self, colours: Collection[str]) -> Literal["own-colour", "too-heavy", ""]:
        return held_back(colours, self.pile.weight_of(colours), self.force, self.spared)


def strikes(park: Park, move: Move) -> tuple[Strike, ...]:
    """The jump's strike, then the centre's if anything landed there."""
    price = park.cost(move.jump) if move.jump else None
    if not (move.jump and price):
        return ()
    pile, centre = park.piles[move.jump.cell], park.piles[CENTRE]
    first = Strike(move.jump.cell, price.force, (park.piece(move.jump),), pile, _flights(pile, move.throw))
    passed_on = transfer(pile, price.force, move.throw, park.board.rules)
    if not passed_on:
        return (first,)
    striker = next(flight.pieces for flight in first.flights if flight.cell == CENTRE)
    return first, Strike(CENTRE, passed_on.force, striker, centre, _flights(centre, move.second), passed_on)


def _flights(pile: Pile, throw: Throw) -> tuple[Flight, ...]:
    return tuple(
        Flight((Piece(colour, weight),) if weight else pile.group(colour), cell) for colour, weight, cell in throw
    )
