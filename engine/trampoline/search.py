"""Exact search for forced wins, with all colours and stacks open."""

from collections.abc import Callable, Iterator

from .park import Outcome, Park
from .pruning import decisive_moves


class Search:
    """Wins for the mover of `park`. `tick` is called often, and may raise to end the search."""

    def __init__(self, park: Park, tick: Callable[[], None] = lambda: None) -> None:
        self._park, self._me, self._tick = park, park.mover, tick

    def wins(self, turns: int) -> Iterator[Outcome]:
        """Every move after which the mover is sure to be the only winner within `turns` turns of their own."""
        if not self._park.over():
            # Wins in 1 first, so that a deep search that runs out of time cannot hide them.
            yield from self._winning(self._park, 1)
            if turns > 1:
                yield from (outcome for outcome in self._winning(self._park, turns) if not outcome[1].over())

    def is_won(self, park: Park, turns: int) -> bool:
        """Whether the win is made, or is sure with `turns` more turns of one's own."""
        self._tick()
        if winners := park.winners():
            return winners == [self._me]
        if not turns:
            return False
        if park.mover == self._me:
            return next(self._winning(park, turns), None) is not None
        return all(self.is_won(after, turns) for _, after in park.moves())

    def _winning(self, park: Park, turns: int) -> Iterator[Outcome]:
        for move, after in decisive_moves(park) if turns == 1 else park.moves():
            if self.is_won(after, turns - 1):
                yield move, after
