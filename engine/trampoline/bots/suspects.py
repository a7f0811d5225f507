"""Who holds which colour, judged by whom their moves have helped."""

from random import Random

from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.view import Seen, View

from .greedy import progress
from .playout import winning_move

Odds = dict[str, float]  # by colour

# How much likelier a move is if the colour is its mover's, than if the move did nothing for it.
_BY_ITS_OWN_PIECE, _BY_A_THROW, _HARMED, _WIN_MISSED = 10, 4, 0.25, 0.03
_A_PAIR, _FOR_A_PAIR = 8, 3  # the progress that counts as one, and its further weight


def suspects(view: View) -> dict[int, Odds]:
    """For each other seat, the chance of each colour."""
    colours = view.rivals_colours()
    return {seat: _odds(view, seat, colours) for seat in range(len(view.savings)) if seat != view.seat}


def _odds(view: View, seat: int, colours: list[str]) -> Odds:
    odds = dict.fromkeys(colours, 1.0)
    for seen in view.past:
        if seen.seat == seat:
            odds = _shares({colour: so_far * likelihood(seen, colour) for colour, so_far in odds.items()})
    return _shares(odds)


def _shares(odds: Odds) -> Odds:
    total = sum(odds.values())
    return {colour: each / total + 1e-9 for colour, each in odds.items()}  # never quite ruled out


def likelihood(seen: Seen, colour: str) -> float:
    before, jump = seen.before, seen.move.jump
    if winning_move(before._replace(players=(colour,))):
        return _WIN_MISSED
    gain = progress(before._replace(piles=seen.piles), colour) - progress(before, colour)
    if gain <= 0 or not jump:
        return _HARMED if gain else 1
    helped = _BY_ITS_OWN_PIECE if before.piece(jump).colour == colour else _BY_A_THROW
    return helped * (_FOR_A_PAIR if gain >= _A_PAIR else 1)


def imagined(view: View, odds: dict[int, Odds], rng: Random) -> Park:
    """One way that the hidden things may be."""
    players = {view.seat or 0: view.colour or ""}
    for seat in rng.sample(list(odds), len(odds)):
        free = {colour: chance for colour, chance in odds[seat].items() if colour not in players.values()}
        [players[seat]] = rng.choices(list(free), list(free.values()))
    return view.if_they_hold(tuple(players[seat] for seat in sorted(players)), rng)


def likeliest(view: View, odds: dict[int, Odds], rng: Random) -> Park:
    """The park with the rival's likeliest colour, in a game of two."""
    return imagined(view, {seat: {max(each, key=each.__getitem__): 1} for seat, each in odds.items()}, rng)
