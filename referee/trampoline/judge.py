"""Questions about a park."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from time import monotonic

from ruleskit.engine.trampoline import jumps, referee, throws
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import pile_of
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES, Allowed, Foul
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.search import Search
from ruleskit.engine.undecided import Open, Undecided
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import DoSums, FindWins, ParkQuestion, ReplayGame, Survey, TryMove
from ruleskit.text.messages import say

from .answers import Illegal, Jumped, ParkAnswer, Position, Replayed, Sums, Unjudged, Wins


def ask(document: ParkDocument, question: ParkQuestion) -> ParkAnswer:
    answer = ask_unlimited(document, question)
    jumped = answer.as_if_paid if isinstance(answer, Unjudged) else answer
    if isinstance(jumped, Jumped) and len(jumped.outcomes) > MOST_OUTCOMES:
        facts = {"jump": jumped.call, "n": MOST_OUTCOMES}
        raise refuse(say("{jump} has more outcomes than the limit of {n}; give its throws too", **facts))
    return answer


def ask_unlimited(document: ParkDocument, question: ParkQuestion) -> ParkAnswer:
    """A jump that has too many outcomes to list comes back with one more than the limit."""
    if isinstance(question, DoSums):
        return sums(document.park.board.rules, question)
    game = Game(document.park)
    replayed = _replayed(game, document.moves)
    if not isinstance(replayed, Replayed) or isinstance(question, ReplayGame):
        return replayed
    park = replayed.park if question.savings is None else replayed.park.with_movers_savings(question.savings)
    match question:
        case Survey():
            return Position(park)
        case TryMove(call, _, unplaced):
            return try_move(park.with_unplaced(unplaced) if unplaced else park, call, game)
        case FindWins(turns, seconds):
            return wins(park, turns, seconds)


def replay(document: ParkDocument) -> Replayed | Illegal | Unjudged:
    return _replayed(Game(document.park), document.moves)


def _replayed(game: Game, calls: Sequence[Move]) -> Replayed | Illegal | Unjudged:
    try:
        foul = game.replay(calls)
    except Undecided as undecided:
        played = len(game.turns)
        return Unjudged(game.position, calls[played], undecided.missing[0], at=played + 1)
    return Illegal(foul, at=len(game.turns) + 1) if foul else Replayed(game.position, game.turns)


def try_move(park: Park, call: Move, game: Game | None = None) -> Jumped | Illegal | Unjudged:
    """`game` is the one that has led here, if one has."""
    try:
        verdict = game.judge(call, park) if game else referee.judge(park, call)
    except Undecided as undecided:
        [missing] = undecided.missing
        paid = referee.as_if_paid(park, call) if missing == "savings" else None
        return Unjudged(
            park, call, missing, as_if_paid=_jumped(park, call, paid) if isinstance(paid, Allowed) else None
        )
    return Illegal(verdict) if isinstance(verdict, Foul) else _jumped(park, call, verdict)


def _jumped(park: Park, call: Move, allowed: Allowed) -> Jumped:
    return Jumped(park, call, allowed.cost, tuple(allowed.outcomes))


def sums(rules: Rules, asked: DoSums) -> Sums:
    pile = pile_of(asked.onto)
    price = jumps.cost(rules, asked.weight, asked.distance, asked.ahead, asked.savings or 0)
    every = jumps.broken_rules(rules, pile, asked.colour, price)
    broken = next((rule for rule in every if rule != "energy" or asked.savings is not None), None)
    return Sums(
        rules, asked, price, pile, broken, () if broken else tuple(throws.thrown_with_room(pile, price.force, rules))
    )


def ticking(seconds: float) -> Callable[[], None]:
    """A tick for a search to call, which raises TimeoutError once time has run out."""
    deadline = monotonic() + seconds

    def tick() -> None:
        if monotonic() >= deadline:
            raise TimeoutError

    return tick


def search(park: Park, turns: int, seconds: float) -> Iterator[Outcome]:
    """Raises Undecided. A win in one turn needs the tiles and the mover's savings, and a deeper one every fact."""
    needed = {"tiles"} if park.knows_movers_savings else {"tiles", "savings"}
    if missing := [fact for fact in park.left_out() if turns > 1 or fact in needed]:
        raise Undecided(*missing)
    return Search(park, ticking(seconds)).wins(turns)


def wins(park: Park, turns: int, seconds: float) -> Wins:
    """Incomplete if time runs out, or if one jump wins in more ways than can be listed."""
    found: list[Outcome] = []
    ways: Counter[Jump | None] = Counter()
    try:
        for move, after in search(park, turns, seconds):
            ways[move.jump] += 1
            if ways[move.jump] <= MOST_OUTCOMES:
                found.append((move, after))
    except Undecided as undecided:
        return Wins(park, turns, Open.without(*undecided.missing), complete=False)
    except TimeoutError:
        return Wins(park, turns, tuple(found), complete=False)
    return Wins(park, turns, tuple(found), complete=len(found) == ways.total())
