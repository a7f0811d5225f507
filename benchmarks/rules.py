"""The engine against python-chess, and exact odds against Monte Carlo."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median, quantiles

import chess

import ruleskit
from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.panic_lab.setup import shuffled_ring
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.setup import Box, new_game, random_game
from ruleskit.referee.panic_lab.answers import odds

from .measure import Measurement, seconds

MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 9"
CHESS_MOVES = 10_000


def chess_seconds() -> float:
    """To list, push and pop CHESS_MOVES moves."""
    board, moves, start = chess.Board(MIDDLEGAME), 0, time.process_time()
    while moves < CHESS_MOVES:
        for move in list(board.legal_moves):
            board.push(move)
            board.pop()
            moves += 1
    return (time.process_time() - start) * CHESS_MOVES / moves


def positions(rng: Random, count: int, seats: Sequence[int] = (2,)) -> list[Park]:
    """One from each game, so that no two share their piles' history."""
    starts = (new_game(rng, Box(), seats[game % len(seats)]) for game in range(count))
    games = ([park for _, park in random_game(rng, start)][:-1] for start in starts)
    return [rng.choice(game) for game in games]


def _moves_against_chess(parks: list[Park]) -> float:
    start, moves = time.process_time(), 0
    for park in parks:
        for _ in park.moves():
            moves += 1
    return moves / (time.process_time() - start) * chess_seconds() / CHESS_MOVES


def _wins(park: Park) -> None:
    with suppress(TimeoutError):  # far past the bar either way
        ruleskit.wins(park, 2, seconds=2)


def _exact(ring: Ring) -> float:
    """The mean of 20, since one is too short to time. Each is on a copy, which builds its graph afresh."""
    return seconds(lambda: [odds(replace(ring)).result() for _ in range(20)]) / 20


def _monte_carlo(rng: Random, ring: Ring) -> Counter[int | None]:
    return Counter(chase(ring, roll).card for roll in rng.choices(ring.rolls(), k=10_000))


def figures() -> Iterator[Measurement]:
    rng = Random(1)
    ratios = [_moves_against_chess(positions(rng, 60)) for _ in range(9)]
    spread = f"median of 9 batches, {min(ratios):.2f} to {max(ratios):.2f}"
    yield Measurement(
        "moves with their positions, against python-chess listing, pushing and popping",
        median(ratios),
        "x",
        at_least=1,
        note=spread,
    )

    times = [seconds(partial(_wins, park)) / chess_seconds() for park in positions(rng, 300, (2, 3, 4))]
    yield Measurement("wins in 2, against 10,000 chess moves: median", median(times), "x", at_most=1)
    yield Measurement("wins in 2: nine in ten within", quantiles(times, n=10)[-1], "x", at_most=1.6)

    rings = [shuffled_ring(rng, RingBox()) for _ in range(20)]
    ratios = [seconds(partial(_monte_carlo, rng, replace(ring))) / _exact(ring) for ring in rings]
    yield Measurement("exact odds, against 10,000 random chases", median(ratios), "x", at_least=100)
