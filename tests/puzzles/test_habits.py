"""Simulated children, each with one known habit or none, and some careless answers."""

from collections import Counter
from functools import cache
from random import Random

import oracle
import pytest
from support import run

from ruleskit.puzzles.generate import generate
from ruleskit.puzzles.habits import given_to, habit_behind
from ruleskit.puzzles.kinds import puzzle_of
from ruleskit.puzzles.orders import Order
from ruleskit.referee.workers import Workers
from ruleskit.schemas.writing import as_data


@cache
def a_set(levels, seed):
    documents = generate(Order("panic-lab", seed, 12, levels, ("chase",)), Workers(1))
    return [(puzzle_of(each), as_data(each)) for each in documents]


def touch(data, habit, rng):
    """The habit shows in nine answers of ten, and one answer in ten is any card."""
    lab, arrow, amoeba = data["checks"][0]["dice"].split(maxsplit=2)
    habit = habit if rng.random() < 0.9 else None
    arrow = {"black": "white", "white": "black"}[arrow] if habit == "direction" else arrow
    card = oracle.chase(data, f"{lab} {arrow} {amoeba}", [habit] if habit in ("vent", "room") else [])[0]
    return card if card and rng.random() > 0.1 else rng.randint(1, len(data["ring"]))


@pytest.mark.parametrize(
    ("levels", "habit"),
    [
        (levels, habit)
        for levels in (range(2, 3), range(3, 6), range(1, 6))
        for habit in (None, "vent", "room", "direction")
        if habit != "room" or levels[-1] > 2
    ],
    ids=str,
)
@pytest.mark.slow
def test_the_right_habit_is_named_in_nine_runs_of_ten_and_a_wrong_one_in_under_one_of_twenty(levels, habit):
    rng = Random(1)
    named = Counter(
        habit_behind(given_to(puzzle, str(touch(data, habit, rng))) for puzzle, data in a_set(levels, seed))
        for seed in range(10)
        for _ in range(20)
    )
    assert named[habit] >= 180 and named.total() - named[habit] - (named[None] if habit else 0) < 10, named


def test_where_two_slips_fit_a_child_is_told_both():
    said = run("solve --ring Lr v rst v pdc rst --dice red clockwise rst --touched 3").said
    assert "miss the vent at 2" in said and "or if you" not in said
    said = run("solve --ring Lr pdc v rst v rst pst v --dice red clockwise rst --touched 4").said
    assert "miss the vent at 3, or if you go anticlockwise" in said
