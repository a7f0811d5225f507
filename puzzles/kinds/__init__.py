"""The kinds of practice puzzle, one module each. To add one, write its module and list it here."""

from typing import Any

from ruleskit.referee.checks import set_out
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.text import house_rules
from ruleskit.text.messages import joined, say

from .backtrack import Backtrack
from .chase import ChasePuzzle
from .cost import CostPuzzle
from .defend import Defend
from .hidden import Hidden
from .missed_win import MISSED, MissedWin
from .park_tasks import AllowedTask, EnergyTask, GoalTask, OwnerTask, WinnerTask
from .puzzle import Puzzle
from .ring_tasks import MatchTask, TokensTask
from .score import ScorePuzzle
from .throw import ThrowPuzzle
from .win import WinPuzzle

AnyPuzzle = Puzzle[Any]

# Those that are generated, in the order in which the courses have taught all that they need.
KINDS: dict[str, type[AnyPuzzle]] = {
    kind.kind: kind
    for kind in (ChasePuzzle, Backtrack, Hidden, CostPuzzle, ThrowPuzzle, WinPuzzle, ScorePuzzle, Defend)
}
_TASKS: tuple[type[AnyPuzzle], ...] = (MatchTask, TokensTask, OwnerTask, GoalTask, AllowedTask, EnergyTask, WinnerTask)
EVERY_KIND = KINDS | {kind.kind: kind for kind in _TASKS}


def puzzle_of(document: AnyDocument) -> AnyPuzzle:
    """The puzzle in a tagged document. Its answer is worked out afresh, in case the file was edited.

    A solver is shown the whole table, so what the document leaves out is set out as for a check.
    """
    assert document.tag
    kind: type[AnyPuzzle] = EVERY_KIND[document.tag.kind]
    if kind is WinPuzzle and MISSED in document.tag.themes:
        kind = MissedWin
    puzzle = kind(set_out(document), document.tag.level) if document.checks else None
    if not (puzzle and puzzle.has_one_answer()):
        problem = say(
            "this is no {kind} puzzle: its first check must ask a question with one answer", kind=document.tag.kind
        )
        raise refuse(joined(". ", [problem, *house_rules.of(document.rules)]), document.place)
    return puzzle
