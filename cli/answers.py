"""An answer goes out as JSON or as a report, and gives the exit code."""

from collections.abc import Collection

from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.park import Park
from ruleskit.referee.trampoline.answers import Wins
from ruleskit.referee.verdicts import Answer, as_json
from ruleskit.schemas.document import Json
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.text.messages import Message

from .exits import ANSWERED, NO, OUT_OF_TIME, UNDECIDED
from .screen import Screen


def tell(screen: Screen, document: AnyDocument, question: AnyQuestion, answer: Answer, *, board: bool = False) -> int:
    if screen.wants_json:
        screen.json(as_json(document, question, answer))
    else:
        from ruleskit.referee.explanation import report

        from .views.report import show

        show(screen, report(document, question, answer, with_board=board))
    return exit_code(answer)


def exit_code(answer: Answer) -> int:
    if isinstance(answer, Wins) and not (answer.wins or answer.complete):
        return OUT_OF_TIME
    return UNDECIDED if answer.yes is None else ANSWERED if answer.yes else NO


def tell_what_is_needed(
    screen: Screen, what: Message, position: Park | Ring, missing: Collection[str], result: Json
) -> int:
    """Says which facts a command needs before it can begin, and returns the exit code."""
    from ruleskit.referee.report import Report
    from ruleskit.referee.to_add import unanswered

    from .views.report import show

    if screen.wants_json:
        screen.json(result | {"missing": sorted(missing)})
    else:
        show(screen, Report([unanswered(what, position, missing)]))
    return UNDECIDED
