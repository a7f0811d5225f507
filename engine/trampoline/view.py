"""What one seat may see of a game. Whatever is built from a View alone cannot give a secret away."""

from __future__ import annotations

from itertools import permutations
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from .board import Board
from .notation import Move
from .park import Park
from .pieces import Piece, Pieces, Piles
from .rounds import Round
from .setup import COLOURS

if TYPE_CHECKING:
    import networkx as nx


class Seen(NamedTuple):
    """A move that has been played, as everyone saw it."""

    seat: int
    before: Park  # a diagram
    move: Move
    piles: Piles  # after it


class View(NamedTuple):
    """Seats are counted from 0. A watcher has no seat, and no colour."""

    seat: int | None
    colour: str | None
    board: Board
    piles: Piles
    queues: tuple[Pieces, ...]
    savings: tuple[int, ...]  # by seat; counted from 0 if they were left out
    turn: int
    starter: int
    referee: int
    unseen: Pieces | None  # still to be dealt, sorted; None if nobody has said what is to come
    dealing: tuple[str, ...]  # the stacks' colours, in the order in which they lie
    past: tuple[Seen, ...]
    is_over: bool

    @classmethod
    def of(cls, park: Park, seat: int | None, past: tuple[Seen, ...] = ()) -> View:
        round_ = park.round
        unseen = sorted(Piece(colour, weight) for colour, weights in round_.stacks for weight in weights)
        return cls(
            seat=seat,
            colour=None if seat is None else park.players[seat],
            board=park.board,
            piles=park.piles,
            queues=round_.queues,
            savings=park.savings,
            turn=round_.turn,
            starter=round_.starter,
            referee=round_.referee,
            unseen=tuple(unseen) if round_.known else None,
            dealing=tuple(colour for colour, _ in round_.stacks),
            past=past,
            is_over=park.has_ended(),
        )

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(seen.move for seen in self.past)

    def diagram(self) -> Park:
        """The table with no players and no stacks, and the mover's savings: enough to draw it and to price jumps."""
        round_ = Round(self.queues, referee=self.referee, known=self.unseen == ())
        return Park(self.board, self.piles, round_, savings=(self.savings[self.turn],))

    def alone(self) -> Park:
        """The diagram with this seat as its only player."""
        return self.diagram()._replace(players=(self.colour or "",))

    def legal_moves(self) -> list[Move]:
        """The moves of the seat whose turn it is."""
        return [] if self.is_over else [move for move, _ in self.alone().moves()]

    def tiles(self) -> dict[str, str]:
        return self.diagram().tiles()

    def pieces(self) -> dict[str, list[str]]:
        return self.diagram().pieces()

    def owners(self) -> dict[str, str]:
        return self.diagram().owners()

    def graph(self) -> nx.Graph[str | int]:
        return self.diagram().graph()

    def rivals_colours(self) -> list[str]:
        """The colours that another seat may hold. One that had a triple while the game went on is nobody's."""
        tables = [seen.before for seen in self.past]
        if not self.is_over:
            tables.append(self.diagram())
        impossible = {self.colour, *(colour for table in tables for colour in table.triples())}
        shown = sorted({*self.diagram().colours(), *self.dealing} - impossible)
        # A position that was typed in may not show a player's colour at all.
        spare = [colour for colour in COLOURS if colour not in {*shown, *impossible}]
        return shown + spare[: max(len(self.savings) - (self.seat is not None) - len(shown), 0)]

    def sample(self, rng: Random) -> Park:
        """A whole position that fits all that this seat has seen, with the secrets drawn at random."""
        own, table = [] if self.colour is None else [self.colour], self.diagram()
        hands = list(permutations(self.rivals_colours(), len(self.savings) - len(own)))
        if self.is_over and not table.played_out():
            hands = [hand for hand in hands if table.triples().keys() & {*hand, *own}]
        hand, at = rng.choice(hands), self.seat or 0
        return self.if_they_hold((*hand[:at], *own, *hand[at:]), rng)

    def if_they_hold(self, players: tuple[str, ...], rng: Random) -> Park:
        """The whole position, with the stacks shuffled."""
        unseen = rng.sample(self.unseen or (), len(self.unseen or ()))
        stacks = tuple((colour, tuple(weight for of, weight in unseen if of == colour)) for colour in self.dealing)
        round_ = Round(self.queues, stacks, self.turn, self.starter, self.referee, self.unseen is not None)
        return Park(self.board, self.piles, round_, players, self.savings, ("",) * len(players))

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"seat {self.turn} to move"
        return f"<View of seat {self.seat} ({self.colour}): {state}, {self.diagram().counted()}>"
