"""Two players each move twice in a row, and most games are won so. Playouts miss many such wins, and a search few."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile

from ruleskit.engine.trampoline.notation import PASS, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.search import Search

_TO_WIN, _TO_DEFEND = 3_000, 8_000  # positions; the second for each world


class _Spent(Exception):
    pass


def _search(world: Park, colour: str, positions: int) -> Search:
    left = iter(range(positions))

    def tick() -> None:
        if next(left, None) is None:
            raise _Spent

    return Search(world, tick, colour)


def moves_twice(world: Park) -> bool:
    return world.round.next_turn(len(world.players)).turn == world.round.turn


def sure_win(world: Park) -> Move | None:
    """The first of two moves that win, whatever is dealt between them."""
    undealt = world._replace(round=world.round._replace(stacks=(), known=False))
    with suppress(_Spent):
        return next((move for move, _ in _search(undealt, world.mover or "", _TO_WIN).wins(2)), None)
    return None


def safest(worlds: Sequence[Park], moves: Iterable[Move]) -> Move:
    """The first after which the rival's two moves win in none of the worlds; or else in none of the first few."""
    searches = [(world, _search(world, world.players[1 - world.round.turn], _TO_DEFEND)) for world in worlds]
    best, most = PASS, -1
    for move in moves:
        survived = sum(takewhile(bool, (_is_safe(search, world.after(move)) for world, search in searches)))
        if survived > most:
            best, most = move, survived
        if survived == len(worlds):
            break
    return best


def _is_safe(search: Search, after: Park) -> bool:
    """A refutation comes soon, if there is one."""
    with suppress(_Spent):
        return not search.is_won(after, 2)
    return True
