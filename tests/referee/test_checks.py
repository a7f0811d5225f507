import json
from pathlib import Path

import pytest
import yaml
from support import EXAMPLES, PUBLISHERS_RING, ROOT, RULE_7, run

from ruleskit.referee.matching import differences


def passes(check, text=RULE_7):
    done = run("verify - --json", stdin=f"{text}checks: [{check}]")
    assert done.code == done.json["failed"]
    return bool(done.json["passed"])


def test_the_rulebooks_examples_hold_with_one_erratum():
    done = run("verify --json")
    assert (done.code, done.json["failed"], done.err) == (0, 0, "")
    assert done.json["passed"] >= 30
    assert [check["title"][:19] for check in done.json["checks"] if check["erratum"]] == ["Panic Lab, figure 7"]
    assert (done.json["passed"], done.json["errata"]) == (len(done.json["checks"]), 1)
    *passes, errata, total = run("verify").out.split("\n\n")
    assert "erratum  as printed" in errata and "erratum" not in "".join(passes)
    assert total.startswith("39 passed, 0 failed, and 1 is an erratum.")


def test_they_can_fail():
    assert run("verify --ruling black=anticlockwise --json").json["failed"] > 5


def test_a_box_does_not_apply_to_them():
    Path("box.yaml").write_text("black: anticlockwise")
    done = run("verify --box box.yaml")
    assert done.code == 0 and "ignore your box" in done.err


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        ("{jump: 2-b2, expect: {energy: 8, force: 5}}", True),
        ("{jump: 2-b2, expect: {energy: 8, force: 4}}", False),
        ("{jump: 2-b2, savings: 0, expect: {legal: no, rule: energy}}", True),
        ("{jump: 2.2-b2, ruling: {queue_force: false}, expect: {force: 3}}", True),
        ("{jump: 2-b2, expect: {outcomes: {count: 35}}}", True),
        ("{jump: 2-b2, expect: {outcomes: {count: 34}}}", False),
        ("{jump: 2-b2, expect: {outcomes: {some: {strikes: [{force: 5}, {force: 4}]}}}}", True),
        ("{jump: 2-b2, expect: {outcomes: {some: {strikes: [{force: 4}, {force: 5}]}}}}", False),
        ("{jump: 2-b2, expect: {outcomes: {every: {strikes: {count: 2}}}}}", False),
        ("{jump: 2-b2, expect: {outcomes: {some: {move: 2-b2 blue-c3 / yellow-c4 green-d2}}}}", True),
        ("{jump: 2-b2 blue-a1, expect: {outcomes: [{pieces: {white: [Yellow2, green 2], b3: [], e1: null}}]}}", True),
        ("{jump: 2-b2 blue-a1, expect: {outcomes: [{pieces: {white: [yellow 2]}}]}}", False),
        ("{win-in: 1, expect: {wins: {every: {jump: 2-b2}}}}", False),
        ("{win-in: 1, expect: {wins: []}}", True),
        ("{expect: {owners: {b2: blue, c3: null}, legal: true, position: {turn: black}}}", True),
        ("{expect: {owners: {b2: null}}}", False),
        ("{expect: {owners: {centre: nobody}}}", True),
        ("{expect: {position: {queues: {2: [red 3, black 5]}}}}", False),
        ("{expect: {owners: {b2: green}}, erratum: Misprinted.}", True),
        ("{expect: {owners: {b2: blue}}, erratum: Misprinted.}", False),
    ],
)
def test_claims(check, holds):
    assert passes(check) == holds


def test_a_claim_is_about_the_position_after_the_moves():
    assert passes("{expect: {owners: {a1: blue}}}", RULE_7 + "moves: [2-b2 blue-a1]\n")
    assert passes("{expect: {legal: false, at: 1, rule: ambiguous}}", RULE_7 + "moves: [2-b2]\n")


def test_each_partial_claim_needs_an_item_of_its_own():
    got = {"list": [{"a": 1, "b": 1}, {"a": 1, "b": 2}]}
    assert not list(differences({"list": [{"a": 1}, {"b": 1}]}, got))
    assert list(differences({"list": [{"b": 1}, {"b": 1}]}, got))


def test_a_failure_says_where_and_what():
    Path("set").mkdir()
    Path("set/a.yaml").write_text(RULE_7 + "checks:\n- {jump: 2-b2, expect: {force: 4}}")
    done = run("verify set")
    assert done.code == 1
    assert "a.yaml:12" in done.said and "force as 4, but the rules give 5" in done.said


def test_an_erratum_shows_what_is_so_and_why():
    done = run(
        "verify -", stdin=RULE_7 + "checks: [{jump: 2-b2, savings: 0, expect: {energy: 8}, erratum: Misprinted.}]"
    )
    assert "Misprinted. The example makes a move that the rules forbid. The jump needs" in done.said


def test_a_run_with_no_checks_is_an_error():
    assert run("verify -", stdin=RULE_7).code == 2


@pytest.mark.parametrize(
    ("question", "claim", "says"),
    [
        (
            "jump: 2-b2",
            "outcomes: {some: {move: 2.1-b2 blue-c3 / green-d2 yellow-d3, strikes: [{force: 5}, {force: 3}]}}",
            "strikes the centre as 3, but the rules give 4",
        ),
        (
            "jump: 2-b2 blue-c3 / green-d2 yellow-d3",
            "outcomes: [{pieces: {b2: [black 5], c3: [blue 5], d2: [green 2], d3: [yellow 3]}}]",
            "pieces on d3 (brown F) as yellow 3, but the rules give yellow 2",
        ),
        (
            "jump: 2-b2 blue-c3 / green-d2 yellow-d3",
            "outcomes: {every: {strikes: [{force: 5}]}}",
            "counts the tiles that are struck as 1, but the rules give 2",
        ),
    ],
)
def test_a_failure_shows_the_very_part_that_differs(question, claim, says):
    done = run("verify -", stdin=RULE_7 + f"checks: [{{{question}, expect: {{{claim}}}}}]")
    assert done.code == 1 and says in done.said and "…" not in done.out and "expected" not in done.out


def test_one_wrong_roll_among_48_is_found():
    ring_text = (EXAMPLES / "ring.yaml").read_text()
    rolls = run("solve - --all --json", stdin=ring_text).json["rolls"]
    rolls[40]["mutations"] = 9
    done = run("verify -", stdin=ring_text + "checks: " + json.dumps([{"all": True, "expect": {"rolls": rolls}}]))
    assert (
        "(for blue lab, white arrow, red striped tentacled) as 9" in done.said and done.said.count("The example") == 1
    )


def test_figures_4_5_and_7_are_verified_on_the_publishers_ring():
    book = list(yaml.safe_load_all((ROOT / "referee/rulebooks/panic-lab.yaml").read_bytes()))
    cards = {
        check["dice"]: check["expect"].get("card")
        for page in book
        if page["ring"] == PUBLISHERS_RING
        for check in page["checks"]
        if "card" in check["expect"]
    }
    assert list(cards.values()) == [6, 7, 4]
