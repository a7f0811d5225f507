"""Where house rules come from, where they are kept, and that every answer owns up to them."""

import json
from pathlib import Path

import oracle
import pytest
from support import EXAMPLES, RULE_7, refusal, run

import ruleskit

LINE = "House rules, not the book's:"
BOX = "house_rules: {energy: 9, vanish_at: 2}"


@pytest.fixture(autouse=True)
def box():
    Path("box.yaml").write_text(BOX)


def savings(more="", options=""):
    return run(f"solve - --jump 2.1-b2 --json {options}", stdin=RULE_7 + more).json["savings"]


def test_the_call_wins_over_the_file_and_the_file_over_the_box():
    assert [savings(), savings("", "--box box.yaml")] == [0, 3]
    assert savings("house_rules: {energy: 7}", "--box box.yaml") == 1
    assert savings("house_rules: {energy: 7}", "--box box.yaml --ruling energy=11") == 5


def test_a_box_leaves_a_saved_file_alone():
    assert savings("format: 1", "--box box.yaml") == 0
    run("new trampoline --seed 1 --box box.yaml --out ours.yaml")
    run("new trampoline --seed 1 --ruling energy=6 --out books.json")
    assert run("show ours.yaml --json").json["house_rules"] == {"energy": 9}
    assert "house_rules" not in json.loads(Path("books.json").read_text())


@pytest.mark.parametrize(
    "command",
    [
        "solve --dice red black rst",
        "solve --all",
        "solve --weight 4 --distance 3",
        f"solve {EXAMPLES}/park.yaml",
        f"solve {EXAMPLES}/park.yaml --jump 2-b2",
        f"solve {EXAMPLES}/park.yaml --jump 2-e3",
        f"solve {EXAMPLES}/win.yaml --win-in 1",
        f"show {EXAMPLES}/ring.yaml",
        f"replay {EXAMPLES}/game.yaml",
        f"review {EXAMPLES}/game.yaml --seconds 1",
        "generate trampoline --count 1 --level 1 --seed 1",
        "practice panic-lab --count 1 --seed 1",
        "play trampoline --seed 1 --out game.yaml",
        "study trampoline --games 2 --seed 1 --level 1",
    ],
)
@pytest.mark.slow
def test_every_answer_says_so(command):
    assert LINE in run(f"{command} --ruling {'vanish_at=2' if is_a_ring(command) else 'energy=9'}").said
    assert LINE not in run(command, *["--overwrite"] * ("--out" in command)).said


def is_a_ring(command):
    return any(word in command for word in ("--dice", "--all", "ring", "panic-lab"))


def test_a_picture_says_so_too():
    run(f"show {EXAMPLES}/park.yaml --ruling energy=9 --out park.svg")
    assert "a turn brings 9 energy" in Path("park.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("more", "says"),
    [
        ("house_rules: {capacity: 9}", "from 2 to 8"),
        ("house_rules: {enrgy: 9}", "energy"),
        ("house_rules: {vanish_at: 2}", "vanish_at"),
        ("energy: 9", "belongs under house_rules"),
        ("house_rules: {capacity: 2}\npieces: {a1: [red 2, blue 2, green 2]}", "by a house rule"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(more, says):
    assert says in refusal(f"game: trampoline\n{more}")[0].message


def test_puzzles_that_they_rule_out_are_left_out_with_the_reason():
    done = run("generate panic-lab --kind chase --count 8 --seed 1 --box box.yaml --json")
    assert "vanishes at mutation 2" in done.err and "level 5" in done.err
    for puzzle in done.json["puzzles"]:
        [check] = puzzle["checks"]
        assert puzzle["puzzle"]["level"] < 5 and oracle.chase(puzzle, check["dice"])[0] == check["expect"]["card"]
    done = run("generate trampoline --kind win --level 1 --ruling to_win=4")
    assert done.code == 2 and "4 matching tiles win" in done.err


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_vectors_carry_them(game):
    vectors = run(f"vectors {game} --count 20 --seed 1 --box box.yaml").out
    assert all(json.loads(line)["house_rules"] for line in vectors.splitlines())
    assert run("verify -", stdin=vectors).code == 0


def test_the_library_loads_them():
    Path("park.yaml").write_text(RULE_7 + "house_rules: {energy: 9}")
    assert ruleskit.play(ruleskit.load("park.yaml"), "2.2-c4").savings[0] == 2 + 9 - (3 + 1 + 2)


def test_new_rings_are_shuffled_from_the_boxs_deck():
    Path("box.yaml").write_text("deck: Lr Ly rst rst pdc Mc")
    done = run("new panic-lab --seed 1 --box box.yaml --json")
    assert sorted(card.split()[0] for card in done.json["ring"]) == [*["amoeba"] * 3, "lab", "lab", "room"]
    assert done.err == ""


@pytest.mark.parametrize(("key", "says"), [("ring: Lr rst", "write deck"), ("pieces: {a1: [red 2]}", "pieces")])
def test_a_key_of_a_box_that_does_nothing_is_told_once(key, says):
    Path("box.yaml").write_text(key)
    done = run(f"new {'panic-lab' if 'ring' in key else 'trampoline'} --seed 1 --box box.yaml")
    assert done.code == 0 and done.err.count("box.yaml:1:1: warning") == 1 and says in done.err


def test_a_saved_set_under_another_house_rule_is_answered_afresh():
    run("generate trampoline --kind cost --level 1 --count 4 --seed 1 --out set.yaml")
    assert run("verify set.yaml --ruling energy=9").code == 1
    run("generate set.yaml --ruling energy=9 --out nine.yaml")
    assert run("verify nine.yaml").code == 0


def test_a_study_sets_one_house_rule_against_another():
    said = run("study trampoline --games 2 --level 1 --seed 1 --ruling energy=8 --against energy=6").said
    assert "energy=8" in said and "energy=6" in said and "The usual rules" not in said


def test_the_cards_in_the_box_are_those_of_its_deck():
    Path("deck.yaml").write_text("deck: Lr rst rst rst rst pdc")
    assert "red striped tentacled 4" in run("show panic-lab --box deck.yaml").said
