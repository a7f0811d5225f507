"""Two players each move twice in a row, and most games are won so. Playouts miss many such wins, and a search few."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import takewhile

from ruleskit.engine.trampoline.notation import PASS, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.search import Search

_TO_WIN, _TO_PREPARE, _TO_DEFEND = 2_500, 1_500, 11_000  # positions; the second for each move
_SHORT_QUEUES = 24  # pieces in all, as after five rounds


class _Spent(Exception):
    pass


def _at_most(positions: int, world: Park) -> Callable[[], None]:
    """A position takes longer as the queues grow, so fewer are looked at then."""
    waiting = sum(map(len, world.round.queues))
    left = iter(range(positions * _SHORT_QUEUES**2 // max(waiting, _SHORT_QUEUES) ** 2))

    def tick() -> None:
        if next(left, None) is None:
            raise _Spent

    return tick


def _rivals(world: Park, tick: Callable[[], None]) -> Search:
    return Search(world, tick, world.players[1 - world.round.turn])


def moves_twice(world: Park) -> bool:
    return world.round.next_turn(len(world.players)).turn == world.round.turn


def sure_win(world: Park) -> Move | None:
    """The first of two moves that win, whatever is dealt between them."""
    undealt = world._replace(round=world.round._replace(stacks=(), known=False))
    with suppress(_Spent):
        return next((move for move, _ in Search(undealt, _at_most(_TO_WIN, world)).wins(2)), None)
    return None


def leaves_a_defence(world: Park, move: Move) -> bool:
    """Whether a second move is soon found to follow it, after which the rival's two cannot win."""
    with suppress(_Spent):
        return not _rivals(world, _at_most(_TO_PREPARE, world)).is_won(world.after(move), 2)
    return False


def safest(worlds: Sequence[Park], moves: Iterable[Move]) -> Move:
    """The first after which the rival's two moves win in none of the worlds; or else in none of the first few."""
    tick, best, most = _at_most(_TO_DEFEND, worlds[0]), PASS, -1
    searches = [(world, _rivals(world, tick)) for world in worlds]
    for move in moves:
        try:
            survived = sum(takewhile(bool, (not search.is_won(world.after(move), 2) for world, search in searches)))
        except _Spent:
            return best if most > 0 else move  # which has at least not been refuted
        if survived > most:
            best, most = move, survived
        if survived == len(worlds):
            break
    return best
