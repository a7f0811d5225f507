"""Exact search for forced wins, with all colours and stacks open."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import islice

from .notation import PASS, Move
from .park import Outcome, Park
from .pruning import decisive_moves

_REMEMBERED = 4  # moves at each depth
_MOST_SETTLED = 60_000  # positions, which take about 40 MB
_REPLIES_LOOKED_AT = 50  # for one that does not end the game itself


class Search:
    """Wins for a colour, by default the mover's. `tick` is called often, and may raise to end the search."""

    def __init__(self, park: Park, tick: Callable[[], None] = lambda: None, colour: str | None = None) -> None:
        self._park, self._me, self._tick = park, colour or park.mover, tick
        # At each depth, the moves that last settled a position. One of them often settles the next too.
        self._settled_by: defaultdict[int, list[Move]] = defaultdict(list)
        self._settled: dict[Hashable, bool] = {}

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
        if turns == 1:
            return self._settle(park, turns, depth)
        # Two moves in a row often lead to one position in either order.
        if (position := (park.piles, park.round, park.savings, turns)) not in self._settled:
            if len(self._settled) >= _MOST_SETTLED:
                self._settled.clear()
            self._settled[position] = self._settle(park, turns, depth)
        return self._settled[position]

    def _settle(self, park: Park, turns: int, depth: int) -> bool:
        """One winning move of one's own settles a position, and so does one reply that spoils the win."""
        is_mine, latest = park.mover == self._me, self._settled_by[depth]
        is_last = is_mine and turns == 1
        for move, after in _likeliest_first(park, latest, is_last=is_last):
            if self.is_won(after, turns - is_mine, depth + 1) == is_mine:
                self._settled_by[depth] = [move, *(each for each in latest if each != move)][:_REMEMBERED]
                return is_mine
        if is_last:
            latest.clear()  # where wins are rare, looking for one is quicker than trying the old ones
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


def _likeliest_first(park: Park, latest: list[Move], *, is_last: bool) -> Iterator[Outcome]:
    """Those of the `latest` that are legal here too, and then every move that could matter."""
    for jump, throw, _ in latest:
        if jump and (price := park.price_if_legal(jump)):
            yield from islice(park.outcomes([(jump, price)], throw), 1)
    if is_last:
        yield from decisive_moves(park)
    elif jumps := sorted(park.jumps(), key=lambda each: each[1].force * len(park.piles[each[0].cell])):
        yield from park.outcomes(jumps)  # the quiet ones first, since they are the quickest to play
    else:
        yield PASS, park.after_pass()
