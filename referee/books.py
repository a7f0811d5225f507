"""What is built in of each game's rulebook: its checks, and the ring of its figures."""

import os
import re
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ruleskit.schemas.document import GAMES, Defaults
from ruleskit.schemas.faults import Faults, InvalidInput
from ruleskit.schemas.files import AnyDocument, read_document, read_each
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.loading import in_colours_of
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.nodes import of_data
from ruleskit.schemas.reading.source import of_text
from ruleskit.text.language import Translation
from ruleskit.text.locale import TRANSLATED
from ruleskit.text.rulebooks import BOOKS, HOW_TO_EDIT

_FOLDER = Path(__file__).parent / "rulebooks"
_COMMENT_WIDTH = 110
# The ring that the publisher's rulebook pictures, and the way that its labs lie there.
_RING = {
    "ring": "Lb rsc pst rdt psc pdc rst pdt v Ly pdc Mp rdc rsc Mc v rdc Lr pst rdt pdt rst Ms psc v",
    "black": "anticlockwise",
}


def named(names: Sequence[str]) -> list[tuple[str, str | None]]:
    """Each argument, with the game whose book it names, unless a file has that name. With none, both books."""
    given = [(name, None if os.path.lexists(name) else words.match(name, GAMES)) for name in names]
    return given or [(game, game) for game in GAMES]


def the_books_ring(defaults: Defaults, dice: str) -> RingDocument:
    """It is in the colours of the edition that the dice are called in."""
    document = read_document(of_data(_RING), defaults, "panic-lab")
    assert isinstance(document, RingDocument)
    with suppress(InvalidInput):  # what is wrong with the dice is told with the question
        return replace(document, ring=in_colours_of(document.ring, dice))
    return document


def _text(game: str) -> str:
    return (_FOLDER / f"{game}.yaml").read_text("utf-8")


def rulebook_examples(game: str, defaults: Defaults, faults: Faults) -> Iterator[AnyDocument]:
    """They are about the book's own box, so only the rulings of the call apply to them."""
    return read_each(of_text(f"rulebooks/{game}.yaml", _text(game)), Defaults(overrides=defaults.overrides), faults)


def to_start_from(game: str, language: Translation) -> str:
    """A book's checks as a commented file."""
    notes = [*textwrap.wrap(language(BOOKS[game].positions), _COMMENT_WIDTH), "", *map(language, HOW_TO_EDIT)]
    checks = re.sub(TRANSLATED, lambda found: language.title(found[0]), _text(game))
    return "".join(f"# {note}".rstrip() + "\n" for note in notes) + checks
