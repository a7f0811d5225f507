"""The answers to Panic Lab's questions, each with its result."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from ruleskit.engine.panic_lab.cards import Roll
from ruleskit.engine.panic_lab.chase import Chase, chase
from ruleskit.engine.panic_lab.match import Match
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Ring
from ruleskit.engine.undecided import Open, agreed
from ruleskit.schemas.document import Json
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import EveryRoll, ReplayMatch, RingQuestion, Trace
from ruleskit.text.messages import Message
from ruleskit.text.panic_lab import either_way, verdicts
from ruleskit.text.panic_lab.wrong_touch import why


@dataclass(frozen=True)
class Touch:
    card: int
    right: bool | Open
    reason: Message


@dataclass(frozen=True)
class Traced:
    ring: Ring
    chase: Chase
    touches: tuple[Touch, ...] = ()

    @property
    def yes(self) -> bool:
        return not self.touches or any(touch.right for touch in self.touches)

    def result(self) -> Json:
        steps = [
            {"card": card, "event": event, "wanted": wanted and str(wanted)} for card, event, wanted in self.chase.steps
        ]
        return _ending(self.chase) | {"steps": steps} | _touched(self.touches)


@dataclass(frozen=True)
class TracedBothWays:
    """A chase from a lab of which nobody said how it lies."""

    ring: Ring
    cases: dict[str, Traced]  # by the way that its black arrows point

    @property
    def chases(self) -> list[Chase]:
        return [case.chase for case in self.cases.values()]

    @property
    def touches(self) -> list[Touch]:
        touches = []
        for alike in zip(*(case.touches for case in self.cases.values()), strict=True):
            card, right_in = alike[0].card, [chase for chase in self.chases if chase.card == alike[0].card]
            touches.append(
                Touch(card, agreed((each.right for each in alike), "black"), either_way.touch(card, right_in))
            )
        return touches

    @property
    def yes(self) -> bool | None:
        if not (rights := [touch.right for touch in self.touches]):
            return True if len({chase.card for chase in self.chases}) == 1 else None
        return True if True in rights else None if any(isinstance(right, Open) for right in rights) else False

    def result(self) -> Json:
        results = {way: case.result() for way, case in self.cases.items()}
        cases = [{"black": way} | result for way, result in results.items()]
        return _agreed(list(results.values())) | _touched(self.touches) | {"cases": cases}


def _agreed(results: list[Json]) -> Json:
    keys = dict.fromkeys(key for result in results for key in result)
    return {key: agreed((result.get(key) for result in results), "black") for key in keys}


def _touched(touches: Iterable[Touch]) -> Json:
    listed = [{"card": each.card, "right": each.right, "reason": str(each.reason)} for each in touches]
    return {"touched": listed[0]} if len(listed) == 1 else {"touches": listed} if listed else {}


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

    def result(self) -> Json:
        odds = [{"card": card, "rolls": rolls} for card, rolls in self.rolls_by_card.items()]
        return {"rolls": [_ending(chase) for chase in self.chases], "odds": odds}


@dataclass(frozen=True)
class MatchReplayed:
    match: Match
    yes: bool  # false if the record goes on after the match was won

    def result(self) -> Json:
        match = self.match
        if not self.yes:
            reason = str(verdicts.match_was_over(match))
            return {"legal": False, "at": len(match.tallies) + 1, "rule": "game-over", "reason": reason}
        return {"legal": True, "tokens": match.tokens, "over": bool(match.winners), "winners": match.winners}


@dataclass(frozen=True)
class ReplayedEveryWay:
    """A match with rolls from labs of which nobody said how they lie."""

    ring: Ring
    labs: list[str]
    cases: list[MatchReplayed]

    @property
    def yes(self) -> bool | None:
        result = self.result()
        return None if isinstance(result["legal"], Open) or isinstance(result.get("tokens"), Open) else result["legal"]

    def result(self) -> Json:
        result = _agreed([case.result() for case in self.cases])
        return result | {"reason": str(verdicts.WAS_OVER)} if result["legal"] is False else result


RingAnswer = Traced | TracedBothWays | Odds | MatchReplayed | ReplayedEveryWay


def ask(document: RingDocument, question: RingQuestion) -> RingAnswer:
    ring = document.ring
    match question:
        case Trace(roll, touched):
            if ring.knows_the_way(roll):
                return trace(ring, roll, touched)
            return TracedBothWays(
                ring, {way: trace(ring.with_black({roll.lab: way}), roll, touched) for way in DIRECTIONS}
            )
        case EveryRoll():
            return odds(ring)
        case ReplayMatch():
            return replay(document)


def trace(ring: Ring, roll: Roll, touched: Iterable[int] = ()) -> Traced:
    found = chase(ring, roll)
    return Traced(ring, found, tuple(Touch(card, card == found.card, why(ring, found, card)) for card in touched))


def odds(ring: Ring) -> Odds:
    return Odds(ring, tuple(chase(ring, roll) for roll in ring.rolls()))


def replay(document: RingDocument) -> MatchReplayed | ReplayedEveryWay:
    def on(ring: Ring) -> MatchReplayed:
        match = Match(ring, document.players)
        return MatchReplayed(match, yes=not match.replay(document.rounds))

    ring = document.ring
    if not (labs := list(dict.fromkeys(roll.lab for roll, _ in document.rounds if not ring.knows_the_way(roll)))):
        return on(ring)
    every_way = (dict(zip(labs, ways, strict=True)) for ways in product(DIRECTIONS, repeat=len(labs)))
    return ReplayedEveryWay(ring, labs, [on(ring.with_black(ways)) for ways in every_way])
