"""`solve`, `verify` and `generate` from Python give what the commands give."""

from pathlib import Path

import pytest
from support import EXAMPLES, RULE_7, run

import ruleskit

PARK, RING = EXAMPLES / "park.yaml", EXAMPLES / "ring.yaml"


@pytest.mark.parametrize(
    ("file", "question", "flags"),
    [
        (PARK, {"jump": "2.1-b2"}, "--jump 2.1-b2"),
        (PARK, {"jump": "2.1-e1"}, "--jump 2.1-e1"),
        (PARK, {"jump": "2.1-b2", "ruling": {"energy": 7}}, "--jump 2.1-b2 --ruling energy=7"),
        (PARK, {}, ""),
        (EXAMPLES / "win.yaml", {"win_in": 1}, "--win-in 1"),
        (
            RING,
            {"dice": "yellow black red striped tentacled", "touched": [7, 20]},
            "--dice yellow black rst --touched 7,20",
        ),
        (RING, {"all": True}, "--all"),
        (
            None,
            {"weight": 4, "distance": 3, "onto": ["blue 2", "red 2"]},
            "--weight 4 --distance 3 --onto blue 2, red 2",
        ),
    ],
)
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_solve(file, question, flags, lang):
    answer, command = ruleskit.solve(file, lang=lang, **question), f"solve {file or ''} {flags} --lang {lang}"
    assert answer.json == run(f"{command} --json").json
    assert str(answer) == run(command).out.rstrip()
    assert answer.yes == {0: True, 1: False, 4: None}[run(command).code]
    assert "<svg" in answer._repr_svg_()
    assert ruleskit.solve(file and ruleskit.load(file), **question).json == answer.json


def test_solve_takes_a_game_and_its_moves_and_tells_of_warnings():
    game = ruleskit.Game(ruleskit.loads(RULE_7))
    game.push("2.1-b2 blue-a1")
    move, _ = next(game.position.moves())
    assert ruleskit.solve(game, jump=move).yes and ruleskit.solve(game).json["owners"]["a1"] == "blue"
    assert ruleskit.solve(dice="yellow white purple striped tentacled").json["card"] == 4
    assert len(ruleskit.solve(dice="red striped tentacled black blue").json["warnings"]) == 1


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: ruleskit.solve(), "give a position"),
        (lambda: ruleskit.solve(7), "Park"),
        (lambda: ruleskit.solve(PARK, jmup="2.1-b2"), 'did you mean "jump"'),
        (lambda: ruleskit.solve(RING), "ask a question"),
        (lambda: ruleskit.solve(ruleskit.load(PARK), box={}), "only for a file"),
        (lambda: ruleskit.verify("none.yaml"), "no such file"),
        (lambda: ruleskit.verify(PARK.with_name("win.yaml"), ["a"]), "Path"),
        (lambda: ruleskit.verify().save("report.txt"), "must end in"),
        (lambda: ruleskit.generate("chess"), "panic-lab"),
        (lambda: ruleskit.generate("panic-lab", level=9), "from 1 to 5"),
        (lambda: ruleskit.generate("panic-lab", count=0), "from 1 to"),
        (lambda: ruleskit.generate("panic-lab", count=1)[0].mark("banana"), "number"),
    ],
)
def test_refusals(call, says):
    with pytest.raises(ruleskit.InvalidInput, match=says):
        call()


def test_verify():
    Path("book.yaml").write_text(RULE_7 + "checks: [{jump: 2-b2, expect: {force: 4}}]")
    found = ruleskit.verify("book.yaml", "panic-lab")
    assert not found and found.json == run("verify book.yaml panic-lab --json").json and found.json["failed"] == 1
    assert str(found) == run("verify book.yaml panic-lab").out.rstrip()
    assert ruleskit.verify(Path("book.yaml"), ruling={"absorbed": 4})
    assert ruleskit.verify("book.yaml", coverage=True).json == run("verify book.yaml --coverage --json").json
    found.save("report.md", title="Ours")
    assert Path("report.md").read_text().startswith("# Ours\n")


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
def test_generate(game):
    puzzles = ruleskit.generate(game, level=3, count=5, seed=1)
    assert [each.json for each in puzzles] == run(f"generate {game} --level 3 --count 5 --seed 1 --json").json[
        "puzzles"
    ]
    for puzzle in puzzles:
        assert puzzle.mark(puzzle.answer).right and puzzle.question and puzzle.level == 3
        assert "<svg" in ruleskit.picture(puzzle)._repr_svg_()
        assert run("verify -", stdin=ruleskit.dumps(puzzle)).code == 0


def test_a_wrong_answer_is_explained():
    [puzzle] = ruleskit.generate("panic-lab", kind="chase", level=3, count=1, seed=1)
    card = ruleskit.chase(puzzle.position, puzzle.json["checks"][0]["dice"]).card
    assert puzzle.answer == str(card) and puzzle.mark(card)
    assert not (wrong := puzzle.mark(card % 25 + 1)) and wrong.why
