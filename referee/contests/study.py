"""Many games of Trampoline Park between bots, under the usual rules and under variants: what kind of game each is."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, get_args

from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.geometry import CENTRE
from ruleskit.engine.trampoline.scoring import DecidedBy
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.intervals import (
    SLIGHT,
    Mean,
    Share,
    Shift,
    in_length,
    mean_of,
    of_positions,
    shift,
    spread,
    wilson,
)
from ruleskit.referee.workers import Workers, mapped
from ruleskit.schemas.document import Json, house_rules_data, rulings_data
from ruleskit.text.messages import Message

from .bouts import Bout, fight, rotated
from .variants import Plan, Variant

EARLY = 2  # rounds

Count = tuple[int, int]  # how often, and out of how many


def early_leader_loses(game: Game) -> Count:
    """Counts among the games that go on after the early rounds with one player ahead on points."""
    early = EARLY * len(game.start.players)
    leaders = game.turns[early].before.counts()[0].leaders if len(game.turns) > early else []
    return (leaders[0] not in game.position.winners(), 1) if len(leaders) == 1 else (0, 0)


def throws(game: Game) -> Count:
    return sum(bool(move.throw) for move in game.moves), len(game.moves)


def centre(game: Game) -> Count:
    cells = ([move.jump.cell, *(landing.cell for landing in move.throw)] for move in game.moves if move.jump)
    return sum(CENTRE in each for each in cells), len(game.moves)


def choices(game: Game) -> float:
    """The legal jumps of a turn, on average."""
    return sum(len(list(turn.before.jumps())) for turn in game.turns) / max(len(game.turns), 1)


MEASURES: dict[str, Callable[[Game], Count]] = {each.__name__: each for each in (early_leader_loses, throws, centre)}


def _bouts(plan: Plan[Box], variant: Variant[Box]) -> tuple[list[Bout], list[Bout]]:
    """Between equals, and with one stronger bot. Each variant gets the same deals."""
    equal, unequal = (Bout(variant.box, levels, plan.seed, 0) for levels in plan.levels(variant.players))
    return [equal._replace(deal=deal) for deal in range(plan.games)], list(rotated(unequal, plan.games))


def every_bout(plan: Plan[Box]) -> list[Bout]:
    return [bout for variant in plan.variants for bouts in _bouts(plan, variant) for bout in bouts]


class Played(NamedTuple):
    winner: int | None  # a bot's place, which between equals is its seat; None if the win is shared
    moves: int
    ending: DecidedBy
    choices: float
    counts: dict[str, Count]


@dataclass(frozen=True)
class Study:
    variant: Variant[Box]
    name: Message
    games: tuple[Played, ...]
    unequal: tuple[Played, ...]

    @property
    def players(self) -> int:
        return self.variant.players

    def wins(self, seat: int) -> int:
        return sum(game.winner == seat for game in self.games)

    def shares(self, tests: int = 1) -> list[Share]:
        return [wilson(self.wins(seat) / len(self.games), len(self.games), tests) for seat in range(self.players)]

    def favoured(self) -> list[int]:
        """Two seats are one test, since each tells of the other."""
        shares = self.shares(self.players if self.players > 2 else 1)
        return [seat for seat, share in enumerate(shares) if share.low > 1 / self.players]

    def lengths(self) -> dict[str, float]:
        return spread(game.moves for game in self.games)

    def endings(self) -> dict[str, int]:
        return dict.fromkeys(get_args(DecidedBy), 0) | Counter(game.ending for game in self.games)

    def skill(self) -> Share:
        return wilson(sum(game.winner == 0 for game in self.unequal) / len(self.unequal), len(self.unequal))

    def choices(self) -> Mean:
        return mean_of([game.choices for game in self.games])

    def measure(self, name: str) -> Share | None:
        counts = [game.counts[name] for game in self.games if game.counts[name][1]]
        return of_positions(counts) if counts else None

    def change_in_length(self, usual: "Study") -> Shift:
        return in_length(*([game.moves for game in each.games] for each in (self, usual)), tests=self.players + 1)

    def change_in_chances(self, usual: "Study") -> Shift:
        """Of any seat. The two have as many seats."""
        pairs = list(zip(self.games, usual.games, strict=True))
        by_seat = ([(a.winner == seat) - (b.winner == seat) for a, b in pairs] for seat in range(self.players))
        shifts = [shift(each, SLIGHT, self.players + 1) for each in by_seat]
        return max(shifts, key=lambda each: (abs(each.way), each.needed))

    def rows(self) -> Iterator[Json]:
        for winner, moves, ending, choices, counts in self.games:
            won = {"moves": moves, "winner": None if winner is None else winner + 1, "ending": ending}
            measures = {name: int(hits) if of else None for name, (hits, of) in counts.items()}
            yield won | {"choices": round(choices, 1)} | measures

    def as_json(self) -> Json:
        rules = self.variant.box.rules
        return {
            "name": str(self.name),
            "rulings": rulings_data(rules.rulings()),
            **house_rules_data(rules),
            "players": self.players,
            "games": len(self.games),
            "seats": [{"wins": self.wins(seat), **share.as_json()} for seat, share in enumerate(self.shares())],
            "moves": self.lengths(),
            "endings": self.endings(),
            "skill": self.skill().as_json(),
            "choices": self.choices().as_json(),
            **{name: share.as_json() if (share := self.measure(name)) else None for name in MEASURES},
        }


def played_games(plan: Plan[Box], workers: Workers) -> Iterator[Played]:
    return mapped(_play, every_bout(plan), workers, worth_a_pool=2 if plan.level == max(bots.LEVELS) else 150)


def _play(bout: Bout) -> Played:
    game, winners, *_ = fight(bout)
    counts = {name: measure(game) for name, measure in MEASURES.items()}
    return Played(
        winners[0] if len(winners) == 1 else None, len(game.turns), game.position.leaders()[1], choices(game), counts
    )


def studies(plan: Plan[Box], played: Iterable[Played]) -> list[Study]:
    every = iter(list(played))
    return [
        Study(variant, name, *(tuple(islice(every, len(each))) for each in _bouts(plan, variant)))
        for variant, name in plan.named()
    ]
