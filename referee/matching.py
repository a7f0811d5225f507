"""Holding a claim against a JSON result."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import networkx as nx

Path = tuple[str | int, ...]


class Difference(NamedTuple):
    path: Path
    expected: Any
    got: Any

    @property
    def at(self) -> str:
        return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in self.path).lstrip(".")


def differences(expected: Any, got: Any, path: Path = ()) -> Iterator[Difference]:
    """A mapping is matched on the keys given, with None for absent; a list whole, or by a matcher."""
    if isinstance(expected, dict) and isinstance(got, dict):
        for key, value in expected.items():
            yield from differences(value, got.get(key), (*path, key))
    elif isinstance(expected, dict) and isinstance(got, list):
        yield from _against_matchers(expected, got, path)
    elif isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        in_place = (
            each for at, pair in enumerate(zip(expected, got, strict=True)) for each in differences(*pair, (*path, at))
        )
        if _is_ordered(path):
            yield from in_place
        elif next(in_place, None) and not _can_pair(expected, got, path):
            yield Difference(path, expected, got)
    elif got is None and len(path) > 1 and path[-2] in ("pieces", "queues") and expected is not None:
        yield from differences(expected, [], path)  # a result leaves out what is empty
    elif expected != got:
        yield Difference(path, expected, got)


def _is_ordered(path: Path) -> bool:
    return path[-1] in ("steps", "strikes") or (path[0] == "position" and "pieces" not in path)


def _matches(expected: Any, got: Any, path: Path) -> bool:
    return next(differences(expected, got, (*path, 0)), None) is None


def _against_matchers(matchers: dict[str, Any], got: list[Any], path: Path) -> Iterator[Difference]:
    for name, expected in matchers.items():
        if name == "count":
            if len(got) != expected:
                yield Difference((*path, name), expected, len(got))
        elif name == "every" and got:
            misfits = (each for at, item in enumerate(got) for each in differences(expected, item, (*path, at)))
            if first := next(misfits, None):
                yield first
        elif not any(_matches(expected, item, path) for item in got):
            yield Difference((*path, name), expected, got)


def _can_pair(expected: list[Any], got: list[Any], path: Path) -> bool:
    """Whether each claim has an item of its own. Claims may be partial, so the first fit is not enough."""
    # Look an item up by its text, or a list of thousands would take millions of comparisons.
    having = defaultdict(list)
    for index, item in enumerate(got):
        for mark in _marks(item):
            having[mark].append(index)
    graph: nx.Graph[int] = nx.Graph()
    claims = range(-len(expected), 0)
    graph.add_nodes_from(claims)
    for claim in claims:
        likely = min((having[mark] for mark in _marks(expected[claim])), key=len, default=range(len(got)))
        graph.add_edges_from((claim, index) for index in likely if _matches(expected[claim], got[index], path))
    return len(nx.bipartite.hopcroft_karp_matching(graph, claims)) == 2 * len(expected)


def _marks(item: Any) -> list[tuple[str, str]]:
    parts = item if isinstance(item, dict) else {"": item}
    return [(key, value) for key, value in parts.items() if isinstance(value, str)]
