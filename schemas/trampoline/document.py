"""A Trampoline Park document."""

from dataclasses import dataclass
from itertools import islice

from ruleskit.engine.trampoline.board import Board, Tile, by_cell_name
from ruleskit.engine.trampoline.geometry import CELLS, CENTRE, ROWS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.schemas.document import Document, Json, house_rules_data, rulings_data

from .questions import ParkQuestion, spelt


@dataclass(frozen=True)
class ParkDocument(Document[ParkQuestion]):
    park: Park
    moves: tuple[Move, ...] = ()

    tile_set: tuple[Tile, ...] = ()  # of a box, with white in the centre's place; their order means nothing
    game = "trampoline"

    @property
    def rules(self) -> Rules:
        return self.park.board.rules

    def position_data(self) -> Json:
        """What was left out stays out."""
        park, board, round_ = self.park, self.park.board, self.park.round
        unplaced = board.unplaced_tiles()
        data: Json = {
            "tiles": as_a_set(self.tile_set) or _tiles(board),
            "rulings": rulings_data(board.chosen_rulings()),
        }
        data = {key: value for key, value in data.items() if value} | house_rules_data(self.rules)
        data["pieces"] = {
            str(unplaced.get(cell, CELLS[cell])): list(map(str, pile)) for cell, pile in enumerate(park.piles) if pile
        }
        if round_.known or any(round_.queues):  # with no stacks, `queues: {}` would say that every piece has entered
            data["queues"] = queues_data(park)
        if round_.known:
            data["stacks"] = {colour: list(weights) for colour, weights in round_.stacks}
        if park.players:
            data["players"] = [_player(park, seat) for seat in range(len(park.players))]
            data |= {"starter": park.players[round_.starter], "turn": park.mover}
        data["referee"] = round_.referee
        return data | ({"moves": [spelt(move, unplaced) for move in self.moves]} if self.moves else {})


def rows_of(board: Board) -> list[list[str]]:
    tiles = map(str, board.tiles)
    return [list(islice(tiles, length)) for length in ROWS.values()]


def as_a_set(tiles: tuple[Tile, ...]) -> list[str]:
    return [str(tile) for cell, tile in enumerate(tiles) if cell != CENTRE]


def queues_data(park: Park) -> Json:
    return {str(point): list(map(str, queue)) for point, queue in enumerate(park.round.queues, 1) if queue}


def _tiles(board: Board) -> list[list[str]] | Json:
    return rows_of(board) if board.is_whole else by_cell_name(board.given())


def _player(park: Park, seat: int) -> Json:
    data: Json = {"colour": park.players[seat]}
    if seat not in park.unknown_savings:
        data["savings"] = park.savings[seat]
    elif park.savings[seat]:
        data["saved_at_least"] = park.savings[seat]
    return data | ({"name": park.names[seat]} if park.names[seat] else {})
