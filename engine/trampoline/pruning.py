"""The moves that might win at once, so that the search need not try the others.

No winning move is ever left out. Many that are kept do not win, and the search finds that out.
"""

from collections.abc import Iterator

from .geometry import CELLS, CENTRE, NEIGHBOURS
from .jumps import Cost, closed_by
from .notation import Jump
from .park import Outcome, Park

Cells = frozenset[int]

_NOWHERE, _EVERYWHERE = Cells(), Cells(range(len(CELLS)))
_ROUND_THE_CENTRE = Cells(NEIGHBOURS[CENTRE])
_UNLIMITED = 1 << 20
# The cells that a jump onto each cell can change: itself, its neighbours, and wherever the centre throws.
_CHANGED_BY = [
    Cells({cell, *NEIGHBOURS[cell], *(_ROUND_THE_CENTRE if cell in _ROUND_THE_CENTRE else ())})
    for cell in range(len(CELLS))
]
# The other way round: for each cell, those onto which a jump cannot change it.
_SAFE_FROM = [Cells(cell for cell in _EVERYWHERE if safe not in _CHANGED_BY[cell]) for safe in range(len(CELLS))]


def decisive_moves(park: Park) -> Iterator[Outcome]:
    """The moves that might give the mover a triple, or end the game."""
    ending = _where_a_jump_might_end_the_game(park)
    if ending and not park.can_jump():
        return park.moves()
    return park.outcomes(_jumps_worth_trying(park, anyway=ending))


def might_make_a_triple(park: Park) -> Iterator[Outcome]:
    return park.outcomes(_jumps_worth_trying(park, anyway=_NOWHERE))


def _jumps_worth_trying(park: Park, anyway: Cells) -> Iterator[tuple[Jump, Cost]]:
    """First the cells where the best jump imaginable might make a triple, then the real jumps onto those."""
    mover = _Mover(park)
    cells = anyway | {cell for cell in mover.footholds() if mover.might_complete(cell, _UNLIMITED, _UNLIMITED)}
    for jump, price in park.jumps(cells) if cells else ():
        own_weight = price.weight if park.piece(jump).colour == mover.colour else 0
        if jump.cell in anyway or mover.might_complete(jump.cell, own_weight, price.force):
            yield jump, price


class _Mover:
    """The mover's weight on each tile, and the triples that are within a jump, with the tiles that they lack."""

    def __init__(self, park: Park) -> None:
        self.colour = colour = park.mover or ""
        self._piles, self._rules = park.piles, park.board.rules
        self._weights = [pile.weights.get(colour, 0) for pile in park.piles]
        owned = park.owned_by(colour)
        # The jumper or the group that it throws gains one tile, and the group that the centre throws one more.
        most = 1 + bool(self._weights[CENTRE]) if self._rules.groups == "together" else _UNLIMITED
        self._triples = [(each, lacking) for each in park.board.triple_sets if len(lacking := each - owned) <= most]

    def footholds(self) -> set[int]:
        """Where a jump could matter at all: on a triple's last tile, or where it can move the mover's pieces."""
        if not self._triples:
            return set()
        last_tiles = {cell for _, lacking in self._triples if len(lacking) == 1 for cell in lacking}
        stood_on = {cell for cell, weight in enumerate(self._weights) if weight}
        return last_tiles | stood_on | (_ROUND_THE_CENTRE if CENTRE in stood_on else _NOWHERE)

    def might_complete(self, cell: int, own_weight: int, force: int) -> bool:
        """Whether a jump that brings this much of the mover's weight, with this force, might make a triple."""
        weights, in_reach = self._weights, _CHANGED_BY[cell]
        can_strike_the_centre = cell in _ROUND_THE_CENTRE and self._piles[cell]
        lifts_the_centre = can_strike_the_centre and weights[CENTRE] <= force - self._rules.centre_loss
        off_the_centre = weights[CENTRE] if lifts_the_centre else 0
        for triple, lacking in self._triples:
            if not lacking <= in_reach:
                continue
            if cell in lacking and not self._might_hold(cell, weights[cell] + own_weight + off_the_centre, force):
                continue
            # The mover's group cannot leave a tile of the triple, unless the centre throws another in its place.
            can_leave = weights[cell] <= force and (off_the_centre or cell not in triple)
            if self._might_land(lacking - {cell}, cell, weights[cell] if can_leave else 0, off_the_centre):
                return True
        return False

    def _might_hold(self, cell: int, held: int, force: int) -> bool:
        """Whether the force can throw off every group that is as heavy as the mover's."""
        rivals = self._piles[cell].weights.items()
        in_the_way = sum(weight for colour, weight in rivals if weight >= held and colour != self.colour)
        return held > 0 and in_the_way <= force

    def _might_land(self, cells: Cells, struck: int, off_the_tile: int, off_the_centre: int) -> bool:
        """Whether the mover's thrown pieces might outweigh what is on all of these cells."""
        if self._rules.groups == "together" and len(cells) > bool(off_the_tile) + bool(off_the_centre):
            return False
        for cell in cells:
            arriving = off_the_tile if cell in NEIGHBOURS[struck] else 0
            arriving += off_the_centre if cell in _ROUND_THE_CENTRE else 0
            if self._weights[cell] + arriving <= self._piles[cell].heaviest:
                return False
        return True


def _where_a_jump_might_end_the_game(park: Park) -> Cells:
    """Only one piece jumps, so the game goes on if two have an open tile that the jump cannot change."""
    round_, capacity = park.round, park.board.rules.capacity
    if not round_.known or any(len(weights) > 1 for _, weights in round_.stacks):
        return _NOWHERE
    # The jumps after which at least one, and at least two, of the waiting pieces are sure of an open tile.
    leave_one = leave_two = _NOWHERE
    for point, _, piece in round_.waiting():
        reach = park.board.distances[point]
        open_tiles = [cell for cell in reach if not closed_by(park.piles[cell], piece.colour, capacity)]
        leave_this = _NOWHERE.union(*[_SAFE_FROM[cell] for cell in open_tiles])
        leave_one, leave_two = leave_one | leave_this, leave_two | (leave_one & leave_this)
        if leave_two == _EVERYWHERE:
            break
    return _EVERYWHERE - leave_two
