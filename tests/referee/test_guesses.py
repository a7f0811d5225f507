"""A verdict that rests on a guess says so, and names no guess that makes no difference."""

from pathlib import Path
from random import Random

import oracle
import pytest
import yaml
from support import CROWDED, PUBLISHERS_RING, RULE_7, run

import ruleskit
from ruleskit.engine.trampoline.setup import random_game
from ruleskit.referee import verdicts

RING = f"game: panic-lab\nring: {PUBLISHERS_RING}\n"
FIGURE_4 = "--dice blue white purple spotted crawler"
PARK = "game: trampoline\n"
TWO_ON_B2 = PARK + "pieces: {b2: [green 2, red 3]}\nqueues: {1: [black 4]}\n"
OUR_TRIPLE = PARK + "pieces: {a1: [blue 3], b2: [blue 2], d2: [blue 4]}\nqueues: {1: [red 4]}\n"
REACH = "--ruling reach=diagonals"


def guesses(command, text=""):
    return {doubt["name"]: doubt for doubt in run(f"{command} --json", stdin=text).json["depends_on"]}


@pytest.mark.parametrize(
    ("dice", "ours", "books"),
    [("blue white pdc", 13, 6), ("red black rst", 22, 7), ("yellow white pst", 5, 4)],
    ids=["figure 4", "figure 5", "figure 7"],
)
def test_the_publishers_ring(dice, ours, books):
    result = run(f"solve - --json --dice {dice}", stdin=RING).json
    other = {"name": "black", "assumed": "clockwise", "otherwise": [{"value": "anticlockwise", "card": books}]}
    assert (result["card"], result["depends_on"]) == (ours, [other])
    result = run(f"solve - --json --dice {dice}", stdin=RING + "black: anticlockwise").json
    assert (result["card"], result["depends_on"]) == (books, [])


def test_the_books_answer_is_not_called_wrong():
    done = run(f"solve - {FIGURE_4} --touched 6,2", stdin=RING)
    assert done.code == 1
    for words in (
        "Card 13 if the blue lab's white arrows point anticlockwise; card 6 if clockwise, "
        "as in the publisher's figures.",
        "The touch on card 6 is right if they point clockwise",
        "The touch on card 2 is wrong either way.",
        "call clockwise or anticlockwise in place of white",
    ):
        assert words in done.said


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (f"solve - {FIGURE_4}", RING + "black: {blue: clockwise}"),
        (f"solve - {FIGURE_4} --ruling black=clockwise", RING),
        (f"solve - {FIGURE_4} --ruling black=blue:clockwise", RING),
        (f"solve - {FIGURE_4} --box box.yaml", RING),
        ("solve - --dice blue anticlockwise pdc", RING),
        ("solve - --dice red black rst", "Lr rst"),
        (f"solve panic-lab {FIGURE_4}", ""),
        ("solve panic-lab --all", ""),
        ("solve trampoline --weight 2 --distance 1", ""),
        ("solve - --jump 1.1-a2", TWO_ON_B2 + "stacks: {}\nplayers: [{colour: black, savings: 0}, green]"),
        ("solve -", PARK + "pieces: {a1: [red 2], c3: [red 2], a2: [blue 2]}\nqueues: {}\nplayers: [red, blue]"),
    ],
)
def test_what_was_given_or_makes_no_difference_is_not_named(command, text):
    Path("box.yaml").write_text("black: {blue: clockwise}")
    assert guesses(command, text) == {}
    assert "guess" not in run(command, stdin=text).out


def test_black_is_settled_lab_by_lab_by_the_box_the_file_and_the_option():
    Path("box.yaml").write_text("black: {red: anticlockwise, yellow: anticlockwise}")
    shown = run("show - --json --box box.yaml --ruling black=red:clockwise", stdin=RING + "black: {yellow: clockwise}")
    assert (shown.json["black"], shown.json["guessed"]) == ("clockwise", ["black blue"])
    assert list(guesses(f"solve - {FIGURE_4} --box box.yaml", RING)) == ["black"]
    assert "anticlockwise at the yellow lab" in run("show - --box box.yaml", stdin=RING).said


