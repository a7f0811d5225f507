"""`solve` and `replay`."""

from dataclasses import replace

from ruleskit.cli.exits import ANSWERED, NO, OUT_OF_TIME
from ruleskit.cli.saving import DOCUMENT_SUFFIXES
from ruleskit.referee.panic_lab import asking as ring_questions
from ruleskit.referee.panic_lab.answers import RingAnswer
from ruleskit.referee.trampoline import asking as park_questions
from ruleskit.referee.trampoline.answers import Jumped, ParkAnswer, Wins
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import read_document
from ruleskit.schemas.options import as_mapping
from ruleskit.schemas.panic_lab import sense as ring_sense
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading.nodes import option
from ruleskit.schemas.trampoline import sense as park_sense
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.messages import any_of, say

from . import Call

BUILT_IN_RING = "pdc rsc Ly rdt v pst rst pdt Lr v psc Mp rdc rst pdc Mc rdt Lb rsc pdt v pst Ms psc rdc"

Asked = dict[str, str | None]


def panic_lab(call: Call, file: str | None, cards: str | None, asked: Asked) -> int:
    if not any(value is not None for value in asked.values()):
        raise refuse(say("ask a question: {choices}", choices=any_of(["--dice", "--all"])))
    if file is not None and cards is not None:
        raise refuse(say("give {one} or {other}, not both", one="FILE", other="--ring"))
    if file is not None:
        document = call.document(file, "panic-lab")
    else:
        document = read_document(
            option("--ring", BUILT_IN_RING if cards is None else cards), call.defaults("panic-lab")
        )
        call.screen.faults(document.warnings, warning=True)
    assert isinstance(document, RingDocument)
    question = ring_sense.read_question(as_mapping(asked), document.ring)
    if file is None and cards is None:
        ring = ring_sense.in_colours_of(document.ring, asked["dice"]) if asked["dice"] else document.ring
        document = replace(document, ring=ring, assumed=document.assumed | {"ring"})
    return tell_of_ring(call, document, ring_questions.ask(document, question))


def trampoline(call: Call, file: str | None, out: str | None, asked: Asked) -> int:
    if file is None and asked["weight"] is None and asked["distance"] is None:
        raise refuse(say("give a file, or {options}", options="--weight N --distance N"))
    document = (
        call.document(file, "trampoline")
        if file
        else read_document(as_mapping({}), call.defaults("trampoline"), "trampoline")
    )
    assert isinstance(document, ParkDocument)
    question = park_sense.read_question(as_mapping(asked), document.park)
    for needed, given in (("--jump", question.jump), ("players", document.park.players)):
        if out is not None and not given:
            raise refuse(say("{option} needs {other} too", option="--out", other=needed))
    destination = call.destination(out, DOCUMENT_SUFFIXES)
    answer = park_questions.ask(document, question)
    if destination and isinstance(answer, Jumped):
        if len(answer.outcomes) > 1:
            problem = say(
                "{jump} has {n} outcomes; give its throws too, as in {move}",
                jump=answer.call,
                n=len(answer.outcomes),
                move=answer.outcomes[0][0],
            )
            raise refuse(problem, option="--out")
        destination.save(ParkDocument(answer.outcomes[0][1], title=document.title, source=document.source))
        call.saved(destination)
    return tell_of_park(call, document, answer)


def replay(call: Call, file: str) -> int:
    document = call.document(file)
    if isinstance(document, ParkDocument):
        return tell_of_park(call, document, park_questions.replay(document))
    if not document.players:
        raise refuse(say("this is no match record: it needs players and rounds"), document.place)
    return tell_of_ring(call, document, ring_questions.replay(document))


def tell_of_ring(call: Call, document: RingDocument, answer: RingAnswer) -> int:
    if call.screen.as_json:
        call.screen.json(answer.as_json())
    else:
        from ruleskit.cli.views import panic_lab as view

        view.answer(call.screen, document, answer)
    return ANSWERED if answer.yes else NO


def tell_of_park(call: Call, document: ParkDocument, answer: ParkAnswer) -> int:
    if call.screen.as_json:
        call.screen.json(answer.as_json())
    else:
        from ruleskit.cli.views import trampoline as view

        view.answer(call.screen, document, answer)
    if isinstance(answer, Wins) and not (answer.wins or answer.complete):
        return OUT_OF_TIME
    return ANSWERED if answer.yes else NO
