"""Making puzzles and sheets, as whole commands on one core."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from .measure import Measurement, Run, memory, ruleskit

KINDS = {"panic-lab": ("chase", "backtrack", "hidden"), "trampoline": ("cost", "throw", "score", "win", "defend")}
HOUSE_RULES = {"to_win=2": 3, "capacity=2": 2, "energy=1": 2}
A_FEW_SECONDS = 5


def _generate(game: str, count: int, *more: object, seed: int = 1) -> Run:
    return ruleskit("generate", game, "--count", count, "--seed", seed, "--workers", 1, *more)


def _mixed(game: str, *more: object) -> float:
    """The mean of five seeds, since one rare puzzle can double a set's time."""
    return fmean(_generate(game, 20, "--json", *more, seed=seed).seconds for seed in range(1, 6))


def figures() -> Iterator[Measurement]:
    for game, kinds in KINDS.items():
        for kind in kinds:
            levels = range(3 if kind in ("backtrack", "defend") else 1, 6)
            runs = {level: _generate(game, 20, "--kind", kind, "--level", level, "--json") for level in levels}
            slow = [runs.pop(level) for level in (4, 5) if kind == "win"]
            yield Measurement(
                f"20 of {kind}, at its slowest level", max(runs.values()).seconds, "s", at_most=A_FEW_SECONDS
            )
            for level, done in enumerate(slow, 4):
                yield Measurement(
                    f"win at level {level}, each", done.seconds / 20, "s", at_most=1, note=f"{done.megabytes:.0f} MB"
                )

        usual = _mixed(game)
        yield Measurement(f"{game}: 20 mixed", usual, "s", at_most=A_FEW_SECONDS)
        for rule, bar in HOUSE_RULES.items() if game == "trampoline" else ():
            yield Measurement(f"the same under {rule}", _mixed(game, "--ruling", rule) / usual, "x", at_most=bar)

        few, many = _generate(game, 100, "--json"), _generate(game, 1000, "--json")
        yield Measurement(
            f"{game}: 1,000 puzzles against 100",
            many.seconds / few.seconds,
            "x",
            at_most=14,
            note=f"{many.seconds:.1f} s",
        )
        yield memory(f"{game}: 1,000 puzzles", many)

        with TemporaryDirectory() as folder:
            files = "--out", Path(folder, "sheet.pdf"), "--key", Path(folder, "key.pdf"), "--overwrite", "--lang", "fa"
            few, many = _generate(game, 40, *files), _generate(game, 400, *files)
        yield Measurement(f"{game}: a Persian sheet of 40 with its key", few.seconds, "s", at_most=2 * A_FEW_SECONDS)
        yield Measurement(
            f"{game}: a sheet of 400 against 40",
            many.seconds / few.seconds,
            "x",
            at_most=11,
            note=f"{many.megabytes:.0f} MB",
        )
