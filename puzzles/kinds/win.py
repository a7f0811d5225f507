"""`win`: which jump makes your triple, and with which throws?"""

from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from random import Random

from ruleskit.engine.trampoline.building import DeadEnd
from ruleskit.engine.trampoline.geometry import CELLS, NEIGHBOURS
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.referee import Foul, judge
from ruleskit.engine.trampoline.search import Search
from ruleskit.engine.trampoline.setup import Box
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Refusal
from ruleskit.schemas.trampoline import phrases
from ruleskit.schemas.trampoline.document import ParkDocument, ParkQuestion
from ruleskit.text.messages import Message, form, say
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names, reasons
from ruleskit.text.trampoline import score as scoring

from . import win_positions
from .in_a_park import CENTRE_STRIKE, CLOSED, ENERGY, FORCE, GROUP, OURS, OWNER, ParkPuzzle, draft, under_every_reading
from .puzzle import Form, Marked, Theme

_TRIPLE = say("Three tiles of one colour, or of one letter, win at once. You may play a piece of any colour.")
_THROWS_ASKED = 3  # from this level on
_MOST_JUMPS = {1: 8, 2: 20, 3: 30, 4: 40, 5: 20}
_MOST_WINS = 6  # so that a key can list them all
_MOST_OUTCOMES = 40  # of one jump, so that they fit in a list to pick from


def _only_win(park: Park, turns: int) -> list[Outcome]:
    """The winning moves, if they all begin with one jump."""
    found: list[Outcome] = []
    for move, after in Search(park).wins(turns):
        if move.jump is None or (found and move.jump != found[0][0].jump):
            return []
        found.append((move, after))
    return found


