"""`defend`: the rival is about to make a triple. Which move stops it?"""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from ruleskit.engine.trampoline.building import Builder, DeadEnd
from ruleskit.engine.trampoline.geometry import NEIGHBOURS, POINTS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES, Foul, judge
from ruleskit.engine.trampoline.search import Search
from ruleskit.engine.trampoline.setup import Box
from ruleskit.pictures.scenes import ParkScene
from ruleskit.referee.trampoline.answers import listed_jumps
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.schemas.trampoline.questions import TryMove
from ruleskit.text.puzzles import defend as text
from ruleskit.text.puzzles.win import wrong_throws
from ruleskit.text.puzzles.wording import Wording
from ruleskit.text.trampoline import reasons

from .in_a_park import (
    MOST_JUMPS,
    MOST_WAYS,
    BuiltPuzzle,
    effort_to_rule_out,
    last_tiles,
    moves_to_try,
    posed,
    under_every_reading,
)
from .puzzle import BANDS, RIGHT, Form, Marked, Theme, wrong

_WAITING = 4  # with fewer, the rival's two turns would end the game
_SCATTERED = {3: (1, 4), 4: (3, 7), 5: (6, 10)}


def _rival_of(park: Park) -> str:
    return park.from_the_mover()[1]


def _defences(park: Park) -> list[Outcome]:
    """The moves that leave the rival no win in one, if they all begin with one jump."""
    search, found = Search(park, colour=_rival_of(park)), list[Outcome]()
    for move, after in park.moves():
        if not search.is_won(after, 1):
            if not move.jump or (found and move.jump != found[0][0].jump):
                return []
            found.append((move, after))
    return found


def _lasts(park: Park, after: Park) -> bool:
    """Whether the game goes on, and the rival has no sure win in two."""
    return not (after.over() or Search(park, colour=_rival_of(park)).is_won(after, 2))


def _threats(park: Park) -> Iterator[Outcome]:
    """The rival's triples, if it were their turn."""
    return (outcome for outcome in Search(park.after_pass()).wins(1) if outcome[1].with_triple())


def _effort(park: Park) -> int:
    """The rival's ways to win are found, and then each jump is tried that touches the tiles of the triple."""
    rival = _rival_of(park)
    owned, wanted = park.owned_by(rival), last_tiles(park, rival)
    threats = 2 * len(owned) + effort_to_rule_out(park.after_pass(), wanted, colour=rival)
    return threats + effort_to_rule_out(park, wanted | owned)


class Defend(BuiltPuzzle):
    kind = "defend"
    levels = range(3, 6)
    shares = {3: 3, 4: 3, 5: 3}  # noqa: RUF012
    themes = {"defence": Theme(levels, lambda puzzle: True)}  # noqa: RUF012

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None, pattern: str) -> ParkDocument:
        park = _threatened(Builder(rng, box), level)
        if not (
            _effort(park) in BANDS[cls.game][level] and next(_threats(park), None) and (defences := _defences(park))
        ):
            raise DeadEnd
        return posed(park, TryMove(min((move for move, _ in defences), key=lambda move: len(move.second))))

    @property
    def rival(self) -> str:
        return _rival_of(self.park)

    @cached_property
    def defences(self) -> list[Outcome]:
        return _defences(self.park)

    @cached_property
    def threat(self) -> Outcome | None:
        return next(_threats(self.park), None)

    @property
    def move(self) -> Move:
        assert isinstance(self.asked, TryMove)
        return self.asked.call

    def has_one_answer(self) -> bool:
        park = self.park
        if not (self.is_plain() and self.jump_asked and len(park.players) == 2) or park.over():
            return False
        is_rivals_next = park.round.turn == park.round.starter
        return (
            is_rivals_next and not self.has_too_many_jumps() and bool(self.threat) and self.move in dict(self.defences)
        )

    def fits_level(self) -> bool:
        if any((each.outcomes or MOST_OUTCOMES) > MOST_WAYS for each in listed_jumps(self.park)):
            return False
        if not all(_lasts(self.park, after) for _, after in self.defences):
            return False
        return all(map(self._holds_in, under_every_reading(self.park)))

    def _holds_in(self, park: Park) -> bool:
        """Whether the same jump alone defends there, and by the same move too."""
        defences, verdict = _defences(park), judge(park, self.move)
        if not defences or defences[0][0].jump != self.move.jump or isinstance(verdict, Foul):
            return False
        if len(verdict.outcomes) > 1 or verdict.outcomes[0] not in defences or not next(_threats(park), None):
            return False
        return _lasts(park, verdict.outcomes[0][1]) and not next(Search(park).wins(1), None)

    def effort(self) -> int:
        return _effort(self.park)

    def expect(self) -> Json:
        return {"legal": True, "outcomes": [{"winners": []}]}

    @cached_property
    def wording(self) -> Wording:
        assert self.threat
        after, others = dict(self.defences)[self.move], [move for move, _ in self.defences if move != self.move]
        return text.wording(self.park, self.rival, self.threat, (self.move, after), others)

    def points(self) -> list[int]:
        return [point for point in POINTS if self.park.round.queues[point - 1]]

    def scene(self) -> ParkScene:
        return ParkScene(self.park, bare=True)

    @staticmethod
    def asked_in(check: Json) -> Json:
        return {}

    def solution(self) -> list[Outcome]:
        return [(self.move, dict(self.defences)[self.move])]

    def mark(self, typed: str) -> Marked:
        call = move_in(self.park, typed)
        verdict = judge(self.park, call)
        if isinstance(verdict, Foul):
            return wrong("illegal", reasons.reason(verdict))
        if len(verdict.outcomes) > 1:
            raise refuse(reasons.ambiguous(call))
        [(move, after)] = verdict.outcomes
        if (move, after) in self.defences:
            return RIGHT
        why = text.lost_by(after, self.rival, next(Search(after).wins(1), None))
        return wrong("throws", wrong_throws(why)) if move.jump == self.move.jump else wrong("defence", why)

    def typed_answer(self) -> str:
        return str(self.move)

    def form(self) -> Form:
        return Form(moves_to_try(self.park, with_throws=True), "jump", asks_throws=True)


def _threatened(table: Builder, level: int) -> Park:
    """The rival lacks one tile. Two of their pieces reach it, so that it is no help to play one away."""
    rng, rival = table.rng, table.players[1]
    if not table.board.triples:
        raise DeadEnd
    missing, *held = rng.sample(rng.choice(table.board.triples), table.box.rules.to_win)
    for cell in held:
        for _ in range(rng.choice((1, 1, 2))):
            table.put(cell, table.of_colour(rival))
    table.put_strangers(missing, rng.randrange(2), rival)
    points = [point for point in POINTS if missing in table.board.distances[point]]
    if not points:
        raise DeadEnd
    for point in rng.choices(points, k=2):
        table.queues[point - 1].append(table.of_colour(rival))
    for point in rng.choices([*points, *rng.sample(POINTS, 2)], k=_WAITING - 2):
        table.queues[point - 1].insert(rng.randrange(2), table.take(lambda piece: piece.colour != rival))
    table.put_strangers(rng.choice(NEIGHBOURS[missing]), 1, *table.players)
    table.scatter(rng.randint(*_SCATTERED[level]), but=[missing, *held])
    table.savings, table.starter = [table.saved(3), table.saved(3)], 0
    park = table.park()
    if park.over() or sum(1 for _ in park.jumps()) > MOST_JUMPS:
        raise DeadEnd
    return park