def test_all_rolls_and_a_match_rest_on_black_too():
    [other] = guesses("solve - --all", RING)["black"]["otherwise"]
    assert {"dice": "blue white purple spotted crawler", "outcome": "found", "card": 6, "mutations": 0} in other[
        "rolls"
    ]
    match = RING + "players: [A, B]\nrounds:\n- {dice: blue white pdc, touches: {A: 6, B: 13}}\n"
    assert guesses("replay -", match)["black"]["otherwise"] == [{"value": "anticlockwise", "tokens": {"A": 1, "B": 0}}]
    assert "If they point anticlockwise, the tokens are A 1, B 0" in run("replay -", stdin=match).said


def test_two_labs_whose_changes_cancel_out_are_still_a_guess():
    match = RING + "players: [A, B]\nrounds:\n- {dice: blue clockwise pdc, touches: {A: 6}}\n"
    match += "- {dice: blue white pdc, touches: {A: 6}}\n- {dice: red black rst, touches: {A: 22}}"
    [other] = guesses("replay -", match)["black"]["otherwise"]
    assert (other["value"]["blue"], "red" in other["value"], other["tokens"]) == (
        "anticlockwise",
        False,
        {"A": 3, "B": 0},
    )


def test_our_empty_stacks_declare_no_winner():
    done = run("solve - --jump 1.1-a2", stdin=TWO_ON_B2)
    assert "Won by" not in done.out and "Every piece has entered" not in done.said
    assert "If nothing more is to be dealt, the win goes to black or red (if held by players" in done.said
    result = run("solve - --jump 1.1-a2 --json", stdin=TWO_ON_B2).json
    [doubt] = [each for each in result["depends_on"] if each["name"] == "stacks"]
    assert sorted(result["outcomes"][0]["winners"]) == ["black", "red"]
    assert doubt["otherwise"][0]["outcomes"][0]["winners"] == []
    given = TWO_ON_B2 + "stacks: {}\nplayers: [black, green]"
    assert "Won by black" in run("solve - --jump 1.1-a2", stdin=given).said


def test_a_throw_that_only_our_ruling_forbids_is_not_put_down_to_the_book():
    done = run("solve - --jump 1.1-b2 green-a1", stdin=TWO_ON_B2)
    assert done.code == 1 and "(rule 5)" not in done.said
    assert "On our guesses: 1.1-b2 green-a1 is illegal." in done.said and "With throws=choice" in done.said
    assert not any(name in done.out for name in ("reach", "groups", "transfer", "queue_force", "stacks", "tiles"))
    [(name, doubt)] = guesses("solve - --jump 1.1-b2 green-a1", TWO_ON_B2).items()
    assert (name, doubt["assumed"], doubt["otherwise"][0]["value"], doubt["otherwise"][0]["legal"]) == (
        "throws",
        "heaviest",
        "choice",
        True,
    )


def test_a_throw_that_every_reading_forbids_is_the_books():
    said = run("solve - --jump 1.1-a2 red-a1", stdin=PARK + "pieces: {a2: [red 5]}\nqueues: {1: [black 4]}").said
    assert "(rule 5)" in said and "guess" not in said


def test_a_jump_that_is_illegal_anyway_does_not_wait_on_the_games_end():
    said = run("solve - --jump 1.1-e3", stdin=OUR_TRIPLE).said
    assert "1.1-e3 is illegal" in said and "Unless" not in said


def test_our_tiles_declare_no_winner_and_the_jump_is_still_worked_out():
    done = run("solve - --jump 1.1-b2", stdin=OUR_TRIPLE)
    assert done.code == 1 and "won by" not in done.said.lower()
    for words in (
        "Unless the game is over: 1.1-b2 is legal.",
        "throws blue 2",
        "triple on a1, b2 and d2",
        "tiles: {a1:",
    ):
        assert words in done.said
    assumed = {"a1": "red A", "b2": "yellow A", "d2": "green A"}
    assert guesses("solve - --jump 1.1-b2", OUR_TRIPLE)["tiles"] == {
        "name": "tiles",
        "assumed": assumed,
        "otherwise": [],
    }
    given = OUR_TRIPLE + f"tiles: {assumed}\nplayers: [red, blue]"
    assert (
        guesses("solve - --jump 1.1-b2", given) == {}
        and "won by blue" in run("solve - --jump 1.1-b2", stdin=given).said
    )


