"""`win`: which jump makes your triple, and with which throws?"""

from collections.abc import Callable
from functools import cached_property
from itertools import product
from random import Random

from ruleskit.engine.trampoline.building import DeadEnd
from ruleskit.engine.trampoline.geometry import NEIGHBOURS
from ruleskit.engine.trampoline.notation import Jump
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES, Foul, judge
from ruleskit.engine.trampoline.search import Search
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.trampoline.answers import Listed, listed_jumps
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.schemas.trampoline.questions import FindWins
from ruleskit.text.messages import Message
from ruleskit.text.puzzles import win as text
from ruleskit.text.puzzles.wording import Wording
from ruleskit.text.trampoline import reasons

from . import win_positions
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
from .puzzle import RIGHT, Form, Marked, Theme, wrong

_THROWS_ASKED = 3  # from this level on
_MOST_JUMPS = {1: 8, 2: 20, 3: 30, 4: MOST_JUMPS, 5: 20}
_TO_CHOOSE_A_LANDING = 6  # steps, one for each neighbour
_MOST_WINS = 6  # so that a key can list them all
_MEASURES: tuple[Callable[[Listed], int], ...] = (lambda each: each.cost.force, lambda each: (each.outcomes or 0) - 1)


def _only_win(park: Park, turns: int) -> list[Outcome]:
    """The winning moves, if they all begin with one jump."""
    found: list[Outcome] = []
    for move, after in Search(park).wins(turns):
        if move.jump is None or (found and move.jump != found[0][0].jump):
            return []
        found.append((move, after))
    return found


