"""An answer goes out as JSON or as a report, and gives the exit code."""

from ruleskit.referee.trampoline.answers import Wins
from ruleskit.referee.verdicts import Answer, as_json
from ruleskit.schemas.files import AnyDocument, AnyQuestion

from .exits import ANSWERED, NO, OUT_OF_TIME
from .screen import Screen


def tell(screen: Screen, document: AnyDocument, question: AnyQuestion, answer: Answer) -> int:
    if screen.wants_json:
        screen.json(as_json(document, question, answer))
    else:
        from ruleskit.referee.explanation import report

        from .views.report import show

        show(screen, report(document, question, answer))
    if isinstance(answer, Wins) and not (answer.wins or answer.complete):
        return OUT_OF_TIME
    return ANSWERED if answer.yes else NO
