"""Level 3 guesses the others' colours, and plays its likelier moves out under those guesses."""

from heapq import nlargest
from itertools import chain, islice
from random import Random

from ruleskit.engine.trampoline.notation import PASS, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.view import Seen, View

from . import double_turns, greedy
from .playout import play_out
from .suspects import Odds, imagined, likeliest, likelihood, suspects

_MOVES_WEIGHED = 1_500
_CANDIDATES, _OF_ONE_JUMP = 48, 2
_PLAYOUTS_A_HEAT = {2: 80, 3: 72, 4: 64}  # by seats; half of the moves go on from each heat
_ROUNDS_PLAYED_OUT = 2
_PREPARED = 4  # of the best first moves of two, which are searched for a defence
_OTHER_WORLDS = 3  # beside the likeliest, in which a move should be safe
_FADING = 0.7  # of a result with each turn, since real players do better than race
_CAUTION = 2  # a loss against a win, and a rival's progress against its own
_LOOKS = 0.004  # a point of a position's worth against a win
_SHYNESS = 0.0005  # the price of giving its colour away


def choose(view: View, rng: Random) -> Move:
    if move := greedy.a_triple(view):
        return move
    odds = suspects(view)
    world = likeliest(view, odds, rng) if len(odds) == 1 else None
    if world and double_turns.moves_twice(world) and (move := double_turns.sure_win(world)):
        return move
    looks = _looks(view, odds, rng)
    ranked = _ranked(view, odds, looks[:_CANDIDATES], rng)
    if world and not double_turns.moves_twice(world):
        worlds = [world, *(imagined(view, odds, rng) for _ in range(_OTHER_WORLDS))]
        return double_turns.safest(worlds, [*ranked, *(move for _, (move, _) in looks[_CANDIDATES:])])
    sound = (move for move in ranked[:_PREPARED] if world and double_turns.leaves_a_defence(world, move))
    return next(chain(sound, ranked), PASS)


def _ranked(view: View, odds: dict[int, Odds], candidates: list[tuple[float, Outcome]], rng: Random) -> list[Move]:
    """The best first, by heats of playouts."""
    looks = {
        move: _LOOKS * worth
        - _SHYNESS * likelihood(Seen(view.turn, view.diagram(), move, after.piles), view.colour or "")
        for worth, (move, after) in candidates
    }
    results, ranked, left, played = dict.fromkeys(looks, 0.0), list(looks), len(looks), 0
    while left > 1:
        # Each move is tried in the same worlds and with the same luck, so that few are needed to compare them.
        for _ in range(max(_PLAYOUTS_A_HEAT[len(view.savings)] // left, 1)):
            world, luck, played = imagined(view, odds, rng), rng.getrandbits(32), played + 1
            for move in ranked[:left]:
                results[move] += _result(world, move, Random(luck))
        ranked[:left] = sorted(ranked[:left], key=lambda move: -results[move] / played - looks[move])
        left //= 2
    return ranked


def _looks(view: View, odds: dict[int, Odds], rng: Random) -> list[tuple[float, Outcome]]:
    """The moves worth a thought, each with how good it looks at a glance. The best come first."""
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
    return sorted(looks, key=lambda each: -each[0])


def _result(world: Park, move: Move, rng: Random) -> float:
    """1 for a win at once. A loss weighs more, and a later result less."""
    winners, turns = play_out(world.after(move), _ROUNDS_PLAYED_OUT * len(world.players), rng)
    return _FADING**turns * (1 / len(winners) if world.mover in winners else -_CAUTION if winners else 0)
