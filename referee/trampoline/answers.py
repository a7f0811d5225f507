"""The answers to Trampoline Park's questions, each with its JSON."""

from dataclasses import dataclass
from typing import NamedTuple

from ruleskit.engine.trampoline.board import Rulings
from ruleskit.engine.trampoline.game import Turn
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.jumps import Cost, Rule
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import Pieces, Pile
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.engine.trampoline.strikes import strikes
from ruleskit.schemas.document import Json
from ruleskit.schemas.trampoline.document import ParkDocument, pieces_data
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import Message
from ruleskit.text.trampoline import reasons


def _standing(park: Park) -> Json:
    return {"owners": park.owners(), "scores": park.scores(), "over": park.over(), "winners": park.winners()}


class Listed(NamedTuple):
    jump: Jump
    cost: Cost
    outcomes: int | None  # None if there are too many to count


@dataclass(frozen=True)
class Position:
    park: Park
    jumps: tuple[Listed, ...]

    yes = True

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

    def as_json(self) -> Json:
        outcomes = [
            {
                "move": str(move),
                "strikes": [
                    {"tile": CELLS[strike.cell], "force": strike.force, "thrown": list(map(str, strike.thrown))}
                    for strike in strikes(self.park, move)
                ],
                "pieces": pieces_data(after.piles),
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

    def as_json(self) -> Json:
        at = {"at": self.at} if self.at else {}
        return {"legal": False, **at, "rule": self.foul.rule, "reason": str(self.reason)}


@dataclass(frozen=True)
class Sums:
    rulings: Rulings
    cost: Cost
    onto: Pile
    rule: Rule | None
    thrown: tuple[Pieces, ...]

    @property
    def yes(self) -> bool:
        return self.rule is None

    @property
    def reason(self) -> Message:
        return reasons.full_tile() if self.rule == "full" else reasons.too_dear(self.cost)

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

    def as_json(self) -> Json:
        wins = [
            {"jump": str(Move(move.jump)), "move": str(move), "pieces": pieces_data(after.piles)}
            for move, after in self.wins
        ]
        return {"wins": wins, "complete": self.complete}


@dataclass(frozen=True)
class Replayed:
    park: Park
    turns: tuple[Turn, ...] = ()

    yes = True

    def as_json(self) -> Json:
        return {"legal": True, "position": as_data(ParkDocument(self.park)), **_standing(self.park)}


ParkAnswer = Position | Jumped | Illegal | Sums | Wins | Replayed
