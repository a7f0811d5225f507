"""`schema`."""

import json

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.screen import Screen
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.reading.schema import published
from ruleskit.schemas.settings import one_of


def run(screen: Screen, game: str) -> int:
    screen.write(json.dumps(published(one_of("GAME", game, (*GAMES, "results"))), indent=2) + "\n", is_file=True)
    return ANSWERED
