import json

import oracle
import pytest
from support import RULE_7, run


@pytest.mark.slow
def test_the_book_rules_out_one_reach_and_each_example_tells_two_readings_apart():
    result = run("rulings --games 4 --json").json
    readings = {
        (ruling["ruling"], each["reading"]): each for ruling in result["rulings"] for each in ruling["readings"]
    }
    assert [name for name, each in readings.items() if each["fails"]] == [("reach", "across")]
    assert not any(ruling["settled"] for ruling in result["rulings"])
    examples = [each["example"] for each in readings.values() if each["random"]]
    assert len(examples) == 6 and all(
        0 < each["random"]["differs"] <= result["positions"] for each in readings.values() if each["example"]
    )
    for example in examples:
        assert run("verify -", stdin=json.dumps(example)).code == 0
        assert sum(map(len, [*example["pieces"].values(), *example["queues"].values()])) <= 10
        one, other = (example | {"rulings": example["rulings"] | check["ruling"]} for check in example["checks"])
        jump, cell = example["checks"][0]["jump"].split("-")
        prices = [oracle.price(each, *map(int, jump.split(".")), cell) for each in (one, other)]
        assert prices[0] != prices[1] or list(oracle.moves(one).values()) != list(oracle.moves(other).values())


def test_a_files_checks_can_settle_a_ruling():
    done = run("rulings - --games 1", stdin=RULE_7 + "checks: [{jump: 2.2-b2, expect: {force: 3}}]")
    assert "The checks settle it: queue_force=false." in done.said
    assert "No reading fits all the checks." in done.said  # for the others, which keep our queue_force
