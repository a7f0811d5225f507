"""The next puzzle for someone who practises alone, by how they have done so far."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .generate import possible
from .kinds import KINDS
from .orders import Order, Slot

_REST = 2  # other puzzles, before a missed theme comes back


class Done(NamedTuple):
    kind: str
    level: int
    themes: Sequence[str]
    right: bool


def next_order(order: Order, past: Sequence[Done]) -> Order:
    """`order` says which kinds may come. They take turns, but a missed theme goes first."""
    slots = possible(order)
    levels = {kind: _level([each for each in past if each.kind == kind], kind, slots) for kind, *_ in slots}
    kind, theme = next(iter(_owed(past, levels)), None) or (_longest_rested(past, levels), None)
    return replace(order, count=1, levels=range(levels[kind], levels[kind] + 1), kinds=(kind,), theme=theme)


def _level(past: Sequence[Done], kind: str, slots: Sequence[Slot]) -> int:
    """Up after each right answer until the first miss, and then after two in a row. Down after two misses in a row."""
    wanted = past[-1].level if past else 0
    last_two = [each.right for each in past[-2:] if each.level == wanted]
    if past and (all(each.right for each in past) or last_two == [True, True]):
        wanted += 1
    elif last_two == [False, False]:
        wanted -= 1
    return min((slot.level for slot in slots if slot.kind == kind), key=lambda level: abs(level - wanted))


def _owed(past: Sequence[Done], levels: dict[str, int]) -> list[tuple[str, str]]:
    """The themes of missed puzzles that have not come since, oldest first. A puzzle's last is its most telling."""
    owed = []
    for at, missed in enumerate(past[:-_REST]):
        if not missed.right and missed.kind in levels:
            themes = KINDS[missed.kind].themes
            open_ = [name for name in missed.themes if name in themes and levels[missed.kind] in themes[name].levels]
            if open_ and not any(each.kind == missed.kind and open_[-1] in each.themes for each in past[at + 1 :]):
                owed.append((missed.kind, open_[-1]))
    return owed


def _longest_rested(past: Sequence[Done], levels: dict[str, int]) -> str:
    """A kind that has no easy levels waits until another has come that far."""
    lowest = {kind: KINDS[kind].levels[0] for kind in levels}
    reached = max([min(lowest.values()), *(each.level for each in past)])
    ready = [kind for kind in levels if lowest[kind] <= reached]
    last = {each.kind: at for at, each in enumerate(past)}
    return min(ready, key=lambda kind: last.get(kind, -1))
