"""What the commands print, and their exit codes."""

import json
from pathlib import Path

import pytest
from support import CROWDED, EXAMPLES, RULE_7, run

import ruleskit

DICE = "--dice yellow black red striped tentacled"
RING = EXAMPLES / "ring.yaml"


def test_a_chase_is_told_step_by_step_and_its_card_named_as_on_a_table():
    done = run(f"solve {RING} {DICE}")
    assert done.out.startswith("Touch card 20: purple spotted tentacled.\n")
    for words in (
        "3 yellow lab <START",
        "Card 5 is a vent: skip 4 cards, and come out of card 10.",
        "Card 12 is the pattern room. Mutation 1: now look for red spotted tentacled.",
    ):
        assert words in done.said
    assert (done.code, done.err) == (0, "")


def test_a_card_is_counted_from_a_lab_only_if_the_chase_began_there():
    def verdict(dice):
        return run(f"solve panic-lab --ring Lr rst pst Ly pdc --dice {dice}").said

    assert "first past the red lab, going clockwise" in verdict("red clockwise rst")
    assert "past the" not in verdict("red anticlockwise rst")


def test_the_file_may_follow_unquoted_dice():
    assert run(f"solve panic-lab --json {DICE}", RING).json["card"] == 20


def test_odds_count_the_rolls_that_each_card_answers():
    result = run("solve panic-lab --ring Lr rst pdc rst --all --json").json
    assert len(result["rolls"]) == 16
    assert result["odds"] == [{"card": 2, "rolls": 1}, {"card": 3, "rolls": 2}, {"card": 4, "rolls": 1}]


def test_a_jump_is_a_sum_and_a_tree():
    done = run("solve trampoline - --jump 2-b2", stdin=RULE_7)
    assert "5 weight + 3 distance + 0 ahead = 8 (rule 3)" in done.said
    assert "└── blue 5 strikes the centre with force 4" in done.out and "30 outcomes" in done.out
    assert done.out.startswith("2.1-b2 is legal.\n") and len(done.out.splitlines()) <= 24
    assert "win" not in done.out and "(1)" not in done.out
    assert "(1)" in run("solve trampoline - --jump 2-b2 --board", stdin=RULE_7).out


@pytest.mark.parametrize(
    ("command", "opening"),
    [
        ("solve park.yaml", "Ava (black) leads"),
        ("solve lost.yaml", "Won by"),
        ("replay game.yaml", "Ava (red) leads"),
        ("replay match.yaml", "Nobody has won yet"),
        ("review lost.yaml --seconds 0", "Won by"),
        ("review match.yaml", "Nobody has won yet"),
    ],
)
def test_the_result_is_the_first_line(command, opening):
    name, file, *options = command.split()
    assert run(name, EXAMPLES / file, *options).out.startswith(opening)


def test_a_position_gives_each_score_its_reason_and_marks_owners_without_colour():
    done = run("replay", EXAMPLES / "game.yaml")
    assert "7 for a1 (pairs with c4)" in done.said and "*red 3" in done.out and "\x1b" not in done.out


def test_a_deep_search_says_that_it_compared_no_readings():
    search, whole = "solve trampoline - --win-in 2", RULE_7 + "stacks: {}\n"
    chosen = "rulings: {throws: heaviest, groups: together, transfer: weight, queue_force: true, reach: diagonals}"
    assert "not searched" in run(search, stdin=whole).said
    assert "not searched" not in run(search, stdin=whole + chosen).said


def test_options_win_over_the_position_and_the_position_over_the_box(monkeypatch):
    def force(own="", options=""):
        return run(f"solve trampoline - --jump 2.2-b3 --json {options}", stdin=RULE_7 + own).json["force"]

    Path("box.yaml").write_text("game: panic-lab\nblack: ccw\n---\ngame: trampoline\nrulings: {queue_force: false}")
    assert force() == 3
    monkeypatch.setenv("RULESKIT_BOX", "box.yaml")
    assert force() == 2
    assert force("rulings: {queue_force: true}") == 3
    assert force("rulings: {queue_force: true}", "--ruling queue_force=no") == 2
    assert run("solve panic-lab --ring Lr rst rst --dice red black rst --json").json["card"] == 3


def test_a_boxs_tiles_name_the_cells():
    Path("box.yaml").write_text(run("new trampoline --seed 1").out.replace(" A", " Z"))
    assert len(run("solve trampoline - --box box.yaml --json", stdin="pieces: {red Z: red 2}").json["owners"]) == 1


def test_a_diagram_scores_every_colour_and_the_movers_savings_break_no_tie():
    result = run("solve trampoline - --savings 3 --json", stdin="pieces: {a1: red 2, a2: blue 2}").json
    assert (result["scores"], result["leaders"], result["over"]) == ({"red": 6, "blue": 6}, None, False)


@pytest.mark.parametrize(
    ("command", "code", "says"),
    [
        ("solve trampoline - --jump 2-e1", 1, "e1 is out of reach of point 2"),
        ("solve trampoline - --jump 2-b2 --savings 1", 1, "only 6 for the turn + 1 saved (rule 3)"),
        ("solve trampoline - --win-in 1", 1, "no sure win in 1 turn"),
        ("solve trampoline --weight 3 --distance 4 --savings 0", 1, "illegal"),
        ("solve trampoline --weight 5 --distance 1 --onto red 3, blue 3", 0, "picks what it throws"),
        (f"solve {RING} {DICE} --touched 20", 0, "is right"),
        (f"solve trampoline {EXAMPLES / 'win.yaml'} --win-in 1", 0, "3.1-d3 red-e3 Red has a triple"),
        (f"replay {EXAMPLES / 'match.yaml'}", 0, "Nobody has won yet"),
        ("solve panic-lab --ring Lr --dice red black rst", 0, "lost"),
        ("--version", 0, "ruleskit 0."),
    ],
)
def test_answers(command, code, says):
    done = run(command, stdin=RULE_7)
    assert done.code == code and says in done.said


