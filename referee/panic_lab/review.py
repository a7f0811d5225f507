"""A match gone over: the mistake behind each wrong touch, and each player's sum."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from ruleskit.engine.panic_lab.cards import ARROWS
from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.match import Match
from ruleskit.engine.panic_lab.ring import opposite
from ruleskit.referee.report import Advice, Grid, Line, Report, Verdict, lines
from ruleskit.schemas.document import Json, house_rules_data
from ruleskit.schemas.guessed import Guess, Guesses
from ruleskit.text import house_rules
from ruleskit.text.messages import Message, all_of, say, wordless
from ruleskit.text.panic_lab import guesses, wrong_touch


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
    unsure: list[str]  # the labs whose arrows we guessed

    def mistakes_of(self, player: str) -> dict[str, int]:
        return dict(Counter(each.mistake for each in self.touches if each.player == player).most_common())

    def as_json(self) -> Json:
        return {
            "wrong_touches": [each._asdict() | {"reason": str(each.reason)} for each in self.touches],
            "mistakes": {player: self.mistakes_of(player) for player in self.match.players},
            "guessed_labs": self.unsure,
            **house_rules_data(self.match.ring.rules),
        }


def review(match: Match, guessed: Guesses) -> MatchReview:
    ring, touches = match.ring, []
    rolls = [tally.round.roll for tally in match.tallies if tally.round.roll.arrow in ARROWS]
    unsure = [lab for lab in ring.labs if Guess("black", lab) in guessed and any(roll.lab == lab for roll in rolls)]
    for at, tally in enumerate(match.tallies, 1):
        for player in tally.wrong:
            roll, card = tally.round.roll, tally.round.touches[player]
            right = chase(ring, roll)
            other = chase(ring, roll._replace(arrow=opposite(right.way)))
            if roll.lab in unsure and roll.arrow in ARROWS and other.card == card:
                mistake, reason = "in-doubt", guesses.right_one_way(card, other)
            else:
                mistake, reason = wrong_touch.mistake(ring, right, card), wrong_touch.why(ring, right, card)
            touches.append(WrongTouch(at, player, card, right.card, mistake, reason))
    return MatchReview(match, tuple(touches), unsure)


def report(reviewed: MatchReview) -> Report:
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
    doubts: list[Line] = []
    if labs := reviewed.unsure:
        doubts += Line(guesses.assumed(reviewed.match.ring, labs), "doubt"), *map(Advice, guesses.settle_a_ring(labs))
    return Report(
        [
            told or [Verdict(say("Nobody touched a wrong card."))],
            [sums],
            lines(house_rules.of(reviewed.match.ring.rules)),
            doubts,
        ]
    )
