"""A park's report, with the guesses that its verdict rests on told beside it."""

from collections.abc import Iterator, Set
from dataclasses import replace

from ruleskit.engine.trampoline.geometry import CELLS, INDEX
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.referee.doubts import Doubt, Other
from ruleskit.referee.report import Advice, Line, Report, lines
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import FindWins, ParkQuestion
from ruleskit.text.guesses import on_our_guesses, our_defaults
from ruleskit.text.messages import Message, all_of, clauses
from ruleskit.text.trampoline import guesses

from . import doubts, reports
from .answers import Illegal, Jumped, ParkAnswer, Position, Replayed, Sums
from .judge import ask
from .readings import ALL

Ending = tuple[Move | None, Park]  # the move asked about, if one is, and the park in which the game is over


def report(document: ParkDocument, question: ParkQuestion, answer: ParkAnswer) -> Report:
    if isinstance(question, FindWins):
        used, plain = {guess.name for guess in document.guessed}, reports.report(answer)
        return plain.qualified([Line(our_defaults(used), "doubt")], on_our_guesses) if used else plain
    if endings := list(_guessed_endings(document, answer)):
        told = _as_if_it_went_on(document, question, answer, endings)
    else:
        plain = reports.report(answer)
        told = _qualified(
            replace(plain, sections=[*plain.sections, list(_asides(document, answer))]), document, question, answer
        )
    return told.qualified([Advice(guesses.SETTLE_PLAYERS)]) if doubts.players(document, answer) else told


def _going_on(document: ParkDocument, answer: ParkAnswer, park: Park) -> Park:
    """Nor does a triple stop the jump, if its colour may be nobody's."""
    park = doubts.unended(document, park)
    may_be_nobodys = isinstance(answer, Illegal) and not (park.players or park.played_out())
    return park.if_nobody_holds(park.with_triple()) if may_be_nobodys else park


def _as_if_it_went_on(
    document: ParkDocument, question: ParkQuestion, ours: ParkAnswer, endings: list[Ending]
) -> Report:
    """Only a guess ends the game, so nobody is declared the winner, and the question is still worked out."""
    going_on = replace(document, park=_going_on(document, ours, document.park))
    try:
        answer = ask(going_on, question)
    except InvalidInput:  # the jump has too many outcomes to work out
        return reports.report(ours).qualified(_ending_lines(document, endings), on_our_guesses)
    triple = {cell for _, park in endings for colour in park.with_triple()[:1] for cell in park.triples()[colour]}
    told = _qualified(reports.report(answer), going_on, question, answer, triple, is_over=isinstance(ours, Illegal))
    return told.qualified(_ending_lines(document, endings))


def _qualified(
    plain: Report,
    document: ParkDocument,
    question: ParkQuestion,
    answer: ParkAnswer,
    triple: Set[int] = frozenset(),
    *,
    is_over: bool = False,
) -> Report:
    """`triple` has the cells of one that we guess ends the game, and `is_over` says that it did before the move."""
    # A diagram's own verdict says what it rests on, of the players and of their savings in a tie.
    found = [each for each in doubts.doubts(document, question, answer) if each.otherwise or each.parts]
    told = [*_tile_lines(document, question, found, triple), *_other_lines(answer, found)]
    if document.park.players and doubts.tie_breaks(document, question, answer):
        told += Line(guesses.TIE_BREAK, "doubt"), Advice(guesses.settle_savings(by_option=False))
    reworded = on_our_guesses if any(_is_about_the_verdict(doubt, answer) for doubt in found) else None
    caption = [*plain.caption, our_defaults([doubt.name for doubt in found])] if found else plain.caption
    return replace(plain, caption=caption).qualified(told, guesses.unless_over if is_over and answer.yes else reworded)


def _is_about_the_verdict(doubt: Doubt[ParkAnswer], answer: ParkAnswer) -> bool:
    """And not only about the figures under it."""
    return doubt.name == "tiles" or bool(doubt.changes & {"legal", "at"}) or isinstance(answer, Position | Replayed)


def _guessed_endings(document: ParkDocument, answer: ParkAnswer) -> Iterator[Ending]:
    moves = [move for move, _ in answer.outcomes] if isinstance(answer, Jumped) else [None]
    for move, park in zip(moves, doubts.parks_reached(answer), strict=False):
        if park.over() and _going_on(document, answer, park).winners() != park.winners():
            yield move, park


