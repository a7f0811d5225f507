"""Which tile lies on each cell: the document's own, then the box's. The rest are blank."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ruleskit.engine.trampoline.board import BLANK_TILES, SAMPLE_TILES, WHITE, Board, Tile, laid_over
from ruleskit.engine.trampoline.geometry import CELLS, CENTRE, INDEX, ROWS
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.guessed import is_listed
from ruleskit.schemas.reading import nodes, shapes, words
from ruleskit.schemas.reading.canonical import Draft
from ruleskit.schemas.reading.schema import KeyPath, expanded, wrong_tiles
from ruleskit.text.messages import all_of, say
from ruleskit.text.trampoline import names
from ruleskit.text.words import word

from .layout import Layout
from .phrases import read_cell
from .readers import ParkReaders

_OF_A_KIND = 3  # tiles of each colour and letter, in the box as we know it


def laid(node: nodes.Mapping, box: Mapping[int, Tile], guessed: Sequence[str]) -> tuple[Tile, ...]:
    """Read ahead of the rest, whose cells may be named by the tiles. Their faults are reported with the rest."""
    data = read_ahead(node, "tiles")
    own = {cell: tile for cell, (_, tile) in _by_cell(data).items() if tile and not tile_set(data)}
    if isinstance(data, list):  # a guess was saved in rows, with the sample's tile unless it has been changed since
        given = {cell: tile for cell, tile in own.items() if not is_listed(guessed, "tiles", CELLS[cell])}
        sample = laid_over(SAMPLE_TILES, given)
        own = {cell: tile for cell, tile in own.items() if cell in given or tile != sample[cell]}
    unmoved = {cell: tile for cell, tile in box.items() if tile not in own.values()}
    return tuple(own.get(cell) or unmoved.get(cell, blank) for cell, blank in enumerate(BLANK_TILES))


def with_piles_named(node: nodes.Mapping, tiles: tuple[Tile, ...]) -> Layout:
    """A tile whose pieces are given by its name is none of those whose pieces are given by their cells."""
    layout, piles = Layout(Board(tiles)), _value(node, "pieces")
    with suppress(InvalidInput):
        keys = [words.visible(key.text) for key, _ in shapes.pairs(piles, of_lists=True)] if piles else []
        taken = {INDEX[name] for name in map(words.squash, keys) if name in INDEX}
        for key in sorted(keys, key=words.squash):
            read_cell(key, layout, taken)
    return layout


def _value(node: nodes.Mapping, name: str) -> nodes.Node | None:
    return next((value for key, value in node.pairs if words.canonical(key.text) == name), None)


def read_ahead(node: nodes.Mapping, name: str) -> Any:
    with suppress(InvalidInput):
        if value := _value(node, name):
            return Draft(ParkReaders()).read(value, expanded("trampoline")["properties"][name], ())
    return None


def tile_set(data: Any) -> tuple[Tile, ...]:
    """The tiles of a flat list, which does not say how they lie. White has the centre's place."""
    if not (isinstance(data, list) and any(isinstance(item, Tile) for item in data)):
        return ()
    others = [tile for tile in data if tile != WHITE]
    return (*others[:CENTRE], WHITE, *others[CENTRE:])


def _by_cell(data: Any) -> dict[int, tuple[KeyPath, Tile]]:
    """Each cell's tile, with its path in the document."""
    if isinstance(data, dict):
        return {INDEX[name]: (("tiles", name), tile) for name, tile in data.items()}
    if tiles := tile_set(data):
        return {cell: (("tiles",), tile) for cell, tile in enumerate(tiles)}
    placed = [(("tiles", row, at), tile) for row, tiles in enumerate(data or ()) for at, tile in enumerate(tiles or ())]
    return dict(enumerate(placed[: len(CELLS)]))


def check_tiles(draft: Draft, data: Any) -> None:
    if not draft.sound("tiles"):
        return
    placed, is_in_rows = _by_cell(data), isinstance(data, list) and not tile_set(data)
    for index, (row, length) in enumerate(zip(data, ROWS.values(), strict=True) if is_in_rows else ()):
        if len(row) != length:
            draft.fault(("tiles", index), wrong_tiles())
            return
    if isinstance(data, list) and len(placed) != len(CELLS):
        draft.fault(("tiles",), wrong_tiles())
        return
    for cell, (path, tile) in placed.items():
        if tile != WHITE if cell == CENTRE else tile.colour == WHITE.colour:
            draft.fault(path, say("the centre, c3, is white, and no other tile is"))
            return
    tiles = tuple(tile for _, tile in placed.values())
    odd = [word(name) for name, cells in Board(tiles).families.items() if len(cells) != _OF_A_KIND]
    twins = [names.tile(tile) for tile, count in Counter(tiles).items() if count > 1]
    if odd and isinstance(data, list):
        draft.warn(
            ("tiles",), say("usually each colour and letter is on three tiles; not so {names}", names=all_of(odd))
        )
    if twins:
        draft.warn(("tiles",), say("usually no two tiles are alike; not so {names}", names=all_of(twins)))
