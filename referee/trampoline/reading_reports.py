"""One line for each reading that matters."""

from collections.abc import Iterator

from ruleskit.engine.undecided import or_open
from ruleskit.referee.report import Line, Section, lines
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ParkQuestion
from ruleskit.text.messages import Message, all_of, clauses
from ruleskit.text.trampoline import other_readings as text

from .answers import Illegal, Jumped, ParkAnswer, Position, Replayed, Sums, Unjudged, Wins
from .other_readings import Other, are_compared, that_matter


def section(document: ParkDocument, question: ParkQuestion, answer: ParkAnswer) -> Section:
    if not are_compared(question):
        return [Line(text.NOT_SEARCHED, "aside")] if document.park.board.unchosen and answer.yes is not None else []
    others = that_matter(document, question, answer)
    return lines((text.under(other.readings, _instead(answer, other)) for other in others), "doubt")


def _instead(ours: ParkAnswer, other: Other) -> Message:
    match other.answer:
        case Illegal(at=at):
            return text.illegal_at(at) if at else text.IS_ILLEGAL
        case Unjudged(missing=missing, as_if_paid=None):
            return text.depends([missing])
        case Position(park) | Replayed(park):
            return all_of([text.ALL_LEGAL, text.result(park)]) if "legal" in other.changed else text.result(park)
        case Wins(jumps=jumps):
            return text.other_wins(jumps)
    return clauses(_of_a_jump(_paid(ours), other))


def _paid(answer: ParkAnswer) -> ParkAnswer:
    return answer.as_if_paid or answer if isinstance(answer, Unjudged) else answer


def _of_a_jump(ours: ParkAnswer, other: Other) -> Iterator[Message]:
    answer, changed = _paid(other.answer), other.changed
    assert isinstance(answer, Jumped | Sums)
    if "legal" in changed:
        yield {True: text.IS_LEGAL, False: text.IS_ILLEGAL, None: text.depends(["savings"])}[other.answer.yes]
    elif "energy" in changed or "force" in changed:
        yield text.priced(answer.cost)
    if isinstance(answer, Sums) and answer.onto and "thrown" in changed:
        yield text.throws(answer.thrown)
    if isinstance(answer, Jumped) and isinstance(ours, Jumped) and "outcomes" in changed:
        yield text.TOO_MANY if answer.verdict()["outcomes"] is None else _outcomes(ours, answer)


def _outcomes(ours: Jumped, other: Jumped) -> Message:
    before, after = ({park.piles: (move, park) for move, park in each.outcomes} for each in (ours, other))
    new = next((move for piles, (move, _) in after.items() if piles not in before), None)
    lost = next((move for piles, (move, _) in before.items() if piles not in after), None)
    if new or lost:
        return text.other_outcomes(len(other.outcomes), new, lost)
    won_otherwise = (
        each for piles, each in after.items() if or_open(each[1].winners) != or_open(before[piles][1].winners)
    )
    move, park = next(won_otherwise)
    return text.other_winners(park, move)
