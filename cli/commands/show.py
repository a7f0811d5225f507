"""`show`."""

from dataclasses import replace

from ruleskit.cli import posing
from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.pictures import draw, draw_answer
from ruleskit.cli.saving import PICTURE_SUFFIXES
from ruleskit.cli.telling import tell
from ruleskit.cli.views.report import show
from ruleskit.referee import reporting
from ruleskit.referee.asking import ask
from ruleskit.referee.panic_lab.answers import Traced
from ruleskit.referee.trampoline.answers import Illegal, Jumped, Position
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import Setting, say


def run(call: Call) -> int:
    destination, (game, file) = call.destination("out", PICTURE_SUFFIXES), posing.game_and_file(call)
    document = _cut_short(call, posing.position(call, game, file))
    question = posing.question(call, document)
    answer = ask(document, question)
    is_a_match = isinstance(document, RingDocument) and bool(document.players) and call.has("at")
    if isinstance(answer, Illegal):
        if destination:
            draw_answer(call, destination, document, question, answer)
        return tell(call, document, question, answer)
    if isinstance(answer, Traced | Jumped) or is_a_match:
        posing.say_if_built_in(call, document, file)
        if destination:
            draw_answer(call, destination, document, question, answer)
        return tell(call, document, question, answer) if call.has("json") or not destination else ANSWERED

    if isinstance(document, ParkDocument) and isinstance(answer, Position):
        document = replace(document, park=answer.park, moves=())
    wants_the_cards = game == "panic-lab" and file is None and not call.has("ring")
    report = reporting.the_cards(call.defaults(game).ring_box()) if wants_the_cards else reporting.showing(document)
    if destination:
        draw(call, destination, document, report)
    if call.has("json"):
        call.screen.json(as_data(document))
    elif not destination:
        show(call.screen, report)
    return ANSWERED


def _cut_short(call: Call, document: AnyDocument) -> AnyDocument:
    """The record as far as `--at`."""
    if (at := call.whole("at", 0)) is None:
        return document
    played = len(document.moves if isinstance(document, ParkDocument) else document.rounds)
    if at > played:
        raise refuse(say("the record goes only as far as {n}", n=played), about=Setting("at"))
    if isinstance(document, ParkDocument):
        return replace(document, moves=document.moves[:at], checks=())
    return replace(document, rounds=document.rounds[:at], checks=())
