"""Making and printing a class's set of puzzles, which a worker does. These raise InvalidInput."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.engine.trampoline.setup import STACKS
from ruleskit.puzzles.courses import course, lesson_named
from ruleskit.puzzles.generate import Batch, batches_for, cannot_be_made, left_out, unseen
from ruleskit.puzzles.kinds import puzzle_of
from ruleskit.puzzles.orders import plan, slots_for
from ruleskit.referee.checks import run_checks
from ruleskit.schemas.document import Defaults, Json
from ruleskit.schemas.faults import Faults, refuse
from ruleskit.schemas.files import read_each
from ruleskit.schemas.writing import as_data
from ruleskit.text.language import language
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.puzzles.wording import TITLES
from ruleskit.web import limits
from ruleskit.web.ask.asked import defaults_for, source_of
from ruleskit.web.ask.practice import game_asked, order_asked, posed_afresh

from .stored import stored_puzzle


def is_written(asked: Json) -> bool:
    """Whether a set is a lesson or a file, and not to be generated."""
    return any(asked.get(key) is not None for key in ("lesson", "file", "document"))


class Planned(NamedTuple):
    """A set, before its puzzles are made."""

    stacks: tuple[Stack, ...]
    batches: Sequence[Batch] = ()
    left_out: int = 0  # puzzles that the box makes impossible; others take their places
    warnings: Sequence[Message] = ()


def written(asked: Json, defaults: Defaults) -> tuple[list[Json], Planned]:
    box = defaults_for(asked, defaults)
    if asked.get("lesson") is None:
        return _of_a_file(asked, box), Planned(box.stacks or STACKS)
    lesson = course(game_asked(asked), lesson_named(game_asked(asked), str(asked["lesson"])))
    return list(map(as_data, lesson)), Planned(STACKS)


def _of_a_file(asked: Json, defaults: Defaults) -> list[Json]:
    faults, source = Faults(), source_of(asked)
    documents = list(islice(read_each(source, defaults, faults), limits.PUZZLES + 1)) if source else []
    faults.settle()
    if not 0 < len(documents) <= limits.PUZZLES:
        raise refuse(say("a set's file holds 1 to {n} puzzles", n=limits.PUZZLES))
    posed = list(map(posed_afresh, documents))
    for document, puzzle in zip(documents, map(puzzle_of, posed), strict=True):
        if not next(run_checks(document)).passed:
            problem = say(
                "its {key} is not the referee's answer, which is: {answer}", key="expect", answer=puzzle.wording.answer
            )
            raise refuse(problem, document.checks[0].place)
    return list(map(as_data, posed))


def planned(asked: Json, defaults: Defaults) -> Planned:
    order = order_asked(asked, defaults)
    batches, impossible = batches_for(order), left_out(order)
    if not impossible:
        return Planned(order.box.stacks, batches)
    count = sum(slot._replace(pattern="") in impossible for slot in plan(order, slots_for(order)))
    warning = say(
        "{problem}; puzzles of other kinds or levels take their places.", problem=cannot_be_made(order, impossible)
    )
    return Planned(order.box.stacks, batches, max(count, 1), [warning])


def made(batch: Batch, seen: set[str]) -> list[Json]:
    return list(map(as_data, unseen(batch, seen)))


def sheet(documents: list[str], name: str, part: str | None, defaults: Defaults, paper: str, lang: str) -> bytes:
    """`part` is the sheet alone, or its key with the drawn solutions. With none, a short key has the last pages."""
    from ruleskit.pictures.pages import Paper
    from ruleskit.puzzles.paper.styles import on_paper

    puzzles = list(map(stored_puzzle, documents))
    title = wordless("{title}", title=name) if name else TITLES[puzzles[0].game]
    made = on_paper(puzzles, title, Paper(paper, language(lang)), defaults)
    key = () if part == "sheet" else made.key(with_solutions=part == "key")
    return made.as_pdf(chain(() if part == "key" else made.worksheet(), key))
