from pathlib import Path

import yaml
from support import RULE_7, run

SET = "panic-lab --kind chase --level 2 --count 3 --seed 9"


def cards():
    return [puzzle["checks"][0]["expect"]["card"] for puzzle in run(f"generate {SET} --json").json["puzzles"]]


def test_a_run_with_a_hint_a_slip_and_a_skip_saves_the_missed_to_do_again():
    first, second, third = cards()
    done = run(f"practice {SET} --mistakes missed.yaml", stdin=f"hint\nhuh\n99\n{first}\n{second % 22 + 1}\nskip\n")
    for words in (
        "Start on card",
        "Give the card's number.",
        "no card 99",
        "Right!",
        "Not right.",
        "Skipped.",
        "1 of 3 right",
        "vent 1/3",
    ):
        assert words in done.said
    assert len(list(yaml.safe_load_all(Path("missed.yaml").read_text()))) == 2
    assert "2 of 2 right" in run("practice missed.yaml", stdin=f"{second}\n{third}\n").said


def test_quit_and_the_end_of_input_both_end_with_a_summary():
    for typed in (f"{cards()[0]}\nquit\n1\n", f"{cards()[0]}"):
        done = run(f"practice {SET}", stdin=typed)
        assert done.code == 0 and "1 of 1 right" in done.said


def test_the_question_gives_nothing_away():
    assert "FOUND" not in run(f"practice {SET}").out
    assert "*" not in run("practice trampoline --kind score --seed 1").out


def test_a_file_is_narrowed_by_the_same_choices():
    made = run("generate trampoline --count 8 --level 1-2 --seed 1 --out set.yaml --json").json["puzzles"]
    count = [(each["puzzle"]["kind"], each["puzzle"]["level"]) for each in made].count(("score", 2))
    assert f"Puzzle 1 of {count} · Scoring, level 2" in run("practice set.yaml --kind score --level 2").out


def test_a_file_without_puzzles_is_refused():
    Path("park.yaml").write_text(RULE_7)
    assert "has no puzzle" in run("practice park.yaml").err
