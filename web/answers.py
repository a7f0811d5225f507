"""All that is answered with nothing stored, by the server's workers or by the pocket site's."""

import json
from collections.abc import Callable, Iterable
from importlib import import_module

from ruleskit.schemas.document import Defaults, Json
from ruleskit.schemas.faults import Fault, InvalidInput
from ruleskit.text.in_words import InWords
from ruleskit.text.language import Translation, language

from . import messages
from .tables.refusal import Refused

# By name, so that a browser loads only what its page needs.
ANSWERS = {
    "/api/solve": ("questions", "solve"),
    "/api/report": ("questions", "report"),
    "/api/landings": ("questions", "landings"),
    "/api/documents": ("questions", "editable"),
    "/api/boxes": ("boxes", "editable"),
    "/api/puzzles": ("puzzle_tasks", "next_puzzle"),
    "/api/sprints": ("puzzle_tasks", "new_sprint"),
}


def answerer(path: str) -> Callable[[Json, Defaults, str], Json]:
    module, name = ANSWERS[path]
    found: Callable[[Json, Defaults, str], Json] = getattr(import_module(f"{__package__}.{module}"), name)
    return found


def errors_data(faults: Iterable[Fault], spoken: Translation) -> Json:
    def told(fault: Fault) -> Json:
        place = {"file": fault.file, "line": fault.line, "column": fault.column} if fault.file else {}
        problem = words.sentence(fault.problem)
        return {"message": fault.worded(words), "problem": problem} if fault.about else {"message": problem, **place}

    words = InWords(spoken)
    return {"errors": list(map(told, faults))}


def reply(path: str, body: str, lang: str) -> str:
    """For the browser's worker: what the server would answer, with its `status`."""
    try:
        return json.dumps(answerer(path)(messages.body(body.encode(), path), Defaults(), lang) | {"status": 200})
    except InvalidInput as invalid:
        faults = invalid.errors
    except Refused as refused:
        faults = (Fault(refused.reason),)
    return json.dumps(errors_data(faults, language(lang)) | {"status": 400})
