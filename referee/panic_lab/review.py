"""A match gone over: the mistake behind each wrong touch, and each player's sum."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.match import Match
from ruleskit.referee.report import Grid, Line, Report, Verdict, lines
from ruleskit.schemas.document import Json, house_rules_data
from ruleskit.text.messages import Message, all_of, say, wordless
from ruleskit.text.panic_lab import verdicts, wrong_touch


class WrongTouch(NamedTuple):
    at: int  # the round, from 1
    player: str
    card: int
    answer: int | None
    mistake: str
    reason: Message


@dataclass(frozen=True)
class MatchReview:
    match: Match
    touches: tuple[WrongTouch, ...]

    def mistakes_of(self, player: str) -> dict[str, int]:
        return dict(Counter(each.mistake for each in self.touches if each.player == player).most_common())

    def as_json(self) -> Json:
        return {
            "wrong_touches": [each._asdict() | {"reason": str(each.reason)} for each in self.touches],
            "mistakes": {player: self.mistakes_of(player) for player in self.match.players},
            **house_rules_data(self.match.ring.rules),
        }


def review(match: Match) -> MatchReview:
    ring, touches = match.ring, []
    for at, tally in enumerate(match.tallies, 1):
        for player in tally.wrong:
            right, card = chase(ring, tally.round.roll), tally.round.touches[player]
            mistake, reason = wrong_touch.mistake(ring, right, card), wrong_touch.why(ring, right, card)
            touches.append(WrongTouch(at, player, card, right.card, mistake, reason))
    return MatchReview(match, tuple(touches))


def report(reviewed: MatchReview, rules: Sequence[Message]) -> Report:
    """`rules` are those in force that are not the book's."""
    told = [
        Line(say("Round {at}, {player}: {reason}", at=each.at, player=each.player, reason=each.reason))
        for each in reviewed.touches
    ]
    rows = []
    for player, tokens in reviewed.match.tokens.items():
        mistakes = reviewed.mistakes_of(player)
        named = [wordless("{what} ({n})", what=wrong_touch.MISTAKES[kind], n=n) for kind, n in mistakes.items()]
        rows.append([player, tokens, sum(mistakes.values()), all_of(named) if named else ""])
    sums = Grid([say("Player"), say("Tokens"), say("Wrong touches"), say("Why")], rows, numbers=(1, 2))
    wrong = told or [Line(say("Nobody touched a wrong card."))]
    return Report([[Verdict(verdicts.winner(reviewed.match))], wrong, [sums], lines(rules)])
