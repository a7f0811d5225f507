"""The checks that `verify` and `rulings` are given: in files, or built in."""

import os
from collections.abc import Iterator

from ruleskit.referee.books import rulebook_examples
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.faults import Faults
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.reading import words

from .call import Call


def named(call: Call) -> list[tuple[str, str | None]]:
    """Each argument, with the game whose book it names, unless a file has that name. With none, both books."""
    if not call.has("FILE"):
        return [(game, game) for game in GAMES]
    return [(name, None if os.path.lexists(name) else words.match(name, GAMES)) for name in call.each("FILE")]


def documents(call: Call, faults: Faults) -> Iterator[AnyDocument]:
    for name, game in named(call):
        yield from rulebook_examples(game, call.defaults(), faults) if game else call.documents([name], faults)
