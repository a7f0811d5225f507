"""From a claim that fails to the very parts of it that do."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

from ruleskit.referee.matching import Difference, Path, differences, is_ordered, pairing
from ruleskit.text.claims import NAMED_BY

_MOST_COMPARED, _MOST_NARROWED = 500, 3


class Alone(list[Any]):
    """The items of a list that the other side lacks."""


def narrowed(difference: Difference) -> Iterator[Difference]:
    """A short list of plain values, such as a pile, stays whole."""
    path, claim, result = difference
    if path[-1] == "some" and isinstance(claim, dict | list) and isinstance(result, list) and result:
        yield from _against_the_closest(claim, dict(enumerate(result)), path[:-1])
    elif (
        isinstance(claim, list) and isinstance(result, list) and any(isinstance(each, dict) for each in claim + result)
    ):
        yield from _first_out_of_step(claim, result, path) if is_ordered(path) else _unpaired(claim, result, path)
    else:
        yield difference


def closest(claim: Any, items: Mapping[int, Any], path: Path) -> int:
    """The index of the item that a claim was most likely meant for."""

    def distance(index: int) -> tuple[bool, int, int]:
        parts = _parts(claim, items[index], (*path, index))
        of_shape = sum(part.path[-1] == "count" or isinstance(part.got, Alone) for part in parts)
        return _is_of_another(claim, items[index], path), of_shape, len(parts)

    return min(islice(items, _MOST_COMPARED), key=distance)


def _parts(claim: Any, item: Any, path: Path) -> list[Difference]:
    return [*chain(*map(narrowed, differences(claim, item, path)))]


def _is_of_another(claim: Any, item: Any, path: Path) -> bool:
    """Whether it names another card, roll or jump than the item's."""
    name = NAMED_BY.get(str(path[-1]))
    return isinstance(claim, dict) and isinstance(item, dict) and name in claim and claim[name] != item.get(name)


def _against_the_closest(claim: Any, items: Mapping[int, Any], path: Path) -> Iterator[Difference]:
    named = {index: item for index, item in items.items() if not _is_of_another(claim, item, path)}
    index = closest(claim, named or items, path)
    parts = _parts(claim, items[index], (*path, index))
    is_unlike = isinstance(claim, dict) and {part.path[-1] for part in parts} >= claim.keys()
    yield from parts if len(items) == 1 or (named and not is_unlike) else [Difference(path, Alone([claim]), Alone())]


def _first_out_of_step(claims: list[Any], items: list[Any], path: Path) -> Iterator[Difference]:
    each = (_parts(*pair, (*path, index)) for index, pair in enumerate(zip(claims, items, strict=False)))
    yield from next(filter(None, each), [Difference((*path, "count"), len(claims), len(items))])


def _unpaired(claims: list[Any], items: list[Any], path: Path) -> Iterator[Difference]:
    pairs = pairing(claims, items, path)
    taken = set(pairs.values())
    claimed = [claim for index, claim in enumerate(claims) if index not in pairs]
    given = {index: item for index, item in enumerate(items) if index not in taken}
    if len(claimed) == len(given):
        for claim in claimed[:_MOST_NARROWED]:
            yield from _against_the_closest(claim, given, path)
    else:
        yield Difference(path, Alone(claimed), Alone(given.values()))
