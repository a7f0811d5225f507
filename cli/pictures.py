"""Saving a report's picture."""

from ruleskit.pictures.scenes import ParkScene
from ruleskit.referee import reporting
from ruleskit.referee.asking import Answer
from ruleskit.referee.report import Report
from ruleskit.referee.trampoline.answers import Illegal
from ruleskit.schemas.faults import Fault
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.language import harmless
from ruleskit.text.messages import clipped, say

from .call import Call
from .saving import Destination

_LONGEST_TITLE = 200


def draw_answer(
    call: Call, destination: Destination, document: AnyDocument, question: AnyQuestion, answer: Answer
) -> None:
    """A jump that is illegal only because our guess ends the game is still worked out, and so it is drawn."""
    report = reporting.report(document, question, answer)
    if isinstance(answer, Illegal) and not (isinstance(report.picture, ParkScene) and report.picture.played):
        call.screen.note(say("There is no next position, so {file} was not written.", file=destination.name))
    else:
        draw(call, destination, document, report)


def draw(call: Call, destination: Destination, document: AnyDocument, report: Report) -> None:
    if destination.suffix == ".png":
        names = document.park.names if isinstance(document, ParkDocument) else ()
        warn_of_letters(call, document.title + "".join(names))
    save_picture(call, destination, report, clipped(document.title, _LONGEST_TITLE))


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
