"""A game gone over, move by move, with all colours and stacks open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from time import monotonic
from typing import Literal

from ruleskit.engine.trampoline.game import Turn
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.search import Search
from ruleskit.schemas.document import Json, house_rules_data

from .judge import ticking

TURNS = 2
MOST_BETTER = 12

# Positions spent on further better moves, once one is known.
_AT_THE_TURNING_POINT, _ELSEWHERE = 100_000, 25_000
_PASSES = 3  # over the moves that are still unproved, each with the time that the others left

Grade = Literal["missed-win", "losing", "unproved", "fine"]


@dataclass(frozen=True)
class Judged:
    at: int
    turn: Turn
    verdict: Grade
    better: tuple[Outcome, ...] = ()
    has_more: bool = False  # there may be other better moves
    line: tuple[tuple[Park, Move], ...] = ()  # the win that was missed, or the rival's

    def as_json(self) -> Json:
        better = [str(move) for move, _ in self.better]
        move = str(self.turn.move)
        return {"at": self.at, "move": move, "verdict": self.verdict, "better": better, "more": self.has_more}


@dataclass(frozen=True)
class Review:
    end: Park
    moves: tuple[Judged, ...]

    def having(self, *verdicts: Grade) -> list[Judged]:
        return [each for each in self.moves if each.verdict in verdicts]

    @property
    def turning_point(self) -> Judged | None:
        return next(reversed(self.having("missed-win", "losing")), None)

    def as_json(self) -> Json:
        return {
            "moves": [each.as_json() for each in self.moves],
            "turning_point": self.turning_point and self.turning_point.at,
            "complete": not self.having("unproved"),
            **house_rules_data(self.end.board.rules),
        }


def review(turns: Sequence[Turn], seconds: float) -> Review:
    """No one move may use up the others' time. The last come first, since the turning point is among them."""
    deadline = monotonic() + seconds
    judged = {at: Judged(at, turn, "unproved") for at, turn in enumerate(turns, 1)}
    for _ in range(_PASSES):
        left = [each for each in judged.values() if each.verdict == "unproved"]
        while left:
            share, each = (deadline - monotonic()) / len(left), left.pop()
            has_turned = any(later.better for later in judged.values() if later.at > each.at)
            judged[each.at] = judge(each.at, each.turn, Effort(has_turned, seconds=share))
    return Review(turns[-1].after, tuple(judged.values()))


class Effort:
    """Stops the search of one move when its time or its positions run out. `has_turned` is of a later move."""

    def __init__(self, has_turned: bool, *, seconds: float = inf, positions: float = inf) -> None:
        self._check_the_time, self._most, self.positions = ticking(seconds), positions, 0
        self._to_list_more = _ELSEWHERE if has_turned else _AT_THE_TURNING_POINT

    def tick(self) -> None:
        self._check_the_time()
        self.positions += 1
        if self.positions > self._most:
            raise TimeoutError

    def go_on_to_list_more(self) -> None:
        self._most = self.positions + self._to_list_more


def judge(at: int, turn: Turn, effort: Effort) -> Judged:
    try:
        return _judge(at, turn, effort)
    except TimeoutError:
        return Judged(at, turn, "unproved")


def _judge(at: int, turn: Turn, effort: Effort) -> Judged:
    before, _, after = turn
    own = Search(before, effort.tick)
    if own.is_won(after, TURNS - 1):
        return Judged(at, turn, "fine")
    if (wins := _some(own.wins(TURNS), effort))[0]:
        move, won = wins[0][0]
        return Judged(at, turn, "missed-win", *wins, ((before, move), *Search(before).line(won, TURNS - 1)))
    rivals = {colour: Search(before, effort.tick, colour) for colour in before.players if colour != before.mover}

    def victor(park: Park) -> str | None:
        if winners := park.winners():
            return None if before.mover in winners else winners[0]
        return next((colour for colour, search in rivals.items() if search.is_won(park, TURNS)), None)

    if rival := victor(after):
        line = tuple(rivals[rival].line(after, TURNS))
        threatened = (Park.after(*line[-1]) if line else after).winning_cells()
        # A jump onto a threatened tile is the likeliest to save the game.
        jumps = sorted(before.jumps(), key=lambda each: each[0].cell not in threatened)
        safe, has_more = _some((each for each in before.outcomes(jumps) if not victor(each[1])), effort)
        if safe:
            in_order: list[Jump | None] = [jump for jump, _ in before.jumps()]
            better = tuple(sorted(safe, key=lambda each: in_order.index(each[0].jump)))
            return Judged(at, turn, "losing", better, has_more, line)
    return Judged(at, turn, "fine")


def _some(moves: Iterator[Outcome], effort: Effort) -> tuple[tuple[Outcome, ...], bool]:
    """The first few, and whether there may be more. One proves a verdict, so after that time may run out."""
    found: list[Outcome] = []
    try:
        for each in moves:
            if len(found) == MOST_BETTER:
                return tuple(found), True
            if not found:
                effort.go_on_to_list_more()
            found.append(each)
    except TimeoutError:
        if not found:
            raise
        return tuple(found), True
    return tuple(found), False
