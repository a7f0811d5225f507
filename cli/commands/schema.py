"""`schema`."""

import json

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.reading.schema import published


def run(call: Call) -> int:
    call.screen.write(json.dumps(published(call.game((*GAMES, "results"))), indent=2) + "\n", is_file=True)
    return ANSWERED
