"""A class's puzzles as a pupil is handed them, with that pupil's answers so far."""

import json

from ruleskit.puzzles.kinds import EVERY_KIND
from ruleskit.schemas.document import Json
from ruleskit.text.language import language
from ruleskit.text.puzzles.mistakes import MISTAKES
from ruleskit.text.puzzles.wording import heading

from .classes import Class, Pupil
from .results import sets_data


def as_json(lang: str, pupil: Pupil, key: str, is_brief: bool, class_: Class) -> bytes:
    documents, words, answers = {each.id: each.data for each in class_.puzzles()}, language(lang), []
    for _, puzzle, typed, mistake, _ in class_.answers(pupil):
        tag = documents[puzzle]["puzzle"]
        told = {
            "name": words(heading(tag["kind"], tag["level"], tag.get("lesson", ""))),
            "mistake": mistake and words(MISTAKES[mistake]),
        }
        answers.append({"puzzle": puzzle, "answer": typed, "right": not mistake, **told})
    puzzles = [({} if is_brief else _unanswered(data)) | _named(data) for data in documents.values()]
    of_the_class = {"class_name": class_.name, "sets": sets_data(class_, words), "puzzles": puzzles}
    return json.dumps({"key": key, "name": pupil.name, "code": pupil.code, "answers": answers} | of_the_class).encode()


def _named(data: Json) -> Json:
    return {"puzzle": {key: data["puzzle"][key] for key in ("id", "kind")}}


def _unanswered(data: Json) -> Json:
    """A document's position and question."""
    question = EVERY_KIND[data["puzzle"]["kind"]].asked_in(data["checks"][0])
    return {key: value for key, value in data.items() if key not in ("checks", "source")} | {"question": question}
