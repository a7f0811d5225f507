"""How far a share that was measured on some games can be trusted."""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean, median, stdev
from typing import NamedTuple

_ENOUGH_FOR_A_SPREAD, _ENOUGH_FOR_A_MEAN = 10, 30  # games


class Share(NamedTuple):
    share: float
    low: float
    high: float

    def as_json(self) -> dict[str, float]:
        return {key: round(value, 4) for key, value in self._asdict().items()}


class Mean(NamedTuple):
    mean: float
    low: float
    high: float

    def as_json(self) -> dict[str, float]:
        return {key: round(value, 2) for key, value in self._asdict().items()}


def spread(values: Iterable[int]) -> dict[str, float]:
    ordered = sorted(values)
    return {"median": median(ordered), "p90": ordered[ceil(0.9 * len(ordered)) - 1]}


def mean_of(values: Sequence[float]) -> Mean:
    """The mean of some counts. One alone says little, so its interval is as wide as it is."""
    mean = fmean(values)
    half = _z(1) * stdev(values) / sqrt(len(values)) if len(values) > 1 else mean
    return Mean(mean, max(mean - half, 0), mean + half)


def _z(tests: int) -> float:
    """The normal quantile for 95%, shared among several tests so that chance alone seldom passes any."""
    return NormalDist().inv_cdf(1 - 0.025 / tests)


def wilson(share: float, trials: float, tests: int = 1) -> Share:
    weight = _z(tests) ** 2 / trials
    middle, half = share + weight / 2, sqrt(weight * share * (1 - share) + weight**2 / 4)
    return Share(share, max((middle - half) / (1 + weight), 0), min((middle + half) / (1 + weight), 1))


def of_positions(games: Sequence[tuple[int, int]]) -> Share:
    """The share of all positions that are hits, from each game's hits and positions.

    One game's positions are alike, so they count only for as many trials as the spread between the games bears out.
    """
    hits, positions = map(sum, zip(*games, strict=True))
    share, trials = hits / max(positions, 1), float(len(games))
    variance = sum((each - share * of) ** 2 for each, of in games) / max(positions, 1) ** 2
    if variance and len(games) >= _ENOUGH_FOR_A_SPREAD:
        trials = min(max(share * (1 - share) / variance * (1 - 1 / len(games)), trials), positions)
    return wilson(share, trials)


def is_a_shift(differences: Sequence[float], tests: int) -> bool:
    """Whether the differences between pairs of games lean one way by more than chance would."""
    if len(differences) < _ENOUGH_FOR_A_MEAN:
        return False
    return abs(fmean(differences)) > _z(tests) * stdev(differences) / sqrt(len(differences))
