"""Which of the book's open questions matter: what its examples allow, and how often play tells readings apart."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piles
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.setup import Box, new_game, random_game
from ruleskit.schemas.document import Check, Json, house_rules_data
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import TryMove
from ruleskit.schemas.writing import as_data
from ruleskit.text.trampoline.readings import MEANINGS, QUESTIONS

from .checks import title_of
from .intervals import Share, of_positions
from .trampoline.answers import Jumped
from .trampoline.judge import try_move
from .trampoline.readings import ALL, Reading
from .varying import rerun
from .workers import Workers, mapped

BOTS_GAMES = 5  # for each random one, since they are much shorter


class Parting(NamedTuple):
    """How often a reading parts from ours."""

    positions: int
    share: Share

    def as_json(self) -> Json:
        return {"differs": self.positions, **self.share.as_json()}


class Fail(NamedTuple):
    title: str  # the check's
    lacking: int | None  # the distance of its sum, if no tile is at that distance


@dataclass(frozen=True)
class TriedReading:
    reading: Reading
    holds: int
    fails: tuple[Fail, ...]
    at_random: Parting | None  # None for our reading
    between_bots: Parting | None
    example: ParkDocument | None

    def as_json(self) -> Json:
        return {
            "reading": self.reading.name,
            "meaning": str(MEANINGS[self.reading]),
            "holds": self.holds,
            "fails": [each.title for each in self.fails],
            "random": self.at_random and self.at_random.as_json(),
            "bots": self.between_bots and self.between_bots.as_json(),
            "example": self.example and as_data(self.example),
        }


@dataclass(frozen=True)
class RulingsStudy:
    seed: int
    games: int
    positions: int
    bots_positions: int
    readings_tried: dict[str, list[TriedReading]]
    rules: Rules  # of the games

    def surviving(self, ruling: str) -> list[Reading]:
        """The readings under which every check holds. If there is just one, the checks settle the ruling."""
        return [tried.reading for tried in self.readings_tried[ruling] if not tried.fails]

    def as_json(self) -> Json:
        rulings = [
            {
                "ruling": ruling,
                "question": str(QUESTIONS[ruling]),
                "settled": len(self.surviving(ruling)) == 1,
                "readings": [tried.as_json() for tried in readings_tried],
            }
            for ruling, readings_tried in self.readings_tried.items()
        ]
        between_bots = {"games": BOTS_GAMES * self.games, "positions": self.bots_positions}
        return {
            "seed": self.seed,
            "games": self.games,
            "positions": self.positions,
            "bots": between_bots,
            "rulings": rulings,
            **house_rules_data(self.rules),
        }


class Sample(NamedTuple):
    """One game: its number of positions, and for each other reading how many differ, and the first."""

    by_bots: bool
    positions: int
    differs: dict[Reading, int]
    first: dict[Reading, Park]


def samples(box: Box, seed: int, games: int, workers: Workers) -> Iterator[Sample]:
    return mapped(
        partial(_sample, box, seed),
        [(False, game) for game in range(games)] + [(True, game) for game in range(BOTS_GAMES * games)],
        workers,
        worth_a_pool=30,
    )


def study_of(documents: Sequence[ParkDocument], box: Box, seed: int, played: Iterable[Sample]) -> RulingsStudy:
    every, readings_tried = list(played), dict[str, list[TriedReading]]()
    games, of_bots = ([game for game in every if game.by_bots == by_bots] for by_bots in (False, True))
    for ruling, readings in ALL.items():
        for reading in readings:
            fails = tuple(fail for document in documents for fail in _fails(document, reading))
            holds = sum(len(document.checks) for document in documents) - len(fails)
            at_random, between_bots = (
                None if reading == readings[0] else _parting(each, reading) for each in (games, of_bots)
            )
            first = next((game.first[reading] for game in games if reading in game.first), None)
            tried = TriedReading(reading, holds, fails, at_random, between_bots, first and _example(first, reading))
            readings_tried.setdefault(ruling, []).append(tried)
    positions, bots_positions = (sum(game.positions for game in each) for each in (games, of_bots))
    return RulingsStudy(seed, len(games), positions, bots_positions, readings_tried, box.rules)


def _parting(games: Sequence[Sample], reading: Reading) -> Parting:
    counts = [(game.differs[reading], game.positions) for game in games]
    return Parting(sum(differs for differs, _ in counts), of_positions(counts))


def _fails(document: ParkDocument, reading: Reading) -> Iterator[Fail]:
    """The checks that fail under a reading, which here replaces a check's own too."""
    checks = [
        replace(check, ruling={name: each for name, each in check.ruling.items() if name != reading.ruling})
        for check in document.checks
    ]
    for check, again in zip(checks, rerun(document, checks, reading.rule), strict=True):
        if not again.holds:
            yield Fail(title_of(replace(check, ruling=check.ruling | reading.rule)), again.lacking)


