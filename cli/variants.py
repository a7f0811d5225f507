"""What `study --against` asks for."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from ruleskit.schemas import settings
from ruleskit.schemas.boxes import read_defaults
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.reading import words
from ruleskit.text.messages import Setting, say

from .reader import Reader

_AGAINST = Setting("against")
_MOST = 20  # studies from one --against
_BETWEEN_CHANGES = re.compile(r"[,،;](?=[^,،;=]*=)")  # a table of distances has commas of its own
_RANGE = re.compile(r"([^=]+=)\s*(\d{1,4})\s*(?:\.\.\.?|…)\s*(\d{1,4})")


class Asked(NamedTuple):
    defaults: Defaults
    players: int
    in_a_range: str = ""  # its changes, if it is one value of a range


def variants(reader: Reader, game: str, players: str | None, against: Sequence[str]) -> list[Asked]:
    """The usual one comes first."""
    usual = Asked(reader.defaults(game), _players(game, players or "2"))
    return [usual, *(each for typed in against for each in _variants(reader, game, typed, usual))]


def _players(game: str, typed: str) -> int:
    counts = settings.player_counts(game)
    return settings.whole("players", typed, counts[0], counts[-1]) or counts[0]


def _variants(reader: Reader, game: str, typed: str, usual: Asked) -> list[Asked]:
    """A box file takes the place of the usual one, and changes are made to the usual one."""
    if not typed.strip():
        raise refuse(say("a value is needed"), about=_AGAINST)
    if os.path.exists(typed) or ("=" not in typed and "." in typed):  # noqa: PTH110 (it never raises)
        other, ours = Reader(reader.screen, typed, reader.rulings).defaults(game), usual.defaults
        if other.box() == ours.box() if game == "trampoline" else other.ring_box() == ours.ring_box():
            raise refuse(say("{file} changes nothing in {game}", file=typed, game=game), about=_AGAINST)
        return [usual._replace(defaults=other)]
    each_way = list(islice(product(*(_values(each.strip()) for each in _BETWEEN_CHANGES.split(typed))), _MOST + 1))
    if len(each_way) > _MOST:
        raise refuse(say("that is more than {n} studies", n=_MOST), about=_AGAINST)
    try:
        return [_changed(usual, game, changes, is_a_range=len(each_way) > 1) for changes in each_way]
    except InvalidInput as invalid:
        raise refuse(invalid.first.problem, about=_AGAINST) from None


def _values(change: str) -> Iterator[str]:
    """`energy=4..6` stands for three changes."""
    if not (found := _RANGE.fullmatch(change)):
        yield change
    elif int(found[2]) > int(found[3]):
        raise refuse(say("a range rises, as in {example}", example="energy=4..8"), about=_AGAINST)
    else:
        yield from (f"{found[1]}{n}" for n in range(int(found[2]), int(found[3]) + 1))


def _changed(usual: Asked, game: str, changes: Sequence[str], *, is_a_range: bool) -> Asked:
    players, of_the_rules = usual.players, []
    for change in changes:
        name, _, value = change.partition("=")
        if words.fold(name) == "players":
            players = _players(game, value)
        else:
            of_the_rules.append(change)
    overrides = usual.defaults.overrides | read_defaults(None, of_the_rules, game).overrides
    return Asked(replace(usual.defaults, overrides=overrides), players, ", ".join(changes) if is_a_range else "")