class WinPuzzle(ParkPuzzle):
    kind = "win"
    name = say("Make a triple")
    themes = {  # noqa: RUF012
        "landing": Theme(say("landing on the third tile"), (1,), lambda puzzle: True),
        "throw": Theme(say("throws"), (2, 3, 4, 5), lambda puzzle: puzzle.line[0][0].throw),
        "other-colour": Theme(say("another colour's piece"), (3, 4, 5), lambda puzzle: not puzzle.plays_own_piece),
        "queue": Theme(say("queues"), (1, 2, 3, 4, 5), lambda puzzle: puzzle.jump.place > 1),
        "centre": Theme(say("the centre"), (4,), lambda puzzle: puzzle.line[0][0].second),
        "two-in-a-row": Theme(say("two turns in a row"), (5,), lambda puzzle: not puzzle.has_replies),
        "reply": Theme(say("past the replies"), (5,), lambda puzzle: puzzle.has_replies),
    }

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None) -> ParkDocument:
        park = win_positions.build(rng, box, level, theme)
        if not 3 < len(list(park.jumps())) <= _MOST_JUMPS[level] or (level == 5 and next(Search(park).wins(1), None)):
            raise DeadEnd  # before the search, which is what takes the time
        return draft(park, ParkQuestion(win_in=2 if level == 5 else 1))

    @property
    def turns(self) -> int:
        return self.asked.win_in or 0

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
        return super().has_one_answer() and bool(self.turns and self.wins and self.missing)

    def fits_level(self) -> bool:
        near = {cell for missing in self.missing for cell in (missing, *NEIGHBOURS[missing])}
        tempting = any(jump != self.jump and jump.cell in near for jump, _ in self.park.jumps())
        if not (tempting and self._is_of_its_level()):
            return False
        if max(map(len, self._moves().values())) > _MOST_OUTCOMES or len(self.wins) > _MOST_WINS:
            return False
        others = (_only_win(park, self.turns) for park in under_every_reading(self.park))
        return all(wins and wins[0][0].jump == self.jump for wins in others)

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

    def _moves(self) -> dict[str, list[str]]:
        by_jump = groupby((move for move, _ in self.park.moves()), lambda move: move.jump)
        return {str(jump): list(map(str, moves)) for jump, moves in by_jump}

    def expect(self) -> Json:
        return {"wins": {"every": {"jump": str(self.jump)}, "count": len(self.wins)}, "complete": True}

    def rules(self) -> list[Message]:
        return [_TRIPLE, OWNER, ENERGY, CLOSED, FORCE, GROUP, CENTRE_STRIKE, OURS]

    def solution(self) -> list[Outcome]:
        return self.line

    def question(self) -> list[Message]:
        park = self.park
        told = [say("You are {mover}, with {savings} saved.", mover=self.mover, savings=park.movers_savings)]
        if self.turns == 1:
            throws = say("Which jump makes your triple, and with which throws?")
            return [*told, throws if self.level >= _THROWS_ASKED else say("Which jump makes your triple?")]
        seat = (park.round.turn + 1) % len(park.players)
        facts = {"other": names.player(park, park.players[seat]), "savings": park.savings[seat]}
        if self.has_replies:
            told.append(say("You move, then {other}, with {savings} saved, moves twice, then you again.", **facts))
        else:
            told.append(say("You play against {other}, and have two turns in a row.", **facts))
        return [*told, say("Which first move, with which throws, makes your triple sure?")]

    def how_to_answer(self) -> Message:
        if self.level < _THROWS_ASKED:
            return say("Write a jump like {jump}: from point 2, first in the queue, onto b4.", jump="2.1-b4")
        return say(
            "Write a move like {move}: the front piece at point 2 jumps onto b3 and throws "
            "red onto c3, which throws blue onto d2.",
            move="2.1-b3 red-c3 / blue-d2",
        )

    def hints(self) -> list[Message]:
        return [
            say("The triple lacks {cells}.", cells=names.cells(self.missing)),
            say(
                "Play {piece} from point {point}.", piece=names.piece(self.park.piece(self.jump)), point=self.jump.point
            ),
        ]

    def answer(self) -> Message:
        if len(self.wins) == 1 or self.level < _THROWS_ASKED:
            return form("{move}", move=self.line[0][0] if self.level >= _THROWS_ASKED else self.jump)
        return say("{move} (one of {n} ways to throw)", move=self.line[0][0], n=len(self.wins))

    def explanation(self) -> list[Message]:
        told, park = [], self.park
        for move, after in self.line:
            if park.mover != self.park.mover:
                told.append(say("No reply helps; say {move}.", move=move))
            else:
                told += [say("Then {move}.", move=move)] if told else []
                price = move.jump and park.cost(move.jump)
                told += [jumping.energy(price)] if price else []
                told += jumping.told_in_order(park, move)
            park = after
        others = [move for move, _ in self.wins if move != self.line[0][0] and self.level >= _THROWS_ASKED]
        also = [say("Also right: {moves}.", moves=others)] if others else []
        return [*told, scoring.how_it_wins(self.park, park), *also]

    def mark(self, typed: str) -> Marked:
        call = phrases.read_move(typed, self.park.board.tiles)
        verdict = judge(self.park, call)
        if isinstance(verdict, Foul):
            return Marked(False, reasons.reason(verdict))
        if len(verdict.outcomes) > 1 and self.level >= _THROWS_ASKED:
            raise Refusal(reasons.ambiguous(call))
        if any(outcome in self.wins for outcome in verdict.outcomes):
            return Marked(True)
        move, after = verdict.outcomes[0]
        if move.jump == self.jump:
            return Marked(False, say("That is the right jump, but the wrong throws. {why}", why=self._why_not(after)))
        return Marked(False, self._why_not(after))

    def _why_not(self, after: Park) -> Message:
        if after.over():
            return say("That ends the game, won by {who}.", who=names.players(after, after.winners()))
        if self.turns > 1 and not self.has_replies:
            return say("After that you have {n} saved, and no second move makes a triple.", n=after.movers_savings)
        if self.turns > 1:
            search = Search(self.park)
            reply = next(move for move, later in after.moves() if not search.is_won(later, 1))
            return say("After that, the reply {move} spoils it.", move=reply)
        for cell in self.line[-1][1].triples()[self.park.mover or ""]:
            pile = after.piles[cell]
            if pile.owner != self.park.mover:
                return say(
                    "After that, {cell} holds {pieces}, so it is not yours.",
                    cell=CELLS[cell],
                    pieces=names.pieces(pile),
                )
        raise AssertionError("a move that makes the triple wins")

    def form(self) -> Form:
        several = {jump: moves for jump, moves in self._moves().items() if len(moves) > 1}
        return Form(taps="jump", throws=several if self.level >= _THROWS_ASKED else {})

    def attempts(self) -> Iterable[str]:
        throws = self.form().throws
        for point, place, _ in self.park.round.waiting():
            for cell in range(len(CELLS)):
                jump = str(Move(Jump(point, place, cell)))
                yield from throws.get(jump, [jump])
