"""A match of Panic Lab between bots, played as at one of our tables."""

from collections.abc import Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from ruleskit.engine.panic_lab import bot
from ruleskit.engine.panic_lab.chase import ending
from ruleskit.engine.panic_lab.match import Match, Round
from ruleskit.engine.panic_lab.ring import Ring

MOST_ROUNDS = 1_000  # a heavy penalty can keep a match going for ever


class Matched(NamedTuple):
    rounds: int
    winner: int | None  # a seat; None if the match did not end


def match_between(levels: Sequence[int], ring: Ring, rng: Random) -> Matched:
    """A roll with no answer is rolled again. The right touch ends a round, and the slower bots do not touch."""
    match = Match(ring, [str(seat) for seat in range(len(levels))])
    answers = [(roll, card) for roll in ring.rolls() if (card := ending(ring, roll))]
    for rounds in range(1, MOST_ROUNDS + 1) if answers else ():
        (roll, answer), touches = rng.choice(answers), {}
        planned = ((seat, *bot.touch(ring, roll, level, rng)) for seat, level in enumerate(levels))
        for seat, card, _ in sorted(planned, key=itemgetter(2)):
            touches[str(seat)] = card
            if card == answer:
                break
        match.play(Round(roll, touches))
        if match.winners:
            return Matched(rounds, int(match.winners[0]))
    return Matched(MOST_ROUNDS, None)