def _sample(box: Box, seed: int, task: tuple[bool, int]) -> Sample:
    by_bots, game = task
    rng = Random(f"{seed}/{game}")
    start = new_game(rng, box, min(2 + game % 3, len(box.stacks)))
    if by_bots:
        levels = [bots.DEFAULT_LEVEL] * len(start.players)
        positions = [turn.before for turn in bots.game_between(levels, start, rng).turns]
    else:
        positions = [start, *(park for _, park in random_game(rng, start))][:-1]
    sample = Sample(by_bots, len(positions), {}, {})
    for _, *others in ALL.values():
        for reading in others:
            parting = [park for park in positions if _parting_jump(park, reading)]
            sample.differs[reading] = len(parting)
            sample.first.update({reading: parting[0]} if parting else {})
    return sample


def _parting_jump(park: Park, reading: Reading) -> Jump | None:
    """A jump that is legal under only one of the two readings, or that can leave other pieces or savings."""
    ours, other = (park.with_rules(**each.rule) for each in (ALL[reading.ruling][0], reading))
    prices = dict(ours.jumps()), dict(other.jumps())

    def outcomes(ruled: Park, jump: Jump, side: int) -> set[tuple[Piles, tuple[int, ...]]]:
        found = ruled.outcomes([(jump, prices[side][jump])] if jump in prices[side] else [])
        return {(after.piles, after.savings) for _, after in islice(found, MOST_OUTCOMES)}

    return next((jump for jump in prices[0] | prices[1] if outcomes(ours, jump, 0) != outcomes(other, jump, 1)), None)


def _smaller(park: Park) -> Iterator[Park]:
    for point, place, _ in park.round.waiting():
        yield park._replace(round=park.round.without(point, place))
    for cell, pile in enumerate(park.piles):
        for at in range(len(pile)):
            yield park.with_pile(cell, pile[:at] + pile[at + 1 :])
    if park.movers_savings:
        yield park.with_movers_savings(park.movers_savings - 1)


def _shrunk(park: Park, still: Callable[[Park], object]) -> Park:
    while smaller := next((each for each in _smaller(park) if not each.over() and still(each)), None):
        park = smaller
    return park


def _example(park: Park, reading: Reading) -> ParkDocument:
    """The position cut down to what tells the two apart, with a check under each."""
    still_to_come = ((park.players[0], (2,)),)  # so that the jump does not also end the game
    park = park._replace(
        round=Round(park.round.queues, still_to_come),
        players=park.players[:2],
        savings=(park.movers_savings, 0),
        names=("", ""),
    )
    park = _shrunk(park, lambda each: _parting_jump(each, reading))
    call, checks = Move(_parting_jump(park, reading)), []
    for each in (ALL[reading.ruling][0], reading):
        answer = try_move(park.with_rules(**each.rule), call)
        expect = {
            key: value for key, value in answer.result().items() if key not in ("reason", "jump", "savings_needed")
        }
        if isinstance(answer, Jumped):
            expect["outcomes"] = [{"move": str(move)} for move, _ in answer.outcomes]
        checks.append(Check(TryMove(call), expect, ruling=each.rule))
    return ParkDocument(park, title=str(reading), checks=tuple(checks))