def _ending_lines(document: ParkDocument, endings: list[Ending]) -> list[Line]:
    """One example of each way to end."""
    told = []
    for move, park in {bool(park.with_triple()): (move, park) for move, park in reversed(endings)}.values():
        told.append(Line(guesses.ending_in_doubt(move), "doubt"))
        if park.with_triple():
            is_given = doubts.unended(document, park).with_triple() == park.with_triple()
            told.append(Line(guesses.if_held(park) if is_given else guesses.if_our_tiles(park), depth=1))
        else:
            told += Line(guesses.if_no_stacks(park), depth=1), Advice(guesses.SETTLE_STACKS)
    return told


def _tile_lines(
    document: ParkDocument, question: ParkQuestion, found: doubts.Doubts, triple: Set[int]
) -> Iterator[Line]:
    cells = {INDEX[name] for doubt in found if doubt.name == "tiles" for name in doubt.parts}
    named, triple = cells & doubts.named_cells(document, question), triple & doubts.guessed_cells(document)
    if named:
        yield Line(guesses.tiles_by_name(document.park, sorted(named)), "doubt")
    if cells - named - triple:
        yield Line(guesses.scores_rest_on(sorted(cells - named - triple)), "doubt")
    if cells or triple:
        ours = {CELLS[cell]: str(document.park.board.tiles[cell]) for cell in (*sorted(triple), *sorted(cells))}
        yield from map(Advice, guesses.settle_tiles(ours))


def _other_lines(answer: ParkAnswer, found: doubts.Doubts) -> Iterator[Line]:
    readings = []
    for doubt in found:
        others = [(other.value, _instead(answer, other)) for other in doubt.otherwise if other.changed]
        if doubt.name == "savings" and others:
            is_in_a_record = isinstance(answer, Illegal) and bool(answer.at)
            yield Line(guesses.our_savings(guesses.savings(doubt.assumed, doubt.parts)), "doubt")
            for value, verdict in others:
                yield Line(guesses.with_savings(guesses.savings(value, doubt.parts), verdict), depth=1)
            yield Advice(guesses.settle_savings(by_option=not is_in_a_record))
        elif doubt.name in ALL:
            named = {reading.name: reading for reading in ALL[doubt.name]}
            readings.append(ALL[doubt.name][0])
            yield Line(guesses.our_reading(readings[-1]), "doubt")
            yield from lines((guesses.under(named[value], verdict) for value, verdict in others), depth=1)  # type: ignore[index]
    if readings:
        yield Advice(guesses.settle_readings(readings))


def _instead(ours: ParkAnswer, other: Other[ParkAnswer]) -> Message:
    answer, changed, told = other.answer, other.changed, []
    if isinstance(answer, Illegal):
        return guesses.illegal_at(answer.at) if answer.at else guesses.IS_ILLEGAL
    if isinstance(answer, Position | Replayed):
        return (
            all_of([guesses.ALL_LEGAL, guesses.standing(answer.park)])
            if "legal" in changed
            else guesses.standing(answer.park)
        )
    assert isinstance(answer, Jumped | Sums)
    if "legal" in changed:
        told.append(guesses.IS_LEGAL if answer.yes else guesses.IS_ILLEGAL)
    elif changed.keys() & {"energy", "force"}:
        told.append(guesses.priced(answer.cost))
    if isinstance(answer, Sums) and answer.onto and "thrown" in changed:
        told.append(guesses.throws(answer.thrown))
    if isinstance(answer, Jumped) and isinstance(ours, Jumped) and "outcomes" in changed:
        told.append(guesses.TOO_MANY if changed["outcomes"] is None else _outcomes(ours, answer))
    return clauses(told)


def _outcomes(ours: Jumped, other: Jumped) -> Message:
    before, after = ({park.piles: (move, park) for move, park in each.outcomes} for each in (ours, other))
    new = next((move for piles, (move, _) in after.items() if piles not in before), None)
    lost = next((move for piles, (move, _) in before.items() if piles not in after), None)
    if new or lost:
        return guesses.other_outcomes(len(other.outcomes), new, lost)
    move, park = next(each for piles, each in after.items() if each[1].winners() != before[piles][1].winners())
    return guesses.other_winners(park, move)


def _asides(document: ParkDocument, answer: ParkAnswer) -> Iterator[Line]:
    """Guesses behind what is shown but was not asked."""
    parks = [] if isinstance(answer, Illegal) else doubts.parks_reached(answer)
    if len(parks) != 1:
        return
    [park] = parks
    cells = doubts.cells_that_may_pair(park, doubts.guessed_cells(document))
    if isinstance(answer, Jumped) and cells and not park.over():
        yield Line(guesses.scores_rest_on(sorted(cells)), "aside")
