"""Many shuffles of Panic Lab's deck. On each, every roll is traced and bots play a match."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.setup import Box, shuffled_ring
from ruleskit.referee.intervals import Share, Shift, in_length, of_positions, spread, wilson
from ruleskit.referee.workers import Workers, mapped
from ruleskit.schemas.document import Json, house_rules_data
from ruleskit.text.messages import Message

from .matches import Matched, match_between
from .variants import Plan, Variant

OUTCOMES, DECIDERS = ("found", "vanished", "lost"), ("vents", "rooms")


class Traced(NamedTuple):
    """One ring."""

    steps: list[int]  # of each roll: the cards that its chase comes to, after its lab
    counts: Counter[str]  # of the rolls with each outcome, and of those that vents and rooms decide
    match: Matched  # between equals
    quicker_won: bool  # another match


@dataclass(frozen=True)
class RingStudy:
    variant: Variant[Box]
    name: Message
    rings: tuple[Traced, ...]

    def steps(self) -> dict[str, float]:
        return spread(chain.from_iterable(ring.steps for ring in self.rings))

    def rounds(self) -> dict[str, float]:
        return spread(ring.match.rounds for ring in self.rings)

    def unfinished(self) -> int:
        return sum(ring.match.winner is None for ring in self.rings)

    def skill(self) -> Share:
        return wilson(fmean(ring.quicker_won for ring in self.rings), len(self.rings))

    def share(self, name: str) -> Share:
        return of_positions([(ring.counts[name], len(ring.steps)) for ring in self.rings])

    def changes_from(self, usual: "RingStudy") -> tuple[Shift, Shift]:
        """In the length of matches, and in that of chases."""
        rounds = ([ring.match.rounds for ring in each.rings] for each in (self, usual))
        steps = ([fmean(ring.steps) for ring in each.rings] for each in (self, usual))
        return in_length(*rounds, tests=2), in_length(*steps, tests=2)

    def as_json(self) -> Json:
        return {
            "name": str(self.name),
            **house_rules_data(self.variant.box.rules),
            "players": self.variant.players,
            "games": len(self.rings),
            "rounds": self.rounds(),
            "unfinished": self.unfinished(),
            "skill": self.skill().as_json(),
            "steps": self.steps(),
            "outcomes": {name: self.share(name).share for name in OUTCOMES},
            "decided_by": {name: self.share(name).as_json() for name in DECIDERS},
        }

    def rows(self) -> Iterator[Json]:
        for steps, counts, (rounds, winner), quicker_won in self.rings:
            match = {
                "rounds": rounds,
                "winner": None if winner is None else winner + 1,
                "quicker_won": int(quicker_won),
            }
            rolls = {"rolls": len(steps), "steps": round(fmean(steps), 2)}
            yield match | rolls | {name: counts[name] for name in OUTCOMES + DECIDERS}


def traced_rings(plan: Plan[Box], workers: Workers) -> Iterator[Traced]:
    """Each variant gets the same shuffles."""
    tasks = [(plan._replace(variants=()), variant, n) for variant in plan.variants for n in range(plan.games)]
    return mapped(_trace, tasks, workers, worth_a_pool=1_000)


def _trace(task: tuple[Plan[Box], Variant[Box], int]) -> Traced:
    """Vents or rooms decide a roll if someone who walks past them all would end elsewhere."""
    plan, (box, players, _), deal = task
    ring = shuffled_ring(rng := Random(f"{plan.seed}/{deal}"), box)
    chases = [chase(ring, roll) for roll in ring.rolls()]
    counts = Counter[str](each.outcome for each in chases)
    for name, cards in zip(DECIDERS, (ring.vents, ring.rooms), strict=True):
        counts[name] = sum(chase(ring, each.roll, cards).card != each.card for each in chases)
    equal, unequal = (match_between(levels, ring, rng) for levels in plan.levels(players))
    return Traced([len(each.steps) - 1 for each in chases], counts, equal, unequal.winner == 0)


def ring_studies(plan: Plan[Box], traced: Iterable[Traced]) -> list[RingStudy]:
    every = iter(list(traced))
    return [RingStudy(*each, tuple(islice(every, plan.games))) for each in plan.named()]
