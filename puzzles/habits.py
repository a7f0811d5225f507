"""The habit that explains a child's answers on rings, the right ones too.

One answer seldom tells: with no rooms, a missed vent and the wrong way both end on the twin. So each habit is tried
as an account of them all, and is named only if it is far likelier than the others, or none, together.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from ruleskit.engine.panic_lab.cards import AMOEBAS, TRAITS, Roll
from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.ring import Ring, opposite
from ruleskit.schemas.panic_lab.phrases import read_amoeba

from .kinds.backtrack import Backtrack
from .kinds.chase import ChasePuzzle

Chased = ChasePuzzle | Backtrack


class _Habit(NamedTuple):
    mistake: str
    chance: float  # before any answer is seen
    ending: Callable[[Ring, Roll], int | None]


def _missing_the_first(event: str) -> Callable[[Ring, Roll], int | None]:
    return lambda ring, roll: (
        chase(ring, roll, [each.card for each in chase(ring, roll).steps if each.event == event][:1]).card
    )


def _misreading(trait: str) -> Callable[[Ring, Roll], int | None]:
    return lambda ring, roll: chase(ring, roll._replace(amoeba=roll.amoeba.mutated(trait))).card


_HABITS = (
    _Habit("vent", 0.08, lambda ring, roll: chase(ring, roll, ring.vents).card),
    _Habit("vent", 0.02, _missing_the_first("vent-in")),
    _Habit("room", 0.08, lambda ring, roll: chase(ring, roll, ring.rooms).card),
    _Habit("room", 0.02, _missing_the_first("mutate")),
    _Habit("direction", 0.1, lambda ring, roll: chase(ring, roll._replace(arrow=opposite(ring.way(*roll[:2])))).card),
    *(_Habit("amoeba", 0.01, _misreading(trait)) for trait in TRAITS),
)
_HOW_OFTEN = (0.6, 0.95)  # a child with a habit falls into it
_CARELESS = (0.05, 0.2, 0.5)  # the share of answers that anyone gives at random
_TO_THE_TWIN = 0.1  # of the careless answers
_SURE = 0.8


class Given(NamedTuple):
    """One answer, and what each habit would have made of its puzzle."""

    is_right: bool
    comes_of: tuple[bool, ...]  # for each habit
    by_chance: float

    def is_explained_by(self, mistake: str) -> bool:
        return any(fits for habit, fits in zip(_HABITS, self.comes_of, strict=True) if habit.mistake == mistake)


@lru_cache(maxsize=1 << 13)
def given_to(puzzle: Chased, typed: str) -> Given:
    ring, roll = puzzle.ring, puzzle.chase.roll
    if isinstance(puzzle, Backtrack):
        theirs = roll._replace(amoeba=read_amoeba(typed))
        return Given(
            theirs == roll, tuple(each.ending(ring, theirs) == puzzle.card for each in _HABITS), 1 / len(AMOEBAS)
        )
    card = puzzle.card_in(typed)
    is_the_twin = card != puzzle.card and ring.card(card) == ring.card(puzzle.card)
    by_chance = (1 - _TO_THE_TWIN) / len(ring.cards) + (_TO_THE_TWIN if is_the_twin else 0)
    return Given(card == puzzle.card, tuple(each.ending(ring, roll) == card for each in _HABITS), by_chance)


def habit_behind(answers: Iterable[Given]) -> str | None:
    """Its key among the mistakes."""
    seen = Counter(answers)

    def likelihood(at: int, often: float, careless: float) -> float:
        """Its logarithm, which a thousand answers do not wear down to nothing."""
        chances = {
            each: careless * each.by_chance + (1 - careless) * (often * each.comes_of[at] + (1 - often) * each.is_right)
            for each in seen
        }
        return sum(log(chance) * seen[each] for each, chance in chances.items())

    accounts = [
        (None, log(1 - sum(each.chance for each in _HABITS)) + likelihood(0, 0, careless)) for careless in _CARELESS
    ]
    named = [
        (habit.mistake, log(habit.chance / len(_HOW_OFTEN)) + likelihood(at, often, careless))
        for at, habit in enumerate(_HABITS)
        for often in _HOW_OFTEN
        for careless in _CARELESS
    ]
    best, weights = max(weight for _, weight in (*accounts, *named)), defaultdict[str | None, float](float)
    for mistake, weight in (*accounts, *named):
        weights[mistake] += exp(weight - best)
    likeliest = max(weights, key=weights.__getitem__)
    return likeliest if weights[likeliest] >= _SURE * sum(weights.values()) else None
