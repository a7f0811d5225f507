"""The answers to Trampoline Park's questions, each with its JSON."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ruleskit.engine.trampoline.game import Turn
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.jumps import Cost, Rule
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import Pieces, Pile
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES, Foul, count_outcomes
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.strikes import strikes
from ruleskit.engine.trampoline.throws import thrown_with_room
from ruleskit.schemas.document import Json
from ruleskit.schemas.guessed import Guesses
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import Message
from ruleskit.text.trampoline import reasons


def _standing(park: Park) -> Json:
    return {"owners": park.owners(), "scores": park.scores(), "over": park.over(), "winners": park.winners()}


def _result(park: Park) -> dict[str, object]:
    return {"legal": True, "scores": park.scores(), "winners": park.winners()}


class Listed(NamedTuple):
    jump: Jump
    cost: Cost
    outcomes: int | None  # None if there are too many to count


def listed_jumps(park: Park) -> tuple[Listed, ...]:
    legal = list(park.jumps())
    counts = count_outcomes(park, legal)
    return tuple(Listed(jump, price, count) for (jump, price), count in zip(legal, counts, strict=True))


@dataclass(frozen=True)
class Position:
    park: Park

    yes = True

    @cached_property
    def jumps(self) -> tuple[Listed, ...]:
        return () if self.park.over() else listed_jumps(self.park)

    def verdict(self) -> dict[str, object]:
        return _result(self.park)

    def as_json(self) -> Json:
        leaders, decided_by = self.park.leaders()
        jumps = [{"jump": str(jump), **price.sums(), "outcomes": count} for jump, price, count in self.jumps]
        return _standing(self.park) | {"leaders": leaders, "decided_by": decided_by, "jumps": jumps}


@dataclass(frozen=True)
class Jumped:
    park: Park
    call: Move
    cost: Cost
    outcomes: tuple[Outcome, ...]

    yes = True

    def verdict(self) -> dict[str, object]:
        verdict = {"legal": True, "energy": self.cost.energy, "force": self.cost.force}
        if len(self.outcomes) > MOST_OUTCOMES:
            return {**verdict, "outcomes": None}
        return {**verdict, "outcomes": {(after.piles, *after.winners()) for _, after in self.outcomes}}

    def as_json(self) -> Json:
        outcomes = [
            {
                "move": str(move),
                "strikes": [
                    {"tile": CELLS[strike.cell], "force": strike.force, "thrown": list(map(str, strike.thrown))}
                    for strike in strikes(self.park, move)
                ],
                "pieces": after.pieces(),
                "winners": after.winners(),
            }
            for move, after in self.outcomes
        ]
        return {"legal": True, "jump": str(Move(self.call.jump)), **self.cost.sums(), "outcomes": outcomes}


@dataclass(frozen=True)
class Illegal:
    foul: Foul
    at: int | None = None  # the move of a record, from 1

    yes = False

    @property
    def park(self) -> Park:
        return self.foul.park

    @property
    def reason(self) -> Message:
        return reasons.reason(self.foul)

    def verdict(self) -> dict[str, object]:
        return {"legal": False, "at": self.at} if self.at else {"legal": False}

    def as_json(self) -> Json:
        at = {"at": self.at} if self.at else {}
        return {"legal": False, **at, "rule": self.foul.rule, "reason": str(self.reason)}


@dataclass(frozen=True)
class Sums:
    rules: Rules
    cost: Cost
    onto: Pile
    rule: Rule | None
    thrown: tuple[Pieces, ...]

    @property
    def yes(self) -> bool:
        return self.rule is None

    @property
    def is_disputed(self) -> bool:
        return self.rules.dispute(lambda rules: set(thrown_with_room(self.onto, self.cost.force, rules)))

    @property
    def reason(self) -> Message:
        return reasons.full_tile(self.rules) if self.rule == "full" else reasons.too_dear(self.cost)

    def verdict(self) -> dict[str, object]:
        verdict = {"legal": self.yes, "energy": self.cost.energy, "force": self.cost.force}
        return {**verdict, "thrown": set(self.thrown)} if self.yes else {**verdict}

    def as_json(self) -> Json:
        result = {"legal": self.yes, "energy": self.cost.energy, "force": self.cost.force}
        if self.rule:
            return result | {"rule": self.rule, "reason": str(self.reason)}
        return result | {"savings": self.cost.savings, "thrown": [list(map(str, load)) for load in self.thrown]}


@dataclass(frozen=True)
class Wins:
    park: Park
    turns: int
    wins: tuple[Outcome, ...]
    complete: bool

    @property
    def yes(self) -> bool:
        return bool(self.wins)

    def verdict(self) -> dict[str, object]:
        """A search is too slow to repeat under every reading, so its report lists all of our defaults."""
        return {}

    def as_json(self) -> Json:
        wins = [
            {"jump": str(Move(move.jump)), "move": str(move), "pieces": after.pieces()} for move, after in self.wins
        ]
        return {"wins": wins, "complete": self.complete}


@dataclass(frozen=True)
class Replayed:
    park: Park
    turns: tuple[Turn, ...] = ()
    guessed: Guesses = frozenset()

    yes = True

    def verdict(self) -> dict[str, object]:
        return _result(self.park)

    def as_json(self) -> Json:
        position = as_data(ParkDocument(self.park, guessed=self.guessed))
        return {"legal": True, "position": position, **_standing(self.park)}


ParkAnswer = Position | Jumped | Illegal | Sums | Wins | Replayed
