"""The built-in checks of each game's rulebook."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import Faults
from ruleskit.schemas.files import AnyDocument, read_each
from ruleskit.schemas.reading.source import of_text
from ruleskit.text.language import Translation
from ruleskit.text.locale import TRANSLATED
from ruleskit.text.rulebooks import BOOKS, HOW_TO_EDIT

_FOLDER = Path(__file__).parent / "rulebooks"
_COMMENT_WIDTH = 110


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
