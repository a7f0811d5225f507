from pathlib import Path

import pytest
from support import RULE_7, run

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
    assert "erratum  as printed" in run("verify").out


def test_they_can_fail():
    assert run("verify --ruling black=anticlockwise --json").json["failed"] > 5


def test_a_box_does_not_apply_to_them():
    Path("box.yaml").write_text("black: anticlockwise")
    assert run("verify --box box.yaml").code == 0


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
    assert "a.yaml:11" in done.said and "force: expected 4, but it is 5" in done.said


def test_an_erratum_shows_what_is_so_and_why():
    done = run(
        "verify -", stdin=RULE_7 + "checks: [{jump: 2-b2, savings: 0, expect: {energy: 8}, erratum: Misprinted.}]"
    )
    assert "energy: expected 8, but it is null" in done.said and "The jump is illegal. The jump needs" in done.said


def test_a_run_with_no_checks_is_an_error():
    assert run("verify -", stdin=RULE_7).code == 2
