from collections import Counter
from dataclasses import replace
from math import exp
from random import Random

import pytest

from ruleskit.engine.panic_lab.ring import Rules
from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.trampoline.setup import Box
from ruleskit.puzzles.coach import Done, next_order
from ruleskit.puzzles.kinds import KINDS
from ruleskit.puzzles.orders import Order
from ruleskit.schemas.faults import InvalidInput


def after(game, past, *kinds):
    order = next_order(Order(game, 0, 1, range(1, 6), kinds), past)
    return order.kinds[0], order.levels[0], order.theme


@pytest.mark.parametrize(
    ("results", "levels"), [("++++++", "1234555"), ("+-++++", "1211112"), ("++-", "1232"), ("---", "1111")]
)
def test_the_level_follows_the_solver(results, levels):
    past = []
    for result, level in zip(results + "?", map(int, levels), strict=True):
        assert after("trampoline", past, "cost")[1] == level
        past.append(Done("cost", level, [], result == "+"))


def test_a_box_is_tried_only_for_the_puzzle_that_comes_next(monkeypatch):
    monkeypatch.setattr(KINDS["win"], "build", lambda *_: pytest.fail("nobody asked for a win"))
    box = Box(stacks=tuple((colour, (2, 3, 3, 7)) for colour in ("red", "blue", "green")))
    order = next_order(Order("trampoline", 0, 1, range(1, 6), box=box), [])
    assert (order.kinds, order.levels) == (("cost",), range(1, 2))


def test_what_a_box_rules_out_is_passed_over_or_else_refused():
    order = Order("panic-lab", 0, 1, range(1, 6), ("chase",), ring_box=RingBox(rules=Rules(vanish_at=2)))
    assert next_order(order, [Done("chase", 4, [], True)]).levels == range(4, 5)
    with pytest.raises(InvalidInput, match="vanishes at mutation 2"):
        next_order(replace(order, levels=range(5, 6)), [])


def practised(game, skill, seed, count=300):
    """A solver is right half of the time at the level of their skill. Backtracking is half a level harder."""
    rng, past = Random(seed), []
    for _ in range(count):
        kind, level, theme = after(game, past[-100:])
        themes = [theme or rng.choice([name for name, each in KINDS[kind].themes.items() if level in each.levels])]
        chance = 1 / (1 + exp(1.3 * (level + 0.5 * (kind == "backtrack") - skill)))
        past.append(Done(kind, level, themes, rng.random() < chance))
    return past


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.parametrize("skill", [2.2, 3.8, 5.4], ids=["weak", "middling", "strong"])
def test_a_solver_settles_near_three_right_in_four(game, skill):
    settled = [each.right for seed in range(4) for each in practised(game, skill, seed)[40:]]
    assert 0.69 <= sum(settled) / len(settled) <= 0.81


def test_a_weak_solver_is_seldom_set_backtracking():
    assert Counter(each.kind for each in practised("panic-lab", 2.2, 0))["backtrack"] <= 3


def test_missed_themes_starve_no_kind():
    assert set(Counter(each.kind for each in practised("trampoline", -5, 0, 40)).values()) == {10}


def test_a_kind_waits_for_its_level_and_a_drill_leaves_once_it_is_outgrown():
    past = []
    for _ in range(14):
        kind, level, _ = after("panic-lab", past)
        past.append(Done(kind, level, [], True))
    asked = [f"{kind} {level}" for kind, level, *_ in past]
    assert asked[:6] == ["chase 1", "hidden 1", "chase 2", "hidden 2", "chase 3", "hidden 3"]
    assert {*asked[-4:]} == {"hidden 5", "backtrack 5"}


def test_a_missed_theme_comes_back_after_two_others_and_only_once():
    past = [Done("cost", 4, ["queue"], False), Done("cost", 3, ["savings"], True)]
    assert after("trampoline", past, "cost")[2] is None
    past.append(Done("cost", 3, ["savings"], True))
    assert after("trampoline", past, "cost") == ("cost", 3, "queue")
    assert after("trampoline", [*past, Done("cost", 3, ["queue"], True)], "cost")[2] is None
