"""Any question about any document."""

from collections.abc import Sequence
from dataclasses import replace

from ruleskit.schemas.document import Json, house_rules_data
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.guessed import Guess, each_of
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import RingQuestion
from ruleskit.schemas.trampoline.questions import FindWins, ParkQuestion

from .doubts import Doubt
from .panic_lab import answers as panic_lab
from .panic_lab.answers import RingAnswer
from .panic_lab.doubts import doubts as ring_doubts
from .trampoline import judge as trampoline
from .trampoline.answers import ParkAnswer
from .trampoline.doubts import doubts as park_doubts

Answer = RingAnswer | ParkAnswer


def ask(document: AnyDocument, question: AnyQuestion) -> Answer:
    if isinstance(document, RingDocument):
        assert isinstance(question, RingQuestion)
        return panic_lab.ask(document, question)
    assert isinstance(question, ParkQuestion)
    return trampoline.ask(document, question)


def doubts(document: AnyDocument, question: AnyQuestion, answer: Answer) -> Sequence[Doubt[Answer]]:
    """The guesses that the answer rests on. This asks the question several times more."""
    if isinstance(document, RingDocument):
        assert isinstance(question, RingQuestion) and isinstance(answer, RingAnswer)
        return ring_doubts(document, question, answer)
    assert isinstance(question, ParkQuestion) and isinstance(answer, ParkAnswer)
    return park_doubts(document, question, answer)


def depends_on(document: AnyDocument, question: AnyQuestion, answer: Answer) -> Json:
    """That key of the JSON result, which a search for wins does not have."""
    if isinstance(question, FindWins):
        return {}
    return {"depends_on": [doubt.as_json() for doubt in doubts(document, question, answer)]}


def as_json(document: AnyDocument, question: AnyQuestion, answer: Answer) -> Json:
    """The whole result."""
    return answer.as_json() | house_rules_data(document.rules) | depends_on(document, question, answer)


def ruled(document: AnyDocument, rulings: Json) -> AnyDocument:
    """The document with these rulings and house rules in place of its own, and of our guesses."""
    if not rulings:
        return document
    if isinstance(document, RingDocument):
        numbers = dict(rulings)
        black = numbers.pop("black", {})
        ring = document.ring.with_black(black).with_rules(**numbers)
        return replace(document, ring=ring, guessed=document.guessed - each_of("black", black))
    guessed = document.guessed - set(map(Guess, rulings))
    return replace(document, park=document.park.with_rules(**rulings), guessed=guessed)
