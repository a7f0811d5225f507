"""The gettext catalogues. `make messages` keeps them in step with the source, as `babel.cfg` says."""

import re
from collections.abc import Iterator
from typing import BinaryIO

TRANSLATED = r'(?<=: ").*(?=")'  # in a rulebook's checks, whatever is in quotes


def example_titles(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, None, str, list[str]]]:
    """For Babel: the titles, places and errata of the rulebooks' examples, which `verify` shows."""
    for number, line in enumerate(file.read().decode().splitlines(), 1):
        if found := re.search(TRANSLATED, line):
            yield number, None, found[0], []