@pytest.mark.parametrize(
    ("question", "more", "cells"),
    [
        ("--jump 1-yellow A", "", ["b2"]),
        ("--jump 1-red B", "tiles: {b2: red B}", []),
        ("--jump 1-b2", "pieces: {red E: [red 2], white: [red 2]}", ["e3"]),
        ("--jump 1-b2", "pieces: {e1: [red 2], e3: [red 2]}", []),
        ("", "pieces: {e1: [red 2], e3: [red 2], a1: [blue 2]}", ["e1", "e3"]),
        ("", "pieces: {e1: [red 2], e3: [red 2]}\ntiles: {e1: red B}", ["e3"]),
        ("", "pieces: {e1: [red 2], e3: [red 2]}\nplayers: [blue, green]", []),
    ],
)
def test_a_guessed_tile_is_listed_if_it_is_named_or_could_change_a_score(question, more, cells):
    found = guesses(f"solve - {question} {REACH}", PARK + "queues: {1: [black 2]}\nstacks: {red: [2]}\n" + more)
    assert list(found["tiles"]["assumed"] if "tiles" in found else []) == cells


def test_savings_are_compared_with_just_enough():
    enough = {"value": 1, "legal": True, "thrown": []}
    assert guesses("solve trampoline --weight 4 --distance 3")["savings"]["otherwise"] == [enough]
    assert guesses("solve trampoline --weight 4 --distance 3 --savings 0") == {}
    assert guesses("solve - --jump 1-d1", TWO_ON_B2)["savings"]["otherwise"][0]["value"] == 2
    assert guesses("solve - --jump 1-d1 --savings 1", TWO_ON_B2) == {}
    assert guesses("solve - --jump 1-d1", TWO_ON_B2 + "players: [{colour: red, savings: 0}, green]") == {}
    assert guesses("solve - --jump pass", PARK + "queues: {1: [red 9]}")["savings"]["otherwise"] == [
        {"value": 4, "legal": False}
    ]


def test_savings_in_a_record():
    record = (
        PARK + "queues: {1: [red 6, blue 2, black 7, red 2]}\nplayers: [red, blue]\nmoves: [1-a2, 1-a1, 1.2-a3, 1-b2]"
    )
    [other] = guesses(f"replay - {REACH}", record)["savings"]["otherwise"]
    assert (other["value"], other["legal"]) == (4, True)  # 7 and 9 energy, in two turns of 6


def test_a_tie_break_on_savings_that_nobody_gave_is_mentioned():
    text = PARK + "pieces: {a1: [red 2], a2: [blue 2]}\nqueues: {}\nplayers: [{colour: red, savings: 1}, %s]"
    assert "we took those not given" in run("solve -", stdin=text % "blue").said
    assert "we took" not in run("solve -", stdin=text % "{colour: blue, savings: 0}").said


def test_reach_is_compared_with_the_other_named_readings():
    near, across = guesses("solve - --jump 1-a1", TWO_ON_B2 + "stacks: {}")["reach"]["otherwise"]
    assert (near, across) == ({"value": "near-side", "energy": 5, "force": 2}, {"value": "across"})


@pytest.mark.parametrize("seed", range(6))
def test_the_rulings_listed_are_those_that_the_oracle_finds_to_matter(seed):
    def verdict(document, jump):
        point, place, cell = jump.point, jump.place, str(jump).partition("-")[2]
        boards = oracle.moves(document, only=(str(point), place, cell)).values()
        return oracle.price(document, point, place, cell), {
            str(sorted(each for each in board.items() if each[1])) for board in boards
        }

    rng, others = Random(seed), {"throws": "choice", "groups": "apart", "transfer": "force", "queue_force": False}
    park = [park for _, park in random_game(rng, ruleskit.new("trampoline", seed=seed))][-2]
    document = run("show - --json", stdin=ruleskit.dumps(park)).json
    open_text = str(document | {"rulings": {"reach": "diagonals"}})
    jumps = [jump for jump, _ in park.jumps()]
    for jump in rng.sample(jumps, min(len(jumps), 6)):
        under = {
            name: verdict(document | {"rulings": document["rulings"] | {name: others[name]}}, jump) for name in others
        }
        assert list(guesses(f"solve - --jump {jump}", open_text)) == [
            name for name in others if under[name] != verdict(document, jump)
        ]


def test_another_reading_with_too_many_outcomes_does_not_stop_the_answer():
    text = CROWDED.replace("blue 5, green 2, yellow 2, red 2, orange 2", "blue 1, blue 2, blue 3, blue 4, blue 5")
    command = f"solve - --jump 1-b2 {REACH}"
    assert guesses(command, text)["groups"]["otherwise"] == [{"value": "apart"}]
    assert "too many outcomes to list" in run(command, stdin=text).said


