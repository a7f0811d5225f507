"""Questions about a park."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from time import monotonic

from ruleskit.engine.trampoline import jumps, referee, throws
from ruleskit.engine.trampoline.geometry import CELLS, CENTRE
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import EMPTY, Pieces, pile_of
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES, Foul
from ruleskit.engine.trampoline.search import Search
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.trampoline.document import ParkDocument, ParkQuestion
from ruleskit.text.messages import say

from .answers import Illegal, Jumped, ParkAnswer, Position, Replayed, Sums, Wins


def ask(document: ParkDocument, question: ParkQuestion) -> ParkAnswer:
    """The question is about the position after the document's moves."""
    if question.ruling:
        document = replace(document, park=document.park.with_rulings(**question.ruling))
    if question.weight and question.distance:
        return sums(
            document.park, question.weight, question.distance, question.ahead, question.savings or 0, question.onto
        )
    replayed = replay(document)
    if isinstance(replayed, Illegal):
        return replayed
    park = replayed.park if question.savings is None else replayed.park.with_movers_savings(question.savings)
    if question.jump:
        return jump(park, question.jump)
    return wins(park, question.win_in, question.seconds) if question.win_in else position(park)


def replay(document: ParkDocument) -> Replayed | Illegal:
    park = document.park
    for at, call in enumerate(document.moves, 1):
        played = referee.play(park, call)
        if isinstance(played, Foul):
            return Illegal(played, at)
        _, park = played
    return Replayed(park, len(document.moves))


def position(park: Park) -> Position:
    legal = [] if park.over() else list(park.jumps())
    counts = referee.count_outcomes(park, legal)
    return Position(park, tuple((jump, price, count) for (jump, price), count in zip(legal, counts, strict=True)))


def jump(park: Park, call: Move) -> Jumped | Illegal:
    verdict = referee.judge(park, call)
    if isinstance(verdict, Foul):
        return Illegal(verdict)
    if len(verdict.outcomes) > MOST_OUTCOMES:
        problem = say("{jump} has more outcomes than the limit of {n}; give its throws too", jump=call, n=MOST_OUTCOMES)
        raise refuse(problem)
    return Jumped(park, call, verdict.cost, tuple(verdict.outcomes))


def sums(park: Park, weight: int, distance: int, ahead: int, savings: int, onto: Pieces) -> Sums:
    """With no board: the jumper is of a colour that is not on the tile, and there is room all round."""
    rulings, pile = park.board.rulings, pile_of(onto)
    price = jumps.cost(weight, distance, ahead, savings, rulings.queue_force)
    rule = next(iter(jumps.broken_rules(pile, "", price)), None)
    alone = tuple(pile if cell == CENTRE else EMPTY for cell in range(len(CELLS)))
    ways = [] if rule else throws.throws(alone, CENTRE, price.force, rulings)
    return Sums(park, price, pile, rule, tuple(throws.sets_thrown(pile, ways)))


def search(park: Park, turns: int, seconds: float) -> Iterator[Outcome]:
    """Raises TimeoutError when time runs out."""
    deadline = monotonic() + seconds

    def tick() -> None:
        if monotonic() >= deadline:
            raise TimeoutError

    return Search(park, tick).wins(turns)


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
