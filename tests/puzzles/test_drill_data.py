"""What the drill's file carries. These need no browser."""

import json
import re
from pathlib import Path

import pytest
from support import run

RIGHT = {
    "chase": lambda check: str(check["expect"]["card"]),
    "backtrack": lambda check: check["dice"].split(maxsplit=2)[2],
    "cost": lambda check: check["expect"].get("rule") or "{energy} {force} {savings}".format(**check["expect"]),
    "throw": lambda check: ", ".join(check["expect"]["outcomes"]["every"]["strikes"]["some"]["thrown"]) or "nothing",
    "score": lambda check: " ".join(map(str, [*check["expect"]["scores"].values(), *check["expect"]["winners"]])),
    "defend": lambda check: check["jump"].split()[0],
    "win": lambda check: check["expect"]["wins"]["every"]["jump"],
}


@pytest.mark.parametrize("options", ["panic-lab --lang en", "trampoline --lang fa"])
@pytest.mark.slow
def test_the_file_stands_alone_with_the_checks_answers_and_a_reason_for_each_wrong_one(options):
    saved = run(f"generate {options} --count 20 --seed 6 --out drill.html --json").json["puzzles"]
    page = Path("drill.html").read_text("utf-8")
    assert not re.search(r'(?:src|href)=\\?"(?!#|data:)|^import ', page, re.MULTILINE)
    for puzzle, document in zip(
        json.loads(re.search('id="data">(.*?)</script>', page)[1])["puzzles"], saved, strict=True
    ):
        kind, marked = (
            document["puzzle"]["kind"],
            {given: puzzle["markings"][at] for given, at in puzzle["marks"].items()},
        )
        right = {
            given.split()[0] if kind in ("win", "defend") else given
            for given, marking in marked.items()
            if marking["right"]
        }
        if kind == "hidden":
            [letters] = right
            laid = [document["ring"][place - 1] for place in document["puzzle"]["hidden"]]
            assert [puzzle["apart"][letter] for letter in letters.split()] == laid
        else:
            assert right == {RIGHT[kind](document["checks"][0])}
        for marking in puzzle["markings"]:
            assert marking["right"] or marking == marked["skip"] or (marking["reason"] and marking["mistake"])
