"""A computer player, who takes a person's time over a chase and makes a person's mistakes."""

from random import Random
from typing import NamedTuple

from .cards import Roll
from .chase import Chase, chase
from .ring import Ring, opposite


class Pace(NamedTuple):
    """A bot's speed, in milliseconds. These are our estimates, and were not measured on people."""

    dice: int  # to read them and find the lab
    card: int
    vent: int
    room: int
    slips: float  # the share of chases with a mistake


PACES = {1: Pace(3500, 650, 2000, 2800, 0.25), 2: Pace(2000, 350, 1100, 1500, 0.15), 3: Pace(1100, 170, 550, 750, 0.07)}
_UNEVENNESS = 0.2  # the spread of one player's times, as a share


def touch(ring: Ring, roll: Roll, level: int, rng: Random) -> tuple[int, int]:
    """The card, and after how many milliseconds. The roll must have an answer."""
    pace, followed = PACES[level], chase(ring, roll)
    if rng.random() < pace.slips and (astray := _slip(ring, followed, rng)).card:
        followed = astray
    assert followed.card
    time = pace.dice + pace.card * (len(followed.steps) - 1)
    time += pace.vent * len(followed.cards_where("vent-in")) + pace.room * followed.mutations
    return followed.card, round(time * rng.lognormvariate(0, _UNEVENNESS))


def _slip(ring: Ring, right: Chase, rng: Random) -> Chase:
    """Walking past one vent or room, or setting off the wrong way."""
    overlooked = rng.choice([*right.cards_where("vent-in", "mutate"), None])
    if overlooked:
        return chase(ring, right.roll, [overlooked])
    return chase(ring, right.roll._replace(arrow=opposite(right.way)))