class WinPuzzle(BuiltPuzzle):
    kind = "win"
    shares = {1: 1, 2: 1, 3: 3, 4: 3, 5: 3}  # noqa: RUF012
    themes = {  # noqa: RUF012
        "landing": Theme((1,), lambda puzzle: True),
        "throw": Theme((2, 3, 4, 5), lambda puzzle: puzzle.line[0][0].throw),
        "other-colour": Theme((3, 4, 5), lambda puzzle: not puzzle.plays_own_piece),
        "queue": Theme((1, 2, 3, 4, 5), lambda puzzle: puzzle.jump.place > 1),
        "centre": Theme((4,), lambda puzzle: puzzle.line[0][0].second),
        "two-in-a-row": Theme((5,), lambda puzzle: not puzzle.has_replies),
        "reply": Theme((5,), lambda puzzle: puzzle.has_replies),
    }
    patterns = dict.fromkeys((2, 3, 4, 5), ("boldest", "modest"))

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None, pattern: str) -> ParkDocument:
        park = win_positions.build(rng, box, level, theme, pattern)
        if not 3 < len(list(park.jumps())) <= _MOST_JUMPS[level] or (level == 5 and next(Search(park).wins(1), None)):
            raise DeadEnd  # before the search, which is what takes the time
        return posed(park, FindWins(2 if level == 5 else 1))

    @property
    def turns(self) -> int:
        return self.asked.turns if isinstance(self.asked, FindWins) else 0

    @cached_property
    def wins(self) -> list[Outcome]:
        return _only_win(self.park, self.turns)

    @property
    def jump(self) -> Jump:
        assert self.wins[0][0].jump
        return self.wins[0][0].jump

    @cached_property
    def line(self) -> list[Outcome]:
        """One way to the triple, with any replies on the way."""
        line = [min(self.wins, key=lambda outcome: len(outcome[0].second))]
        while not (park := line[-1][1]).over():
            if park.mover == self.park.mover:
                line.append(min(Search(park).wins(1), key=lambda outcome: not outcome[1].with_triple()))
            else:
                line.append(min(park.moves(), key=lambda outcome: outcome[1].over()))
        return line

    @property
    def plays_own_piece(self) -> bool:
        return self.park.piece(self.jump).colour == self.park.mover

    @property
    def has_replies(self) -> bool:
        return self.turns > 1 and self.park.round.next_turn(len(self.park.players)).turn != self.park.round.turn

    @property
    def missing(self) -> list[int]:
        """The tiles that the triple still lacks."""
        triple = self.line[-1][1].triples().get(self.park.mover or "", ())
        return [cell for cell in triple if self.park.piles[cell].owner != self.park.mover]

    def has_one_answer(self) -> bool:
        return self.is_plain() and bool(self.turns and self.wins and self.missing)

    def fits_level(self) -> bool:
        tempting = any(each.jump != self.jump for each in self._near_the_missing())
        if not (tempting and self._is_of_its_level()):
            return False
        if max(each.outcomes or MOST_OUTCOMES for each in self._listed) > MOST_WAYS or len(self.wins) > _MOST_WINS:
            return False
        others = (_only_win(park, self.turns) for park in under_every_reading(self.park))
        return all(wins and wins[0][0].jump == self.jump for wins in others)

    @cached_property
    def _listed(self) -> tuple[Listed, ...]:
        return listed_jumps(self.park)

    def _near_the_missing(self) -> list[Listed]:
        near = {cell for missing in self.missing for cell in (missing, *NEIGHBOURS[missing])}
        return [each for each in self._listed if each.jump.cell in near]

    def pattern(self) -> str:
        """Whether the winning jump catches the eye, among all or among the likeliest, by its force or its outcomes."""
        own = [each for each in self._listed if self.park.piece(each.jump).colour == self.park.mover]
        lacking = last_tiles(self.park, self.park.mover or "")
        direct = [each for each in own if each.jump.cell in lacking]
        if self.level == 2 and len({each.cost.force for each in direct}) < 2:
            return ""  # the only piece of one's own that reaches the tile is no puzzle
        for among, measure in product((self._listed, self._near_the_missing(), direct), _MEASURES):
            if any(each.jump == self.jump and measure(each) == max(map(measure, among)) > 0 for each in among):
                return "boldest"
        return "modest"

    def _is_of_its_level(self) -> bool:
        if self.level == 5:
            never_on_points = self.park._replace(round=self.park.round._replace(known=False))
            by_triple = [move for move, _ in _only_win(never_on_points, self.turns)]
            return by_triple == [move for move, _ in self.wins]
        if not all(after.with_triple() for _, after in self.wins):
            return False
        if all(move.second for move, _ in self.wins):
            return self.level == 4
        if not self.plays_own_piece:
            return self.level == 3
        if not any(move.throw for move, _ in self.wins):
            return self.level == 1
        cell = self.jump.cell
        unthrown = self.park.with_pile(cell, (*self.park.piles[cell], self.park.piece(self.jump)))
        return self.level == 2 and not unthrown.with_triple()

    def effort(self) -> int:
        """The tiles that are wanted are found, and the likely jumps tried. With two turns, that is done for each."""
        park, me = self.park, self.park.mover or ""
        wanted = last_tiles(park, me).union(self.missing)
        steps = self.turns * (2 * len(park.owned_by(me)) + effort_to_rule_out(park, wanted, colour=me))
        landings = sum(len(move.throw + move.second) for move, _ in self.line) if self.level >= _THROWS_ASKED else 0
        return steps + _TO_CHOOSE_A_LANDING * landings

    def expect(self) -> Json:
        return {"wins": {"every": {"jump": str(self.jump)}, "count": len(self.wins)}, "complete": True}

    @cached_property
    def wording(self) -> Wording:
        others = [move for move, _ in self.wins if move != self.line[0][0]]
        solution = text.Solution(self.park, self.line, others, self.missing)
        return text.wording(solution, self.turns, has_replies=self.has_replies, asks_throws=self.level >= _THROWS_ASKED)

    def solution(self) -> list[Outcome]:
        return self.line

    def mark(self, typed: str) -> Marked:
        call = move_in(self.park, typed)
        verdict = judge(self.park, call)
        if isinstance(verdict, Foul):
            return wrong("illegal", reasons.reason(verdict))
        if len(verdict.outcomes) > 1 and self.level >= _THROWS_ASKED:
            raise refuse(reasons.ambiguous(call))
        if any(map(self._is_a_win, verdict.outcomes)):
            return RIGHT
        move, after = verdict.outcomes[0]
        why = self._why_not(after) if len(verdict.outcomes) == 1 else text.no_throw_helps(self.park)
        return wrong("throws", text.wrong_throws(why)) if move.jump == self.jump else wrong("jump", why)

    def _is_a_win(self, outcome: Outcome) -> bool:
        return outcome in self.wins

    def _why_not(self, after: Park) -> Message:
        if after.over():
            return text.ends_the_game(after)
        if self.turns == 1:
            triple = self.line[-1][1].triples()[self.park.mover or ""]
            return text.not_yours(after, next(cell for cell in triple if after.piles[cell].owner != self.park.mover))
        if not self.has_replies:
            return text.no_second_move(after)
        search = Search(self.park)
        return text.spoilt_by(after, next(move for move, later in after.moves() if not search.is_won(later, 1)))

    def form(self) -> Form:
        asks_throws = self.level >= _THROWS_ASKED
        return Form(moves_to_try(self.park, with_throws=asks_throws), "jump", asks_throws=asks_throws)
