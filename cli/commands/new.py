"""`new`."""

import os
from pathlib import Path

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import DOCUMENT_SUFFIXES, Output
from ruleskit.referee.setups import seed_or_new, with_its_source
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.settings import one_of, player_counts, whole
from ruleskit.schemas.writing import as_data, as_file, as_yaml, safe_to_sort
from ruleskit.text.messages import say

# The comments of a new file, by the key that each stands above.
_COMMENTS = {
    "black": say("Which way the black arrows point: clockwise or anticlockwise. Look at your lab cards."),
    "house_rules": say("Numbers in place of the book's."),
    "ring": say("The cards, clockwise. The first is card 1."),
    "rounds": say("Add each round as: {example}", example="{dice: red white purple striped crawler, touches: [A 7]}"),
    "tiles": say("Rows a to e, from the top. The colours and letters are ours: change them to match your box."),
    "rulings": say("Where the book can be read in more than one way."),
    "pieces": say("By cell or by tile name, as in: {example}", example="{b2: [blue 5], white: [red 2, green 3]}"),
    "queues": say("By jump point, front first. Point 1 is above a2, and the rest follow clockwise."),
    "stacks": say("In dealing order, top first."),
    "players": say("In seat order."),
    "referee": say("To record a game, add its moves, as in: {example}", example="moves: [2.1-b2 blue-c3, pass]"),
}


def run(reader: Reader, game: str, players: str | None, seed: int | None, out: Output) -> int:
    screen, game = reader.screen, one_of("GAME", game, GAMES)
    destination, counts = out.destination(DOCUMENT_SUFFIXES), player_counts(game)
    document = with_its_source(
        game, whole("players", players, counts[0], counts[-1]), seed_or_new(seed), reader.defaults(game)
    )
    comments = {key: screen.page_language(comment) for key, comment in _COMMENTS.items()}
    if schema := _schema_above(destination.path.parent if destination else Path.cwd(), game):
        comments["game"] = f"yaml-language-server: $schema={schema}"
    if destination:
        destination.write(as_file(document, destination.suffix, comments))
        screen.saved(destination.name)
    if screen.wants_json:
        screen.json(safe_to_sort(as_data(document)))
    elif not destination:
        screen.write(as_yaml(document, comments), is_file=True)
    return ANSWERED


def _schema_above(folder: Path, game: str) -> str | None:
    """The way to the nearest saved schema. That to our installed one would work on this machine alone, and name it."""
    name = f"{game}.schema.json"
    found = (up for up, above in enumerate([folder, *folder.parents]) if os.path.isfile(above / name))  # noqa: PTH113
    return next(("../" * up + name for up in found), None)
