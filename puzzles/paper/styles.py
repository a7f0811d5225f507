"""A set in the style that is asked for."""

from collections.abc import Sequence

from ruleskit.engine.trampoline.setup import STACKS
from ruleskit.pictures.pages import Paper
from ruleskit.puzzles.courses import is_a_course
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.schemas.document import Defaults
from ruleskit.text.messages import Message

from .book import Book
from .booklet import Booklet
from .sheet import Sheet


def on_paper(puzzles: Sequence[AnyPuzzle], title: Message, paper: Paper, box: Defaults, style: str = "sheet") -> Sheet:
    """A course is always a booklet."""
    kind = Booklet if is_a_course(puzzle.document for puzzle in puzzles) else Book if style == "book" else Sheet
    return kind(title, puzzles, paper, box.stacks or STACKS)
