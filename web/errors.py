"""Why a message or a request changes nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from ruleskit.engine.trampoline import jumps
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Fault, InvalidInput
from ruleskit.text.in_words import InWords
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message

Rule = Literal["not-host", "not-your-turn", "stale", "bad-message", "bad-key", "limit", "ambiguous"] | jumps.Rule


class Refused(Exception):
    """A refusal as a socket is told it: with the rule that was broken."""

    def __init__(self, rule: Rule, reason: Message) -> None:
        super().__init__(rule, reason)
        self.rule, self.reason = rule, reason


class Unanswered(Exception):
    """A refusal as a request is told it: with an HTTP status."""

    def __init__(self, status: int, *problems: Message | Fault) -> None:
        super().__init__(status, *problems)
        self.status = status
        self.faults = [each if isinstance(each, Fault) else Fault(each) for each in problems]


@contextmanager
def refused_as(status: int) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise Unanswered(status, refused.reason) from None
    except InvalidInput as invalid:
        raise Unanswered(status, *invalid.errors) from None


def errors_data(faults: Iterable[Fault], spoken: Translation) -> Json:
    def as_data(fault: Fault) -> Json:
        place = {"file": fault.file, "line": fault.line, "column": fault.column} if fault.file else {}
        problem = words.sentence(fault.problem)
        return {"message": fault.worded(words), "problem": problem} if fault.about else {"message": problem, **place}

    words = InWords(spoken)
    return {"errors": list(map(as_data, faults))}
