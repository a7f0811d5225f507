"""Any question about any document."""

from dataclasses import replace

from ruleskit.schemas.document import Json, house_rules_data
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import ReplayMatch, RingQuestion
from ruleskit.schemas.reading.nodes import Node
from ruleskit.schemas.settings import read_check
from ruleskit.schemas.trampoline.questions import ParkQuestion
from ruleskit.text.messages import any_of, say

from .panic_lab import answers as panic_lab
from .panic_lab.answers import RingAnswer
from .results import published
from .trampoline import judge as trampoline
from .trampoline import other_readings
from .trampoline.answers import ParkAnswer

Answer = RingAnswer | ParkAnswer  # each has its `result`, and `yes`, which is None if its own answer is open


def posed(document: AnyDocument, asked: Node) -> tuple[AnyDocument, AnyQuestion, list[Fault]]:
    """A question in a check's words, with the document under that check's rules, and any warnings."""
    check, warnings = read_check(document, asked)
    if isinstance(document, RingDocument) and isinstance(check.question, ReplayMatch) and not document.rounds:
        raise refuse(say("ask a question: {choices}", choices=any_of(["dice", "all"])))
    return ruled(document, check.ruling), check.question, warnings


def ask(document: AnyDocument, question: AnyQuestion) -> Answer:
    if isinstance(document, RingDocument):
        assert isinstance(question, RingQuestion)
        return panic_lab.ask(document, question)
    assert isinstance(question, ParkQuestion)
    return trampoline.ask(document, question)


def depends_on(document: AnyDocument, question: AnyQuestion, answer: Answer) -> Json:
    """The `depends_on` key of the JSON result. This asks the question several times more."""
    if isinstance(document, RingDocument):
        return {"depends_on": []}  # Panic Lab has no rulings
    assert isinstance(question, ParkQuestion) and isinstance(answer, ParkAnswer)
    if not other_readings.are_compared(question):
        return {}
    return {"depends_on": other_readings.as_json(other_readings.that_matter(document, question, answer))}


def as_json(document: AnyDocument, question: AnyQuestion, answer: Answer) -> Json:
    """The whole result."""
    return published(answer.result()) | house_rules_data(document.rules) | depends_on(document, question, answer)


def ruled(document: AnyDocument, rulings: Json) -> AnyDocument:
    """The document with these rulings and house rules in place of its own."""
    if not rulings:
        return document
    if isinstance(document, RingDocument):
        numbers = dict(rulings)
        black = numbers.pop("black", {})
        return replace(document, ring=document.ring.with_black(black).with_rules(**numbers))
    return replace(document, park=document.park.with_rules(**rulings))
