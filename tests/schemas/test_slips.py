"""Slips that people make, each of which is either understood or named."""

from pathlib import Path

import pytest
from support import PUBLISHERS_RING, RULE_7, refusal, run

import ruleskit

RING = "game: panic-lab\nring: Lr rst pdc\n"


@pytest.mark.parametrize(
    "text",
    [
        RING + "players:\n  - Ava\n    - Ben\n  - Cy",
        "game: trampoline\nplayers:\n  - red\n    - blue\n  - green",
        "game: trampoline\nplayers: [red, blue]\nmoves:\n  - pass\n    - pass",
    ],
)
def test_a_dash_indented_too_far(text):
    fault = refusal(text)[0]
    assert "dash" in fault.message and text.splitlines()[fault.line - 1].startswith("    -")


def test_a_dash_within_a_name_is_kept():
    assert run("show - --json", stdin=RING + "players: [Ava - Lee, Ben]").json["players"] == ["Ava - Lee", "Ben"]


@pytest.mark.parametrize("pasted", ["\u200fسارا\u200f", "\u202bسارا\u202c", "\u2068سارا\u2069"])
def test_direction_marks_round_a_name(pasted):
    match = RING + f"players: [{pasted}, Ben]\nrounds:\n- {{dice: red black rst, touches: {{سارا: 2}}}}"
    assert run("replay - --json", stdin=match).json["tokens"] == {"سارا": 1, "Ben": 0}


@pytest.mark.parametrize("mark", ["!", "?", "!!", "?!", "!?", " !"])
def test_a_mark_after_a_move(mark):
    plain = run("replay - --json", stdin=RULE_7 + "moves: [2.2-c4]").json
    for moves in (f"moves: [2.2-c4{mark}]", f"moves:\n- 2.2-c4{mark}"):
        assert run("replay - --json", stdin=RULE_7 + moves).json == plain


def test_a_question_needs_no_game_and_a_tail_is_a_crawler():
    assert (
        run("solve --dice red black purple dots tail --json").json
        == run("solve panic-lab --dice red black pdc --json").json
    )
    assert "Force: 7 energy − 3 = 4" in run("solve --weight 4 --distance 3").said


@pytest.mark.parametrize(("dice", "card"), [("blue white pdc", 6), ("red black rst", 7), ("yellow white pst", 4)])
def test_the_books_ring_gives_the_answers_of_its_figures(dice, card):
    result = run(f"solve --ring book --dice {dice} --json").json
    assert (result["card"], result["depends_on"]) == (card, [])
    assert run("show --ring book --json").json["ring"] == run(f"show --ring '{PUBLISHERS_RING}' --json").json["ring"]


@pytest.mark.parametrize("command", ["solve", "show"])
def test_the_built_in_ring_is_owned_up_to(command):
    assert "This is the ring of the rulebook's figures." in run(f"{command} --dice red black rst").said


@pytest.mark.parametrize("name", ["رضا", "سارا", "پری", "Даша", "Zoë", "0Б", "A¿a"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_never_taken_for_anything_else(name, encoding):
    done = run("show - --json", stdin=f"{RING}players: [{name}, Ben]".encode(encoding))
    assert done.json["players"][0] == name and "Unicode" not in done.err


@pytest.mark.parametrize("command", ["show", "validate", "verify"])
@pytest.mark.parametrize("more", ["", "black: sideways\n"], ids=["sound", "faulty"])
def test_a_stray_byte_is_told(command, more):
    checks = "checks: [{dice: red black rst, expect: {card: 2}}]\n"
    Path("ring.yaml").write_bytes(f"{RING}{more}{checks}players: [Zoë, Ben] # ".encode() + b"\x92")
    assert run(f"{command} ring.yaml").err.count("read as Windows-125") == 1


def test_the_library_warns_of_it_too():
    Path("ring.yaml").write_bytes(f"{RING}title: Zoë".encode("cp1252"))
    with pytest.warns(UnicodeWarning, match="UTF-8"):
        ruleskit.load("ring.yaml")
