"""Any question about any document."""

from dataclasses import replace

from ruleskit.schemas.document import Json
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import RingQuestion
from ruleskit.schemas.trampoline.questions import ParkQuestion

from .panic_lab import asking as panic_lab
from .panic_lab.answers import RingAnswer
from .trampoline import asking as trampoline
from .trampoline.answers import ParkAnswer

Answer = RingAnswer | ParkAnswer


def ask(document: AnyDocument, question: AnyQuestion) -> Answer:
    if isinstance(document, RingDocument):
        assert isinstance(question, RingQuestion)
        return panic_lab.ask(document, question)
    assert isinstance(question, ParkQuestion)
    return trampoline.ask(document, question)


def ruled(document: AnyDocument, rulings: Json) -> AnyDocument:
    """The document with these in place of its own."""
    if not rulings:
        return document
    if isinstance(document, RingDocument):
        return replace(document, ring=replace(document.ring, **rulings))
    return replace(document, park=document.park.with_rulings(**rulings))
