"""What a caller passes, refused in the same words as what a user types."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike

from ruleskit.engine.trampoline.park import Park
from ruleskit.schemas.boxes import read_box, read_defaults, read_rulings
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.reading.nodes import of_data
from ruleskit.schemas.reading.source import read_file
from ruleskit.schemas.reading.words import choose
from ruleskit.text.language import SCRIPTS, Translation, language
from ruleskit.text.messages import Message, say

Box = str | PathLike[str] | Mapping[str, object] | None


def defaults_of(game: str | None, box: Box, *rules: Mapping[str, object] | None) -> Defaults:
    """`box` is a file or its data, and each mapping of `rules` wins over it."""
    changes: dict[str, object] = {}
    for given in (each for each in rules if each is not None):
        require(given, Mapping)
        changes |= given
    if isinstance(box, str | PathLike):
        found = read_defaults(read_file(box), (), game)
    else:
        found = read_box([] if box is None else [of_data(box)], game)
    for warning in found.warnings:
        warnings.warn(str(warning), stacklevel=3)
    return replace(found, overrides=read_rulings(of_data(changes), game))


def language_of(lang: str, setting_prefix: str = "") -> Translation:
    require(lang, str)
    return language(choose(lang, SCRIPTS), setting_prefix)


def require(given: object, kind: type) -> None:
    if not isinstance(given, kind):
        raise wrong_type(given, "whole number" if kind is int else kind.__name__)


def wrong_type(given: object, needed: Message | str) -> InvalidInput:
    return refuse(say("a {needed} is needed, not a value of type {given}", needed=needed, given=type(given).__name__))


def require_within(name: str, given: object, allowed: range) -> None:
    if given not in allowed:
        facts = {"key": name, "least": allowed[0], "most": allowed[-1], "value": given}
        raise refuse(say("{key} must be from {least} to {most}, not {value}", **facts))


def require_players(park: Park, needer: str) -> None:
    if not park.players:
        raise refuse(say("{option} needs {other} too", option=needer, other="players"))
