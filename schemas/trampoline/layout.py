"""The tiles that a cell may be called by."""

from collections.abc import Container, Iterable

from ruleskit.engine.trampoline.board import BLANK, SAMPLE_TILES, Board, Tile, laid_over


class Layout:
    """A tile that is only called by its name may lie anywhere, and gets a blank cell to be shown on."""

    def __init__(self, board: Board) -> None:
        self.tiles, self._unplaced = list(board.tiles), set(board.unplaced)

    def cells_of(self, tile: Tile, taken: Container[int] = ()) -> list[int]:
        """None if there is no such tile, and no room for it."""
        if tile not in self.tiles:
            known = {cell: each for cell, each in enumerate(self.tiles) if each != BLANK}
            # Its cell in the sample, if that is free, so that a check can be tried on the sample tiles.
            sample = laid_over(SAMPLE_TILES, known)
            free = [cell for cell in range(len(sample)) if cell not in known and cell not in taken]
            if free:
                chosen = min(free, key=lambda cell: sample[cell] != tile)
                self.tiles[chosen] = tile
                self._unplaced.add(chosen)
        return [cell for cell, each in enumerate(self.tiles) if each == tile]

    def unplaced_among(self, cells: Iterable[int]) -> dict[int, Tile]:
        return {cell: self.tiles[cell] for cell in cells if cell in self._unplaced}
