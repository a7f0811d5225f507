"""Each level of bot against the one that it is measured by, taking each seat in turn."""

import time
from collections.abc import Iterator
from functools import cache, partial
from random import Random
from statistics import median

from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.setup import Box, new_game, random_move
from ruleskit.referee.intervals import wilson
from ruleskit.referee.workers import Workers, mapped

from .measure import Measurement
from .rules import CHESS_MOVES, chess_seconds

RANDOM = 0  # a player who picks any legal jump, then any of its outcomes
# A level, its rivals, the seats, the games, and the share of them that it must win.
MATCHES = (1, RANDOM, 2, 200, 80), (2, 1, 2, 200, 70), (3, 2, 2, 400, 85), (3, 2, 4, 200, 35)


@cache
def _chess_move() -> float:
    return median(chess_seconds() for _ in range(9)) / CHESS_MOVES


def _play(level: int, rivals: int, seats: int, number: int) -> tuple[bool, float]:
    """Whether it won outright, and its slowest move in chess moves. No bot was tuned on these seeds."""
    rng, seat, slowest = Random(f"measured/{number}"), number % seats, 0.0
    game = Game(new_game(rng, Box(), seats))
    while not game.position.over():
        view, start = game.view(), time.process_time()
        mover = level if view.turn == seat else rivals
        game.play(bots.choose(view, mover, rng) if mover else random_move(rng, game.position)[0])
        slowest = max(slowest, (time.process_time() - start) * (view.turn == seat))
    return game.position.winners() == [game.start.players[seat]], slowest / _chess_move()


def figures() -> Iterator[Measurement]:
    for level, rivals, seats, games, bar in MATCHES:
        won, slowest = zip(*mapped(partial(_play, level, rivals, seats), range(games), Workers(), 2), strict=True)
        share, against = wilson(sum(won) / games, games), f"level {rivals}" if rivals else "random play"
        note = f"{100 * share.low:.0f} to {100 * share.high:.0f}"
        yield Measurement(
            f"level {level} against {against}, {seats} seats", 100 * share.share, "%", at_least=bar, note=note
        )
        yield Measurement("its slowest move, in thousands of chess moves", max(slowest) / 1000, "", at_most=300)
