"""Judge a move that somebody calls: the outcomes that it stands for, or the rule that it breaks."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from .board import Rulings
from .geometry import CENTRE
from .jumps import Cost, Rule, broken_rule, cost_of_passing
from .notation import PASS, Jump, Landing, Move, Throw
from .park import Park
from .pieces import Pieces, Pile, Piles
from .strikes import strikes
from .throws import sets_thrown, throws

MOST_OUTCOMES = 10_000


class Allowed(NamedTuple):
    cost: Cost
    outcomes: list[tuple[Move, Park]]  # one more than MOST_OUTCOMES stands for "too many"


class Misthrow(NamedTuple):
    """The throw that was called, and what the strike allows."""

    called: Throw
    piles: Piles  # before it
    cell: int
    force: int | None  # None if nothing struck the centre
    loads: list[Pieces]


class Foul(NamedTuple):
    rule: Rule | Literal["ambiguous"]
    park: Park
    call: Move
    misthrow: Misthrow | None = None


def judge(park: Park, call: Move) -> Allowed | Foul:
    """A jump alone, or with its whole first throw, stands for every outcome that begins so."""
    jump = call.jump
    if park.over():
        return Foul("game-over", park, call)
    if jump is None:
        if park.can_jump():
            return Foul("must-jump", park, call)
        return Allowed(cost_of_passing(park.purse), [(PASS, park.after_pass())])
    if jump.place > len(park.round.queues[jump.point - 1]):
        return Foul("no-piece", park, call)
    price = park.cost(jump)
    if rule := broken_rule(park.piles[jump.cell], park.piece(jump).colour, price):
        return Foul(rule, park, call)
    assert price

    rulings = park.board.rulings
    first = _as_written(call.throw, park.piles[jump.cell], rulings) if call.throw or call.second else None
    outcomes = park.outcomes([(jump, price)], first)
    if call.second:
        second = _as_written(call.second, park.piles[CENTRE], rulings)
        outcomes = (outcome for outcome in outcomes if outcome[0].second == second)
    if found := list(islice(outcomes, MOST_OUTCOMES + 1)):
        return Allowed(price, found)
    return Foul("throw", park, call, _misthrow(park, call, jump, price, first or ()))


def _as_written(called: Throw, pile: Pile, rulings: Rulings) -> Throw:
    """A lone piece may be called with or without its weight."""

    def written(landing: Landing) -> Landing:
        group = pile.group(landing.colour)
        if len(group) == 1 and landing.weight in (0, group[0].weight):
            return landing._replace(weight=group[0].weight if rulings.groups == "apart" else 0)
        return landing

    return tuple(sorted(map(written, called)))


def _misthrow(park: Park, call: Move, jump: Jump, price: Cost, first: Throw) -> Misthrow:
    rulings = park.board.rulings
    ways = throws(park.piles, jump.cell, price.force, rulings, (park.piece(jump),))
    landed = dict(ways).get(first)
    if landed is None:
        return Misthrow(call.throw, park.piles, jump.cell, price.force, sets_thrown(park.piles[jump.cell], ways))
    for strike in strikes(park, Move(jump, first))[1:]:
        ways = throws(landed, CENTRE, strike.force, rulings, spared=strike.striker[0].colour)
        return Misthrow(call.second, landed, CENTRE, strike.force, sets_thrown(strike.pile, ways))
    return Misthrow(call.second, landed, CENTRE, None, [])


def play(park: Park, call: Move) -> tuple[Move, Park] | Foul:
    """The one outcome that a call stands for."""
    verdict = judge(park, call)
    if isinstance(verdict, Foul):
        return verdict
    return verdict.outcomes[0] if len(verdict.outcomes) == 1 else Foul("ambiguous", park, call)


def count_outcomes(park: Park, jumps: Iterable[tuple[Jump, Cost]]) -> Iterator[int | None]:
    """How many outcomes each jump has, or None past MOST_OUTCOMES."""
    counts: dict[tuple[int, int], int] = {}
    for jump, price in jumps:
        # The count does not depend on the jumper, nor on force beyond all there is to throw.
        enough = sum(piece.weight for piece in park.piles[jump.cell] + park.piles[CENTRE])
        key = jump.cell, min(price.force, enough)
        if key not in counts:
            counts[key] = sum(1 for _ in islice(park.outcomes([(jump, price)]), MOST_OUTCOMES + 1))
        yield counts[key] if counts[key] <= MOST_OUTCOMES else None
