"""One round of Panic Lab, from the roll to the last touch that counts. The quickest eye wins, not the quickest line."""

from collections.abc import Iterable, Sequence
from random import Random
from statistics import median_high
from typing import NamedTuple

from ruleskit.engine.panic_lab import bot
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import Ring

from .seats import Seat

LONGEST_ROUND = 90_000
MARGIN, MOST_ALLOWED = 60, 600


def allowance(round_trips: Sequence[int]) -> int:
    """How much of the time that a touch took to come is put down to the line."""
    return min((median_high(round_trips) if round_trips else 0) + MARGIN, MOST_ALLOWED)


class Touch(NamedTuple):
    name: str
    card: int
    ms: int
    by_a_stand_in: bool = False


class Race:
    def __init__(self, ring: Ring, chase: Chase, now: int) -> None:
        self.chase, self.roll, self.started = chase, chase.roll, now
        self._ring, self._answer = ring, chase.card
        self._touches: dict[Seat, Touch] = {}
        self._planned: dict[Seat, Touch] = {}  # by the bots

    def touches(self) -> list[Touch]:
        """The quickest first."""
        return sorted(self._touches.values(), key=lambda touch: touch.ms)

    def touched_by(self, seat: Seat | None) -> int | None:
        return self._touches[seat].card if seat and seat in self._touches else None

    def touch(self, seat: Seat, card: int, claimed: float, allowed: int, now: int) -> None:
        """The page's own timing is believed, but for what the line cannot account for."""
        took = now - self.started
        self._touches[seat] = Touch(seat.name, card, round(min(max(claimed, took - allowed, 0), took)))

    def plan(self, seats: Iterable[Seat], rng: Random, now: int) -> None:
        """Bots that have just come look at the dice now. A seat whose person is back is theirs again."""
        for seat in seats:
            if not seat.level:
                self._planned.pop(seat, None)
            elif seat not in self._planned and seat not in self._touches:
                card, ms = bot.touch(self._ring, self.roll, seat.level, rng)
                self._planned[seat] = Touch(seat.name, card, now - self.started + ms, seat.has_a_stand_in)

    def is_answered(self) -> bool:
        return any(touch.card == self._answer for touch in self._touches.values())

    def _has_only_bots_left(self, seats: Sequence[Seat]) -> bool:
        people = [seat for seat in seats if seat.is_awaited]
        return bool(people) and all(seat in self._touches for seat in people)

    def deadline(self, seats: Sequence[Seat]) -> int:
        """When something is next to happen. Nobody is kept waiting for a bot, whose touch is known already."""
        if self._has_only_bots_left(seats):
            return self.started
        return min([self._end(seats), *(self.started + touch.ms for touch in self._planned.values())])

    def is_over(self, seats: Sequence[Seat], now: int) -> bool:
        """Whether the round is decided, once the bots' touches that are due have been made."""
        if self._has_only_bots_left(seats):
            now = self.started + LONGEST_ROUND + MOST_ALLOWED
        for seat, touch in sorted(self._planned.items(), key=lambda planned: planned[1].ms):
            if self.started + touch.ms <= min(now, self._end(seats)):
                self._touches[seat] = self._planned.pop(seat)
        return now >= self._end(seats)

    def _end(self, seats: Iterable[Seat]) -> int:
        to_come = [seat.allowance for seat in seats if seat.allowance is not None and seat not in self._touches]
        if right := [touch.ms for touch in self._touches.values() if touch.card == self._answer]:
            return self.started + min(right) + max(to_come, default=0)  # a quicker touch may be on its way
        all_wrong = self._touches and not (to_come or self._planned)
        return self.started if all_wrong else self.started + LONGEST_ROUND
