"""Making, showing and marking puzzles for the pages. These are slow, so a worker runs them. They raise InvalidInput."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from ruleskit.engine.panic_lab.cards import DECK
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.engine.trampoline.setup import STACKS
from ruleskit.puzzles import coach, views
from ruleskit.puzzles.courses import course, lesson_named, lessons_of
from ruleskit.puzzles.generate import Batch, batches_for, cannot_be_made, generate, left_out, unseen
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.puzzles.kinds.puzzle import SKIPPED
from ruleskit.puzzles.orders import COUNT, Order, levels_in, plan, slots_for
from ruleskit.puzzles.sprint import sprint
from ruleskit.referee.checks import trials
from ruleskit.referee.workers import Workers
from ruleskit.schemas import settings, stored
from ruleskit.schemas.document import GAMES, Defaults, Json
from ruleskit.schemas.faults import Faults, refuse
from ruleskit.schemas.files import AnyDocument, read_document, read_each
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading import nodes, words
from ruleskit.schemas.trampoline.questions import FindWins
from ruleskit.schemas.writing import as_data
from ruleskit.text.language import language
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.puzzles.wording import KINDS, THEMES, TITLES

from . import limits
from .asked import defaults_for, source_of


def count_of(asked: Json) -> int:
    typed = None if asked.get("count") is None else str(asked["count"])
    return settings.whole("count", typed, 1, limits.PUZZLES) or COUNT


def _game(asked: Json) -> str:
    if "game" not in asked:
        raise refuse(say("{key} is missing", key="game"))
    return words.choose(asked["game"], GAMES)


def _order(asked: Json, defaults: Defaults) -> Order:
    """Its values are read as the options of `generate` are."""
    typed = {key: str(asked[key]) for key in ("level", "seed", "theme") if asked.get(key) is not None}
    named, seed = asked.get("kind") or [], settings.whole("seed", typed.get("seed"), 0)
    return Order(
        _game(asked),
        secrets.randbelow(1_000_000) if seed is None else seed,
        count_of(asked),
        levels_in(typed.get("level")),
        tuple(settings.named("kind", kind, KINDS) for kind in ([named] if isinstance(named, str) else named)),
        settings.named("theme", typed["theme"], THEMES) if "theme" in typed else None,
    ).from_box(defaults_for(asked, defaults))


def next_puzzle(asked: Json, defaults: Defaults, lang: str) -> Json:
    """Or the one that is given as a `document`, so that it can be had again, and in another language."""
    if asked.get("document"):
        document = _posed(read_document(nodes.of_data(asked["document"]), defaults, _game(asked)))
    else:
        past = [coach.Done(*(each[key] for key in coach.Done._fields)) for each in asked.get("past", ())]
        document = next(generate(coach.next_order(_order(asked, defaults), past), Workers(1)))
    data = as_data(document)
    return {"puzzle": data["puzzle"], "document": data} | views.with_answers(puzzle_of(document), language(lang))


def _posed(document: AnyDocument) -> AnyDocument:
    """Someone's own puzzle, with its answer worked out afresh."""
    if not document.tag:
        raise refuse(
            say(
                "this is no puzzle, since it has no {key}; {command} makes them",
                key="puzzle",
                command="ruleskit generate",
            ),
            document.place,
        )
    if any(isinstance(check.question, FindWins) and check.question.turns > limits.TURNS for check in document.checks):
        raise refuse(say("a puzzle here looks at most {n} turns ahead", n=limits.TURNS), document.place)
    if isinstance(document, RingDocument):
        document = replace(document, ring=replace(document.ring, edition=Edition()))
    tagged: AnyDocument = puzzle_of(document).tagged()
    return tagged


def course_of(game: str, lang: str) -> Json:
    lessons = lessons_of(map(puzzle_of, course(game)))
    return {"lessons": [views.whole_lesson(lesson, language(lang)) for lesson in lessons]}


def new_sprint(asked: Json, defaults: Defaults, lang: str) -> Json:
    order = _order(asked | {"game": RingDocument.game}, defaults)
    return sprint(Random(order.seed), order.ring_box, int(asked.get("cards", len(DECK))))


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
    lesson = course(_game(asked), lesson_named(_game(asked), str(asked["lesson"])))
    return list(map(as_data, lesson)), Planned(STACKS)


def _of_a_file(asked: Json, defaults: Defaults) -> list[Json]:
    faults, source = Faults(), source_of(asked)
    documents = list(islice(read_each(source, defaults, faults), limits.PUZZLES + 1)) if source else []
    faults.settle()
    if not 0 < len(documents) <= limits.PUZZLES:
        raise refuse(say("a set's file holds 1 to {n} puzzles", n=limits.PUZZLES))
    posed = list(map(_posed, documents))
    for document, puzzle in zip(documents, map(puzzle_of, posed), strict=True):
        if not next(trials(document)).passed:
            problem = say(
                "its {key} is not the referee's answer, which is: {answer}", key="expect", answer=puzzle.wording.answer
            )
            raise refuse(problem, document.checks[0].place)
    return list(map(as_data, posed))


def planned(asked: Json, defaults: Defaults) -> Planned:
    order = _order(asked, defaults)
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


@lru_cache(maxsize=256)
def stored_puzzle(document: str) -> AnyPuzzle:
    return puzzle_of(stored.puzzle(json.loads(document)))


def view(document: str, lang: str) -> Json:
    puzzle = stored_puzzle(document)
    taught = {"lesson": views.idea(next(lessons_of([puzzle])), language(lang))} if puzzle.lesson else {}
    return views.question(puzzle, language(lang)) | taught


def mark(document: str, typed: str, lang: str) -> tuple[Json, str | None]:
    """What the pupil is told, and the key of any mistake."""
    puzzle = stored_puzzle(document)
    marked = SKIPPED if words.canonical(typed) == "skip" else puzzle.mark(typed)
    solution = views.solution(puzzle, language(lang))
    told = views.marking(marked, puzzle.in_words(language(lang)))
    return told | {
        "reason": told["reason"] or solution["answer"],
        "slip": told["reason"],
        "solution": solution,
    }, marked.mistake


def sheet(documents: list[str], name: str, part: str | None, defaults: Defaults, paper: str, lang: str) -> bytes:
    """`part` is the sheet or its key alone. With none, the key has the last pages."""
    from ruleskit.puzzles.booklet import on_paper

    puzzles = list(map(stored_puzzle, documents))
    title = wordless("{title}", title=name) if name else TITLES[puzzles[0].game]
    made = on_paper(puzzles, title, language(lang), paper, defaults)
    return made.as_pdf(chain(() if part == "key" else made.worksheet(), () if part == "sheet" else made.key()))
