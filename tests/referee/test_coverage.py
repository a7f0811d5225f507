"""`verify --coverage`, held against plain `verify --ruling`."""

import json
from pathlib import Path
from random import Random

import pytest
from support import run

RANGES = {
    "trampoline": {
        "energy": range(1, 21),
        "absorbed": range(21),
        "centre_loss": range(21),
        "capacity": range(2, 9),
        "to_win": range(2, 7),
        **dict.fromkeys(("centre_points", "paired_points", "lone_points"), range(21)),
        "throws": ("heaviest", "choice"),
        "groups": ("together", "apart"),
        "transfer": ("weight", "force"),
        "queue_force": (True, False),
        "reach": ("diagonals", "near-side", "across"),
    },
    "panic-lab": {
        "vanish_at": range(1, 13),
        "tokens_to_win": range(1, 16),
        "penalty": range(6),
        "black": ("clockwise", "anticlockwise"),
    },
}
# These hold under any rules.
SAYING_NOTHING = {
    "trampoline": "game: trampoline\nchecks: [{expect: {owners: {a1: null}}}]",
    "panic-lab": "game: panic-lab\nring: Lr rst\nchecks: [{dice: red black rst, expect: {card: 2}}]",
}
SEVEN = """\
game: trampoline
checks:
  - {weight: 2, distance: 1, expect: {savings: 4}}
  - {weight: 3, distance: 4, expect: {legal: true, savings: 0}}
  - {weight: 2, distance: 1, expect: {force: 9}, erratum: Misprinted.}
"""


def coverage(text, options=""):
    return {each["name"]: each for each in run(f"verify - --coverage --json {options}", stdin=text).json["coverage"]}


def code(text, name, value):
    return run(f"verify - --json --ruling {name}={value}", stdin=text).code


def test_the_books_pin_every_number_and_no_reading():
    found = run("verify --coverage --json").json["coverage"]
    assert [(each["game"], each["name"]) for each in found] == [
        (game, name) for game in ("panic-lab", "trampoline") for name in RANGES[game]
    ]
    fits = {each["name"]: each["fits"] for each in found}
    numbers = [fits[name] for game in RANGES.values() for name, values in game.items() if isinstance(values, range)]
    assert numbers == [[6], [3], [1], [6], [3], [8], [7], [6], [4], [5], [1]]
    assert [each["name"] for each in found if each["example"]] == [
        "throws",
        "groups",
        "transfer",
        "queue_force",
        "reach",
    ]
    assert (fits["reach"], fits["black"]) == (["diagonals", "near-side"], [])


@pytest.mark.slow
def test_what_fits_is_what_passes_under_that_ruling():
    text = """\
game: trampoline
house_rules: {energy: 7}
pieces: {a2: [blue 2, blue 2, red 3]}
queues: {1: [black 4]}
checks:
  - {jump: 1-a2, expect: {outcomes: {every: {strikes: [{thrown: []}]}}}, ruling: {absorbed: 5}}
  - {weight: 3, distance: 2, savings: 0, expect: {legal: true, force: 2}}
"""
    found = coverage(text)
    for name, values in RANGES["trampoline"].items():
        assert found[name]["fits"] == [value for value in values if not code(text, name, value)], name
    assert (found["energy"]["value"], found["energy"]["fits"][0], found["capacity"]["fits"][0]) == (7, 5, 4)


def test_a_value_that_makes_a_position_impossible_does_not_fit():
    text = SAYING_NOTHING["trampoline"] + "\npieces: {e2: [red 2, red 2, red 3, red 3]}"
    assert coverage(text)["capacity"]["fits"] == [4, 5, 6, 7, 8]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", RANGES)
