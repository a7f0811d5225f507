"""Whether an answer about a ring rests on our guess at the way its labs lie."""

from dataclasses import replace
from itertools import combinations

from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.referee.doubts import Doubt, doubted
from ruleskit.schemas.guessed import Guess
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import ReplayMatch, RingQuestion, Trace

from .answers import RingAnswer, ask

_OURS, _OTHER = DIRECTIONS


def doubts(document: RingDocument, question: RingQuestion, answer: RingAnswer) -> list[Doubt[RingAnswer]]:
    labs = [lab for lab in document.ring.labs if Guess("black", lab) in document.guessed]
    if isinstance(question, Trace):
        labs = [lab for lab in labs if lab == question.roll.lab]

    def turning(turned: tuple[str, ...]) -> list[Doubt[RingAnswer]]:
        ways = dict.fromkeys(turned, _OTHER)
        other = ask(replace(document, ring=document.ring.with_black(ways)), question)
        return doubted("black", _OURS, answer, [(_OTHER if len(turned) == len(labs) else ways, other)], turned)

    # In a match, what two labs change can cancel out, and on a table each lab lies its own way.
    counts = range(len(labs), 0, -1) if isinstance(question, ReplayMatch) else [len(labs)] if labs else []
    return next(filter(None, (turning(some) for count in counts for some in combinations(labs, count))), [])
