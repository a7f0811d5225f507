import os
import subprocess
from itertools import groupby
from pathlib import Path

import pytest
from support import COMMAND, run

from ruleskit.puzzles import generate
from ruleskit.puzzles.kinds import KINDS, MissedWin
from ruleskit.schemas.settings import named
from ruleskit.text.language import language
from ruleskit.text.puzzles import wording


def puzzles(options):
    return run(f"generate {options} --seed 5 --json").json["puzzles"]


def test_levels_rise_and_kinds_come_in_the_courses_order():
    labels = [puzzle["puzzle"] for puzzle in puzzles("trampoline --level 1-3 --count 12")]
    assert [label["level"] for label in labels] == [1] * 4 + [2] * 4 + [3] * 4
    assert [label["kind"] for label in labels][:4] == ["cost", "throw", "win", "score"]
    assert [*dict.fromkeys(label["kind"] for label in labels[8:])] == ["win", "score", "defend"]
    assert [puzzle["puzzle"]["level"] for puzzle in puzzles("panic-lab --count 3")] == [1, 3, 5]


def test_chases_come_in_runs_of_eight_on_a_ring_and_end_on_different_cards():
    runs = [
        list(run_)
        for _, run_ in groupby(puzzles("panic-lab --kind chase --level 3 --count 20"), lambda puzzle: puzzle["ring"])
    ]
    assert [len({puzzle["checks"][0]["expect"]["card"] for puzzle in run_}) for run_ in runs] == [8, 8, 4]


def test_parks_are_not_one_position_turned():
    assert (
        len({str(sorted(puzzle["pieces"].values())) for puzzle in puzzles("trampoline --kind throw --count 30")}) == 30
    )


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.slow
def test_every_theme_can_be_met_at_every_level_that_claims_it(kind):
    assert kind.kind in run("generate --help").out
    for name, theme in kind.themes.items():
        for level in set(theme.levels) & set(kind.levels):
            [puzzle] = puzzles(f"{kind.game} --kind {kind.kind} --theme {name} --level {level} --count 1")
            assert name in puzzle["puzzle"]["themes"]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("panic-lab --kind backtrack --level 1-2", "backtrack at level 3, 4 or 5"),
        ("panic-lab --theme vanish --level 2", "chase at level 5"),
        ("panic-lab --theme vnet", 'did you mean "vent"'),
        ("panic-lab --kind cost", "chase, backtrack and hidden"),
        ("trampoline --level 4-2", "rises"),
        ("trampoline --level 6", "from 1 to 5"),
        ("trampoline --count 1001", "1,000"),
    ],
)
def test_a_choice_that_nothing_can_meet_is_refused_with_what_could_be(options, says):
    done = run(f"generate {options}")
    assert done.code == 2 and says in done.err


def test_the_box_is_respected():
    Path("box.yaml").write_text(
        "black: ccw\nrulings: {reach: across}\nstacks: {pink: 3 3 3 3 3 3 3 3, grey: 4 4 4 4 4 4 4 4}"
    )
    assert puzzles("panic-lab --box box.yaml")[0]["black"] == "anticlockwise"
    for puzzle in puzzles("trampoline --kind cost --level 2 --box box.yaml"):
        assert puzzle["rulings"]["reach"]["e2"] == 5
        assert {piece for pile in puzzle["pieces"].values() for piece in pile} <= {"pink 3", "grey 4"}


def test_a_box_that_allows_none_ends_with_the_reason(monkeypatch):
    monkeypatch.setattr(generate, "_PARKS_AT_MOST", 300)
    done = run("generate trampoline --kind throw --level 4 --ruling reach=across")
    assert done.code == 2 and "allow no puzzle" in done.err


def test_a_drawn_seed_is_printed_and_repeats_the_set():
    first = run("generate panic-lab --count 3").out
    assert run("generate panic-lab --count 3 --seed", first.split()[-1]).out == first


@pytest.mark.slow
def test_the_same_bytes_in_any_process_with_any_number_of_workers():
    def output(workers, hash_seed):
        command = [*COMMAND, "generate", "trampoline", "--seed", "3", "--count", "12", "--json", "--workers", workers]
        return subprocess.run(
            command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": hash_seed}
        ).stdout

    assert output("1", "1") == output("2", "2")


@pytest.mark.parametrize(
    ("game", "persian", "english"),
    [
        ("trampoline", "--kind پرتاب --theme مرکز", "--kind throw --theme centre"),
        ("panic-lab", "--theme دریچه‌ها", "--theme vent"),
        ("panic-lab", "--theme دريچه", "--theme Vent"),
    ],
)
def test_kinds_and_themes_may_be_typed_in_persian(game, persian, english):
    assert puzzles(f"{game} --count 1 {persian}") == puzzles(f"{game} --count 1 {english}")


def test_each_persian_name_of_a_kind_or_theme_is_read_back_and_is_what_an_error_offers():
    for names in (wording.KINDS, wording.THEMES):
        assert [named("kind", language("fa")(name), names) for name in names.values()] == list(names)
    assert "پرتاب" in run("generate trampoline --kind x --lang fa").err
    assert set(wording.THEMES) == {theme for kind in (*KINDS.values(), MissedWin) for theme in kind.themes}


@pytest.mark.slow
def test_a_mixed_set_leaves_out_what_the_rulings_make_impossible_and_says_so():
    made = run("generate trampoline --ruling reach=across --count 20 --seed 1 --json")
    labels = {(each["puzzle"]["kind"], each["puzzle"]["level"]) for each in made.json["puzzles"]}
    assert len(made.json["puzzles"]) == 20 and labels.isdisjoint([("throw", 4), ("throw", 5), ("win", 4)])
    assert "win at level 4" in " ".join(made.err.split()) and "left out" in " ".join(made.err.split())
    refused = run("generate trampoline --ruling reach=across --kind throw --level 4")
    assert refused.code == 2 and "rulings" in refused.err
