"""Questions about a ring."""

from dataclasses import replace

from ruleskit.engine.panic_lab import match
from ruleskit.engine.panic_lab.cards import Roll
from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.schemas.panic_lab.document import RingDocument, RingQuestion
from ruleskit.text.panic_lab.wrong_touch import why

from .answers import Match, Odds, RingAnswer, Touch, Traced


def ask(document: RingDocument, question: RingQuestion) -> RingAnswer:
    ring = replace(document.ring, **question.ruling) if question.ruling else document.ring
    if question.dice:
        return trace(ring, question.dice, question.touched)
    return odds(ring) if question.all else replay(replace(document, ring=ring))


def trace(ring: Ring, roll: Roll, touched: int | None = None) -> Traced:
    found = chase(ring, roll)
    return Traced(ring, found, Touch(touched, touched == found.card, why(ring, found, touched)) if touched else None)


def odds(ring: Ring) -> Odds:
    return Odds(ring, tuple(chase(ring, roll) for roll in ring.rolls()))


def replay(document: RingDocument) -> Match:
    under_way = match.Match(document.ring, document.players)
    under_way.replay(document.rounds)
    played = under_way.tallies
    return Match(document.ring, document.players, played, yes=len(played) == len(document.rounds))