def test_saved_guesses_stay_guesses_until_they_are_settled():
    run("solve - --jump 2-b2 blue-a1 --out next.yaml --ruling groups=together", stdin=RULE_7 + "tiles: {b2: red B}")
    saved = yaml.safe_load(Path("next.yaml").read_text())
    assert saved["guessed"][1:] == ["stacks", "savings green", "reach", "throws", "transfer", "queue_force"]
    assert "b2" not in saved["guessed"][0] and "a1" in saved["guessed"][0]
    assert run("show next.yaml --json").json["guessed"] == saved["guessed"]
    assert list(guesses("solve next.yaml --jump 2-b4")) == ["stacks"]

    saved["rulings"]["throws"], saved["stacks"], saved["tiles"][0][0] = "choice", {"red": [2]}, "pink Z"
    edited = run("show - --json", stdin=str(saved)).json
    assert (edited["tiles"], edited["rulings"]["throws"]) == (saved["tiles"], "choice")
    assert not {"throws", "stacks", "a1"} & set(" ".join(edited["guessed"]).split())


def test_a_box_replaces_a_saved_guess():
    run("solve - --out ring.yaml", stdin=RING)
    Path("box.yaml").write_text("black: anticlockwise\nrulings: {throws: choice}\ntiles: {a1: pink Z}")
    assert yaml.safe_load(Path("ring.yaml").read_text())["guessed"] == ["black"]
    assert run(f"solve ring.yaml {FIGURE_4} --box box.yaml --json").json["card"] == 6
    run("solve - --jump 2-b4 --out next.yaml", stdin=RULE_7)
    boxed = run("show next.yaml --box box.yaml --json").json
    assert (boxed["rulings"]["throws"], boxed["tiles"][0][0]) == ("choice", "pink Z")


@pytest.mark.parametrize(
    "command", ["new panic-lab", "new trampoline", "generate panic-lab --count 1", "generate trampoline --count 1"]
)
def test_what_we_lay_out_ourselves_is_no_guess(command):
    assert "guessed" not in run(f"{command} --json").out


def test_verify_works_the_guesses_out_only_for_a_check_that_asks(monkeypatch):
    claim = "{depends_on: [{name: black, assumed: clockwise, otherwise: [{card: %d}]}]}"
    check = RING + "checks: [{dice: blue white pdc, expect: %s}]"
    assert [run("verify -", stdin=check % (claim % card)).code for card in (6, 7)] == [0, 1]
    queue = (
        RULE_7 + "checks: [{jump: 2.2-b4, expect: {depends_on: {some: {assumed: true, otherwise: [{value: false}]}}}}]"
    )
    assert run("verify -", stdin=queue).code == 0
    monkeypatch.setattr(verdicts, "doubts", None)
    assert run("verify").code == run("vectors trampoline --count 20").code == 0


def test_a_jump_is_drawn_though_our_tiles_end_the_game_but_not_if_it_is_illegal_anyway():
    assert run("show - --jump 1-b2 --out jump.svg", stdin=OUR_TRIPLE).code == 1
    assert "throws blue 2" in Path("jump.svg").read_text()
    assert "none.svg was not written" in run("show - --jump 1-e1 --out none.svg", stdin=OUR_TRIPLE).err


def test_each_player_who_cannot_pay_is_given_what_they_need():
    record = PARK + "queues: {1: [black 5, red 5], 2: [red 2]}\nplayers: [black, red]\nmoves: [1-b2, 1-d1]"
    assert guesses(f"replay - {REACH}", record)["savings"]["otherwise"][0]["value"] == {"black": 1, "red": 3}
    assert "With 1 for black and 3 for red, every move" in run(f"replay - {REACH}", stdin=record).said


def test_a_verdict_on_a_tile_called_by_name_is_not_stated_outright():
    text = PARK + "pieces: {yellow A: [red 2]}\nqueues: {1: [red 3]}"
    assert "On our guesses: 1.1-b2 is illegal." in run("solve - --jump 1-b2", stdin=text).said


def test_the_advice_for_a_saved_file_works():
    run("solve - --jump 2-b2 blue-a1 --out next.yaml", stdin=RULE_7)
    said = run("solve next.yaml --jump 2-b4").said
    assert "take its name off guessed" in said and "give stacks" not in said
    settled = Path("next.yaml").read_text().replace("stacks, ", "")
    assert "guess" not in run("solve - --jump 2-b4", stdin=settled).said
