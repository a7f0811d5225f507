"""The answers to Panic Lab's questions, each with its JSON."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ruleskit.engine.panic_lab.cards import Roll
from ruleskit.engine.panic_lab.chase import Chase, chase
from ruleskit.engine.panic_lab.match import Match
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.schemas.document import Json
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import EveryRoll, ReplayMatch, RingQuestion, Trace
from ruleskit.text.messages import Message
from ruleskit.text.panic_lab import verdicts
from ruleskit.text.panic_lab.wrong_touch import why


@dataclass(frozen=True)
class Touch:
    card: int
    right: bool
    reason: Message


@dataclass(frozen=True)
class Traced:
    ring: Ring
    chase: Chase
    touches: tuple[Touch, ...] = ()

    @property
    def yes(self) -> bool:
        return not self.touches or any(touch.right for touch in self.touches)

    def verdict(self) -> dict[str, object]:
        return {"card": self.chase.card}

    def as_json(self) -> Json:
        steps = [
            {"card": card, "event": event, "wanted": wanted and str(wanted)} for card, event, wanted in self.chase.steps
        ]
        result = _ending(self.chase) | {"steps": steps}
        touches = [{"card": each.card, "right": each.right, "reason": str(each.reason)} for each in self.touches]
        if len(touches) == 1:
            return result | {"touched": touches[0]}
        return result | {"touches": touches} if touches else result


def _ending(chase: Chase) -> Json:
    return {"dice": str(chase.roll), "outcome": chase.outcome, "card": chase.card, "mutations": chase.mutations}


@dataclass(frozen=True)
class Odds:
    ring: Ring
    chases: tuple[Chase, ...]

    yes = True

    @property
    def rolls_by_card(self) -> dict[int, int]:
        return dict(sorted(Counter(chase.card for chase in self.chases if chase.card).items()))

    def verdict(self) -> dict[str, object]:
        return {"rolls": [chase.card for chase in self.chases]}

    def as_json(self) -> Json:
        odds = [{"card": card, "rolls": rolls} for card, rolls in self.rolls_by_card.items()]
        return {"rolls": [_ending(chase) for chase in self.chases], "odds": odds}


@dataclass(frozen=True)
class MatchReplayed:
    match: Match
    yes: bool  # false if the record goes on after the match was won

    def verdict(self) -> dict[str, object]:
        return {key: value for key, value in self.as_json().items() if key in ("legal", "at", "tokens", "winners")}

    def as_json(self) -> Json:
        match = self.match
        if not self.yes:
            reason = str(verdicts.match_was_over(match))
            return {"legal": False, "at": len(match.tallies) + 1, "rule": "game-over", "reason": reason}
        return {"legal": True, "tokens": match.tokens, "over": bool(match.winners), "winners": match.winners}


RingAnswer = Traced | Odds | MatchReplayed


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
