"""The checks that `verify` and `rulings` are given: in files, or built in."""

import os
from collections.abc import Iterator, Sequence

from ruleskit.referee.books import rulebook_examples
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.faults import Faults
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.reading import words

from .reader import Reader


def named(names: Sequence[str]) -> list[tuple[str, str | None]]:
    """Each argument, with the game whose book it names, unless a file has that name. With none, both books."""
    given = [(name, None if os.path.lexists(name) else words.match(name, GAMES)) for name in names]
    return given or [(game, game) for game in GAMES]


def documents(reader: Reader, names: Sequence[str], faults: Faults) -> Iterator[AnyDocument]:
    for name, game in named(names):
        yield from rulebook_examples(game, reader.defaults(), faults) if game else reader.documents([name], faults)
