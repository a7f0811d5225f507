"""The cases of Panic Lab's vectors."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

from ruleskit.engine.panic_lab.cards import DECKS, FULL_GAME, LABS, Lab
from ruleskit.engine.panic_lab.chase import Chase, chase, has_second_lap, skipped
from ruleskit.engine.panic_lab.match import Match, Round
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Black, Ring
from ruleskit.engine.panic_lab.rules import Rules
from ruleskit.engine.panic_lab.setup import Box, shuffled_ring
from ruleskit.schemas.document import Check
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import EveryRoll, ReplayMatch, RingQuestion, Trace

from . import Case

Dealer = Callable[[Random], Ring]

_ROUNDS_A_TOKEN = 8  # enough for most matches to be won


def cases(rules: Rules, black: Black | None) -> dict[str, Case]:
    """The cases on the book's cards. With no direction for `black`, both come up."""

    def dealer(size: int) -> Dealer:
        return lambda rng: shuffled_ring(
            rng, Box(black=black or (rng.choice(DIRECTIONS),) * len(LABS), rules=rules), size
        )

    def odd(rng: Random) -> Ring:
        ring = dealer(FULL_GAME)(rng)
        return replace(ring, cards=tuple(card for card in ring.cards if card == Lab("red") or rng.random() < 0.4))

    box = dealer(FULL_GAME)
    return {
        **{f"chase, {size} cards": partial(_chase, dealer(size), lambda ring, found: True) for size in DECKS},
        "adjacent vents": partial(_chase, box, _skips_nothing),
        "vent straight after an exit": partial(_chase, box, _goes_straight_back_in),
        "second lap": partial(_chase, box, has_second_lap),
        "vanishing": partial(_chase, box, lambda ring, found: found.outcome == "vanished"),
        "lone vent": partial(
            _chase, odd, lambda ring, found: len(ring.vents) == 1 and bool(found.cards_where("vent-in"))
        ),
        "lost": partial(_chase, odd, lambda ring, found: found.outcome == "lost"),
        "every roll": lambda rng: _asking(box(rng), EveryRoll()),
        "right touch": partial(_touch, box, 0),
        "wrong touch": partial(_touch, box, 1),
        "match": partial(_match, box, -1),
        "match won": partial(_match, box, 0),
        "round after the match": partial(_match, box, 1),
    }


def _skips_nothing(ring: Ring, found: Chase) -> bool:
    return any(not skipped(ring, found.way, vent) for vent in found.cards_where("vent-in"))


def _goes_straight_back_in(ring: Ring, found: Chase) -> bool:
    return ("vent-out", "vent-in") in pairwise(step.event for step in found.steps)


def _asking(ring: Ring, question: RingQuestion) -> RingDocument:
    return RingDocument(ring, checks=(Check(question, {}),))


def _chase(deal: Dealer, wanted: Callable[[Ring, Chase], bool], rng: Random) -> RingDocument | None:
    ring = deal(rng)
    rolls = [roll for roll in ring.rolls() if wanted(ring, chase(ring, roll))]
    return _asking(ring, Trace(rng.choice(rolls))) if rolls else None


def _touch(deal: Dealer, wrong: int, rng: Random) -> RingDocument:
    ring = deal(rng)
    roll = rng.choice(ring.rolls())
    answer = chase(ring, roll).card
    return _asking(ring, Trace(roll, (rng.choice([card for card in ring.numbers if (card != answer) == wrong]),)))


def _match(deal: Dealer, past_the_end: int, rng: Random) -> RingDocument | None:
    ring, players, rounds = deal(rng), tuple("ABCD"[: rng.randint(2, 4)]), []
    for roll in rng.choices(ring.rolls(), k=_ROUNDS_A_TOKEN * ring.rules.tokens_to_win):
        answer, touching = chase(ring, roll).card, rng.sample(players, rng.randint(0, len(players)))
        rounds.append(
            Round(
                roll,
                {player: answer if answer and rng.random() < 0.8 else rng.choice(ring.numbers) for player in touching},
            )
        )
    match = Match(ring, players)
    if not match.replay(rounds):
        return None
    played = len(match.tallies)
    return replace(_asking(ring, ReplayMatch()), players=players, rounds=tuple(rounds[: played + past_the_end]))
