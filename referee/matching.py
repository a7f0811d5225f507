"""Holding a claim against a JSON result."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import networkx as nx

from ruleskit.engine.undecided import Open

Path = tuple[str | int, ...]


class Difference(NamedTuple):
    path: Path
    expected: Any
    got: Any

    @property
    def at(self) -> str:
        return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in self.path).lstrip(".")


def differences(claim: Any, result: Any, path: Path = ()) -> Iterator[Difference]:
    """A mapping is matched on the keys given, with None for absent; a list whole, or by a matcher."""
    if result is None and claim is not None and _is_left_out_when_empty(path):
        result = []
    match claim, result:
        case dict(), dict():
            for key, value in claim.items():
                yield from differences(value, result.get(key), (*path, key))
        case dict(), list() if claim.keys() <= MATCHERS.keys():
            for matcher, value in claim.items():
                yield from MATCHERS[matcher](value, result, path)
        case list(), list() if len(claim) == len(result):
            yield from _in_order(claim, result, path) if is_ordered(path) else _in_any_order(claim, result, path)
        case _ if claim != result:
            yield Difference(path, claim, result)


def is_open(claim: Any, result: Any) -> bool:
    """Whether a claim is about a value that facts left out would decide."""
    match claim, result:
        case _, Open():
            return True
        case dict(), dict():
            return any(is_open(value, result.get(key)) for key, value in claim.items())
        case dict() | list(), list():
            claims = claim.values() if isinstance(claim, dict) else claim
            keys = {key: value for each in claims if isinstance(each, dict) for key, value in each.items()}
            return bool(keys) and any(is_open(keys, item) for item in result)
    return False


def _is_left_out_when_empty(path: Path) -> bool:
    return len(path) > 1 and path[-2] in ("pieces", "queues")


def is_ordered(path: Path) -> bool:
    return path[-1] in ("steps", "strikes") or (path[0] == "position" and "pieces" not in path)


def _fits(claim: Any, item: Any, path: Path) -> bool:
    return not any(differences(claim, item, (*path, 0)))


def _count(claim: int, items: list[Any], path: Path) -> Iterator[Difference]:
    if len(items) != claim:
        yield Difference((*path, "count"), claim, len(items))


def _some(claim: Any, items: list[Any], path: Path) -> Iterator[Difference]:
    if not any(_fits(claim, item, path) for item in items):
        yield Difference((*path, "some"), claim, items)


def _every(claim: Any, items: list[Any], path: Path) -> Iterator[Difference]:
    """Holds each of at least one item to a claim. Only the first difference is given."""
    if not items:
        yield Difference((*path, "every"), claim, items)
    yield from islice(_in_order([claim] * len(items), items, path), 1)


MATCHERS = {"count": _count, "some": _some, "every": _every}


def _in_order(claims: list[Any], items: list[Any], path: Path) -> Iterator[Difference]:
    for index, (claim, item) in enumerate(zip(claims, items, strict=True)):
        yield from differences(claim, item, (*path, index))


def _in_any_order(claims: list[Any], items: list[Any], path: Path) -> Iterator[Difference]:
    if any(_in_order(claims, items, path)) and len(pairing(claims, items, path)) < len(claims):
        yield Difference(path, claims, items)


def pairing(claims: list[Any], items: list[Any], path: Path) -> dict[int, int]:
    """Pairs as many claims as can be, each with an item of its own, by index.

    Claims may be partial, so one that takes the first item that fits could leave another with none.
    """
    fits: nx.Graph[tuple[str, int]] = nx.Graph()
    fits.add_nodes_from(nodes := [("claim", index) for index in range(len(claims))])
    candidates = _Candidates(items)
    for node, claim in zip(nodes, claims, strict=True):
        fitting = (index for index in candidates.of(claim) if _fits(claim, items[index], path))
        fits.add_edges_from((node, ("item", index)) for index in fitting)
    pairs = nx.bipartite.hopcroft_karp_matching(fits, nodes)
    return {node[1]: pairs[node][1] for node in nodes if node in pairs}


class _Candidates:
    """Items looked up by the texts in them, or a list of thousands would take millions of comparisons."""

    def __init__(self, items: list[Any]) -> None:
        self._all = range(len(items))
        self._with_text: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for index, item in enumerate(items):
            for text in self._texts(item):
                self._with_text[text].append(index)

    def of(self, claim: Any) -> Sequence[int]:
        """The items that share the claim's rarest text."""
        return min((self._with_text[text] for text in self._texts(claim)), key=len, default=self._all)

    @staticmethod
    def _texts(item: Any) -> list[tuple[str, str]]:
        by_key = item if isinstance(item, dict) else {"": item}
        return [(key, value) for key, value in by_key.items() if isinstance(value, str)]
