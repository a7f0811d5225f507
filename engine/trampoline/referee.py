"""Judge a move that somebody calls: the outcomes that it stands for, or the rule that it breaks."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from ruleskit.engine.undecided import Undecided

from .geometry import CENTRE
from .jumps import Cost, Rule
from .misthrows import Misthrow, misthrow
from .notation import PASS, Jump, Landing, Move, Throw
from .park import Outcome, Park
from .pieces import Pile
from .rules import Rules
from .throws import throws

MOST_OUTCOMES = 10_000


class Allowed(NamedTuple):
    cost: Cost
    outcomes: list[Outcome]  # one more than MOST_OUTCOMES stands for "too many"


class Foul(NamedTuple):
    rule: Rule | Literal["ambiguous"]
    park: Park
    call: Move
    misthrow: Misthrow | None = None


def judge(park: Park, call: Move) -> Allowed | Foul:
    """A jump alone, or with its whole first throw, stands for every outcome that begins so.

    Raises Undecided if a fact that was left out would say whether it is legal.
    """
    if park.has_ended():
        return Foul("game-over", park, call)
    if park.board.unplaced:
        raise Undecided("tiles")
    verdict = as_if_paid(park, call)
    if isinstance(verdict, Allowed) and not park.knows_movers_savings:
        needs_more = verdict.cost.had > park.movers_savings
        if needs_more or (call == PASS and park.savings_that_forbid_a_pass()):
            raise Undecided("savings")
    return verdict


def as_if_paid(park: Park, call: Move) -> Allowed | Foul:
    """A mover whose savings were left out is taken to have just enough."""
    jump = call.jump
    if jump is None:
        if park.can_jump():
            return Foul("must-jump", park, call)
        if call != PASS:
            return Foul("throw", park, call)
        return Allowed(park.cost_of_passing(), [(PASS, park.after_pass())])
    park = with_enough_saved(park, jump)
    if broken := park.broken_rules(jump):
        return Foul(broken[0], park, call)

    price, written = park.cost(jump), _as_written(park, call)
    assert price
    outcomes = park.outcomes([(jump, price)], written.throw if call.throw or call.second else None)
    if call.second:
        outcomes = (outcome for outcome in outcomes if outcome[0] == written)
    if found := list(islice(outcomes, MOST_OUTCOMES + 1)):
        return Allowed(price, found)
    return Foul("throw", park, call, misthrow(park, written, price))


def with_enough_saved(park: Park, jump: Jump) -> Park:
    """Savings that were given stay as they are."""
    price = not park.knows_movers_savings and park.round.has_piece(jump.point, jump.place) and park.cost(jump)
    return park.with_movers_savings(price.savings_needed, or_more=True) if price and price.lacking else park


def play(park: Park, call: Move) -> Outcome | Foul:
    """The one outcome that a call stands for."""
    return only_outcome(park, call, judge(park, call))


def only_outcome(park: Park, call: Move, verdict: Allowed | Foul) -> Outcome | Foul:
    if isinstance(verdict, Foul):
        return verdict
    return verdict.outcomes[0] if len(verdict.outcomes) == 1 else Foul("ambiguous", park, call)


def continuations(park: Park, begun: Move) -> list[Move]:
    """Half a move, with each landing that may come next. Empty if it is whole, or leads nowhere."""
    park = with_enough_saved(park, begun.jump) if begun.jump else park
    if not begun.jump or park.has_ended() or park.board.unplaced or park.broken_rules(begun.jump):
        return []
    jump, price, begun = begun.jump, park.cost(begun.jump), _as_written(park, begun)
    assert price
    firsts = [throw for throw, _ in throws(park.piles, jump.cell, price.force, park.board.rules, (park.piece(jump),))]
    if begun.throw not in firsts and not begun.second:
        return [Move(jump, throw) for throw in _one_landing_on(begun.throw, firsts)]
    seconds = [move.second for move, _ in park.outcomes([(jump, price)], begun.throw)]
    return [Move(jump, begun.throw, second) for second in _one_landing_on(begun.second, seconds)]


def _one_landing_on(begun: Throw, whole: Iterable[Throw]) -> Iterable[Throw]:
    return dict.fromkeys(throw[: len(begun) + 1] for throw in whole if throw[: len(begun)] == begun != throw)


def _as_written(park: Park, call: Move) -> Move:
    assert call.jump
    pile, centre, rules = park.piles[call.jump.cell], park.piles[CENTRE], park.board.rules
    return Move(call.jump, _throw_as_written(call.throw, pile, rules), _throw_as_written(call.second, centre, rules))


def _throw_as_written(called: Throw, pile: Pile, rules: Rules) -> Throw:
    """A lone piece may be called with or without its weight."""

    def written(landing: Landing) -> Landing:
        group = pile.group(landing.colour)
        if len(group) == 1 and landing.weight in (0, group[0].weight):
            return landing._replace(weight=group[0].weight if rules.groups == "apart" else 0)
        return landing

    return tuple(sorted(map(written, called)))


def count_outcomes(park: Park, jumps: Iterable[tuple[Jump, Cost]]) -> Iterator[int | None]:
    """How many outcomes each jump has, or None past MOST_OUTCOMES."""
    counts: dict[tuple[int, int], int] = {}
    for jump, price in jumps:
        # The count does not depend on the jumper, nor on force beyond all there is to throw.
        enough = sum(piece.weight for piece in park.piles[jump.cell] + park.piles[CENTRE])
        enough += park.board.rules.centre_loss
        key = jump.cell, min(price.force, enough)
        if key not in counts:
            counts[key] = sum(1 for _ in islice(park.outcomes([(jump, price)]), MOST_OUTCOMES + 1))
        yield counts[key] if counts[key] <= MOST_OUTCOMES else None


def is_disputed(foul: Foul) -> bool:
    """Whether another reading of a ruling would allow the move, or have other pieces thrown."""

    def must_throw(rules: Rules) -> object:
        verdict = as_if_paid(foul.park.with_rules(**rules.rulings()), foul.call)
        return verdict.misthrow.allowed if isinstance(verdict, Foul) and verdict.misthrow else None

    return foul.park.board.rules.dispute(must_throw)
