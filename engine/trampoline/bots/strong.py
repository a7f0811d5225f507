"""Level 3 guesses the others' colours, and plays its likelier moves out under those guesses."""

from heapq import nlargest
from itertools import islice
from random import Random

from ruleskit.engine.trampoline.notation import PASS, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.view import Seen, View

from . import greedy
from .playout import play_out
from .suspects import Odds, imagined, likelihood, suspects

_MOVES_WEIGHED = 1_500
_CANDIDATES, _OF_ONE_JUMP = 48, 2
_PLAYOUTS_A_HEAT = {2: 96, 3: 72, 4: 64}  # by seats; half of the moves go on from each heat
_ROUNDS_PLAYED_OUT = 2
_FADING = 0.7  # of a result with each turn, since real players do better than race
_CAUTION = 2  # a loss against a win, and a rival's progress against its own
_LOOKS = 0.004  # a point of a position's worth against a win
_SHYNESS = 0.0005  # the price of giving its colour away


def choose(view: View, rng: Random) -> Move:
    if move := greedy.a_triple(view):
        return move
    odds = suspects(view)
    looks = _candidates(view, odds, rng)
    results, played = dict.fromkeys(looks, 0.0), 0
    while len(results) > 1:
        # Each move is tried in the same worlds and with the same luck, so that few are needed to compare them.
        for _ in range(max(_PLAYOUTS_A_HEAT[len(view.savings)] // len(results), 1)):
            world, luck, played = imagined(view, odds, rng), rng.getrandbits(32), played + 1
            for move in results:
                results[move] += _result(world, move, Random(luck))
        best = nlargest(len(results) // 2, results, lambda move: results[move] / played + looks[move])  # noqa: B023
        results = {move: results[move] for move in best}
    return next(iter(results), PASS)


def _candidates(view: View, odds: dict[int, Odds], rng: Random) -> dict[Move, float]:
    """The moves that look best at a glance, and how good."""
    me, alone = view.colour or "", view.alone()
    feared = {colour: sum(each[colour] for each in odds.values()) for colour in next(iter(odds.values()))}

    def look(outcome: Outcome) -> float:
        after = outcome[1]
        rivals = sum(chance * greedy.progress(after, colour) for colour, chance in feared.items() if chance > 0.05)
        return greedy.worth(after, me) - _CAUTION * rivals / len(odds)

    jumps = list(alone.jumps())
    jumps, looks = rng.sample(jumps, min(len(jumps), _MOVES_WEIGHED)), list[tuple[float, Outcome]]()
    for jump in jumps:
        outcomes = islice(alone.outcomes([jump]), _MOVES_WEIGHED // len(jumps))
        looks += nlargest(_OF_ONE_JUMP, ((look(each), each) for each in outcomes), lambda each: each[0])
    return {
        move: _LOOKS * worth - _SHYNESS * likelihood(Seen(view.turn, view.diagram(), move, after.piles), me)
        for worth, (move, after) in nlargest(_CANDIDATES, looks, lambda each: each[0])
    }


def _result(world: Park, move: Move, rng: Random) -> float:
    """1 for a win at once. A loss weighs more, and a later result less."""
    winners, turns = play_out(world.after(move), _ROUNDS_PLAYED_OUT * len(world.players), rng)
    return _FADING**turns * (1 / len(winners) if world.mover in winners else -_CAUTION if winners else 0)
