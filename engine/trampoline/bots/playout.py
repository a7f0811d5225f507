"""A few turns played out quickly, with everyone racing for a triple."""

from itertools import islice
from random import Random

from ruleskit.engine.trampoline.notation import PASS
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pruning import might_make_a_triple

_WINS_TRIED = 40
_TILE_WORTH = (1, 6, 6)  # by how many of a triple's tiles the mover has already
_WHIM = 2


def has_a_pair(park: Park, colour: str | None) -> bool:
    piles = park.piles
    for a, b, c in park.board.triples:
        if (piles[a].owner == colour) + (piles[b].owner == colour) + (piles[c].owner == colour) > 1:
            return True
    return False


def winning_move(park: Park) -> Outcome | None:
    """One that completes a pair. It is a quick look, which can miss some."""
    if not has_a_pair(park, mover := park.mover):
        return None
    tried = islice(might_make_a_triple(park), _WINS_TRIED)
    return next((each for each in tried if each[1].round.turn == park.round.turn and mover in each[1].triples()), None)


def racing_move(park: Park, rng: Random) -> Outcome:
    """The mover's own piece goes where it does most. With no pair to be had so, a throw may make one."""
    me, piles = park.mover or "", park.piles
    worth, best = 0.0, None
    for jump, price in park.jumps(colour=me):
        takes_it = max(price.weight - 1, price.force) >= piles[jump.cell].heaviest
        if takes_it and (this := _tile_worth(park, jump.cell) + _WHIM * rng.random()) > worth:
            worth, best = this, (jump, price)
    if worth < _TILE_WORTH[1] and (thrown := _pair_by_a_throw(park)):
        return thrown
    if not (best := best or next(park.jumps((rng.randrange(len(piles)),)), None) or next(park.jumps(), None)):
        return PASS, park.after_pass()
    return next(park.outcomes([best]))


def _tile_worth(park: Park, cell: int) -> int:
    me, piles = park.mover, park.piles
    return sum(
        _TILE_WORTH[(piles[a].owner == me) + (piles[b].owner == me) + (piles[c].owner == me)]
        for a, b, c in park.board.triples_of[cell]
    )


def _pair_by_a_throw(park: Park) -> Outcome | None:
    me = park.mover
    stood_on = [cell for cell, pile in enumerate(park.piles) if me in pile.weights]
    if len(stood_on) < 2 or has_a_pair(park, me):
        return None
    tried = islice(park.outcomes(park.jumps(stood_on)), _WINS_TRIED)
    return next((each for each in tried if has_a_pair(each[1], me)), None)


def play_out(park: Park, turns: int, rng: Random) -> tuple[list[str], int]:
    """The winners, if any, and after how many turns."""
    for turn in range(turns):
        if winners := park.winners():
            return winners, turn
        _, park = winning_move(park) or racing_move(park, rng)
    return park.winners(), turns
