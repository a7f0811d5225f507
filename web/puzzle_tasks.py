"""Making, showing and marking puzzles for the pages. These are slow, so a worker runs them. They raise InvalidInput."""

import json
import secrets
from functools import lru_cache
from itertools import chain

from ruleskit.puzzles import coach, views
from ruleskit.puzzles.generate import Batch, batches_for, generate, unseen
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.puzzles.kinds.puzzle import SKIPPED
from ruleskit.puzzles.orders import COUNT, Order, levels_in
from ruleskit.referee.workers import Workers
from ruleskit.schemas import settings, stored
from ruleskit.schemas.document import GAMES, Defaults, Json
from ruleskit.schemas.reading import words
from ruleskit.schemas.writing import as_data
from ruleskit.text.language import language
from ruleskit.text.puzzles.wording import KINDS, THEMES, TITLES

from . import limits
from .boxes import defaults_for


def count_of(asked: Json) -> int:
    typed = None if asked.get("count") is None else str(asked["count"])
    return settings.whole("count", typed, 1, limits.PUZZLES) or COUNT


def _order(asked: Json, defaults: Defaults) -> Order:
    """Its values are read as the options of `generate` are."""
    typed = {key: str(asked[key]) for key in ("level", "seed", "theme") if asked.get(key) is not None}
    named, seed = asked.get("kind") or [], settings.whole("seed", typed.get("seed"), 0)
    return Order(
        words.choose(asked["game"], GAMES),
        secrets.randbelow(1_000_000) if seed is None else seed,
        count_of(asked),
        levels_in(typed.get("level")),
        tuple(settings.named("kind", kind, KINDS) for kind in ([named] if isinstance(named, str) else named)),
        settings.named("theme", typed["theme"], THEMES) if "theme" in typed else None,
    ).from_box(defaults_for(asked, defaults))


def next_puzzle(asked: Json, defaults: Defaults, lang: str) -> Json:
    past = [coach.Done(*(each[key] for key in coach.Done._fields)) for each in asked.get("past", ())]
    document = next(generate(coach.next_order(_order(asked, defaults), past), Workers(1)))
    assert document.tag
    return {"puzzle": document.tag._asdict()} | views.with_answers(puzzle_of(document), language(lang))


def batches(asked: Json, defaults: Defaults) -> list[Batch]:
    return batches_for(_order(asked, defaults))


def made(batch: Batch, seen: set[str]) -> list[Json]:
    return list(map(as_data, unseen(batch, seen)))


@lru_cache(maxsize=256)
def _puzzle(document: str) -> AnyPuzzle:
    return puzzle_of(stored.puzzle(json.loads(document)))


def view(document: str, lang: str) -> Json:
    return views.question(_puzzle(document), language(lang))


def mark(document: str, typed: str, lang: str) -> tuple[Json, str | None]:
    """What the pupil is told, and the key of any mistake."""
    puzzle = _puzzle(document)
    marked = SKIPPED if words.canonical(typed) == "skip" else puzzle.mark(typed)
    solution = views.solution(puzzle, language(lang))
    told = views.marking(marked, puzzle.in_words(language(lang)))
    return told | {
        "reason": told["reason"] or solution["answer"],
        "slip": told["reason"],
        "solution": solution,
    }, marked.mistake


def sheet(documents: list[str], defaults: Defaults, paper: str, lang: str) -> bytes:
    """With its key on the last pages."""
    from ruleskit.puzzles.sheets import Sheet

    puzzles = list(map(_puzzle, documents))
    made = Sheet.of(puzzles, TITLES[puzzles[0].game], language(lang), paper, defaults)
    return made.as_pdf(chain(made.worksheet(), made.key()))
