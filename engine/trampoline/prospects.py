"""Which moves might win at once. Every test here errs towards yes: it only saves the search from looking.

Sets of cells are bit masks.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from .geometry import CELLS, CENTRE, NEIGHBOURS
from .jumps import Cost, closed_by
from .notation import Jump, Move
from .park import Park

_CELLS = range(len(CELLS))
_UNLIMITED = 1 << 20


def _mask(cells: Iterable[int]) -> int:
    return sum({1 << cell for cell in cells})


_ALL = _mask(_CELLS)
_INNER = frozenset(NEIGHBOURS[CENTRE])
# The cells that a jump onto each cell can change.
_SHAKEN = [{cell, *NEIGHBOURS[cell], *(_INNER if cell in _INNER else ())} for cell in _CELLS]
_CANNOT_SHAKE = [_mask(cell for cell in _CELLS if other not in _SHAKEN[cell]) for other in _CELLS]


def decisive_moves(park: Park) -> Iterator[tuple[Move, Park]]:
    """The moves that might give the mover a triple, or end the game."""
    ending = _might_end_the_game(park)
    if ending and not park.can_jump():
        return park.moves()
    return park.outcomes(_promising(park, ending))


def might_make_a_triple(park: Park) -> Iterator[tuple[Move, Park]]:
    return park.outcomes(_promising(park, 0))


def _promising(park: Park, anyway: int) -> Iterator[tuple[Jump, Cost]]:
    hope = _Hope(park)
    cells = {cell for cell in _CELLS if anyway >> cell & 1 or hope.of(cell, _UNLIMITED, _UNLIMITED)}
    for jump, price in park.jumps(cells) if cells else ():
        own_weight = price.weight if park.piece(jump).colour == park.mover else 0
        if anyway >> jump.cell & 1 or hope.of(jump.cell, own_weight, price.force):
            yield jump, price


class _Hope:
    def __init__(self, park: Park) -> None:
        me = park.mover or ""
        self._piles = park.piles
        self._mine = [pile.weights.get(me, 0) for pile in park.piles]
        owned = sum([1 << cell for cell, pile in enumerate(park.piles) if pile.owner == me])
        self._lacking = [triple & ~owned for triple in _triple_masks(park.board.triples)]
        self._last_tiles = sum({lacking for lacking in self._lacking if lacking.bit_count() == 1})

    def of(self, cell: int, own_weight: int, force: int) -> bool:
        """Whether a jump that brings this much of the mover's weight, with this force, might make a triple."""
        piles, mine = self._piles, self._mine
        thrown = mine[cell] if mine[cell] <= force else 0
        passed_on = mine[CENTRE] if cell in _INNER and piles[cell] and mine[CENTRE] < force else 0
        gained = 0
        if thrown or passed_on:
            for other in _SHAKEN[cell]:
                brought = thrown * (other in NEIGHBOURS[cell]) + passed_on * (other in _INNER)
                if brought and mine[other] + brought > piles[other].heaviest:
                    gained |= 1 << other
        elif not self._last_tiles >> cell & 1:
            return False
        weight = mine[cell] + own_weight + passed_on
        if weight and (weight > piles[cell].heaviest or force >= piles[cell].heaviest):
            gained |= 1 << cell
        return bool(gained) and any(not lacking & ~gained for lacking in self._lacking)


@lru_cache(maxsize=16)
def _triple_masks(triples: tuple[tuple[int, int, int], ...]) -> list[int]:
    return list(map(_mask, triples))


def _might_end_the_game(park: Park) -> int:
    """The cells onto which a jump might leave no piece with a tile open to it."""
    round_ = park.round
    if not round_.known or any(len(weights) > 1 for _, weights in round_.stacks):
        return 0
    # One piece jumps, so the game goes on if two have a tile open that the jump cannot change.
    once = twice = 0
    for point, _, piece in round_.waiting():
        spared = 0
        for cell in park.board.distances[point]:
            if not closed_by(park.piles[cell], piece.colour):
                spared |= _CANNOT_SHAKE[cell]
        once, twice = once | spared, twice | once & spared
        if twice == _ALL:
            break
    return _ALL & ~twice
