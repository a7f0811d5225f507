"""An answer goes out as JSON or as a report, and gives the exit code."""

from ruleskit.referee.asking import Answer, as_json
from ruleskit.referee.report import Report
from ruleskit.referee.trampoline.answers import Wins
from ruleskit.schemas.faults import Fault
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.text.language import harmless
from ruleskit.text.messages import say

from .call import Call
from .exits import ANSWERED, NO, OUT_OF_TIME
from .saving import Destination


def tell(call: Call, document: AnyDocument, question: AnyQuestion, answer: Answer) -> int:
    if call.has("json"):
        call.screen.json(as_json(document, question, answer))
    else:
        from ruleskit.referee.reporting import report

        from .views.report import show

        show(call.screen, report(document, question, answer))
    if isinstance(answer, Wins) and not (answer.wins or answer.complete):
        return OUT_OF_TIME
    return ANSWERED if answer.yes else NO


def save_picture(call: Call, destination: Destination, report: Report, title: str = "") -> None:
    from ruleskit.pictures import drawing, lettering, svg

    assert report.picture
    language = call.screen.page_language
    picture = lettering.captioned(drawing.draw(report.picture, language), language, title, report.caption)
    destination.write(svg.as_png(picture) if destination.suffix == ".png" else svg.as_svg(picture))
    call.saved(destination)


def warn_of_letters(call: Call, text: str) -> None:
    from ruleskit.pictures import lettering

    if lacking := lettering.lacking(harmless(text)):
        problem = say("the font has no {letters}; a question mark stands in", letters=lacking)
        call.screen.faults([Fault(problem)], warning=True)
