"""All that is answered with nothing stored, by the server's workers or by the pocket site's."""

import json
from collections.abc import Callable
from importlib import import_module

from ruleskit.schemas.document import Defaults, Json
from ruleskit.schemas.faults import Fault, InvalidInput
from ruleskit.text.language import language
from ruleskit.web import messages
from ruleskit.web.errors import Refused, errors_data

# By name, so that a browser loads only what its page needs.
ANSWERS = {
    "/api/solve": ("questions", "solve"),
    "/api/report": ("questions", "report"),
    "/api/landings": ("questions", "landings"),
    "/api/documents": ("questions", "editable"),
    "/api/boxes": ("boxes", "editable"),
    "/api/puzzles": ("practice", "next_puzzle"),
    "/api/sprints": ("practice", "new_sprint"),
}


def answerer(path: str) -> Callable[[Json, Defaults, str], Json]:
    module, name = ANSWERS[path]
    found: Callable[[Json, Defaults, str], Json] = getattr(import_module(f"{__package__}.{module}"), name)
    return found


def reply(path: str, body: str, lang: str) -> str:
    """What the server would answer, with its `status`, for the pocket site's worker."""
    try:
        return json.dumps(answerer(path)(messages.body(body.encode(), path), Defaults(), lang) | {"status": 200})
    except InvalidInput as invalid:
        faults = invalid.errors
    except Refused as refused:
        faults = (Fault(refused.reason),)
    return json.dumps(errors_data(faults, language(lang)) | {"status": 400})
