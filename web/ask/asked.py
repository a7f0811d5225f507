"""What a request brings beside its question: a file, and a family's own box. These raise InvalidInput."""

from base64 import b64decode

from ruleskit.schemas.boxes import read_box
from ruleskit.schemas.document import Defaults, Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading import nodes
from ruleskit.schemas.reading.source import Source, decode, of_text
from ruleskit.text.messages import say


def source_of(asked: Json) -> Source | None:
    """The document, if it was sent as a file's bytes or its text, and not as data."""
    if "file" in asked:
        try:
            content = b64decode(asked["file"], validate=True)
        except ValueError:
            raise refuse(say("{key} is not in the form that this route takes.", key="file")) from None
        return decode("document", content)
    given = asked.get("document")
    return of_text("document", given) if given and isinstance(given, str) else None


def defaults_for(asked: Json, servers: Defaults) -> Defaults:
    """A request's `box` takes the place of the server's."""
    return servers if asked.get("box") is None else read_box([nodes.of_data(asked["box"])])
