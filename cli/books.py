"""The checks that `verify` and `rulings` are given: in files, or built in."""

from collections.abc import Iterator, Sequence

from ruleskit.referee.books import named, rulebook_examples
from ruleskit.schemas.faults import Faults
from ruleskit.schemas.files import AnyDocument

from .reader import Reader


def documents(
    reader: Reader, names: Sequence[str], faults: Faults, *, only_ours: bool = False
) -> Iterator[AnyDocument]:
    for name, game in named(names):
        yield from (
            rulebook_examples(game, reader.defaults(), faults)
            if game
            else reader.documents([name], faults, only_ours=only_ours)
        )
