"""The answers to Trampoline Park's questions, each with its result.

A `verdict` is what is compared between readings, under the keys of the result.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ruleskit.engine.trampoline.board import by_cell_name
from ruleskit.engine.trampoline.game import Turn
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.jumps import Cost, Rule
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import Pieces, Pile
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES, Foul, count_outcomes
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.standing import Standing, standing
from ruleskit.engine.trampoline.strikes import strikes
from ruleskit.engine.trampoline.throws import thrown_with_room
from ruleskit.engine.undecided import Open, or_open
from ruleskit.schemas.document import Json
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import DoSums
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import Message, say
from ruleskit.text.trampoline import reasons


@dataclass(frozen=True)
class _Reached:
    """A position, perhaps after a record's moves."""

    park: Park

    @cached_property
    def standing(self) -> Standing:
        return standing(self.park)

    @property
    def yes(self) -> bool | None:
        return None if isinstance(self.standing.winners, Open) else True

    def verdict(self) -> Json:
        return {"legal": True, "scores": self.standing.scores, "winners": self.standing.winners}

    def result(self) -> Json:
        now = self.standing
        scores = {colour: score.points for colour, score in now.scores.items()}
        result = {"owners": self.park.owners(), "scores": scores, "over": now.over, "winners": now.winners}
        unplaced = by_cell_name(self.park.board.unplaced_tiles())
        return result | ({"unplaced": unplaced} if unplaced else {})


class Listed(NamedTuple):
    jump: Jump
    cost: Cost
    outcomes: int | None  # None if there are too many to count

    def as_json(self) -> Json:
        return {"jump": str(self.jump), **self.cost.sums(), "outcomes": self.outcomes}


def listed_jumps(park: Park) -> tuple[Listed, ...]:
    legal = list(park.jumps())
    counts = count_outcomes(park, legal)
    return tuple(Listed(jump, price, count) for (jump, price), count in zip(legal, counts, strict=True))


@dataclass(frozen=True)
class Position(_Reached):
    @cached_property
    def jumps(self) -> tuple[Listed, ...] | Open:
        if self.park.has_ended():
            return ()
        return Open.without("tiles") if self.park.board.unplaced else listed_jumps(self.park)

    def result(self) -> Json:
        leaders, decided_by, _ = self.standing.lead
        jumps = self.jumps if isinstance(self.jumps, Open) else [each.as_json() for each in self.jumps]
        return super().result() | {"leaders": leaders, "decided_by": decided_by, "jumps": jumps}


@dataclass(frozen=True)
class Replayed(_Reached):
    turns: tuple[Turn, ...] = ()

    def result(self) -> Json:
        return {"legal": True, "position": as_data(ParkDocument(self.park)), **super().result()}


@dataclass(frozen=True)
class Jumped:
    park: Park
    call: Move
    cost: Cost
    outcomes: tuple[Outcome, ...]

    yes = True

    def verdict(self) -> Json:
        verdict = {"legal": True, "energy": self.cost.energy, "force": self.cost.force}
        if len(self.outcomes) > MOST_OUTCOMES:
            return verdict | {"outcomes": None}
        # The same pieces make the same winners, but for a tie on savings at the end.
        boards = {(after.piles, after.played_out() and str(or_open(after.winners))) for _, after in self.outcomes}
        return verdict | {"outcomes": boards}

    def result(self) -> Json:
        outcomes = [
            {
                "move": str(move),
                "strikes": [
                    {"tile": CELLS[strike.cell], "force": strike.force, "thrown": list(map(str, strike.thrown))}
                    for strike in strikes(self.park, move)
                ],
                "pieces": after.pieces(),
                "winners": or_open(after.winners),
            }
            for move, after in self.outcomes
        ]
        sums = self.cost.sums() | {"savings_needed": self.cost.savings_needed}
        return {"legal": True, "jump": str(Move(self.call.jump)), **sums, "outcomes": outcomes}


@dataclass(frozen=True)
class Unjudged:
    """A move that is legal or not by a fact that was left out."""

    park: Park
    call: Move
    missing: str
    at: int | None = None  # the move of a record, from 1
    as_if_paid: Jumped | None = None

    yes = None

    def verdict(self) -> Json:
        known = self.as_if_paid.verdict() if self.as_if_paid else {"at": self.at} if self.at else {}
        return known | {"legal": Open.without(self.missing)}

    def result(self) -> Json:
        unknown = Open.without(self.missing)
        if self.as_if_paid:
            return self.as_if_paid.result() | {"legal": unknown, "savings": unknown}
        if self.at:
            return {"legal": unknown, "at": self.at}
        return dict.fromkeys(("legal", "jump", "energy", "force", "savings", "savings_needed", "outcomes"), unknown)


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

    def verdict(self) -> Json:
        return {"legal": False, "at": self.at} if self.at else {"legal": False}

    def result(self) -> Json:
        refusal = {"rule": self.foul.rule, "reason": str(self.reason)}
        if self.at:
            return self.verdict() | refusal
        park, jump = self.park, self.foul.call.jump
        price = jump and not park.board.unplaced and park.round.has_piece(jump.point, jump.place) and park.cost(jump)
        return self.verdict() | refusal | {"savings_needed": price.savings_needed if price else None}


@dataclass(frozen=True)
class Sums:
    rules: Rules
    asked: DoSums
    cost: Cost
    onto: Pile
    rule: Rule | None
    thrown: tuple[Pieces, ...]

    @property
    def yes(self) -> bool | None:
        return False if self.rule else None if self.cost.lacking else True

    @property
    def is_disputed(self) -> bool:
        return self.rules.dispute(lambda rules: set(thrown_with_room(self.onto, self.cost.force, rules)))

    @property
    def reason(self) -> Message:
        if self.rule == "own-colour":
            return reasons.own_colour(say("the tile"), self.asked.colour)
        return reasons.full_tile(self.rules) if self.rule == "full" else reasons.too_dear(self.cost)

    def _sums(self) -> Json:
        legal = Open.without("savings") if self.yes is None else self.yes
        return {"legal": legal, "energy": self.cost.energy, "force": self.cost.force}

    def verdict(self) -> Json:
        return self._sums() if self.rule else self._sums() | {"thrown": set(self.thrown)}

    def result(self) -> Json:
        result = self._sums() | {"savings_needed": self.cost.savings_needed}
        if self.rule:
            return result | {"rule": self.rule, "reason": str(self.reason)}
        left = self.cost.savings if self.yes else result["legal"]
        return result | {"savings": left, "thrown": [list(map(str, load)) for load in self.thrown]}


@dataclass(frozen=True)
class Wins:
    park: Park
    turns: int
    wins: tuple[Outcome, ...] | Open
    complete: bool

    @property
    def yes(self) -> bool | None:
        return None if isinstance(self.wins, Open) else bool(self.wins)

    @property
    def jumps(self) -> list[Move]:
        return [] if isinstance(self.wins, Open) else list(dict.fromkeys(Move(move.jump) for move, _ in self.wins))

    def verdict(self) -> Json:
        """Nothing can be compared with a list that is not complete."""
        return {"wins": set(self.jumps)} if self.complete else {}

    def result(self) -> Json:
        if isinstance(self.wins, Open):
            return {"wins": self.wins, "complete": False}
        wins = [
            {"jump": str(Move(move.jump)), "move": str(move), "pieces": after.pieces()} for move, after in self.wins
        ]
        return {"wins": wins, "complete": self.complete}


ParkAnswer = Position | Jumped | Illegal | Unjudged | Sums | Wins | Replayed
