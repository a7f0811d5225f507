"""A few turns played out quickly, with everyone racing for a triple."""

from itertools import islice
from random import Random

from ruleskit.engine.trampoline.notation import PASS
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pruning import might_make_a_triple

_WINS_TRIED = 40
_FIRST_TILE, _FURTHER_TILE = 1, 6  # their worth, for each triple that they are part of
_WHIM = 2


def is_one_tile_short(park: Park, colour: str) -> bool:
    owned, enough = park.owned_by(colour), park.board.rules.to_win - 1
    return len(owned) >= enough and any(len(owned & triple) >= enough for triple in park.board.triple_sets)


def winning_move(park: Park) -> Outcome | None:
    """One that gains the last tile of a triple. It is a quick look, which can miss some."""
    if not is_one_tile_short(park, mover := park.mover or ""):
        return None
    tried = islice(might_make_a_triple(park), _WINS_TRIED)
    return next((each for each in tried if each[1].round.turn == park.round.turn and mover in each[1].triples()), None)


def racing_move(park: Park, rng: Random) -> Outcome:
    """The mover's own piece goes where it does most. If that begins a triple at best, a throw may do more."""
    me, piles = park.mover or "", park.piles
    worth, best, owned = 0.0, None, park.owned_by(me)
    for jump, price in park.jumps(colour=me):
        takes_it = max(price.weight - 1, price.force) >= piles[jump.cell].heaviest
        if takes_it and (this := _tile_worth(park, jump.cell, owned) + _WHIM * rng.random()) > worth:
            worth, best = this, (jump, price)
    if worth < _FURTHER_TILE and (thrown := _nearly_won_by_a_throw(park)):
        return thrown
    if not (best := best or next(park.jumps((rng.randrange(len(piles)),)), None) or next(park.jumps(), None)):
        return PASS, park.after_pass()
    return next(park.outcomes([best]))


def _tile_worth(park: Park, cell: int, owned: set[int]) -> int:
    return sum(_FIRST_TILE if owned.isdisjoint(triple) else _FURTHER_TILE for triple in park.board.triples_of[cell])


def _nearly_won_by_a_throw(park: Park) -> Outcome | None:
    me = park.mover or ""
    stood_on = [cell for cell, pile in enumerate(park.piles) if me in pile.weights]
    if len(stood_on) < park.board.rules.to_win - 1 or is_one_tile_short(park, me):
        return None
    tried = islice(park.outcomes(park.jumps(stood_on)), _WINS_TRIED)
    return next((each for each in tried if is_one_tile_short(each[1], me)), None)


def play_out(park: Park, turns: int, rng: Random) -> tuple[list[str], int]:
    """The winners, if any, and after how many turns."""
    for turn in range(turns):
        if winners := park.winners():
            return winners, turn
        _, park = winning_move(park) or racing_move(park, rng)
    return park.winners(), turns
