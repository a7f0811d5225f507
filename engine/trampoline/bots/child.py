"""Level 1 builds its own tiles, and overlooks most of what it could do."""

from itertools import islice
from random import Random

from ruleskit.engine.trampoline.notation import PASS, Move
from ruleskit.engine.trampoline.view import View

from .greedy import progress

_NOTICES_OWN, _NOTICES_OTHERS = 0.3, 0.05  # of the jumps, by whose piece it is
_THROWS_SEEN = 6


def choose(view: View, rng: Random) -> Move:
    me, alone = view.colour or "", view.alone()
    if not (jumps := list(alone.jumps())):
        return PASS
    noticed = [
        each
        for each in jumps
        if rng.random() < (_NOTICES_OWN if alone.piece(each[0]).colour == me else _NOTICES_OTHERS)
    ]
    rng.shuffle(noticed)
    outcomes = (
        each for jump in noticed or [rng.choice(jumps)] for each in islice(alone.outcomes([jump]), _THROWS_SEEN)
    )
    return max(outcomes, key=lambda outcome: progress(outcome[1], me))[0]
