"""`new`."""

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import DOCUMENT_SUFFIXES, Output
from ruleskit.cli.seeds import new_game, seed_or_new
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.settings import one_of, player_counts, whole
from ruleskit.schemas.writing import as_data, as_file, as_yaml, safe_to_sort
from ruleskit.text.comments import COMMENTS


def run(reader: Reader, game: str, players: str | None, seed: int | None, out: Output) -> int:
    screen, game = reader.screen, one_of("GAME", game, GAMES)
    destination, counts = out.destination(DOCUMENT_SUFFIXES), player_counts(game)
    document = new_game(
        game, whole("players", players, counts[0], counts[-1]), seed_or_new(seed), reader.defaults(game)
    )
    comments = {key: screen.page_language(comment) for key, comment in COMMENTS.items()}
    if destination:
        destination.write(as_file(document, destination.suffix, comments))
        screen.saved(destination.name)
    if screen.wants_json:
        screen.json(safe_to_sort(as_data(document)))
    elif not destination:
        screen.write(as_yaml(document, comments), is_file=True)
    return ANSWERED
