"""No sentence keeps a number of the book's once a house rule has changed it."""

import re

import pytest
from support import RULE_7, run

from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.puzzles.kinds import puzzle_of
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.files import read_one
from ruleskit.schemas.reading.source import of_text
from ruleskit.schemas.writing import data_as_yaml
from ruleskit.text.language import language
from ruleskit.text.pages import panic_lab, trampoline

# None of these is a number that the book gives to any rule.
PARK = {"energy": 19, "absorbed": 2, "centre_loss": 0, "capacity": 2, "to_win": 2}
PARK |= {"centre_points": 13, "paired_points": 12, "lone_points": 11}
RING = {"vanish_at": 2, "tokens_to_win": 9, "penalty": 2}
THE_BOOKS = r"\b([13-8]|[۱۳-۸]|three|third|triple|four|fourth|five|six|seven|eight|سه|سوم|چهار|چهارم|پنج|شش|هفت|هشت)\b"


def numbers_kept(sentences):
    told = " ".join(language(code)(sentence) for code in ("en", "fa") for sentence in sentences)
    assert told
    return re.findall(THE_BOOKS, told, re.IGNORECASE)


def test_how_to_play():
    assert numbers_kept([*trampoline.how_to_play(Rules()).values()])
    steps = trampoline.how_to_play(Rules(**PARK)) | panic_lab.how_to_play(RingRules(**RING))
    assert numbers_kept(steps.values()) == []


@pytest.mark.parametrize(
    ("game", "kind", "level", "more"),
    [
        ("panic-lab", "chase", 4, {}),
        ("panic-lab", "backtrack", 3, {}),
        ("trampoline", "cost", 4, {}),
        ("trampoline", "throw", 1, {}),
        ("trampoline", "win", 2, {"energy": 9}),
        ("trampoline", "score", 3, {"to_win": None}),  # a pair would end the game
    ],
)
def test_the_rules_beside_a_puzzle(game, kind, level, more):
    changed = {name: n for name, n in ((RING if game == "panic-lab" else PARK) | more).items() if n is not None}
    options = " ".join(f"--ruling {name}={n}" for name, n in changed.items())
    [data] = run(f"generate {game} --kind {kind} --level {level} --count 1 --seed 1 --json {options}").json["puzzles"]
    puzzle = puzzle_of(read_one(of_text("", data_as_yaml(data)), Defaults()))
    assert data["house_rules"] == changed
    assert numbers_kept(puzzle.wording.rules) == []


@pytest.mark.parametrize(
    ("ruling", "books", "ours"),
    [
        ("energy=9", "2 saved + 6 for the turn", "2 saved + 9 for the turn"),
        ("absorbed=2", "energy − 3", "energy − 2"),
        ("centre_loss=0", "force 4: 5 weight − 1", "force 5: 5 weight − 0"),
        ("centre_loss=9", "force 4: 5 weight − 1", "force 0: 5 weight − 9, but never below 0"),
    ],
)
def test_the_working_of_a_jump(ruling, books, ours):
    command = "solve - --jump 2.1-b2"
    changed = run(f"{command} --ruling {ruling}", stdin=RULE_7).said
    assert books in run(command, stdin=RULE_7).said and books not in changed and ours in changed


def test_the_working_of_a_score():
    text = "game: trampoline\npieces: {c3: [red 2], red A: [red 2], red E: [red 2], a2: [blue 2]}\nqueues: {}\n"
    text += "tiles: sample\nplayers: [red, blue]\nhouse_rules: {centre_points: 13, paired_points: 12, lone_points: 11}"
    working = run("solve -", stdin=text).out.partition("Why")[2].partition("\n\n")[0]
    working = " ".join(working.split())
    assert "37 12 for a1" in working and "11 for a2" in working and not re.search(r"\b[678]\b", working)


def test_the_working_of_a_chase():
    said = run("solve - --dice red clockwise rst --ruling vanish_at=2", stdin="Lr Mc Ms Mp rst").said
    assert "Touch card 3" in said and "second" in said and "fourth" not in said