def test_solve_answers_an_illegal_record_as_replay_does():
    text = RULE_7 + "moves: [2-b2 blue-a1, 2-b2, 2-b2]"
    assert run("solve trampoline - --json", stdin=text).json == run("replay - --json", stdin=text).json
    assert "Move 2, 2.1-b2, cannot be played" in run("replay -", stdin=text.replace("red 3", "red 9")).said


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("solve panic-lab", "--dice or --all"),
        (f"solve panic-lab {DICE} --all", "two questions"),
        (f"solve panic-lab {DICE} --touched 26", "--touched: there is no card 26"),
        (f"solve panic-lab {DICE} --touched 7,26", "--touched: there is no card 26"),
        ("solve panic-lab --all --touched 2", "needs dice"),
        ("solve panic-lab --all --ring=", "ring"),
        ("solve panic-lab - --all", "this file is for trampoline"),
        ("solve panic-lab --all --ruling throws=choice", "not one of black"),
        ("solve trampoline", "give a file"),
        ("solve trampoline --weight 2", "needs distance"),
        ("solve trampoline --weight two --distance 1", '--weight: "two" is not a whole number'),
        ("solve trampoline - --win-in 3", "from 1 to 2"),
        ("solve trampoline - --ruling throws", "NAME=VALUE"),
        ("solve trampoline - --pick 0", "1 or more"),
        ("solve trampoline - --jump 2-b2 --out next.yaml", "35 outcomes"),
        ("solve trampoline gone.yaml", "no such file"),
        ("solve trampoline .", "a folder"),
        ("solve trampoline - --jmup 2-b2", 'did you mean "--jump"'),
        ("solve trampolin", 'did you mean "trampoline"'),
        ("replay", "FILE is missing"),
        ("replay a b", "too many arguments"),
        ("new chess", "panic-lab or trampoline"),
        ("new trampoline --players 5", "from 2 to 4"),
        ("verify --lang de", "en or fa"),
        ("show - --out park.gif", ".svg or .png"),
        (f"show - {DICE}", "not for trampoline"),
        ("generate panic-lab --out set.docx", ".yaml, .yml, .pdf, .html, .svg or .png"),
        ("validate gone.yaml", "no such file"),
    ],
)
def test_a_call_that_cannot_be_used(command, says):
    done = run(command, "--json", stdin=RULE_7)
    assert done.code == 2 and says in done.err
    assert says in done.json["errors"][0]["message"]


def test_solve_alone_offers_the_games():
    assert "a game: panic-lab or trampoline" in run("solve").err


def test_too_many_outcomes_asks_for_the_throws():
    done = run("solve trampoline - --jump 1-b2", stdin=CROWDED)
    assert done.code == 2 and "10,000" in done.err


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
def test_new_is_commented_seeded_and_valid(game):
    text = run(f"new {game} --seed 4 --players 3").out
    assert (
        "\n# " in text
        and text == run(f"new {game} --seed 4 --players 3").out != run(f"new {game} --seed 5 --players 3").out
    )
    assert run("validate - --json", stdin=text).json == {"valid": True, "errors": [], "warnings": []}


def test_the_position_that_replay_gives_is_a_file():
    position = run("replay --json", EXAMPLES / "game.yaml").json["position"]
    assert ruleskit.loads(json.dumps(position)) == ruleskit.load(EXAMPLES / "game.yaml")


@pytest.mark.parametrize(
    "touched", ["--touched 7 --touched 20", "--touched 7,20", "--touched 7, 20", "--touched 7 and 20", "--touched=۷،۲۰"]
)
def test_each_of_several_touches_is_judged(touched):
    done = run(f"solve {RING} {DICE} {touched} --json")
    assert (done.code, [(each["card"], each["right"]) for each in done.json["touches"]]) == (
        0,
        [(7, False), (20, True)],
    )
    done = run(f"solve {RING} {DICE} --touched 7,8")
    assert done.code == 1 and "card 7 is wrong" in done.said and "card 8 is wrong" in done.said


def test_a_ring_typed_once_is_saved_for_the_next_roll():
    assert run("solve panic-lab --ring Lr rst pst --dice red black pst --out ours.yaml").code == 0
    assert run("solve ours.yaml --dice red black pst --json").json["card"] == 3
    assert run("solve panic-lab --ring Lr rst --out bare.yaml").code == 0
    assert len(ruleskit.load("bare.yaml").cards) == 2


def test_show_takes_a_ring_a_move_number_or_a_game():
    assert "2 red striped tentacled" in run("show --ring Lr rst").said
    record = EXAMPLES / "game.yaml"
    assert "b2" not in run(f"show {record} --at 0 --json").json["pieces"]
    after_one = run(f"show {record} --at 1 --json").json["pieces"]
    assert (after_one["b2"], after_one["d4"]) == (["blue 3"], ["blue 2"])
    assert "only as far as 4" in run(f"show {record} --at 5").err
    assert sum(run(f"show {EXAMPLES / 'match.yaml'} --at 0 --json").json["tokens"].values()) == 0
    assert (
        "pdc purple spotted crawler 2" in run("show panic-lab").said
        and "Mp pattern room 1" in run("show panic-lab").said
    )
    assert "b2" in run("show trampoline").out and "yellow" not in run("show trampoline").out
    assert run("show panic-lab --out cards.svg").code == 0 and ">pdc<" in Path("cards.svg").read_text()
