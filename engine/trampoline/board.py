"""What stays the same all game: the tiles and the rules."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from .geometry import CELLS, CENTRE, distances
from .rules import Rules

Triple = tuple[int, ...]  # cells that win together: as many as `Rules.to_win`


class Tile(NamedTuple):
    colour: str
    letter: str = ""

    def __str__(self) -> str:
        return f"{self.colour} {self.letter}".strip()


WHITE = Tile("white")
BLANK = Tile("")  # one that was not given, and may have any colour and letter
SAMPLE_TILES = tuple(
    Tile(*name.split())
    for row in (
        ("red A", "purple B", "green C"),
        ("brown D", "yellow A", "blue E", "green F"),
        ("blue B", "brown C", "white", "red D", "yellow B"),
        ("purple E", "green A", "brown F", "purple C"),
        ("yellow D", "blue F", "red E"),
    )
    for name in row
)
BLANK_TILES = tuple(WHITE if tile == WHITE else BLANK for tile in SAMPLE_TILES)


def laid_over(layout: tuple[Tile, ...], given: Mapping[int, Tile]) -> tuple[Tile, ...]:
    """Each given tile changes places with the same tile of the layout, or else replaces the one on its cell."""
    tiles, settled = list(layout), set()
    for cell, tile in sorted(given.items()):
        if tiles[cell] != tile:
            same = [other for other, lying in enumerate(tiles) if lying == tile and other not in settled]
            tiles[same[0] if same else cell], tiles[cell] = tiles[cell], tile
        settled.add(cell)
    return tuple(tiles)


def by_cell_name(tiles: Mapping[int, Tile]) -> dict[str, str]:
    return {CELLS[cell]: str(tile) for cell, tile in sorted(tiles.items())}


@dataclass(frozen=True)
class Board:
    tiles: tuple[Tile, ...] = SAMPLE_TILES
    rules: Rules = Rules()  # noqa: RUF009 (immutable)
    unplaced: frozenset[int] = frozenset()  # cells of our choosing, for tiles that were only called by their names
    all_held: bool = False  # in a diagram, every colour is taken to be a player's, who has saved nothing
    unchosen: frozenset[str] = field(default=frozenset(), compare=False)  # the rulings that are left to our reading

    @cached_property
    def blank(self) -> frozenset[int]:
        return frozenset(cell for cell, tile in enumerate(self.tiles) if tile == BLANK)

    @cached_property
    def is_whole(self) -> bool:
        return not (self.blank or self.unplaced)

    def unplaced_tiles(self) -> dict[int, Tile]:
        return {cell: self.tiles[cell] for cell in sorted(self.unplaced)}

    def chosen_rulings(self) -> dict[str, object]:
        return {name: reading for name, reading in self.rules.rulings().items() if name not in self.unchosen}

    def given(self) -> dict[int, Tile]:
        """The tiles that are known to lie where they do, but for the centre."""
        unknown = {CENTRE, *self.blank, *self.unplaced}
        return {cell: tile for cell, tile in enumerate(self.tiles) if cell not in unknown}

    @cached_property
    def distances(self) -> dict[int, dict[int, int]]:
        return distances(self.rules.reach)

    @cached_property
    def families(self) -> dict[str, tuple[int, ...]]:
        """The cells of each tile colour and of each letter."""
        families = defaultdict(list)
        for cell, tile in enumerate(self.tiles):
            if tile.letter:
                families[tile.colour].append(cell)
                families[tile.letter].append(cell)
        return {name: tuple(cells) for name, cells in families.items()}

    @cached_property
    def triples(self) -> tuple[Triple, ...]:
        """Every set of cells of one colour or of one letter that is just large enough to win."""
        return tuple(triple for cells in self.families.values() for triple in combinations(cells, self.rules.to_win))

    @cached_property
    def triple_sets(self) -> tuple[frozenset[int], ...]:
        return tuple(map(frozenset, self.triples))

    @cached_property
    def triples_of(self) -> tuple[tuple[Triple, ...], ...]:
        """For each cell, the triples that it is part of."""
        return tuple(tuple(triple for triple in self.triples if cell in triple) for cell in range(len(self.tiles)))

    def kin(self, cell: int) -> list[int]:
        """The other cells of this one's colour or letter."""
        return sorted({other for name in self.tiles[cell] for other in self.families.get(name, ())} - {cell})
