"""Which tile lies on each cell: the document's own, then the box's, then our guess."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ruleskit.engine.trampoline.board import DEFAULT_TILES, WHITE, Board, Tile, laid_over
from ruleskit.engine.trampoline.geometry import CELLS, CENTRE, INDEX, ROWS
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.guessed import Guess, Guesses, each_of, from_list
from ruleskit.schemas.reading import nodes, words
from ruleskit.schemas.reading.canonical import Draft
from ruleskit.schemas.reading.schema import KeyPath, expanded, wrong_tiles
from ruleskit.text.messages import all_of, say
from ruleskit.text.trampoline import names
from ruleskit.text.words import word

from .document import guessable
from .readers import ParkReaders

_OF_A_KIND = 3  # tiles of each colour and letter, in the box as we know it


def layout(node: nodes.Mapping, box: Mapping[int, Tile]) -> tuple[tuple[Tile, ...], Guesses]:
    """Read ahead of the rest, whose cells may be named by the tiles. Their faults are reported with the rest."""
    data = _read_ahead(node, "tiles")
    written = {cell: tile for cell, (_, tile) in _by_cell(data).items() if tile}
    # We write our guesses out as rows, so tiles that are given singly are the user's own.
    listed = from_list(_read_ahead(node, "guessed") or () if isinstance(data, list) else (), guessable(()))
    own = {cell: tile for cell, tile in written.items() if Guess("tiles", CELLS[cell]) not in listed}
    # A guess that was written out stays one, unless it has been changed since.
    ours = laid_over(DEFAULT_TILES, own)
    own |= {cell: tile for cell, tile in written.items() if tile != ours[cell]}
    tiles = laid_over(laid_over(DEFAULT_TILES, box), own)
    if not box.keys() - {CENTRE} and len(written) == len(CELLS):
        tiles = tuple(written[cell] for cell in range(len(CELLS)))
    given = {**box, **own, CENTRE: WHITE}
    return tiles, each_of("tiles", (name for cell, name in enumerate(CELLS) if given.get(cell) != tiles[cell]))


def _read_ahead(node: nodes.Mapping, name: str) -> Any:
    for key, value in node.pairs:
        if words.canonical(key.text) == name:
            with suppress(InvalidInput):
                return Draft(ParkReaders(())).read(value, expanded("trampoline")["properties"][name], ())
    return None


def _by_cell(data: Any) -> dict[int, tuple[KeyPath, Tile]]:
    """With the path of each."""
    if isinstance(data, dict):
        return {INDEX[name]: (("tiles", name), tile) for name, tile in data.items()}
    placed = [(("tiles", row, at), tile) for row, tiles in enumerate(data or ()) for at, tile in enumerate(tiles or ())]
    return dict(enumerate(placed[: len(CELLS)]))


def check_tiles(draft: Draft, data: Any, *, has_guesses: bool) -> None:
    """A layout that is partly our guess may be odd through no slip of the user's."""
    if not draft.sound("tiles"):
        return
    for index, (row, length) in enumerate(zip(data, ROWS.values(), strict=True) if isinstance(data, list) else ()):
        if len(row) != length:
            draft.fault(("tiles", index), wrong_tiles())
            return
    placed = _by_cell(data)
    for cell, (path, tile) in placed.items():
        if tile != WHITE if cell == CENTRE else tile.colour == WHITE.colour:
            draft.fault(path, say("the centre, c3, is white, and no other tile is"))
            return
    tiles = tuple(tile for _, tile in placed.values())
    odd = [word(name) for name, cells in Board(tiles).families.items() if len(cells) != _OF_A_KIND]
    twins = [names.tile(tile) for tile, count in Counter(tiles).items() if count > 1]
    if odd and isinstance(data, list) and not has_guesses:
        draft.warn(
            ("tiles",), say("usually each colour and letter is on three tiles; not so {names}", names=all_of(odd))
        )
    if twins:
        draft.warn(("tiles",), say("usually no two tiles are alike; not so {names}", names=all_of(twins)))
