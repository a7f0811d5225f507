"""One small change to an example itself, after which it is true as printed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from ruleskit.engine.panic_lab.cards import ARROWS, TRAITS
from ruleskit.engine.panic_lab.ring import opposite
from ruleskit.engine.trampoline.geometry import CENTRE, INDEX
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.referee.checks import AnyCheck, Checked, black_for, run_check
from ruleskit.referee.trampoline.answers import Jumped
from ruleskit.referee.trampoline.readings import ALL, Reading
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import Trace
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import DoSums, FindWins, Survey, TryMove
from ruleskit.text import amendments as words
from ruleskit.text.messages import Message

_OFFERED = 2
_SMALL, _SMALL_SAVINGS = 3, 10  # how far a number is changed
_LIGHTEST = 2  # that the book shows
_MOST_OUTCOMES, _MOST_PIECES = 200, 16  # past these, the trials would take seconds


class _Change(NamedTuple):
    told: Message
    document: AnyDocument
    check: AnyCheck
    size: int = 1


def amendments(checked: Checked) -> list[Message]:
    """The smallest that work. None of them breaks another check of the same position."""
    if not _is_quick(checked):
        return []
    found = (next((each for each in alike if _works(each, checked)), None) for alike in _changes(checked))
    return [change.told for change in sorted(filter(None, found), key=lambda change: change.size)[:_OFFERED]]


def other_readings(checked: Checked) -> list[Reading]:
    """Those under which it holds as it stands, of the rulings that nobody chose."""
    document, check = checked.case.document, checked.check
    if not (isinstance(document, ParkDocument) and _is_quick(checked)):
        return []
    others = (each for name in ALL if name in document.park.board.unchosen for each in ALL[name][1:])
    return [
        each
        for each in others
        if each.name != "across" and _holds(checked.document, replace(check, ruling=check.ruling | each.rule), checked)
    ]


def _is_quick(checked: Checked) -> bool:
    is_crowded = isinstance(checked.answer, Jumped) and len(checked.answer.outcomes) > _MOST_OUTCOMES
    return not (is_crowded or isinstance(checked.check.question, FindWins))


def _holds(document: AnyDocument, check: AnyCheck, before: Checked) -> bool:
    """A change that makes the jump illegal is no help, unless that is the claim."""
    try:
        after = run_check(document, replace(check, erratum=""), black_for(before.document))
    except InvalidInput:  # the jump now has too many outcomes to list
        return False
    assert before.answer and after.answer
    is_spoilt = after.answer.yes is False and before.answer.yes is not False
    return not after.differences and (not is_spoilt or bool(check.expect.keys() & {"legal", "rule", "touched"}))


def _works(change: _Change, before: Checked) -> bool:
    if not _holds(change.document, change.check, before):
        return False
    black = black_for(before.document)
    others = () if change.document is before.document else before.document.checks
    try:
        return all(
            run_check(change.document, other, black).passed or not run_check(before.document, other, black).passed
            for other in others
        )
    except InvalidInput:
        return False


def _changes(checked: Checked) -> Iterator[Iterable[_Change]]:
    """For each thing that may be changed, its changes from the smallest on."""
    document, check, question = checked.document, checked.check, checked.check.question
    if isinstance(question, Trace):
        assert isinstance(document, RingDocument)
        yield from ([change] for change in _of_the_dice(document, check, question))
    elif isinstance(question, DoSums):
        yield from _of_the_sums(checked, question)
    elif isinstance(question, TryMove | Survey):
        assert isinstance(document, ParkDocument)
        if not document.moves:
            yield from islice(_of_the_pieces(document, check), _MOST_PIECES)
        if isinstance(question, TryMove):
            had = document.park.movers_savings if question.savings is None else question.savings
            yield _of_the_savings(checked, question, had)


def _near(number: int, least: int, most_away: int = _SMALL) -> list[int]:
    steps = (number + way * away for away in range(1, most_away + 1) for way in (1, -1))
    return [each for each in steps if each >= min(least, number)]


def _of_the_dice(document: RingDocument, check: AnyCheck, asked: Trace) -> Iterator[_Change]:
    roll, edition = asked.roll, document.ring.edition
    arrow = ARROWS[1 - ARROWS.index(roll.arrow)] if roll.arrow in ARROWS else opposite(roll.arrow)
    mutated = {trait: roll.amoeba.mutated(trait) for trait in TRAITS}
    rolls = [(words.amoeba(roll.amoeba, each, edition), roll._replace(amoeba=each)) for each in mutated.values()]
    rolls.append((words.arrow(roll.arrow, arrow), roll._replace(arrow=arrow)))
    rolls += [
        (words.lab(roll.lab, lab, edition), roll._replace(lab=lab)) for lab in document.ring.labs if lab != roll.lab
    ]
    for told, other in rolls:
        yield _Change(told, document, replace(check, question=replace(asked, roll=other)))


def _of_the_sums(checked: Checked, asked: DoSums) -> Iterator[Iterable[_Change]]:
    def changes(key: str, values: Iterable[int]) -> Iterator[_Change]:
        was = getattr(asked, key)
        for value in values:
            check = replace(checked.check, question=replace(asked, **{key: value}))  # type: ignore[arg-type]
            yield _Change(words.number(key, was, value), checked.document, check, abs(value - was))

    def reweighed(at: int, piece: Piece) -> Iterator[_Change]:
        for weight in _near(piece.weight, _LIGHTEST):
            other = piece._replace(weight=weight)
            onto = (*asked.onto[:at], other, *asked.onto[at + 1 :])
            check = replace(checked.check, question=replace(asked, onto=onto))
            check = _renamed(check, piece, other) if asked.onto.count(piece) == 1 else check
            yield _Change(words.weight(piece, weight), checked.document, check, abs(weight - piece.weight))

    assert isinstance(checked.case.document, ParkDocument)
    distances = checked.case.document.park.board.distances[1].values()
    yield changes("weight", _near(asked.weight, _LIGHTEST))
    yield changes("distance", (each for each in _near(asked.distance, 1) if each in distances))
    yield _of_the_savings(checked, asked, asked.savings or 0)
    yield changes("ahead", _near(asked.ahead, 0) if asked.ahead else ())
    yield from (reweighed(at, piece) for at, piece in enumerate(asked.onto) if piece not in asked.onto[:at])


def _of_the_savings(checked: Checked, asked: DoSums | TryMove, had: int) -> Iterator[_Change]:
    for savings in _near(had, 0, _SMALL_SAVINGS):
        check = replace(checked.check, question=replace(asked, savings=savings))
        yield _Change(words.savings(savings), checked.document, check, abs(savings - had))


def _of_the_pieces(document: ParkDocument, check: AnyCheck) -> Iterator[Iterable[_Change]]:
    """The jumper first, then what it lands on, and then the rest."""
    park, call = document.park, check.question.call if isinstance(check.question, TryMove) else Move(None)
    every = [piece for pile in (*park.piles, *park.round.queues) for piece in pile]

    def reweighed(piece: Piece, cell: int | None) -> Iterator[_Change]:
        for weight in _near(piece.weight, _LIGHTEST):
            other = piece._replace(weight=weight)
            if cell is None:
                told, changed = words.number("weight", piece.weight, weight), _with_jumper(park, call, other)
            else:
                pile = list(park.piles[cell])
                pile[pile.index(piece)] = other
                told, changed = words.weight_on(park, cell, piece, weight), park.with_pile(cell, pile)
            claim = _renamed(check, piece, other) if every.count(piece) == 1 else check
            yield _Change(told, replace(document, park=changed), claim, abs(weight - piece.weight))

    if call.jump and park.round.has_piece(call.jump.point, call.jump.place):
        yield reweighed(park.piece(call.jump), None)
    first = [call.jump.cell, CENTRE] if call.jump else [INDEX[name] for name in check.expect.get("owners") or ()]
    for cell in dict.fromkeys([*first, *INDEX.values()]):
        yield from (reweighed(piece, cell) for piece in dict.fromkeys(park.piles[cell]))


def _with_jumper(park: Park, call: Move, piece: Piece) -> Park:
    assert call.jump
    queues = list(map(list, park.round.queues))
    queues[call.jump.point - 1][call.jump.place - 1] = piece
    return park._replace(round=park.round._replace(queues=tuple(map(tuple, queues))))


def _renamed(check: AnyCheck, piece: Piece, other: Piece) -> AnyCheck:
    """A piece that is given another weight has it wherever the example names it."""

    def renamed(claim: Any) -> Any:
        if isinstance(claim, dict):
            return {key: renamed(value) for key, value in claim.items()}
        return list(map(renamed, claim)) if isinstance(claim, list) else str(other) if claim == str(piece) else claim

    return replace(check, expect=renamed(check.expect))
