"""The bot against a player who picks any legal jump, then any of its outcomes."""

import time
from collections.abc import Iterator
from random import Random

import ruleskit
from ruleskit.engine.trampoline import bot
from ruleskit.engine.trampoline.setup import Box, new_game, random_move
from ruleskit.engine.trampoline.view import View

from .measure import Figure

GAMES = 200


def figures() -> Iterator[Figure]:
    won, slowest = 0, 0.0
    for seed in range(GAMES):
        rng, seat = Random(seed), seed % 2
        park = new_game(rng, Box(), 2)
        while not park.over():
            if park.round.turn == seat:
                start = time.process_time()
                move = bot.choose(View.of(park, seat), rng)
                slowest = max(slowest, time.process_time() - start)
                park = ruleskit.play(park, move)
            else:
                _, park = random_move(rng, park)
        won += park.winners() == [park.players[seat]]
    yield Figure(f"games won outright, of {GAMES}", won, "", at_least=0.9 * GAMES)
    yield Figure("its slowest answer", slowest, "s", at_most=1)
