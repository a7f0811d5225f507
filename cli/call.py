"""One call of a command: what was given, read as the command asks for it, and where the answer goes."""

import os
import secrets
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from glob import glob
from pathlib import Path

from ruleskit.referee.setups import set_up
from ruleskit.referee.workers import MOST_WORKERS, Workers
from ruleskit.schemas import settings
from ruleskit.schemas.boxes import read_defaults
from ruleskit.schemas.document import GAMES, Defaults
from ruleskit.schemas.faults import Faults, InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument, read_each, read_one
from ruleskit.schemas.reading.source import Source, read_file
from ruleskit.text.language import SCRIPTS, code_of, of_locale
from ruleskit.text.messages import Setting, any_of, say

from .app import Given
from .saving import Destination
from .screen import Screen
from .signals import ctrl_c_ignored
from .usage import BOX_VARIABLE

MOST = 1_000  # for --count and --games

_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
_SHELL_EXPANDS = os.name != "nt"


class Call:
    def __init__(self, given: Given) -> None:
        self._given = given
        code = of_locale() if (lang := self.text("lang")) is None else code_of(lang)
        if not code:
            raise refuse(
                say('"{text}" is not one of {choices}', text=lang, choices=any_of(SCRIPTS)), about=Setting("lang")
            )
        self.screen = Screen(code)
        self._pick = self.whole("pick", 1)
        self._has_read_the_box = False

    def has(self, name: str) -> bool:
        return bool(self._given.get(name))

    def text(self, name: str) -> str | None:
        """That of an option that repeats is a list with commas."""
        return ", ".join(self._given[name]) if self.has(name) else None

    def each(self, name: str) -> Sequence[str]:
        return self._given[name]

    def whole(self, name: str, least: int, most: int | None = None) -> int | None:
        return settings.whole(name, self.text(name), least, most)

    def game(self, choices: Collection[str] = GAMES) -> str:
        return settings.one_of("GAME", self.text("GAME") or "", choices)

    def new_game(self, game: str) -> AnyDocument:
        counts = settings.player_counts(game)
        players = self.whole("players", counts[0], counts[-1])
        source = f"ruleskit new {game} --seed {self.seed}" + (f" --players {players}" if players else "")
        return replace(set_up(game, players, self.seed, self.defaults(game)), source=source)

    @cached_property
    def seed(self) -> int:
        """The seed given, or one drawn afresh, short enough to copy from a sheet's footer."""
        seed = self.whole("seed", 0)
        return secrets.randbelow(1_000_000) if seed is None else seed

    def workers(self) -> Workers:
        return Workers(self.whole("workers", 1, MOST_WORKERS), ctrl_c_ignored)

    @cached_property
    def box(self) -> Source | None:
        name = self.text("box") if self.has("box") else os.environ.get(BOX_VARIABLE)
        return read_file(name) if name else None

    def defaults(self, game: str | None = None) -> Defaults:
        defaults = read_defaults(self.box, self.each("ruling"), game)
        if not self._has_read_the_box:
            self.screen.faults(defaults.warnings, warning=True)
        self._has_read_the_box = True
        return defaults

    def document(self, file: str, game: str | None = None) -> AnyDocument:
        source = read_file(file)
        self.screen.faults(source.take_warnings(), warning=True)  # first, since its encoding may explain a fault
        document = read_one(source, self.defaults(game), game, self._pick)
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

    def destination(self, option: str, suffixes: Collection[str]) -> Destination | None:
        name = self.text(option)
        return (
            None
            if name is None
            else Destination(name, suffixes, overwrite=self.has("overwrite"), about=Setting(option))
        )

    def saved(self, destination: Destination) -> None:
        self.screen.note(say("Saved {file}.", file=destination.name))


def _files(patterns: Iterable[str]) -> Iterator[str]:
    for pattern in patterns:
        matches = [] if _SHELL_EXPANDS or os.path.exists(pattern) else sorted(glob(pattern))  # noqa: PTH110, PTH207
        for name in matches or [pattern]:
            if name != "-" and os.path.isdir(name):  # noqa: PTH112 (these never raise)
                found = Path(name).rglob("*")
                yield from sorted(str(path) for path in found if path.suffix.lower() in _SUFFIXES and path.is_file())
            else:
                yield name
