"""Questions about a ring."""

from collections.abc import Iterable

from ruleskit.engine.panic_lab.cards import Roll
from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.match import Match
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import EveryRoll, ReplayMatch, RingQuestion, Trace
from ruleskit.text.panic_lab.wrong_touch import why

from .answers import MatchReplayed, Odds, RingAnswer, Touch, Traced


def ask(document: RingDocument, question: RingQuestion) -> RingAnswer:
    match question:
        case Trace(roll, touched):
            return trace(document.ring, roll, touched)
        case EveryRoll():
            return odds(document.ring)
        case ReplayMatch():
            return replay(document)


def trace(ring: Ring, roll: Roll, touched: Iterable[int] = ()) -> Traced:
    found = chase(ring, roll)
    return Traced(ring, found, tuple(Touch(card, card == found.card, why(ring, found, card)) for card in touched))


def odds(ring: Ring) -> Odds:
    return Odds(ring, tuple(chase(ring, roll) for roll in ring.rolls()))


def replay(document: RingDocument) -> MatchReplayed:
    match = Match(document.ring, document.players)
    return MatchReplayed(match, yes=not match.replay(document.rounds))
