"""One thin module a command: read, ask, show. `Call` holds the options that they all share."""

import secrets
from collections.abc import Collection
from functools import cached_property

from ruleskit.cli.saving import Destination
from ruleskit.cli.screen import Screen
from ruleskit.schemas.document import GAMES, Defaults
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument, read_one
from ruleskit.schemas.options import read_defaults, read_option
from ruleskit.schemas.reading.source import Source, read_file
from ruleskit.text.language import SCRIPTS, code_of, of_locale
from ruleskit.text.messages import any_of, say

MOST = 1_000  # for --count


class Call:
    def __init__(
        self,
        lang: str | None,
        as_json: bool,
        box: str | None = None,
        rulings: list[str] | None = None,
        pick: str | None = None,
        overwrite: bool = False,
    ) -> None:
        code = of_locale() if lang is None else code_of(lang)
        if not code:
            raise refuse(say('"{text}" is not one of {choices}', text=lang, choices=any_of(SCRIPTS)), option="--lang")
        self.screen = Screen(code, as_json=as_json)
        self.pick = whole("--pick", pick, 1)
        self._box, self._rulings, self._overwrite = box, rulings or [], overwrite

    @cached_property
    def _box_source(self) -> Source | None:
        return read_file(self._box) if self._box else None

    def defaults(self, game: str | None = None) -> Defaults:
        return read_defaults(self._box_source, self._rulings, game)

    def document(self, file: str, game: str | None = None) -> AnyDocument:
        document = read_one(read_file(file), self.defaults(game), game, self.pick)
        self.screen.faults(document.warnings, warning=True)
        return document

    def destination(self, name: str | None, suffixes: Collection[str], option: str = "--out") -> Destination | None:
        return None if name is None else Destination(name, suffixes, overwrite=self._overwrite, option=option)

    def saved(self, destination: Destination) -> None:
        self.screen.note(say("Saved {file}.", file=destination.name))


def whole(flag: str, text: str | None, least: int, most: int | None = None) -> int | None:
    bounds = {"minimum": least} | ({"maximum": most} if most else {})
    return None if text is None else int(read_option(flag, text, {"type": "integer", **bounds}))


def one_of(flag: str, text: str, choices: Collection[str]) -> str:
    return str(read_option(flag, text, {"enum": list(choices)}))


def game_named(text: str) -> str:
    return one_of("GAME", text, GAMES)


def seed_of(text: str | None) -> int:
    """The seed given, or one drawn afresh, short enough to copy from a sheet's footer."""
    seed = whole("--seed", text, 0)
    return secrets.randbelow(1_000_000) if seed is None else seed


def workers_of(text: str | None) -> int | None:
    return whole("--workers", text, 1, 61)  # the most that Windows allows
