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
    "win": lambda check: check["expect"]["wins"]["every"]["jump"],
}


@pytest.fixture(params=["panic-lab --lang en", "trampoline --lang fa"])
def drill(request):
    saved = run(f"generate {request.param} --count 20 --seed 6 --out drill.html --json").json["puzzles"]
    page = Path("drill.html").read_text("utf-8")
    return page, json.loads(re.search('id="data">(.*?)</script>', page)[1]), saved


def test_the_right_answers_are_those_of_the_checks_and_each_wrong_one_has_a_reason(drill):
    _, data, saved = drill
    for puzzle, document in zip(data["puzzles"], saved, strict=True):
        kind = document["puzzle"]["kind"]
        answers = {answer.split()[0] if kind == "win" else answer for answer in puzzle["right"]}
        assert answers == {RIGHT[kind](document["checks"][0])}
        assert puzzle["wrong"] and all(data["remarks"][remark] for remark in puzzle["wrong"].values())


def test_each_right_answer_can_be_entered(drill):
    for puzzle in drill[1]["puzzles"]:
        keys, answer = re.findall('data-key="([^"]*)"', puzzle["picture"]), puzzle["right"][0]
        choices = [choice["key"] for choice in puzzle["choices"]]
        if puzzle["taps"] == "card":
            assert answer in keys
        elif puzzle["taps"] == "pieces":
            assert set(answer.split(", ")) <= {"nothing", *(key.partition(":")[2] for key in keys)}
        elif puzzle["taps"] == "jump":
            jump = answer.split()[0]
            assert set(jump.split("-")) <= set(keys)
            assert answer in puzzle["throws"].get(jump, [jump])
        else:
            assert answer in choices or len(answer.split()) == len(puzzle["numbers"]) + puzzle["choiceFollowsNumbers"]


def test_the_file_stands_alone(drill):
    page, data, _ = drill
    used = {
        name
        for puzzle in data["puzzles"]
        for name in re.findall('href="#([^"]+)"', puzzle["picture"] + puzzle["solution"])
    }
    assert used and used <= set(re.findall(' id="([^"]+)"', page))
    assert not re.search(r'(?:src|href)=\\?"(?!#|data:)', page)
