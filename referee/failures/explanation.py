"""A failure, told for the author of the example."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ruleskit.referee.checks import Checked
from ruleskit.referee.matching import Difference, Path, differences
from ruleskit.referee.panic_lab.answers import MatchReplayed
from ruleskit.referee.trampoline.answers import Illegal, Sums
from ruleskit.schemas.document import Json
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text.claims import Claims
from ruleskit.text.coverage import meaning
from ruleskit.text.left_out import completion
from ruleskit.text.messages import Message, Sentence, any_of, clauses, joined, say
from ruleskit.text.panic_lab.verdicts import match_was_over

from .amendments import amendments, other_readings
from .mending import mended, would_pass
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
    reasons += [say("That is so if {facts}.", facts=completion(checked.case.filled))] if checked.case.filled else []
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
            yield _Part(joined(" ", [what, Sentence(refusal)]), [], [say("say that the move is illegal")])
        else:
            what = say("The example says that the move is illegal, but the rules allow it.")
            yield _Part(what, why(answer, Difference(("legal",), False, True)), [say("say that the move is legal")])
    parts = [part for each in found for part in narrowed(each)]
    for part in parts:
        is_alone = isinstance(part.expected, Alone)
        told = words.apart(*part) if is_alone else words.against(*part, among_others=len(parts) > 1)
        yield _Part(told.what, why(answer, part), _of_all_or_some(claim, result, part.path, told.orders))


def _of_all_or_some(claim: Any, result: Any, path: Path, orders: list[Message]) -> list[Message]:
    """No other value mends what is claimed of `every` item, if the items differ among themselves."""
    for at, key in enumerate(path):
        if isinstance(key, int) and isinstance(claim, dict) and "every" in claim:
            if "every" in mended(claim, result, path[:at]):
                return orders
            sometimes = say("say that it is so only in some cases")
            is_ever_so = not any(differences({"some": claim["every"]}, result, path[:at]))
            return [sometimes] if is_ever_so else [*orders, sometimes]
        if not (isinstance(claim, dict) and isinstance(result, dict)):
            break
        claim, result = claim[key], result.get(key)
    return orders


def _refusal(checked: Checked) -> Message | None:
    match checked.answer:
        case Illegal(at=int(at)) as illegal:
            return say("Move {n}: {told}", n=at, told=illegal.reason)
        case Illegal() | Sums(rule=str()) as refused:
            return refused.reason
        case MatchReplayed(match, yes=False):
            return match_was_over(match)
    return None
