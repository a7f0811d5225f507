"""Exact search for forced wins, with all colours and stacks open."""

from collections.abc import Callable, Iterator

from .geometry import CELLS, CENTRE, NEIGHBOURS
from .jumps import Cost, is_open
from .notation import Jump, Move
from .park import Park
from .scoring import TRIPLE


def _mask(cells: tuple[int, ...]) -> int:
    return sum(1 << cell for cell in cells)


_ROUND = tuple(map(_mask, NEIGHBOURS))


class Search:
    """Wins for the mover of `park`. `tick` is called often, and may raise to end the search."""

    def __init__(self, park: Park, tick: Callable[[], None] = lambda: None) -> None:
        assert park.mover
        self._park, self._me, self._tick = park, park.mover, tick
        self._families = [_mask(cells) for cells in park.board.families.values()]

    def wins(self, turns: int) -> Iterator[tuple[Move, Park]]:
        """Every move after which the mover is sure to be the only winner within `turns` turns of their own."""
        return iter(()) if self._park.over() else self._winning(self._park, turns)

    def _winning(self, park: Park, turns: int) -> Iterator[tuple[Move, Park]]:
        by_triple_alone = turns == 1 and not self._may_play_out(park)
        for move, after in park.outcomes(self.promising(park)) if by_triple_alone else park.moves():
            if self.is_won(after, turns - 1):
                yield move, after

    def is_won(self, park: Park, turns: int) -> bool:
        """Whether the win is made, or sure with `turns` more turns of one's own."""
        self._tick()
        if winners := park.winners():
            return winners == [self._me]
        if not turns:
            return False
        if park.mover == self._me:
            return next(self._winning(park, turns), None) is not None
        return all(self.is_won(after, turns) for _, after in park.moves())

    def promising(self, park: Park) -> Iterator[tuple[Jump, Cost]]:
        """The jumps that might complete a triple: the rest cannot reach the tiles that one lacks."""
        me, piles = self._me, park.piles
        owned = sum([1 << cell for cell in range(len(CELLS)) if piles[cell].owner == me])
        # A tile is gained by landing on it, or by others leaving it where one stands.
        from_centre = (1 << CENTRE | _ROUND[CENTRE]) if me in piles[CENTRE].weights else 0
        for jump, price in park.jumps():
            cell, weights = jump.cell, piles[jump.cell].weights
            hope = owned
            if me in weights:
                hope |= 1 << cell | (_ROUND[cell] if weights[me] <= price.force else 0)
            elif park.piece(jump).colour == me:
                hope |= 1 << cell
            if weights and _ROUND[CENTRE] >> cell & 1:
                hope |= from_centre
            if hope != owned and any((hope & family).bit_count() >= TRIPLE for family in self._families):
                yield jump, price

    @staticmethod
    def _may_play_out(park: Park) -> bool:
        """Whether the next move might end the game on points. It errs towards yes."""
        round_ = park.round
        if not round_.known or any(len(weights) > 1 for _, weights in round_.stacks):
            return False
        # A move fills at most the jumper's tile and one for each piece that it throws.
        most_filled = 1 + max(map(len, park.piles)) + len(park.piles[CENTRE])
        roomy = 0
        for point, _, piece in round_.waiting():
            open_ = [cell for cell in park.board.distances[point] if is_open(park.piles[cell], piece)]
            roomy += len(open_) > most_filled
        return roomy < 2
