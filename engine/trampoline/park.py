"""A position of Trampoline Park, and the moves that lead on from it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, groupby
from typing import TYPE_CHECKING, NamedTuple

from ruleskit.engine.undecided import Undecided, settled

from . import scoring
from .board import BLANK, Board, Tile, Triple
from .geometry import CELLS, park_graph
from .jumps import Cost, Rule, broken_rules, closed_by, cost_of_passing, price_list
from .notation import PASS, Jump, Move, Throw, make
from .pieces import EMPTY, Piece, Piles, pile_of
from .rounds import Round
from .standing import standing
from .throws import cascades

if TYPE_CHECKING:
    import networkx as nx

_EVERYWHERE = frozenset(range(len(CELLS)))
_A_DIAGRAMS_MOVER = frozenset({0})


class Park(NamedTuple):
    """An immutable position. With no players it is a diagram, whose mover is nobody in particular.

    What rests on a fact that was left out raises Undecided.
    """

    board: Board = Board()
    piles: Piles = (EMPTY,) * len(CELLS)
    round: Round = Round()
    players: tuple[str, ...] = ()  # their colours, in seat order
    savings: tuple[int, ...] = (0,)  # for each seat, or for a diagram's mover
    names: tuple[str, ...] = ()  # for each seat; empty if it has none
    unknown_savings: frozenset[int] = frozenset()  # seats that have at least their `savings`, and perhaps more

    def graph(self) -> nx.Graph[str | int]:
        """Tiles and jump points, with `neighbour` edges and with `reach` edges that have a `distance`."""
        graph, tiles = park_graph(self.board.rules.reach), self.tiles()
        for name, pile in zip(CELLS, self.piles, strict=True):
            graph.add_node(name, tile=tiles.get(name), pieces=[str(piece) for piece in pile], owner=pile.owner)
        for point, queue in enumerate(self.round.queues, 1):
            graph.add_node(point, queue=[str(piece) for piece in queue])
        return graph

    def __repr__(self) -> str:
        to_move = f"{self.mover} to move" if self.players else "no players"
        winners = standing(self).winners
        ended = f"won by {' and '.join(winners)}" if isinstance(winners, list) else "over"
        state = ended if self.players and self.has_ended() else to_move
        return f"<Park: {state}, {self.counted()}>"

    def counted(self) -> str:
        return f"{sum(map(len, self.piles))} on the tiles, {sum(map(len, self.round.queues))} waiting"

    def tiles(self) -> dict[str, str]:
        """Each cell's colour and letter. Blank tiles are left out."""
        return {name: str(tile) for name, tile in zip(CELLS, self.board.tiles, strict=True) if tile != BLANK}

    def pieces(self) -> dict[str, list[str]]:
        """Empty cells are left out."""
        return {name: list(map(str, pile)) for name, pile in zip(CELLS, self.piles, strict=True) if pile}

    def owners(self) -> dict[str, str]:
        """The colour that owns each cell. Empty and tied cells are left out."""
        return {name: pile.owner for name, pile in zip(CELLS, self.piles, strict=True) if pile.owner}

    def owned_by(self, colour: str) -> set[int]:
        return {cell for cell, pile in enumerate(self.piles) if pile.owner == colour}

    def scores(self) -> dict[str, int]:
        """Each player's points if the game ended now; in a diagram, each colour's."""
        return {colour: settled(score.points) for colour, score in standing(self).scores.items()}

    def winners(self) -> list[str]:
        """Who has won. Empty while the game goes on."""
        if self.unknown_savings or not (self.players and self.board.is_whole):
            return settled(standing(self).winners)
        return self.with_triple() or (self.counts()[-1].leaders if self.played_out() else [])

    def over(self) -> bool:
        return self.has_ended() if self.players and self.board.is_whole else settled(standing(self).over)

    def moves(self) -> Iterator[Outcome]:
        """Every legal move, with the position after it. With savings left out, those that are sure to be paid for."""
        if self.has_ended():
            return iter(())
        if self.board.unplaced:
            raise Undecided("tiles")
        if first := next(jumps := self.jumps(), None):
            return self.outcomes(chain([first], jumps))
        if self.savings_that_forbid_a_pass():
            raise Undecided("savings")
        return iter([(PASS, self.after_pass())])

    def left_out(self) -> list[str]:
        """The facts about the table that were not given, by their keys in a file."""
        given = {"players": self.players, "savings": not self.unknown_savings, "stacks": self.round.known}
        return [fact for fact, is_given in (given | {"tiles": self.board.is_whole}).items() if not is_given]

    @property
    def knows_who_plays(self) -> bool:
        return bool(self.players) or self.board.all_held

    @property
    def knows_movers_savings(self) -> bool:
        return self.round.turn not in self.unknown_savings

    def knows_savings_of(self, colour: str) -> bool:
        return self.players.index(colour) not in self.unknown_savings if self.players else self.board.all_held

    @property
    def mover(self) -> str | None:
        return self.players[self.round.turn] if self.players else None

    @property
    def movers_savings(self) -> int:
        return self.savings[self.round.turn]

    def with_movers_savings(self, savings: int, *, or_more: bool = False) -> Park:
        seat = self.round.turn
        unknown = self.unknown_savings | {seat} if or_more else self.unknown_savings - {seat}
        return self._replace(
            savings=(*self.savings[:seat], savings, *self.savings[seat + 1 :]), unknown_savings=unknown
        )

    def with_pile(self, cell: int, pieces: Iterable[Piece]) -> Park:
        return self._replace(piles=(*self.piles[:cell], pile_of(pieces), *self.piles[cell + 1 :]))

    def with_rules(self, **rules: object) -> Park:
        ruled = self.board.rules._replace(**rules)  # type: ignore[arg-type]
        return self._replace(board=replace(self.board, rules=ruled, unchosen=self.board.unchosen.difference(rules)))

    def with_every_ruling_chosen(self) -> Park:
        """The park with the readings in force as its own, so that it means the same under any box."""
        return self.with_rules(**self.board.rules.rulings())

    def with_unplaced(self, tiles: Mapping[int, Tile]) -> Park:
        """The park with these tiles, which lie nobody knows where, shown on these cells."""
        shown = tuple(tiles.get(cell, tile) for cell, tile in enumerate(self.board.tiles))
        return self._replace(board=replace(self.board, tiles=shown, unplaced=self.board.unplaced.union(tiles)))

    def colours(self) -> list[str]:
        """Every colour in the position."""
        pieces = (piece.colour for place in (*self.piles, *self.round.queues) for piece in place)
        return list(dict.fromkeys([*self.players, *pieces, *dict(self.round.stacks)]))

    def contenders(self) -> list[str]:
        return list(self.players) or self.colours()

    def from_the_mover(self) -> list[str]:
        """The contenders in seat order, counting from the one whose turn it is."""
        contenders = self.contenders()
        return contenders[self.round.turn :] + contenders[: self.round.turn]

    def triples(self) -> dict[str, Triple]:
        return scoring.triples(self.piles, self.board.triples)

    def with_triple(self) -> list[str]:
        """Who wins by a triple: the first from the mover on who has one; in a diagram, all who do."""
        triples = self.triples()
        if not triples:
            return []
        if not self.players:
            return list(triples)
        return [colour for colour in self.from_the_mover() if colour in triples][:1]

    def winning_cells(self) -> list[int]:
        """The cells of each triple that wins."""
        return [cell for colour in self.with_triple() for cell in self.triples()[colour]]

    def played_out(self) -> bool:
        """Whether every piece has entered, or none of those left has a tile open to it."""
        if not self.round.known or self.round.stacked():
            return False
        return all(
            closed_by(self.piles[cell], piece.colour, self.board.rules.capacity) and cell not in self.board.unplaced
            for point, _, piece in self.round.waiting()
            for cell in self.board.distances[point]
        )

    def has_ended(self) -> bool:
        """Whether the facts that were given have ended the game. If not, a move may be made."""
        return bool(self.with_triple() and self.knows_who_plays) or self.played_out()

    def leaders(self) -> tuple[list[str], scoring.DecidedBy]:
        """Who would win if the game ended now, and by what."""
        leaders, decided_by, _ = standing(self).lead
        return settled(leaders), settled(decided_by)

    def counts(self, points: dict[str, int] | None = None) -> list[scoring.Count]:
        """The points, and each tie-break that they call for."""
        points = points or {colour: scoring.score(self.board, self.piles, colour) for colour in self.contenders()}
        return scoring.counts(points, self.piles, dict(zip(self.players, self.savings, strict=False)))

    def piece(self, jump: Jump) -> Piece:
        return self.round.queues[jump.point - 1][jump.place - 1]

    def cost(self, jump: Jump) -> Cost | None:
        """None if the cell is out of reach."""
        distance = self.board.distances[jump.point].get(jump.cell)
        if distance is None:
            return None
        return price_list(self.board.rules)(self.piece(jump).weight, distance, jump.place - 1, self.movers_savings)

    def broken_rules(self, jump: Jump) -> tuple[Rule, ...]:
        if not self.round.has_piece(jump.point, jump.place):
            return ("no-piece",)
        if jump.cell not in _EVERYWHERE:
            return ("reach",)
        return broken_rules(self.board.rules, self.piles[jump.cell], self.piece(jump).colour, self.cost(jump))

    def price_if_legal(self, jump: Jump) -> Cost | None:
        price = self.cost(jump) if self.round.has_piece(jump.point, jump.place) else None
        is_legal = price and not broken_rules(self.board.rules, self.piles[jump.cell], self.piece(jump).colour, price)
        return price if is_legal else None

    def jumps(self, onto: Container[int] = _EVERYWHERE, colour: str = "") -> Iterator[tuple[Jump, Cost]]:
        """Every jump that rules 1 to 4 and 6 allow, whether or not the game is over; or only one colour's."""
        piles, had = self.piles, self.movers_savings
        cost, capacity = price_list(self.board.rules), self.board.rules.capacity
        for point, queue in enumerate(self.round.queues, 1):
            reach = self.board.distances[point].items()
            for ahead, piece in enumerate(queue):
                for cell, distance in reach if colour in ("", piece.colour) else ():
                    if cell in onto and not closed_by(piles[cell], piece.colour, capacity):
                        price = cost(piece.weight, distance, ahead, had)
                        if price.savings < 0:
                            break  # the rest are no nearer
                        yield make(Jump, (point, ahead + 1, cell)), price

    def _of_the_foremost(self) -> Iterator[Jump]:
        """Passing lets the queues grow long, so of equal pieces only the foremost one's jumps are tried."""
        for point, queue in enumerate(self.round.queues, 1):
            for piece in set(queue):
                yield from (Jump(point, queue.index(piece) + 1, cell) for cell in self.board.distances[point])

    def can_jump(self) -> bool:
        return any(map(self.price_if_legal, self._of_the_foremost()))

    def savings_that_forbid_a_pass(self) -> int | None:
        """For a mover who cannot jump on the savings that are known of: the least with which they could."""
        if self.knows_movers_savings:
            return None
        prices = (self.cost(jump) for jump in self._of_the_foremost() if self.broken_rules(jump) == ("energy",))
        return min((price.savings_needed for price in prices if price), default=None)

    def outcomes(self, jumps: Iterable[tuple[Jump, Cost]], first: Throw | None = None) -> Iterator[Outcome]:
        """Every way to finish these legal jumps, or those that begin with `first`, and the position after."""
        board, before, round_, players, _, names, _ = self
        unknown = self._unknown_savings_after()
        next_turn = self._next_turn(round_)  # a deal joins the backs of the queues, so every place stays as it is
        for (point, place), of_one_piece in groupby(jumps, _place_in_queue):
            jumper = (round_.queues[point - 1][place - 1],)
            onward = next_turn.without(point, place)
            for jump, price in of_one_piece:
                savings = self._savings_after(price)
                for move, piles in cascades(before, jump, jumper, price.force, board.rules, first):
                    # A triple ends the game with the turn still the mover's, and nothing more dealt.
                    is_won = scoring.gives_a_triple(move, before, piles, board, players)
                    after = round_.without(point, place) if is_won else onward
                    yield move, make(Park, (board, piles, after, players, savings, names, unknown))

    def after(self, move: Move) -> Park:
        """The park after a whole move that is known to be legal."""
        price = move.jump and self.cost(move.jump)
        if not (move.jump and price):
            return self.after_pass()
        return next(after for each, after in self.outcomes([(move.jump, price)], move.throw) if each == move)

    def cost_of_passing(self) -> Cost:
        return cost_of_passing(self.board.rules, self.movers_savings)

    def after_pass(self) -> Park:
        savings, unknown = self._savings_after(self.cost_of_passing()), self._unknown_savings_after()
        return self._replace(savings=savings, unknown_savings=unknown, round=self._next_turn(self.round))

    def _savings_after(self, price: Cost) -> tuple[int, ...]:
        savings = [*self.savings]
        savings[self.round.turn] = price.savings if self.players else 0
        return tuple(savings)

    def _unknown_savings_after(self) -> frozenset[int]:
        """A diagram's next mover is somebody else."""
        return self.unknown_savings if self.players else _A_DIAGRAMS_MOVER

    def _next_turn(self, round_: Round) -> Round:
        return round_.next_turn(len(self.players)) if self.players else round_


Outcome = tuple[Move, Park]  # a move, and the position after it


def _place_in_queue(priced: tuple[Jump, Cost]) -> tuple[int, int]:
    return priced[0][:2]
