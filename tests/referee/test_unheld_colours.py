"""A diagram does not say which colours are held, so it names no winner outright."""

import pytest
from support import run

PARK = "game: trampoline\nqueues: {}\n"
THREE = PARK + "pieces: {a1: [blue 5], a2: [red 4], c3: [orange 2]}\n"
TIED = PARK + "pieces: {a1: [blue 5], a2: [red 4]}\n"
TRIPLE = """\
game: trampoline
tiles: {a1: red A, b2: yellow A, d2: green A}
pieces: {a1: [blue 3], b2: [blue 2], d2: [blue 4]}
queues: {1: [red 4]}
"""


def guessed(text, options=""):
    return {each["name"]: each["otherwise"] for each in run(f"solve - --json {options}", stdin=text).json["depends_on"]}


def test_the_leader_wins_only_if_held_and_the_next_is_named():
    said = run("solve -", stdin=THREE).said
    assert "Won by" not in said and "Orange wins, if a player holds that colour." in said
    assert "next in line: blue or red" in said
    assert guessed(THREE) == {"players": []} and run("solve - --json", stdin=THREE).json["winners"] == ["orange"]


@pytest.mark.parametrize(
    ("players", "doubted"),
    [
        ("", {"players", "savings"}),
        ("players: [blue, red]", {"savings"}),
        ("players: [{colour: blue, savings: 0}, red]", {"savings"}),
        ("players: [{colour: blue, savings: 0}, {colour: red, savings: 0}]", set()),
        ("players: [blue, green]", set()),
    ],
)
def test_a_tie_rests_on_savings_that_were_not_given(players, doubted):
    assert guessed(TIED + players).keys() == doubted
    said = run("solve -", stdin=TIED + players).said
    assert ("not given" in said) == ("savings" in doubted) and (players or "shared" not in said)


def test_a_triple_that_nobody_may_hold_does_not_stop_the_working():
    done = run("solve - --jump 1.1-b2", stdin=TRIPLE)
    assert done.code == 1 and "1.1-b2 is legal" in done.said and "throws blue 2" in done.said
    assert guessed(TRIPLE, "--jump 1.1-b2")["players"] == []
    assert run("solve - --jump 1.1-b2", stdin=TRIPLE + "players: [red, green]").code == 0


def test_a_tie_that_stops_a_jump_is_left_to_savings():
    assert "whose savings decide" in run("solve - --jump pass", stdin=TIED + "stacks: {}").said


def test_a_jump_worked_out_past_a_triple_says_who_was_left_out():
    assert "nobody holds blue" in run("solve - --jump 1.1-a2", stdin=TRIPLE).said
