"""A failure, told for the author of the example."""

from collections.abc import Iterator
from typing import NamedTuple

from ruleskit.referee.checks import Checked
from ruleskit.referee.matching import Difference, differences
from ruleskit.referee.panic_lab.answers import MatchReplayed
from ruleskit.referee.trampoline.answers import Illegal, Sums
from ruleskit.schemas.document import Json
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text.claims import Claims
from ruleskit.text.coverage import meaning
from ruleskit.text.messages import Message, any_of, clauses, joined, say
from ruleskit.text.panic_lab.verdicts import match_was_over

from .amendments import amendments, other_readings
from .mending import would_pass
from .narrowing import Alone, narrowed
from .reasons import why

_MOST_PARTS = 3


class Explanation(NamedTuple):
    what: Message
    why: list[Message]
    how: Message
    would_pass: Json

    def sentences(self) -> list[Message]:
        return [self.what, *self.why, self.how]


class _Part(NamedTuple):
    what: Message
    why: list[Message]
    orders: list[Message]


def explained(checked: Checked, *, amended: bool = True) -> Explanation:
    """`amended` is whether to look for changes to the example too, which takes many trials."""
    result = checked.result()
    parts = list(_parts(checked, result))
    shown = parts[:_MOST_PARTS]
    more = [say("There are more differences.")] if parts[_MOST_PARTS:] else []
    reasons = list({str(reason): reason for part in shown for reason in part.why}.values())
    orders = {str(order): order for part in shown for order in part.orders}
    how = [say("To mend it, {orders}.", orders=clauses(orders.values()))]
    if amended and (changes := amendments(checked)):
        how.append(say("Or keep the claim, and {changes}.", changes=joined(say("; or "), changes)))
    if amended and (readings := other_readings(checked)):
        rules = any_of(meaning(*each) for each in readings)
        how.append(
            say("Or state the rule that {rule}: the book can be read so too, and then the claim holds.", rule=rules)
        )
    return Explanation(
        joined(" ", [*(part.what for part in shown), *more]),
        reasons,
        joined(" ", how),
        would_pass(checked.check.expect, result),
    )


def _parts(checked: Checked, result: Json) -> Iterator[_Part]:
    """Whether the move is legal comes first, and stands for each value that the result lacks on that account."""
    document, answer, claim = checked.case.document, checked.answer, checked.check.expect
    assert answer
    position = document.ring if isinstance(document, RingDocument) else getattr(answer, "park", document.park)
    words, found = Claims(position, result), list(differences(claim, result))
    refusal = _refusal(checked)
    stood_for = [each for each in found if each.path[0] == "legal" or each.path[0] not in result]
    if stood_for and (refusal or any(each.path[0] in ("legal", "rule", "reason", "at") for each in stood_for)):
        found = [each for each in found if each not in stood_for]
        if refusal and claim.get("legal") is False:
            what, order = say("The example goes on to say what the move leads to."), say("leave that out")
            yield _Part(joined(" ", [say("The move is illegal."), what]), [refusal], [order])
        elif refusal:
            what = say("The example makes a move that the rules forbid.")
            yield _Part(joined(" ", [what, refusal]), [], [say("say that the move is illegal")])
        else:
            what = say("The example says that the move is illegal, but the rules allow it.")
            yield _Part(what, why(answer, Difference(("legal",), False, True)), [say("say that the move is legal")])
    for part in (part for each in found for part in narrowed(each)):
        told = words.apart(*part) if isinstance(part.expected, Alone) else words.against(*part)
        yield _Part(told.what, why(answer, part), told.orders)


def _refusal(checked: Checked) -> Message | None:
    match checked.answer:
        case Illegal(at=int(at)) as illegal:
            return say("Move {n}: {told}", n=at, told=illegal.reason)
        case Illegal() | Sums(rule=str()) as refused:
            return refused.reason
        case MatchReplayed(match, yes=False):
            return match_was_over(match)
    return None
