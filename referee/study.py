"""Many games between bots: who wins from which seat, how soon, and by what."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil
from random import Random
from statistics import median
from typing import NamedTuple, get_args

from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.scoring import DecidedBy
from ruleskit.engine.trampoline.setup import Box, new_game
from ruleskit.schemas.document import Json, house_rules_data, rulings_data

from .intervals import Share, is_a_shift, wilson
from .workers import Workers, mapped


class Plan(NamedTuple):
    boxes: Mapping[str, Box]  # by the ruling that each differs in; the first, with no name, is the usual one
    players: int
    level: int
    games: int
    seed: int


class Played(NamedTuple):
    winner: int | None  # a seat; None if the win is shared
    moves: int
    ending: DecidedBy


@dataclass(frozen=True)
class Study:
    name: str
    box: Box
    players: int
    games: tuple[Played, ...]

    def wins(self, seat: int) -> int:
        return sum(game.winner == seat for game in self.games)

    def shares(self, tests: int = 1) -> list[Share]:
        return [wilson(self.wins(seat) / len(self.games), len(self.games), tests) for seat in range(self.players)]

    def favoured(self) -> list[int]:
        """Two seats are one test, since each tells of the other."""
        shares = self.shares(self.players if self.players > 2 else 1)
        return [seat for seat, share in enumerate(shares) if share.low > 1 / self.players]

    def lengths(self) -> dict[str, float]:
        moves = sorted(game.moves for game in self.games)
        return {"median": median(moves), "p90": moves[ceil(0.9 * len(moves)) - 1]}

    def endings(self) -> dict[str, int]:
        return dict.fromkeys(get_args(DecidedBy), 0) | Counter(game.ending for game in self.games)

    def changes_from(self, usual: "Study") -> tuple[bool, bool]:
        """Whether the length of games is another, and whether the seats' chances are."""
        pairs, tests = list(zip(self.games, usual.games, strict=True)), self.players + 1
        by_seat = ([(a.winner == seat) - (b.winner == seat) for a, b in pairs] for seat in range(self.players))
        return is_a_shift([a.moves - b.moves for a, b in pairs], tests), any(
            is_a_shift(each, tests) for each in by_seat
        )

    def as_json(self) -> Json:
        return {
            "rulings": rulings_data(self.box.rules.rulings()),
            **house_rules_data(self.box.rules),
            "games": len(self.games),
            "seats": [{"wins": self.wins(seat), **share.as_json()} for seat, share in enumerate(self.shares())],
            "moves": self.lengths(),
            "endings": self.endings(),
        }


def played_games(plan: Plan, workers: Workers) -> Iterator[Played]:
    """Each box gets the same deals."""
    tasks = [(name, game) for name in plan.boxes for game in range(plan.games)]
    return mapped(partial(_play, plan), tasks, workers, worth_a_pool=2 if plan.level == max(bots.LEVELS) else 150)


def _play(plan: Plan, task: tuple[str, int]) -> Played:
    name, number = task
    rng = Random(f"{plan.seed}/{number}")
    game = bots.game_between([plan.level] * plan.players, new_game(rng, plan.boxes[name], plan.players), rng)
    winners, ending = game.position.leaders()
    return Played(game.start.players.index(winners[0]) if len(winners) == 1 else None, len(game.turns), ending)


def studies(plan: Plan, played: Iterable[Played]) -> list[Study]:
    every = tuple(played)
    return [
        Study(name, box, plan.players, every[index * plan.games : (index + 1) * plan.games])
        for index, (name, box) in enumerate(plan.boxes.items())
    ]
