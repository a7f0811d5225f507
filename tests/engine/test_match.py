from unittest.mock import ANY

import pytest
from support import ring, run

from ruleskit.engine.panic_lab.cards import AMOEBAS, Roll
from ruleskit.engine.panic_lab.match import Match, Round

RIGHT, WRONG = 2, 3


def replay(*touches):
    rounds = "".join(f"  - {{dice: red black rst, touches: {each}}}\n" for each in touches)
    return run("replay - --json", stdin=f"game: panic-lab\nring: Lr rst pst\nplayers: [A, B]\nrounds:\n{rounds}")


def test_only_the_first_right_touch_takes_a_token():
    assert replay({"B": RIGHT, "A": RIGHT}).json["tokens"] == {"A": 0, "B": 1}


def test_a_later_right_touch_costs_nothing():
    assert replay({"A": RIGHT}, {"B": RIGHT, "A": RIGHT}).json["tokens"] == {"A": 1, "B": 1}


def test_a_wrong_touch_gives_one_back_but_never_below_none():
    assert replay({"A": RIGHT}, {"A": RIGHT}, {"A": WRONG, "B": WRONG}, {"B": RIGHT}).json["tokens"] == {"A": 1, "B": 1}


def test_five_tokens_win_and_four_do_not():
    assert not replay(*[{"A": RIGHT}] * 4).json["over"]
    assert replay(*[{"A": RIGHT}] * 5).json == {
        "warnings": ANY,
        "legal": True,
        "tokens": {"A": 5, "B": 0},
        "over": True,
        "winners": ["A"],
        "missing": [],
        "depends_on": [],
    }


def test_a_round_after_the_win_is_illegal():
    done = replay(*[{"A": RIGHT}] * 6)
    assert (done.code, done.json["at"], done.json["rule"]) == (1, 6, "game-over")


@pytest.mark.parametrize(
    ("lab", "touches", "foul"),
    [
        ("blue", {}, "no-lab"),
        ("red", {"C": 1}, "no-player"),
        ("red", {"A": 0}, "no-card"),
        ("red", {"A": 4}, "no-card"),
    ],
)
def test_the_engine_checks_a_round_itself(lab, touches, foul):
    match = Match(ring("Lr rst pst"), ["A", "B"])
    assert (match.play(Round(Roll(lab, "black", AMOEBAS[0]), touches)), match.tallies) == (foul, ())
