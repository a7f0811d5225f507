"""The next puzzle for someone who practises alone. It aims at three right answers in four."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from ruleskit.schemas.faults import refuse

from .generate import can_be_made, cannot_be_made
from .kinds import KINDS
from .orders import Order, Slot, slots_for

_MISS = 3  # right answers make up for one, so the balance is even at three in four
_TO_RISE, _TO_FALL = 4, -3
_REST = 2  # other puzzles, before a missed theme comes back
_LONG_REST = 8  # before a kind comes back whose lowest level is too hard


class Done(NamedTuple):
    kind: str
    level: int
    themes: Sequence[str]
    right: bool


def next_order(order: Order, past: Sequence[Done]) -> Order:
    """`order` says which kinds may come. They take turns, and in its turn a kind brings back a missed theme."""
    slots = slots_for(order)
    while not can_be_made(order, slot := _most_fitting(slots, past)):
        slots.remove(slot)
        if not slots:
            raise refuse(cannot_be_made(order, slots_for(order)))
    kind, level = slot.kind, slot.level
    return replace(order, count=1, levels=range(level, level + 1), kinds=(kind,), theme=_owed(past, kind, level))


def _most_fitting(slots: Sequence[Slot], past: Sequence[Done]) -> Slot:
    wanted = {kind: _wanted([each for each in past if each.kind == kind]) for kind, *_ in slots}
    highest = {slot.kind: slot.level for slot in slots}
    # A drill that has been outgrown leaves the mix.
    going = {
        kind: level
        for kind, level in wanted.items()
        if level <= highest[kind] or highest[kind] == max(highest.values())
    }
    kind = _whose_turn(past, going, {slot.kind: slot.level for slot in reversed(slots) if slot.kind in going})
    return min((slot for slot in slots if slot.kind == kind), key=lambda slot: abs(slot.level - wanted[kind]))


def _wanted(past: Sequence[Done]) -> int:
    """A level. It rises after each right answer until the first miss, and from then on by the balance at that level."""
    if not past:
        return 1
    level, balance = past[-1].level, 0
    if all(each.right for each in past):
        return level + 1
    for each in reversed(list(takewhile(lambda each: each.level == level, reversed(past)))):
        # Where no level lies beyond, the balance does not pile up.
        balance = min(max(balance, _TO_FALL + 1), _TO_RISE - 1) + (1 if each.right else -_MISS)
    return level + (balance >= _TO_RISE) - (balance <= _TO_FALL)


def _whose_turn(past: Sequence[Done], wanted: dict[str, int], lowest: dict[str, int]) -> str:
    """A kind with no easy levels comes only while the solver is past its lowest in another."""
    last = {each.kind: at for at, each in enumerate(past)}

    def is_ready(kind: str) -> bool:
        if lowest[kind] == min(lowest.values()):
            return True
        is_resting = wanted[kind] < lowest[kind] and len(past) - last.get(kind, -_LONG_REST - 1) <= _LONG_REST
        return not is_resting and any(level > lowest[kind] for other, level in wanted.items() if other != kind)

    return min(filter(is_ready, wanted), key=lambda kind: last.get(kind, -1))


def _owed(past: Sequence[Done], kind: str, level: int) -> str | None:
    """The theme of the oldest missed puzzle whose like has not come since. A puzzle's last is its most telling."""
    themes = KINDS[kind].themes
    for at, missed in enumerate(past[:-_REST]):
        open_ = [name for name in missed.themes if name in themes and level in themes[name].levels]
        since = (each.themes for each in past[at + 1 :] if each.kind == kind)
        if missed.kind == kind and not missed.right and open_ and not any(open_[-1] in each for each in since):
            return open_[-1]
    return None
