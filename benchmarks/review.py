"""Reviews of two-player games between bots, against a million python-chess moves."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.setup import Box, new_game
from ruleskit.referee.trampoline.review import review

from .measure import Measurement, seconds
from .rules import CHESS_MOVES, chess_seconds

GAMES, LONGEST = 60, 20
PAIRS = (1, 1), (1, 2), (2, 2), (2, 1), (3, 2)


def figures() -> Iterator[Measurement]:
    rng, times = Random(1), []
    while len(times) < GAMES:
        game = bots.game_between(rng.choice(PAIRS), new_game(rng, Box(), 2), rng)
        if len(game.turns) <= LONGEST:
            times.append(seconds(partial(review, game.turns, 600)) / chess_seconds() * CHESS_MOVES / 1_000_000)
    yield Measurement("a review, against a million chess moves: median", median(times), "x", at_most=1)
    yield Measurement(f"the slowest of {GAMES}", max(times), "x", at_most=1)
