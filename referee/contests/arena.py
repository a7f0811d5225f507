"""The arena: how each of two to four bots fares against the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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

from .bot_process import Faulted
from .bouts import Bout, fight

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
    planned: int  # games

    @property
    def is_complete(self) -> bool:
        return len(self.results) == self.planned

    def called(self, place: int) -> object:
        """Bots of one name are told apart by their places."""
        name = self.names[place]
        return say("{name} (bot {n})", name=name, n=place + 1) if self.names.count(name) > 1 else name

    def played_out(self) -> "Standings":
        """Without the forfeits, which say nothing of strength."""
        return replace(self, results=[result for result in self.results if not result.faults])

    def wins(self, place: int) -> int:
        return sum(result.winners == [place] for result in self.results)

    def wins_by_forfeit(self, place: int) -> int:
        return self.wins(place) - self.played_out().wins(place)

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
            | {"wins_by_forfeit": self.wins_by_forfeit(place)}
            for place, name in enumerate(self.names)
        ]
        games = {"games": len(self.results), "complete": self.is_complete}
        return {"seed": bout.seed, **games, "bots": bots, **house_rules_data(bout.box.rules)}

    def fault_told(self, place: int, number: int) -> Message:
        result = self.results[number - 1]
        facts = {"bot": self.called(place), "n": number, "move": len(result.moves) + 1}
        return say("{bot} lost game {n} at move {move}: {what}", what=result.faults[place].what, **facts)

    def records(self, language: Translation) -> Iterator[tuple[str, ParkDocument]]:
        """The games that are worth saving, each with a name for its file."""
        for place in range(len(self.names)):
            for number, result in self.faults(place)[:RECORDS]:
                yield f"bot{place + 1}-fault-{number}", self._record(result, self.fault_told(place, number), language)
            lost = (each for each in enumerate(self.results, 1) if place not in each[1].winners and not each[1].faults)
            for number, result in islice(lost, RECORDS):
                told = say("{bot} lost game {n}.", bot=self.called(place), n=number)
                yield f"bot{place + 1}-loss-{number}", self._record(result, told, language)

    def _record(self, result: Result, title: Message, language: Translation) -> ParkDocument:
        names = tuple(language(self.called(result.bout.bot_at(seat))) for seat in range(len(self.names)))
        source = f"ruleskit arena, seed {result.bout.seed}"
        return ParkDocument(result.start._replace(names=names), result.moves, title=language(title), source=source)
