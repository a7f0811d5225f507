import pytest

from ruleskit.puzzles.coach import Done, next_order
from ruleskit.puzzles.orders import Order


def after(game, past, *kinds):
    order = next_order(Order(game, 0, 1, range(1, 6), kinds), past)
    return order.kinds[0], order.levels[0], order.theme


@pytest.mark.parametrize(
    ("results", "levels"),
    [("++++++", "1234555"), ("+-++", "12223"), ("++--", "12332"), ("---", "1111"), ("-+-+", "11111")],
)
def test_the_level_follows_the_solver(results, levels):
    past = []
    for result, level in zip(results + "?", map(int, levels), strict=True):
        assert after("trampoline", past, "cost")[1] == level
        past.append(Done("cost", level, [], result == "+"))


def test_kinds_take_turns_and_backtracking_waits_for_the_rooms():
    past = []
    for _ in range(6):
        kind, level, _ = after("panic-lab", past)
        past.append(Done(kind, level, [], True))
    assert [each[:2] for each in past] == [
        ("chase", 1),
        ("chase", 2),
        ("chase", 3),
        ("backtrack", 3),
        ("chase", 4),
        ("backtrack", 4),
    ]


def test_a_missed_theme_comes_back_after_two_others_and_only_once():
    past = [Done("throw", 3, ["throw", "group"], False), Done("cost", 1, ["front"], True)]
    assert after("trampoline", past)[2] is None
    past.append(Done("score", 1, ["lone"], True))
    assert after("trampoline", past) == ("throw", 3, "group")
    assert after("trampoline", [*past, Done("throw", 3, ["throw", "group"], True)])[2] is None
