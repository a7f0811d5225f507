"""`show`."""

from dataclasses import replace

from ruleskit.cli import posing
from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.saving import Destination
from ruleskit.cli.telling import tell, warn_of_letters
from ruleskit.cli.views.report import show
from ruleskit.referee import reporting
from ruleskit.referee.asking import ask
from ruleskit.referee.panic_lab.answers import Traced
from ruleskit.referee.report import Report
from ruleskit.referee.trampoline.answers import Illegal, Jumped, Position
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import clipped

_LONGEST_TITLE = 200


def run(call: Call) -> int:
    destination = call.destination("out", (".svg", ".png"))
    document = posing.position(call, None, call.text("FILE"))
    answer = ask(document, posing.question(call, document))
    if isinstance(answer, Illegal):
        return tell(call, document, answer)
    if isinstance(answer, Traced | Jumped):
        if destination:
            _save(call, destination, document, reporting.report(document, answer))
        return tell(call, document, answer) if call.has("json") or not destination else ANSWERED

    if isinstance(document, ParkDocument) and isinstance(answer, Position):
        document = replace(document, park=answer.park, moves=())
    if destination:
        _save(call, destination, document, reporting.showing(document))
    if call.has("json"):
        call.screen.json(as_data(document))
    elif not destination:
        show(call.screen, reporting.showing(document))
    return ANSWERED


def _save(call: Call, destination: Destination, document: AnyDocument, report: Report) -> None:
    from ruleskit.pictures import drawing, lettering, svg

    assert report.picture
    language, title = call.screen.page_language, clipped(document.title, _LONGEST_TITLE)
    picture = lettering.captioned(drawing.draw(report.picture, language), language, title, report.caption)
    if destination.suffix == ".png":
        names = document.park.names if isinstance(document, ParkDocument) else ()
        warn_of_letters(call, document.title + "".join(names))
    destination.write(svg.as_png(picture) if destination.suffix == ".png" else svg.as_svg(picture))
    call.saved(destination)
