"""Level 2 looks one move ahead. It is the yardstick for the others, so its moves must stay as they are."""

from functools import cache
from itertools import islice
from random import Random

from ruleskit.engine.trampoline import scoring
from ruleskit.engine.trampoline.notation import PASS, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pruning import might_make_a_triple
from ruleskit.engine.trampoline.view import View

_MOVES_WEIGHED = 4_000  # keeps an answer well within a second

# What a position is worth to the bot, in rough points.
_ONE_TILE_SHORT, _A_TRIPLE = 12, 10_000
_RIVAL_TRIPLE = -300  # the colour may be a player's
_RIVAL_ONE_TILE_SHORT = -1.5
_WEIGHT_ON_LAST_TILE = 1.5  # for each unit nearer to owning it
_MARGIN, _SAVINGS = 0.4, 0.3  # for each unit, up to _ENOUGH
_ENOUGH = 5


def choose(view: View, rng: Random) -> Move:
    """A triple if there is one; else the move that leaves the best position, with ties broken at random."""
    if move := a_triple(view):
        return move
    me, alone = view.colour or "", view.alone()
    jumps = list(alone.jumps())
    jumps = rng.sample(jumps, min(len(jumps), _MOVES_WEIGHED))
    outcomes = (each for jump in jumps for each in islice(alone.outcomes([jump]), _MOVES_WEIGHED // len(jumps)))
    return max(outcomes, key=lambda outcome: worth(outcome[1], me), default=(PASS, alone))[0]


def a_triple(view: View) -> Move | None:
    tried = islice(might_make_a_triple(view.alone()), 10 * _MOVES_WEIGHED)
    return next((move for move, after in tried if after.with_triple()), None)


@cache
def _tiles_of_a_triple(to_win: int) -> tuple[int, ...]:
    """Their worth, by how many are owned."""
    return (*range(to_win - 1), _ONE_TILE_SHORT, _A_TRIPLE)


def progress(park: Park, colour: str) -> int:
    """How far a colour has come towards its triples. Where the tiles allow none, its points."""
    if not park.board.triples:
        return scoring.score(park.board, park.piles, colour)
    owned, worths = park.owned_by(colour), _tiles_of_a_triple(park.board.rules.to_win)
    return sum(worths[len(owned & triple)] for triple in park.board.triple_sets) if owned else 0


def worth(park: Park, me: str) -> float:
    piles, to_win = park.piles, park.board.rules.to_win
    worth, worths = _SAVINGS * min(park.movers_savings, _ENOUGH), _tiles_of_a_triple(to_win)
    if not park.board.triples:
        worth += progress(park, me)
    for triple in park.board.triples:
        owners = [piles[cell].owner for cell in triple]
        mine = owners.count(me)
        worth += worths[mine]
        if mine == to_win - 1:
            last = next(piles[cell] for cell in triple if piles[cell].owner != me)
            worth -= _WEIGHT_ON_LAST_TILE * min(last.heaviest - last.weights.get(me, 0), _ENOUGH)
        elif mine < to_win and any(owners):
            theirs = max(map(owners.count, filter(None, owners)))
            if theirs == to_win:
                worth += _RIVAL_TRIPLE
            elif theirs == to_win - 1:
                worth += _RIVAL_ONE_TILE_SHORT
    for pile in piles:
        if pile.owner == me:
            runner_up = max([weight for colour, weight in pile.weights.items() if colour != me], default=0)
            worth += _MARGIN * min(pile.heaviest - runner_up, _ENOUGH)
    if park.played_out():
        rivals = [scoring.score(park.board, piles, colour) for colour in park.colours() if colour != me]
        worth += 100 * (scoring.score(park.board, piles, me) - max(rivals, default=0))
    return worth
