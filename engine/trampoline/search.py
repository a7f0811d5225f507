"""Exact search for forced wins, with all colours and stacks open."""

from collections.abc import Callable, Iterator
from itertools import islice

from .notation import PASS, Jump, Move
from .park import Outcome, Park
from .pruning import decisive_moves

_REPLIES_LOOKED_AT = 50  # for one that does not end the game itself


class Search:
    """Wins for a colour, by default the mover's. `tick` is called often, and may raise to end the search."""

    def __init__(self, park: Park, tick: Callable[[], None] = lambda: None, colour: str | None = None) -> None:
        self._park, self._me, self._tick = park, colour or park.mover, tick
        # At each depth, the jump that last settled a position. It often settles the next one too.
        self._settled_by: dict[int, Jump | None] = {}

    def wins(self, turns: int) -> Iterator[Outcome]:
        """Every move after which the mover is sure to be the only winner within `turns` turns of their own."""
        if not self._park.has_ended():
            # Wins in 1 first, so that a deep search that runs out of time cannot hide them.
            yield from (each for each in decisive_moves(self._park) if self.is_won(each[1], 0))
            if turns > 1:
                going_on = (each for each in self._park.moves() if not each[1].has_ended())
                yield from (each for each in going_on if self.is_won(each[1], turns - 1))

    def is_won(self, park: Park, turns: int, depth: int = 0) -> bool:
        """Whether the win is made, or is sure with `turns` more turns of one's own."""
        self._tick()
        if winners := park.winners():
            return winners == [self._me]
        if not turns:
            return False
        # One winning move of one's own settles it, and so does one reply that spoils the win.
        is_mine = park.mover == self._me
        for move, after in self._moves(park, self._settled_by.get(depth), is_last=is_mine and turns == 1):
            if self.is_won(after, turns - is_mine, depth + 1) == is_mine:
                self._settled_by[depth] = move.jump
                return is_mine
        return not is_mine

    def _moves(self, park: Park, first: Jump | None, *, is_last: bool) -> Iterator[Outcome]:
        if first and (price := park.price_if_legal(first)):
            yield next(park.outcomes([(first, price)]))
        if is_last:
            yield from decisive_moves(park)
        elif jumps := sorted(park.jumps(), key=lambda each: each[1].force * len(park.piles[each[0].cell])):
            yield from park.outcomes(jumps)  # the quiet ones first, since they are the quickest to play
        else:
            yield PASS, park.after_pass()

    def line(self, park: Park, turns: int) -> Iterator[tuple[Park, Move]]:
        """One way in which a position that `is_won` plays out: each move, with the position before it."""
        while not park.over():
            if park.mover == self._me:
                soonest = (each for left in range(turns) for each in park.moves() if self.is_won(each[1], left))
                (move, after), turns = next(soonest), turns - 1
            else:
                move, after = min(islice(park.moves(), _REPLIES_LOOKED_AT), key=lambda each: each[1].over())
            yield park, move
            park = after
