"""The files that a command is given, read with the user's box and rulings."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from glob import glob
from pathlib import Path

from ruleskit.schemas.boxes import read_defaults
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import Faults, InvalidInput
from ruleskit.schemas.files import AnyDocument, read_each, read_one
from ruleskit.schemas.reading.source import Source, read_file

from .screen import Screen

_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
_SHELL_EXPANDS = os.name != "nt"


class Reader:
    """It shows their warnings on the screen."""

    def __init__(self, screen: Screen, box: str | None, rulings: Sequence[str]) -> None:
        self.screen, self.box, self.rulings = screen, box, rulings
        self._has_warned = False

    @cached_property
    def _box(self) -> Source | None:
        return read_file(self.box) if self.box else None

    def defaults(self, game: str | None = None) -> Defaults:
        defaults = read_defaults(self._box, self.rulings, game)
        if not self._has_warned:
            self.screen.faults(defaults.warnings, warning=True)
        self._has_warned = True
        return defaults

    def document(self, file: str, pick: int | None, game: str | None = None, *, to_play: bool = False) -> AnyDocument:
        source = read_file(file)
        self.screen.faults(source.take_warnings(), warning=True)  # first, since its encoding may explain a fault
        document = read_one(source, replace(self.defaults(game), is_for_play=to_play), game, pick)
        self.screen.faults(document.warnings, warning=True)
        return document

    def documents(self, names: Iterable[str], faults: Faults) -> Iterator[AnyDocument]:
        """The sound ones in these files and folders."""
        defaults = self.defaults()
        for name in _files(names):
            try:
                source = read_file(name)
            except InvalidInput as invalid:
                faults.add(invalid.errors)
            else:
                yield from read_each(source, defaults, faults)
                self.screen.faults(source.take_warnings(), warning=True)  # those that no sound document took


def is_a_word(typed: str) -> bool:
    """Whether it is no file's name, and so perhaps a game's."""
    return not (typed == "-" or os.path.lexists(typed) or "." in typed or os.sep in typed)


def _files(patterns: Iterable[str]) -> Iterator[str]:
    for pattern in patterns:
        matches = [] if _SHELL_EXPANDS or os.path.exists(pattern) else sorted(glob(pattern))  # noqa: PTH110, PTH207
        for name in matches or [pattern]:
            if name != "-" and os.path.isdir(name):  # noqa: PTH112 (these never raise)
                yield from sorted(map(str, _in_folder(Path(name))))
            else:
                yield name


def _in_folder(folder: Path) -> Iterator[Path]:
    """A folder's files, but for hidden ones and those in hidden folders, such as `.git` and an editor's backups."""
    for path in folder.rglob("*"):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in _SUFFIXES and path.is_file() and not is_hidden:
            yield path
