"""A new game, and games played at random."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .board import SAMPLE_TILES, Board, Tile
from .geometry import CENTRE, POINTS
from .notation import PASS
from .park import Outcome, Park
from .rounds import Round, Stack
from .rules import Rules

COLOURS = ("black", "blue", "green", "yellow", "red", "orange")
WEIGHTS = (2,) * 4 + (3,) * 4 + (4,) * 3 + (5,) * 3
STACKS = tuple((colour, WEIGHTS) for colour in COLOURS)


class Box(NamedTuple):
    """What a game is set up from."""

    tiles: tuple[Tile, ...] = SAMPLE_TILES
    rules: Rules = Rules()
    stacks: tuple[Stack, ...] = STACKS


def shuffled_board(rng: Random, box: Box) -> Board:
    tiles = [tile for cell, tile in enumerate(box.tiles) if cell != CENTRE]
    rng.shuffle(tiles)
    tiles.insert(CENTRE, box.tiles[CENTRE])
    return Board(tuple(tiles), box.rules)


def new_game(rng: Random, box: Box, seats: int) -> Park:
    board = shuffled_board(rng, box)
    stacks = tuple((colour, tuple(rng.sample(weights, len(weights)))) for colour, weights in box.stacks)
    players = tuple(rng.sample([colour for colour, _ in stacks], seats))
    round_ = Round(stacks=stacks, referee=rng.choice(POINTS)).dealt()
    return Park(board, round=round_, players=players, savings=(0,) * seats, names=("",) * seats)


def random_move(rng: Random, park: Park) -> Outcome:
    """Any legal jump, then any of its outcomes."""
    jumps = list(park.jumps())
    if not jumps:
        return PASS, park.after_pass()
    return rng.choice(list(park.outcomes([rng.choice(jumps)])))


def random_game(rng: Random, park: Park) -> Iterator[Outcome]:
    """Each move to the end of the game, with the position after it."""
    while not park.over():
        move, park = random_move(rng, park)
        yield move, park
