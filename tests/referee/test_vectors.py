import json
from pathlib import Path

import oracle
import pytest
from support import run

from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.vectors import panic_lab, trampoline


def one_of_each(game, cases):
    done = run(f"vectors {game} --seed 1 --count {len(cases)}")
    assert (done.code, done.err) == (0, "")
    assert run("verify - --json", stdin=done.out).json["passed"] == len(cases)
    vectors = {vector["title"]: vector for vector in map(json.loads, done.out.splitlines())}
    assert list(vectors) == list(cases)
    return vectors, {title: vector["checks"][0]["expect"] for title, vector in vectors.items()}


def test_panic_lab_reaches_its_rare_cases():
    vectors, expect = one_of_each("panic-lab", panic_lab.cases(RingRules(), None))
    for title, vector in vectors.items():
        if "dice" in vector["checks"][0] and vector["ring"].count("vent") != 1:
            assert expect[title]["card"] == oracle.chase(vector, vector["checks"][0]["dice"])[0]
    assert (expect["vanishing"]["outcome"], expect["lost"]["outcome"]) == ("vanished", "lost")
    vents = [step["card"] for step in expect["adjacent vents"]["steps"] if step["event"].startswith("vent")]
    assert any(abs(one - other) in (1, 24) for one, other in zip(vents[::2], vents[1::2], strict=True))
    assert expect["match won"]["over"] and expect["round after the match"]["rule"] == "game-over"
    assert (expect["right touch"]["touched"]["right"], expect["wrong touch"]["touched"]["right"]) == (True, False)


def test_trampoline_reaches_its_rare_cases():
    vectors, expect = one_of_each("trampoline", trampoline.cases(Box(), {}))
    for title in vectors:
        if title.startswith("illegal: "):
            assert expect[title]["rule"] == title.removeprefix("illegal: ")
        if title.startswith("decided by "):
            assert expect[title]["decided_by"] == title.removeprefix("decided by ")
    for title in ("throw", "group", "centre", "full tiles", "other readings"):
        moves = [move for move in oracle.moves(vectors[title]) if move.split()[0] == expect[title]["jump"]]
        assert sorted(outcome["move"] for outcome in expect[title]["outcomes"]) == sorted(moves)
    both, after = vectors["two triples at once"], expect["two triples at once"]["position"]["pieces"]
    assert sum(oracle.has_triple(both, after, player["colour"]) for player in both["players"]) == 2
    assert expect["blocked ending"]["over"] and vectors["blocked ending"]["queues"]
    assert (expect["pass"]["jump"], expect["ambiguous move"]["rule"], expect["game"]["over"]) == (
        "pass",
        "ambiguous",
        True,
    )


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
def test_another_programs_wrong_answer_is_found(game):
    run(f"vectors {game} --seed 1 --count 2 --out v.jsonl")
    first, second = map(json.loads, Path("v.jsonl").read_text().splitlines())
    second["checks"][0]["expect"]["card" if game == "panic-lab" else "energy"] += 1
    result = run("verify - --json", stdin=f"{json.dumps(first)}\n{json.dumps(second)}\n").json
    assert [(check["line"], check["passed"]) for check in result["checks"]] == [(1, True), (2, False)]
