"""A position of Trampoline Park, and the moves that lead on from it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from . import scoring
from .board import Board
from .geometry import CELLS, CENTRE, park_graph
from .jumps import Cost, closed_by, cost, cost_of_passing
from .notation import PASS, Jump, Move, Throw
from .pieces import EMPTY, Piece, Piles, pile_of
from .rounds import Round
from .throws import throws, transfer

if TYPE_CHECKING:
    import networkx as nx

# Twice as fast as a named tuple's own constructor, which matters once per move.
_make = tuple.__new__
_EVERYWHERE = frozenset(range(len(CELLS)))


class Park(NamedTuple):
    """An immutable position. With no players it is a diagram, whose mover is nobody in particular."""

    board: Board = Board()
    piles: Piles = (EMPTY,) * len(CELLS)
    round: Round = Round()
    players: tuple[str, ...] = ()  # their colours, in seat order
    savings: tuple[int, ...] = (0,)  # for each seat, or for a diagram's mover
    names: tuple[str, ...] = ()  # for each seat; empty if it has none

    def graph(self) -> nx.Graph[str | int]:
        """Tiles and jump points, with `neighbour` edges and with `reach` edges that have a `distance`."""
        graph = park_graph(self.board.rulings.reach)
        for name, tile, pile in zip(CELLS, self.board.tiles, self.piles, strict=True):
            graph.add_node(name, tile=str(tile), pieces=[str(piece) for piece in pile], owner=pile.owner)
        for point, queue in enumerate(self.round.queues, 1):
            graph.add_node(point, queue=[str(piece) for piece in queue])
        return graph

    def owners(self) -> dict[str, str]:
        """The colour that owns each cell. Empty and tied cells are left out."""
        return {name: pile.owner for name, pile in zip(CELLS, self.piles, strict=True) if pile.owner}

    def scores(self) -> dict[str, int]:
        """Each player's points if the game ended now; in a diagram, each colour's."""
        return {colour: scoring.score(self.board, self.piles, colour) for colour in self.contenders()}

    def winners(self) -> list[str]:
        """Who has won. Empty while the game goes on."""
        return self.with_triple() or (self.leaders()[0] if self.played_out() else [])

    def moves(self) -> Iterator[tuple[Move, Park]]:
        """Every legal move, with the position after it."""
        if self.over():
            return iter(())
        return self.outcomes(self.jumps()) if self.can_jump() else iter([(PASS, self.after_pass())])

    @property
    def mover(self) -> str | None:
        return self.players[self.round.turn] if self.players else None

    @property
    def purse(self) -> int:
        """The mover's savings."""
        return self.savings[self.round.turn]

    def with_purse(self, savings: int) -> Park:
        seat = self.round.turn
        return self._replace(savings=(*self.savings[:seat], savings, *self.savings[seat + 1 :]))

    def with_pile(self, cell: int, pieces: Iterable[Piece]) -> Park:
        return self._replace(piles=(*self.piles[:cell], pile_of(pieces), *self.piles[cell + 1 :]))

    def with_rulings(self, **rulings: object) -> Park:
        ruled = self.board.rulings._replace(**rulings)  # type: ignore[arg-type]
        return self._replace(board=Board(self.board.tiles, ruled))

    def colours(self) -> list[str]:
        """Every colour in the position."""
        pieces = (piece.colour for place in (*self.piles, *self.round.queues) for piece in place)
        return list(dict.fromkeys([*self.players, *pieces, *dict(self.round.stacks)]))

    def contenders(self) -> list[str]:
        return list(self.players or self.colours())

    def triples(self) -> dict[str, tuple[int, int, int]]:
        return scoring.triples(self.piles, self.board.triples)

    def with_triple(self) -> list[str]:
        """Who wins by a triple: the first from the mover on who has one; in a diagram, all who do."""
        triples = self.triples()
        if not (triples and self.players):
            return list(triples)
        from_mover = self.players[self.round.turn :] + self.players[: self.round.turn]
        return [colour for colour in from_mover if colour in triples][:1]

    def played_out(self) -> bool:
        """Whether every piece has entered, or none of those left has a tile open to it."""
        if not self.round.known or self.round.stacked():
            return False
        return all(
            closed_by(self.piles[cell], piece.colour)
            for point, _, piece in self.round.waiting()
            for cell in self.board.distances[point]
        )

    def over(self) -> bool:
        return bool(self.with_triple()) or self.played_out()

    def leaders(self) -> tuple[list[str], scoring.DecidedBy]:
        """Who would win if the game ended now, and by what."""
        if winners := self.with_triple():
            return winners, "triple"
        savings = dict(zip(self.players, self.savings, strict=False))
        return scoring.best(self.board, self.piles, self.contenders(), savings)

    def piece(self, jump: Jump) -> Piece:
        return self.round.queues[jump.point - 1][jump.place - 1]

    def cost(self, jump: Jump) -> Cost | None:
        """None if the cell is out of reach."""
        distance = self.board.distances[jump.point].get(jump.cell)
        if distance is None:
            return None
        return cost(self.piece(jump).weight, distance, jump.place - 1, self.purse, self.board.rulings.queue_force)

    def jumps(self, onto: Container[int] = _EVERYWHERE) -> Iterator[tuple[Jump, Cost]]:
        """Every jump that rules 1 to 4 and 6 allow, whether or not the game is over."""
        piles, purse, queue_force = self.piles, self.purse, self.board.rulings.queue_force
        for point, queue in enumerate(self.round.queues, 1):
            reach = [entry for entry in self.board.distances[point].items() if entry[0] in onto] if queue else ()
            for ahead, (colour, weight) in enumerate(queue if reach else ()):
                for cell, distance in reach:
                    if not closed_by(piles[cell], colour):
                        price = cost(weight, distance, ahead, purse, queue_force)
                        if price.savings < 0:
                            break  # the rest are no nearer
                        yield _make(Jump, (point, ahead + 1, cell)), price

    def can_jump(self) -> bool:
        return next(self.jumps(), None) is not None

    def outcomes(self, jumps: Iterable[tuple[Jump, Cost]], first: Throw | None = None) -> Iterator[tuple[Move, Park]]:
        """Every way to finish these legal jumps, or those that begin with `first`, and the position after."""
        board, before, round_, players, savings, names = self
        rulings, triples_of, seat, taken = board.rulings, board.triples_of, round_.turn, None
        for jump, price in jumps:
            cell, force = jump.cell, price.force
            if taken != jump[:2]:
                taken, jumper = jump[:2], (self.piece(jump),)
                halted = round_.without(*taken)
                onward = self._onward(halted)
            paid = (*savings[:seat], price.savings, *savings[seat + 1 :]) if players else (0,)
            for throw, landed in throws(before, cell, force, rulings, jumper):
                if first is not None and throw != first:
                    continue
                ways: Iterable[tuple[Throw, Piles]] = (((), landed),)
                if landed[CENTRE] is not before[CENTRE] and (strike := transfer(before[cell], force, throw, rulings)):
                    ways = throws(landed, CENTRE, strike[0], rulings, (), strike[1])
                for second, piles in ways:
                    # A triple ends the game with the turn still the mover's. A new one has a tile that changed hands.
                    after = onward
                    for changed in (jump,) + throw + second:  # noqa: RUF005 (faster)
                        at = changed[2]
                        owner = piles[at].owner
                        if owner in players and owner != before[at].owner and scoring.triples(piles, triples_of[at]):
                            after = halted
                    yield (_make(Move, (jump, throw, second)), _make(Park, (board, piles, after, players, paid, names)))

    def after_pass(self) -> Park:
        savings = cost_of_passing(self.purse).savings if self.players else 0
        return self.with_purse(savings)._replace(round=self._onward(self.round))

    def _onward(self, round_: Round) -> Round:
        return round_.next_turn(len(self.players)) if self.players else round_


Outcome = tuple[Move, Park]  # a move, and the position after it
