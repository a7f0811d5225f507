"""Saving a report's picture."""

from ruleskit.referee import explanation
from ruleskit.referee.report import Report
from ruleskit.referee.trampoline.answers import Illegal
from ruleskit.referee.verdicts import Answer
from ruleskit.schemas.faults import Fault
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.language import harmless
from ruleskit.text.messages import clipped, say

from .saving import Destination
from .screen import Screen

_LONGEST_TITLE = 200


def draw_answer(
    screen: Screen, destination: Destination, document: AnyDocument, question: AnyQuestion, answer: Answer
) -> None:
    if isinstance(answer, Illegal):
        screen.note(say("There is no next position, so {file} was not written.", file=destination.name))
    else:
        draw(screen, destination, document, explanation.report(document, question, answer))


def draw(screen: Screen, destination: Destination, document: AnyDocument, report: Report) -> None:
    if destination.suffix == ".png":
        names = document.park.names if isinstance(document, ParkDocument) else ()
        warn_of_letters(screen, document.title + "".join(names))
    save_picture(screen, destination, report, clipped(document.title, _LONGEST_TITLE))


def save_picture(screen: Screen, destination: Destination, report: Report, title: str = "") -> None:
    from ruleskit.pictures import drawing, lettering, svg

    assert report.picture
    language = screen.page_language
    picture = lettering.captioned(drawing.draw(report.picture, language), language, title, report.caption)
    destination.write(svg.as_png(picture) if destination.suffix == ".png" else svg.as_svg(picture))
    screen.saved(destination.name)


def warn_of_letters(screen: Screen, text: str) -> None:
    from ruleskit.pictures import lettering

    if lacking := lettering.lacking(harmless(text)):
        problem = say("the font has no {letters}; a question mark stands in", letters=lacking)
        screen.warn(Fault(problem))
