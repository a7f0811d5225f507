"""The files that a command is given, read with the user's box and rulings."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from ruleskit.schemas.boxes import read_defaults
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import Faults
from ruleskit.schemas.files import AnyDocument, read_one
from ruleskit.schemas.folders import Files
from ruleskit.schemas.reading.source import Source, read_file
from ruleskit.text.messages import say_n

from .screen import Screen


class Reader:
    """It shows their warnings on the screen."""

    def __init__(self, screen: Screen, box: str | None, rulings: Sequence[str]) -> None:
        self.screen, self.box, self.rulings = screen, box, rulings
        self.passed_over: list[str] = []
        self._has_warned = False

    @cached_property
    def _box(self) -> Source | None:
        return read_file(self.box) if self.box else None

    def defaults(self, game: str | None = None) -> Defaults:
        defaults = read_defaults(self._box, self.rulings, game)
        if not self._has_warned:
            self.screen.warn(*defaults.warnings)
        self._has_warned = True
        return defaults

    def document(self, file: str, pick: int | None, game: str | None = None, *, to_play: bool = False) -> AnyDocument:
        source = read_file(file)
        self.screen.warn(*source.take_warnings())  # first, since its encoding may explain a fault
        document = read_one(source, replace(self.defaults(game), is_for_play=to_play), game, pick)
        self.screen.warn(*document.warnings)
        return document

    def documents(self, names: Iterable[str], faults: Faults, *, only_ours: bool = False) -> Iterator[AnyDocument]:
        """The sound ones in these files and folders."""
        files = Files(self.defaults(), faults, only_ours, self.passed_over)
        yield from files.documents(names)
        self.screen.warn(*files.warnings)

    def tell_of_files_passed_over(self) -> None:
        if (count := len(self.passed_over)) and not self.screen.wants_json:
            self.screen.say(
                say_n(
                    "Passed over {n} file that is not ruleskit's.",
                    "Passed over {n} files that are not ruleskit's.",
                    n=count,
                ),
                style="dim",
            )


def is_a_word(typed: str) -> bool:
    """Whether it is no file's name, and so perhaps a game's."""
    return not (typed == "-" or os.path.lexists(typed) or "." in typed or os.sep in typed)
