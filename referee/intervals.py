"""How far a share that was measured on some games can be trusted."""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean, median, stdev
from typing import NamedTuple

_ENOUGH_FOR_A_SPREAD, _ENOUGH_FOR_A_MEAN = 10, 30  # games
SLIGHT = 0.15  # of a length, or of all the wins
_USUAL_SPREAD = 4.5  # times a slight shift: about that of two coins, for a run that is too short to show its own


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


class Shift(NamedTuple):
    way: int  # 1 for up and -1 for down; 0 if it is slight, or cannot be told
    needed: int = 0  # games, if it cannot be told


def shift(differences: Sequence[float], slight: float, tests: int) -> Shift:
    """Whether the differences between pairs of games lean one way by more than chance would, or surely by little."""
    count, mean = len(differences), fmean(differences)
    if count < _ENOUGH_FOR_A_SPREAD:
        mean, deviation = 0, _USUAL_SPREAD * slight
    else:
        deviation = stdev(differences)
    reach = _z(tests) * deviation / sqrt(count)
    if count >= _ENOUGH_FOR_A_MEAN and abs(mean) + reach <= slight:
        return Shift(0)
    if count >= _ENOUGH_FOR_A_MEAN and abs(mean) > reach:
        return Shift(1 if mean > 0 else -1)
    # So many would show a shift like this one, or else a slight one, nine times in ten.
    needed = ((_z(tests) + NormalDist().inv_cdf(0.9)) * deviation / max(abs(mean), slight)) ** 2
    return Shift(0, _about(max(needed, _ENOUGH_FOR_A_MEAN), count))


def in_length(ours: Sequence[float], usual: Sequence[float], *, tests: int) -> Shift:
    return shift([one - other for one, other in zip(ours, usual, strict=True)], SLIGHT * (fmean(usual) or 1), tests)


def games_to_know_a_share(within: float, had: int) -> int:
    """An even share is the hardest to pin down."""
    return _about((_z(1) / 2 / within) ** 2, had)


def _about(needed: float, had: int) -> int:
    """A round number, and well above the number that was too few."""
    needed = max(needed, 1.5 * had)
    step = 10 if needed < 100 else 50 if needed < 1_000 else 500
    return step * ceil(needed / step)
