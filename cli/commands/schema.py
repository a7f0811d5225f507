"""`schema`."""

import json

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.saving import Output
from ruleskit.cli.screen import Screen
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.published import published
from ruleskit.schemas.settings import one_of


def run(screen: Screen, game: str, out: Output) -> int:
    text = json.dumps(published(one_of("GAME", game, (*GAMES, "results"))), indent=2) + "\n"
    if destination := out.destination([".json"]):
        destination.write(text)
        screen.saved(destination.name)
    else:
        screen.write(text, is_file=True)
    return ANSWERED
