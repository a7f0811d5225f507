"""The arena: how each of two to four bots fares against the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import comb
from typing import NamedTuple

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.referee.intervals import Share, wilson
from ruleskit.referee.workers import Workers, mapped
from ruleskit.schemas.document import Json, house_rules_data
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, say

from .bouts import Bout, fight
from .own_bots import Faulted

RECORDS = 10  # of each bot's faults, and as many of its losses


class Result(NamedTuple):
    bout: Bout
    start: Park
    moves: tuple[Move, ...]
    winners: list[int]
    slowest: list[float]
    faults: dict[int, Faulted]


def results(bouts: Sequence[Bout], workers: Workers) -> Iterator[Result]:
    return mapped(_result, bouts, workers, worth_a_pool=8)


def _result(bout: Bout) -> Result:
    game, *rest = fight(bout)
    return Result(bout, game.start, game.moves, *rest)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Standings:
    names: Sequence[str]  # as they were typed
    results: Sequence[Result]

    def wins(self, place: int) -> int:
        return sum(result.winners == [place] for result in self.results)

    def share(self, place: int) -> Share:
        return wilson(self.wins(place) / len(self.results), len(self.results))

    def slowest(self, place: int) -> float:
        return max(result.slowest[place] for result in self.results)

    def faults(self, place: int) -> list[tuple[int, Result]]:
        """Each with its game's number."""
        return [(number, result) for number, result in enumerate(self.results, 1) if place in result.faults]

    def ranking(self) -> list[int]:
        return sorted(range(len(self.names)), key=self.wins, reverse=True)

    def lead(self) -> Share:
        """The leader's share of the games that it or the runner-up won. Any two might have been those."""
        first, second = map(self.wins, self.ranking()[:2])
        return wilson(first / (first + second), first + second, comb(len(self.names), 2)) if first else Share(0.5, 0, 1)

    def as_json(self) -> Json:
        bout = self.results[0].bout
        bots = [
            {"name": name, "wins": self.wins(place), **self.share(place).as_json()}
            | {"faults": len(self.faults(place)), "slowest": round(self.slowest(place), 4)}
            for place, name in enumerate(self.names)
        ]
        return {"seed": bout.seed, "games": len(self.results), "bots": bots, **house_rules_data(bout.box.rules)}

    def fault_told(self, place: int, number: int) -> Message:
        result = self.results[number - 1]
        facts = {"bot": self.names[place], "n": number, "move": len(result.moves) + 1}
        return say("{bot} lost game {n} at move {move}: {what}", what=result.faults[place].what, **facts)

    def records(self, language: Translation) -> Iterator[tuple[str, ParkDocument]]:
        """The games that are worth saving, each with a name for its file."""
        for place in range(len(self.names)):
            for number, result in self.faults(place)[:RECORDS]:
                yield f"bot{place + 1}-fault-{number}", self._record(result, language(self.fault_told(place, number)))
            lost = (each for each in enumerate(self.results, 1) if place not in each[1].winners and not each[1].faults)
            for number, result in islice(lost, RECORDS):
                told = say("{bot} lost game {n}.", bot=self.names[place], n=number)
                yield f"bot{place + 1}-loss-{number}", self._record(result, language(told))

    def _record(self, result: Result, title: str) -> ParkDocument:
        names = tuple(self.names[result.bout.bot_at(seat)] for seat in range(len(self.names)))
        source = f"ruleskit arena, seed {result.bout.seed}"
        return ParkDocument(result.start._replace(names=names), result.moves, title=title, source=source)
