"""Many shuffles of Panic Lab's deck, with every roll traced on each: how long the chases are, and what decides them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.setup import Box, shuffled_ring
from ruleskit.referee.intervals import Share, of_positions, spread
from ruleskit.referee.workers import Workers, mapped
from ruleskit.schemas.document import Json, house_rules_data

from .differences import name_of

OUTCOMES, DECIDERS = ("found", "vanished", "lost"), ("vents", "rooms")


class Traced(NamedTuple):
    """One ring."""

    steps: list[int]  # of each roll: the cards that its chase comes to, after its lab
    counts: Counter[str]  # of the rolls with each outcome, and of those that vents and rooms decide


@dataclass(frozen=True)
class RingStudy:
    box: Box
    usual: Box
    rings: tuple[Traced, ...]

    def steps(self) -> dict[str, float]:
        return spread(chain.from_iterable(ring.steps for ring in self.rings))

    def share(self, name: str) -> Share:
        return of_positions([(ring.counts[name], len(ring.steps)) for ring in self.rings])

    def as_json(self) -> Json:
        return {
            "name": str(name_of(self.box, self.usual)),
            **house_rules_data(self.box.rules),
            "games": len(self.rings),
            "steps": self.steps(),
            "outcomes": {name: self.share(name).share for name in OUTCOMES},
            "decided_by": {name: self.share(name).as_json() for name in DECIDERS},
        }


def traced_rings(boxes: Sequence[Box], games: int, seed: int, workers: Workers) -> Iterator[Traced]:
    """Each box gets the same shuffles."""
    return mapped(_trace, [(box, f"{seed}/{n}") for box in boxes for n in range(games)], workers, worth_a_pool=2_000)


def _trace(task: tuple[Box, str]) -> Traced:
    """Vents or rooms decide a roll if someone who walks past them all would end elsewhere."""
    box, seed = task
    ring = shuffled_ring(Random(seed), box)
    chases = [chase(ring, roll) for roll in ring.rolls()]
    counts = Counter[str](each.outcome for each in chases)
    for name, cards in zip(DECIDERS, (ring.vents, ring.rooms), strict=True):
        counts[name] = sum(chase(ring, each.roll, cards).card != each.card for each in chases)
    return Traced([len(each.steps) - 1 for each in chases], counts)


def ring_studies(boxes: Sequence[Box], games: int, traced: Iterable[Traced]) -> list[RingStudy]:
    every = iter(list(traced))
    return [RingStudy(box, boxes[0] if at else Box(), tuple(islice(every, games))) for at, box in enumerate(boxes)]
