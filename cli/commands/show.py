"""`show`."""

from dataclasses import replace

from ruleskit.cli.answers import exit_code, tell
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.pictures import draw, draw_answer
from ruleskit.cli.positions import Dispute
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import PICTURE_SUFFIXES, Output
from ruleskit.cli.views.report import show
from ruleskit.referee import explanation
from ruleskit.referee.panic_lab.answers import MatchReplayed, ReplayedEveryWay
from ruleskit.referee.trampoline.answers import Illegal, Position
from ruleskit.referee.verdicts import ask
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_data, safe_to_sort
from ruleskit.text.messages import Setting, say


def run(reader: Reader, dispute: Dispute, at: int | None, out: Output) -> int:
    screen, destination = reader.screen, out.destination(PICTURE_SUFFIXES)
    document = dispute.position(reader)
    document = document if at is None else _cut_short(document, at)
    question = dispute.question(screen, document)
    answer = ask(document, question)
    is_a_match = isinstance(document, RingDocument) and bool(document.players) and at is not None
    if is_a_match or not isinstance(answer, Position | MatchReplayed | ReplayedEveryWay):
        if destination:
            draw_answer(screen, destination, document, question, answer)
        if destination and not (screen.wants_json or isinstance(answer, Illegal)):
            return exit_code(answer)
        code = tell(screen, document, question, answer, board=True)
        dispute.say_whose_ring(screen)
        return code

    if isinstance(document, ParkDocument) and isinstance(answer, Position):
        document = replace(document, park=answer.park, moves=())
    report = (
        explanation.the_cards(reader.defaults("panic-lab").ring_box())
        if dispute.has_no_ring
        else explanation.showing(document)
    )
    if destination:
        draw(screen, destination, document, report)
    if screen.wants_json:
        screen.json(safe_to_sort(as_data(document)))
    elif not destination:
        show(screen, report)
    return ANSWERED


def _cut_short(document: AnyDocument, at: int) -> AnyDocument:
    played = len(document.moves if isinstance(document, ParkDocument) else document.rounds)
    if at > played:
        raise refuse(say("the record goes only as far as {n}", n=played), about=Setting("at"))
    if isinstance(document, ParkDocument):
        return replace(document, moves=document.moves[:at], checks=())
    return replace(document, rounds=document.rounds[:at], checks=())
