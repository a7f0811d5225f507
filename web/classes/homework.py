"""A class's puzzles as a pupil is handed them, and the marking of an answer."""

import json

from ruleskit.puzzles import views
from ruleskit.puzzles.courses import lessons_of
from ruleskit.puzzles.kinds import EVERY_KIND
from ruleskit.puzzles.kinds.puzzle import SKIPPED
from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import canonical
from ruleskit.text.language import language
from ruleskit.text.puzzles import mistakes
from ruleskit.text.puzzles.wording import heading

from .results import sets_data
from .stored import Class, Pupil, stored_puzzle


def as_json(lang: str, pupil: Pupil, key: str, is_brief: bool, class_: Class) -> bytes:
    documents, words, answers = {each.id: each.data for each in class_.puzzles()}, language(lang), []
    for _, puzzle, typed, mistake, _ in class_.answers(pupil):
        tag = documents[puzzle]["puzzle"]
        told = {
            "name": words(heading(tag["kind"], tag["level"], tag.get("lesson", ""))),
            "mistake": mistake and words(mistakes.named(mistake)),
        }
        answers.append({"puzzle": puzzle, "answer": typed, "right": not mistake, **told})
    puzzles = [({} if is_brief else _unanswered(data)) | _named(data) for data in documents.values()]
    of_the_class = {"class_name": class_.name, "sets": sets_data(class_, words), "puzzles": puzzles}
    return json.dumps({"key": key, "name": pupil.name, "code": pupil.code, "answers": answers} | of_the_class).encode()


def _named(data: Json) -> Json:
    return {"puzzle": {key: value for key, value in data["puzzle"].items() if key in ("id", "kind", "hidden")}}


def _unanswered(data: Json) -> Json:
    return EVERY_KIND[data["puzzle"]["kind"]].unanswered(data)


def view(document: str, lang: str) -> Json:
    puzzle = stored_puzzle(document)
    taught = {"lesson": views.idea(next(lessons_of([puzzle])), language(lang))} if puzzle.lesson else {}
    return views.question(puzzle, language(lang)) | taught


def mark(document: str, typed: str, lang: str) -> tuple[Json, str | None]:
    """What the pupil is told, and the key of any mistake."""
    puzzle = stored_puzzle(document)
    marked = SKIPPED if canonical(typed) == "skip" else puzzle.mark(typed)
    solution = views.solution(puzzle, language(lang))
    told = views.marking(marked, puzzle.in_words(language(lang)))
    return told | {
        "reason": told["reason"] or solution["answer"],
        "slip": told["reason"],
        "solution": solution,
    }, marked.mistake
