"""Why a request has no answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from ruleskit.schemas.faults import Fault, InvalidInput
from ruleskit.text.messages import Message, say

from .failures import Failure, reported
from .tables.refusal import Refused


class Unanswered(Exception):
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


def unanswered_for(error: Exception) -> Unanswered:
    if isinstance(error, Failure):
        return Unanswered(503, reported(error))
    if isinstance(error, Unanswered):
        return error
    return Unanswered(500, say("That went wrong in the server, through no fault of yours."))
