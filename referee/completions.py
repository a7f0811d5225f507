"""A check is an example, and not a table. These are the ways in which `verify` fills in what it leaves out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from ruleskit.engine.panic_lab.cards import LABS
from ruleskit.engine.trampoline import referee
from ruleskit.engine.trampoline.board import BLANK, SAMPLE_TILES, by_cell_name, laid_over
from ruleskit.engine.trampoline.notation import PASS
from ruleskit.engine.trampoline.park import Park
from ruleskit.schemas.document import Json
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import DoSums, FindWins, Survey, TryMove

from .trampoline.judge import sums

_Asked = Survey | TryMove | FindWins | DoSums


class Completion(NamedTuple):
    document: AnyDocument
    question: AnyQuestion
    filled: Json  # by the facts' keys


def completions(document: AnyDocument, question: AnyQuestion, black: str) -> Iterator[Completion]:
    """The position with nothing filled in, and then with more and more. `black` serves the whole document."""
    if isinstance(document, RingDocument):
        yield Completion(document, question, {})
        if not document.ring.knows_every_way:
            yield Completion(with_black(document, black), question, {"black": black})
        return
    assert isinstance(question, _Asked)
    facts = [fact for fact in document.park.left_out() if fact != "savings"]
    if _lacks_savings(document.park, question):
        facts.append("savings")
    for count in range(len(facts) + 1):
        for some in combinations(facts, count):
            yield from _in_a_park(document, question, some)


def as_set_out(document: AnyDocument, black: str) -> AnyDocument:
    """The document with its facts filled in, since a puzzle or a figure shows the table that it is about."""
    if isinstance(document, RingDocument):
        return with_black(document, black)
    park = _on_the_sample(document.park)._replace(unknown_savings=frozenset())
    park = _with_none_left(park) if any(park.round.queues) else park
    return replace(document, park=park.with_every_ruling_chosen())


def with_black(document: RingDocument, black: str) -> RingDocument:
    return replace(document, ring=document.ring.with_black(dict.fromkeys(LABS, black) | document.ring.ways))


def _is_of_the_question(park: Park, question: _Asked) -> bool:
    """Whether the only savings are the question's own."""
    return isinstance(question, DoSums) or not park.players


def _lacks_savings(park: Park, question: _Asked) -> bool:
    return question.savings is None if _is_of_the_question(park, question) else bool(park.unknown_savings)


def _in_a_park(document: ParkDocument, question: _Asked, facts: tuple[str, ...]) -> Iterator[Completion]:
    park, filled = document.park, Json()
    if "tiles" in facts:
        if isinstance(question, TryMove):
            park, question = park.with_unplaced(question.unplaced), replace(question, unplaced={})
        park, filled["tiles"] = _on_the_sample(park), _as_laid(park)
    if "stacks" in facts:
        park, filled["stacks"] = _with_none_left(park), {}
    if "players" in facts:
        park, filled["players"] = park._replace(board=replace(park.board, all_held=True)), park.colours()
    document = replace(document, park=park)
    if "savings" not in facts:
        yield Completion(document, question, filled)
        return
    yield _with_savings(Completion(document, question, filled), Counter())
    if lacking := _lacking(document, question):
        yield _with_savings(Completion(document, question, filled), lacking)


def _on_the_sample(park: Park) -> Park:
    tiles = laid_over(SAMPLE_TILES, {cell: tile for cell, tile in enumerate(park.board.tiles) if tile != BLANK})
    return park._replace(board=replace(park.board, tiles=tiles, unplaced=frozenset()))


def _as_laid(park: Park) -> str | Json:
    """The sample, unless a tile was called by a name that it has elsewhere, or not at all."""
    sample, named = laid_over(SAMPLE_TILES, park.board.given()), park.board.unplaced_tiles()
    return by_cell_name({cell: tile for cell, tile in named.items() if tile != sample[cell]}) or "sample"


def _with_none_left(park: Park) -> Park:
    return park._replace(round=park.round._replace(known=True))


def _with_savings(case: Completion, lacking: Counter[int]) -> Completion:
    document, question, filled = case
    assert isinstance(document, ParkDocument) and isinstance(question, _Asked)
    park = document.park
    if _is_of_the_question(park, question):
        return Completion(document, replace(question, savings=lacking[0]), filled | {"savings": lacking[0]})
    savings = tuple(had + lacking[seat] for seat, had in enumerate(park.savings))
    by_colour = {park.players[seat]: savings[seat] for seat in sorted(lacking)}
    told = by_colour if len(by_colour) > 1 else sum(by_colour.values())
    park = park._replace(savings=savings, unknown_savings=frozenset())
    return Completion(replace(document, park=park), question, filled | {"savings": told})


def _lacking(document: ParkDocument, question: _Asked) -> Counter[int]:
    """The savings that each seat needs to pay for its jumps; or to forbid the pass that is asked about."""
    park, lacking = document.park, Counter[int]()
    if isinstance(question, DoSums):
        return +Counter({0: sums(document.rules, question).cost.lacking})
    asked = [question.call] if isinstance(question, TryMove) and question.savings is None else []
    for at, call in enumerate([*document.moves, *asked]):
        if call.jump:
            lacking[park.round.turn] += referee.with_enough_saved(park, call.jump).movers_savings - park.movers_savings
        elif call == PASS and at == len(document.moves) and (enough := park.savings_that_forbid_a_pass()):
            lacking[park.round.turn] += enough - park.movers_savings
        if at >= len(document.moves) or isinstance(played := referee.as_if_paid(park, call), referee.Foul):
            break
        park = played.outcomes[0][1]
    return +lacking
