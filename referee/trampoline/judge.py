"""Questions about a park."""

from collections import Counter
from collections.abc import Callable, Iterator
from time import monotonic

from ruleskit.engine.trampoline import jumps, referee, throws
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import pile_of
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES, Foul
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.search import Search
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import DoSums, FindWins, ParkQuestion, ReplayGame, Survey, TryMove
from ruleskit.text.messages import say

from .answers import Illegal, Jumped, ParkAnswer, Position, Replayed, Sums, Wins


def ask(document: ParkDocument, question: ParkQuestion) -> ParkAnswer:
    answer = ask_unlimited(document, question)
    if isinstance(answer, Jumped) and len(answer.outcomes) > MOST_OUTCOMES:
        facts = {"jump": answer.call, "n": MOST_OUTCOMES}
        raise refuse(say("{jump} has more outcomes than the limit of {n}; give its throws too", **facts))
    return answer


def ask_unlimited(document: ParkDocument, question: ParkQuestion) -> ParkAnswer:
    """A jump that has too many outcomes to list comes back with one more than the limit."""
    if isinstance(question, DoSums):
        return sums(document.park.board.rules, question)
    replayed = replay(document)
    if isinstance(replayed, Illegal) or isinstance(question, ReplayGame):
        return replayed
    park = replayed.park if question.savings is None else replayed.park.with_movers_savings(question.savings)
    match question:
        case Survey():
            return Position(park)
        case TryMove(call):
            return try_move(park, call)
        case FindWins(turns, seconds):
            return wins(park, turns, seconds)


def replay(document: ParkDocument) -> Replayed | Illegal:
    game = Game(document.park)
    if foul := game.replay(document.moves):
        return Illegal(foul, at=len(game.turns) + 1)
    return Replayed(game.position, game.turns, document.guessed)


def try_move(park: Park, call: Move) -> Jumped | Illegal:
    verdict = referee.judge(park, call)
    return Illegal(verdict) if isinstance(verdict, Foul) else Jumped(park, call, verdict.cost, tuple(verdict.outcomes))


def sums(rules: Rules, asked: DoSums) -> Sums:
    pile = pile_of(asked.onto)
    price = jumps.cost(rules, asked.weight, asked.distance, asked.ahead, asked.savings or 0)
    broken = jumps.broken_rules(rules, pile, "", price)  # the jumper is of a colour that is not on the tile
    thrown = () if broken else tuple(throws.thrown_with_room(pile, price.force, rules))
    return Sums(rules, price, pile, broken[0] if broken else None, thrown)


def ticking(seconds: float) -> Callable[[], None]:
    """For a search. It raises TimeoutError once time has run out."""
    deadline = monotonic() + seconds

    def tick() -> None:
        if monotonic() >= deadline:
            raise TimeoutError

    return tick


def search(park: Park, turns: int, seconds: float) -> Iterator[Outcome]:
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
    except TimeoutError:
        return Wins(park, turns, tuple(found), complete=False)
    return Wins(park, turns, tuple(found), complete=len(found) == ways.total())
