"""A `win` puzzle from a real game. Several jumps may win, and a deal may come between the two turns."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from ruleskit.engine.trampoline.game import Turn
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.search import Search
from ruleskit.schemas.document import Json
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import FindWins
from ruleskit.text.messages import Message
from ruleskit.text.puzzles import win as text
from ruleskit.text.puzzles.wording import Wording

from .in_a_park import posed
from .puzzle import Theme
from .win import WinPuzzle

MISSED = "missed"

_LEVELS = {1: 3, 2: 5}  # by turns; both ask for the throws


class MissedWin(WinPuzzle):
    themes = {MISSED: Theme(_LEVELS.values(), lambda puzzle: True)}  # noqa: RUF012

    @classmethod
    def document_of(cls, park: Park, turns: int) -> ParkDocument:
        document = posed(park.with_every_ruling_chosen(), FindWins(turns))
        return cls(document, _LEVELS[turns]).tagged()

    @cached_property
    def wins(self) -> list[Outcome]:
        return list(islice(Search(self.park).wins(self.turns), 1))

    def has_one_answer(self) -> bool:
        return self.is_plain() and bool(self.turns and self.wins)

    def expect(self) -> Json:
        return {"wins": {"some": {"move": str(self.wins[0][0])}}}

    @cached_property
    def wording(self) -> Wording:
        solution = text.Solution(self.park, self.line, (), self.missing)
        return text.from_a_game(solution, self.turns, list(self._dealt()))

    def _dealt(self) -> Iterator[tuple[int, Piece]]:
        for before, outcome in zip([self.park, *(after for _, after in self.line)], self.line[:-1], strict=False):
            yield from Turn(before, *outcome).dealt

    def _is_a_win(self, outcome: Outcome) -> bool:
        return Search(self.park).is_won(outcome[1], self.turns - 1)

    def _why_not(self, after: Park) -> Message:
        return text.ends_the_game(after) if after.over() else text.not_sure(self.turns)