@pytest.mark.slow
def test_an_example_is_true_and_is_false_under_the_nearest_other_value(game, seed):
    rng = Random(seed)
    chosen = {name: rng.choice(values) for name, values in RANGES[game].items() if seed and rng.random() < 0.5}
    found = coverage(SAYING_NOTHING[game], " ".join(f"--ruling {name}={value}" for name, value in chosen.items()))
    for name, each in found.items():
        values = list(RANGES[game][name])
        assert each["fits"] == values and each["value"] == chosen.get(name, each["value"])
        assert each["example"] or seed, name
        if each["example"]:
            example, at = json.dumps(each["example"]), values.index(each["value"])
            assert len(each["example"]["checks"]) == 1 and run("verify -", stdin=example).code == 0
            assert 1 in [code(example, name, other) for other in values[max(at - 1, 0) : at + 2]], name


@pytest.mark.parametrize("game", RANGES)
def test_the_examples_close_every_gap(game):
    found = coverage(SAYING_NOTHING[game], "--ruling tokens_to_win=7" if game == "panic-lab" else "")
    for name, each in found.items():
        assert coverage(json.dumps(each["example"]))[name]["fits"] == [each["value"]], name


@pytest.mark.parametrize(
    ("game", "rulings", "name"),
    [
        ("trampoline", "to_win=5", "to_win"),
        ("trampoline", "reach=across", "transfer"),
        ("panic-lab", "tokens_to_win=1", "penalty"),
    ],
)
def test_it_says_so_when_no_position_tells_two_values_apart(game, rulings, name):
    assert coverage(SAYING_NOTHING[game], f"--ruling {rulings}")[name]["example"] is None
    assert "we find no position" in run(f"verify - --coverage --ruling {rulings}", stdin=SAYING_NOTHING[game]).said


def test_a_booklet_with_another_number_is_told_first_how_to_match_it():
    done = run("verify - --coverage", stdin=SEVEN)
    assert done.code == 1 and done.out.startswith("All 2 examples hold if a turn brings 7 energy.")
    Path("box.yaml").write_text(next(line for line in done.out.splitlines() if "house_rules" in line).strip())
    assert run("verify - --box box.yaml", stdin=SEVEN).code == 0
    assert coverage(SEVEN, "--box box.yaml")["energy"] | {"game": ""} == {
        "game": "",
        "name": "energy",
        "value": 7,
        "fits": [7],
        "example": None,
    }


def test_so_is_one_with_another_reading():
    text = "game: trampoline\nchecks: [{weight: 3, distance: 1, ahead: 1, expect: {force: 1}}]"
    said = run("verify - --coverage", stdin=text).said
    assert "rulings: {queue_force: false}" in said and "house_rules: {absorbed: 4}" in said


def test_a_failure_that_no_rule_explains_is_left_a_failure():
    done = run("verify - --coverage", stdin=SEVEN.replace("savings: 4", "energy: 4"))
    assert done.code == 1 and "1 example that fails is set aside" in done.said and "examples hold if" not in done.said


def test_a_half_changed_set_is_told_which_checks_are_left_to_change():
    said = run(
        "verify - --coverage", stdin=SEVEN + "  - {title: the old one, weight: 2, distance: 2, expect: {savings: 2}}"
    ).said
    assert "if a turn brings 7 energy, those that fail would hold, but these would fail: the old one." in said


def test_a_reach_that_lacks_a_sums_distance_does_not_fit_and_both_commands_say_why():
    text = "game: trampoline\nchecks: [{weight: 2, distance: 4, expect: {energy: 6}}]"
    assert code(text, "reach", "across") == 0 and coverage(text)["reach"]["fits"] == ["diagonals", "near-side"]
    for command in ("verify - --coverage", "rulings - --games 1"):
        assert "no tile at distance 4" in run(command, stdin=text).said


def test_a_reach_of_ones_own_is_a_value_too():
    found = coverage(SAYING_NOTHING["trampoline"] + "\nrulings: {reach: {a2: 1, b2: 2}}")["reach"]
    assert found["value"] == found["fits"][0] == {"a2": 1, "b2": 2}
    assert code(json.dumps(found["example"]), "reach", "diagonals") == 1
