"""`schema`."""

import json

from ruleskit.cli.exits import ANSWERED
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.reading.schema import published

from . import Call, one_of


def run(call: Call, name: str) -> int:
    schema = published(one_of("GAME", name, (*GAMES, "results")))
    call.screen.write(json.dumps(schema, indent=2) + "\n", is_file=True)
    return ANSWERED
