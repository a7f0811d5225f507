"""The park as a graph of cells and jump points, and the tables that hot loops take from it.

In the engine a cell is its index in `CELLS`; in the graph and in files it is its name.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

import networkx as nx

ROWS = {"a": 3, "b": 4, "c": 5, "d": 4, "e": 3}
POINTS = range(1, 7)

# Axial coordinates: q grows to the right, r downwards, and the centre is (0, 0).
COORDINATES = {
    f"{row}{column + 1}": (column - 2 - min(r, 0), r)
    for r, (row, length) in enumerate(ROWS.items(), -2)
    for column in range(length)
}
CELLS = tuple(COORDINATES)
INDEX = {name: cell for cell, name in enumerate(CELLS)}
CENTRE = INDEX["c3"]
_AT = {coordinates: name for name, coordinates in COORDINATES.items()}

Reach = tuple[tuple[str, int], ...]  # (cell, distance) from point 1, nearest first


def cell_name(cell: int) -> str:
    """Names even a cell that is not on the board, so that a move made up by a program can be refused in words."""
    return CELLS[cell] if 0 <= cell < len(CELLS) else f"#{cell}"


def reach_table(distances: Mapping[str, int]) -> Reach:
    return tuple(sorted(distances.items(), key=lambda entry: entry[::-1]))


_DIAGONALS = {"a2": 1, "a1": 2, "a3": 2, "b2": 2, "b3": 2, "c2": 3, "c4": 3, "d1": 4, "d4": 4}
# Three readings of rule 2. The first is ours.
REACHES = {
    "diagonals": reach_table(_DIAGONALS),
    "near-side": reach_table(_DIAGONALS | {"a1": 1, "a3": 1}),
    "across": reach_table({"a2": 1, "a1": 2, "a3": 2, "c3": 3, "e2": 5}),
}


def turned(name: str, sixths: int) -> str:
    """Where a cell goes when the park is turned clockwise."""
    q, r = COORDINATES[name]
    for _ in range(sixths):
        q, r = -r, q + r
    return _AT[q, r]


def park_graph(reach: Reach) -> nx.Graph[str | int]:
    """Cells joined to their neighbours, and jump points joined to cells by a `distance`."""
    graph: nx.Graph[str | int] = nx.Graph()
    graph.add_nodes_from(CELLS, kind="tile")
    graph.add_nodes_from(POINTS, kind="point")
    for name, (q, r) in COORDINATES.items():
        onward = ((q + 1, r), (q, r + 1), (q - 1, r + 1))
        graph.add_edges_from(((name, _AT[at]) for at in onward if at in _AT), kind="neighbour")
    for point in POINTS:
        for name, distance in reach:
            graph.add_edge(point, turned(name, point - 1), kind="reach", distance=distance)
    return graph


@lru_cache(maxsize=16)
def distances(reach: Reach) -> dict[int, dict[int, int]]:
    """For each jump point, the distance to each cell in its reach, nearest first."""
    graph = park_graph(reach)
    return {point: {INDEX[str(name)]: edge["distance"] for name, edge in graph[point].items()} for point in POINTS}


_CELLS_ALONE = park_graph(())
NEIGHBOURS = tuple(tuple(sorted(INDEX[str(other)] for other in _CELLS_ALONE[name])) for name in CELLS)
