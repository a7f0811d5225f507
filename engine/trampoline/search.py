"""Exact search for forced wins, with all colours and stacks open."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice

from .notation import PASS, Move
from .park import Outcome, Park
from .pruning import decisive_moves

_REMEMBERED = 4  # moves at each depth
_REPLIES_LOOKED_AT = 50  # for one that does not end the game itself


class Search:
    """Wins for a colour, by default the mover's. `tick` is called often, and may raise to end the search."""

    def __init__(self, park: Park, tick: Callable[[], None] = lambda: None, colour: str | None = None) -> None:
        self._park, self._me, self._tick = park, colour or park.mover, tick
        # At each depth, the moves that last settled a position. One of them often settles the next too.
        self._settled_by: defaultdict[int, list[Move]] = defaultdict(list)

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
        latest = self._settled_by[depth]
        for move, after in decisive_moves(park) if is_mine and turns == 1 else _likeliest_first(park, latest):
            if self.is_won(after, turns - is_mine, depth + 1) == is_mine:
                self._settled_by[depth] = [move, *(each for each in latest if each != move)][:_REMEMBERED]
                return is_mine
        return not is_mine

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


def _likeliest_first(park: Park, latest: list[Move]) -> Iterator[Outcome]:
    """Every move, after those of the `latest` that are legal here too."""
    for jump, throw, _ in latest:
        if jump and (price := park.price_if_legal(jump)):
            yield from islice(park.outcomes([(jump, price)], throw), 1)
    if jumps := sorted(park.jumps(), key=lambda each: each[1].force * len(park.piles[each[0].cell])):
        yield from park.outcomes(jumps)  # the quiet ones first, since they are the quickest to play
    else:
        yield PASS, park.after_pass()
