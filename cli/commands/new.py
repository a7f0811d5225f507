"""`new`."""

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.saving import DOCUMENT_SUFFIXES
from ruleskit.schemas.writing import as_data, as_yaml
from ruleskit.text.comments import COMMENTS


def run(call: Call) -> int:
    game, destination = call.game(), call.destination("out", DOCUMENT_SUFFIXES)
    document = call.new_game(game)
    comments = {key: call.screen.page_language(comment) for key, comment in COMMENTS.items()}
    if destination:
        destination.save(document, comments)
        call.saved(destination)
    if call.has("json"):
        call.screen.json(as_data(document))
    elif not destination:
        call.screen.write(as_yaml(document, comments), is_file=True)
    return ANSWERED
