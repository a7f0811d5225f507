"""A failure says what is wrong, why, and how to mend it."""

import json
import re
from pathlib import Path
from random import Random

import pytest
import yaml
from support import PUBLISHERS_RING, ROOT, RULE_7, run

from ruleskit.schemas.reading.claims import RESULTS, claimable
from ruleskit.schemas.reading.schema import keys_within
from ruleskit.text.claim_words import SUBJECTS
from ruleskit.text.coverage import TOPICS

RING = f"game: panic-lab\nblack: anticlockwise\nring: {PUBLISHERS_RING}\n"
SUMS = "game: trampoline\n"
STRONGER = RULE_7.replace("black 5", "black 6").replace("savings: 2", "savings: 3")
MATCH = RING + "players: [Ava, Ben]\nrounds: [{dice: red black red striped tentacled, touches: [Ben 22, Ava 7]}]\n"
CODE = re.compile(r"null|true|false|None|\[|\{|\w_\w|vent-in|own-colour")


def told(position, check):
    done = run("verify - --json", stdin=f"{position}checks: [{{{check}}}]")
    assert done.code == 1
    return " ".join(done.json["checks"][0]["explanation"])


@pytest.mark.parametrize(
    ("position", "check", "parts"),
    [
        (
            STRONGER,
            "jump: 2-b2, expect: {outcomes: {some: {strikes: [{force: 6}, {force: 5}]}}}",
            [
                "strikes the centre as 5, but the rules give 4",
                "5 weight − 1 (one reading of rule 7)",
                "print 4 in place of 5",
                "make the blue 5 on b2 (yellow A) a 6",
                "the centre's force comes from the jump's force",
            ],
        ),
        (
            SUMS,
            "weight: 2, distance: 2, expect: {energy: 5}",
            ["energy as 5, but the rules give 4", "2 weight + 2 distance", "jumper weigh 3", "the distance 3"],
        ),
        (SUMS, "weight: 2, distance: 1, savings: 0, expect: {savings: 5, energy: 3}", ["start with 2 saved"]),
        (
            SUMS,
            "weight: 5, distance: 2, onto: [blue 2, blue 3], expect: {force: 4, thrown: [blue 2, blue 3]}",
            ["the group weighs 5", "make the blue 3 a 2 throughout"],
        ),
        (
            RULE_7,
            "expect: {owners: {c3: green}}",
            ["owner of the centre as green, but the rules give nobody", "rule 8", "green 2 on the centre a 3"],
        ),
        (RULE_7, "expect: {jumps: {every: {energy: 6}}}", ["To mend it, say that it is so only in some cases."]),
        (SUMS, "weight: 5, distance: 4, expect: {savings: 1}", ["as 1, but the rules give 0", "start with 4 saved"]),
        (SUMS, "weight: 5, distance: 2, onto: [blue 2, red 2], expect: {thrown: {count: 2}}", ["the sets of pieces"]),
        (RULE_7, "expect: {scores: {black: 6, green: 6}}", ["print 0 for the score of black; print 0 for the score"]),
        (RULE_7, "expect: {scores: {blue: 6}}", ["Blue is not among the players"]),
        (RULE_7, "jump: 2-b2, expect: {outcomes: {some: {move: 2-b2 blue-e1}}}", ["e1 is not next to b2"]),
        (RING, "dice: red black rst, expect: {steps: {some: {event: vanish}}}", ["has vanishing among the steps"]),
        (RING, "dice: red black rst, expect: {touched: {right: true}}", ["does not say which card"]),
        (RULE_7, "jump: 2-b2, expect: {legal: false}", ["illegal, but the rules allow it", "start with 1 saved"]),
        (RULE_7, "expect: {jumps: {some: {jump: 2.1-e1}}}", ["has 2.1-e1 among the legal jumps, but the rules do not"]),
        (RULE_7, "jump: 2-b2, expect: {outcomes: {count: 34}}", ["as 34, but the rules give 35"]),
        (RING, "dice: red black red striped tentacled, expect: {card: 22}", ["as 22, but the rules give 7", "vent"]),
        (
            RING,
            "dice: red black red striped tentacled, touched: 22, expect: {touched: {right: true}}",
            ["card 22 (red striped tentacled) is right, but", "black arrow to white arrow"],
        ),
        (MATCH, "expect: {tokens: {Ben: 1}}", ["tokens of Ben as 1, but the rules give 0", "a wrong card in 1"]),
    ],
)
def test_what_why_and_how(position, check, parts):
    said = told(position, check)
    assert [part for part in parts if part not in said] == [] and not CODE.search(said)


def test_a_refused_jump_leads_with_the_refusal():
    check = "jump: 2-b2, savings: 0, expect: {energy: 8, outcomes: {count: 35}}"
    said = told(RULE_7, check)
    assert said.startswith("The example makes a move that the rules forbid. The jump needs 5 weight")
    assert "start with 2 saved" in said and not CODE.search(said) and "nothing" not in said
    assert "expect: {legal: false, rule: energy}\n" in run("verify -", stdin=f"{RULE_7}checks: [{{{check}}}]").out


def test_figure_7s_misprint_is_found_with_the_erratum_taken_off():
    book = re.sub(r" +erratum:.*\n", "", (ROOT / "referee/rulebooks/panic-lab.yaml").read_text())
    done = run("verify -", stdin=book)
    assert "14 passed, 1 failed" in done.said
    assert "start with a purple striped tentacled amoeba, not a purple spotted tentacled one." in done.said


def test_a_change_that_would_break_another_example_is_not_offered():
    checks = "checks: [{expect: {owners: {c3: green}}}, {expect: {position: {pieces: {c3: {some: green 2}}}}}]"
    said = run("verify -", stdin=RULE_7 + checks).said
    assert "make the green 2" not in said and "print" in said


def test_a_change_that_the_mover_cannot_pay_for_is_not_offered():
    assert "weigh" not in told(SUMS, "weight: 4, distance: 2, savings: 0, expect: {energy: 7}").partition("To mend")[2]


def test_every_key_that_can_be_claimed_has_its_words():
    keys = {key for game in RESULTS for asked in RESULTS[game] for key in keys_within(claimable(game, asked))}
    of_a_file = {"$schema", "warnings", "game", "format", "title", "source", "moves", "guessed", "puzzle", "checks"}
    within_those = keys_within(claimable("trampoline", "")["properties"]["position"]["properties"]["checks"])
    named = {key.rpartition(".")[2] for key in SUBJECTS} | TOPICS.keys()
    assert keys - named - of_a_file - within_those == {"id", "kind", "lesson", "level", "themes", "effort"}


def spoilt(claim, rng):
    """The claim with one value, or the length of one list, made wrong."""
    if isinstance(claim, dict) and claim:
        key = rng.choice(sorted(claim))
        return claim | {key: spoilt(claim[key], rng)}
    if isinstance(claim, list) and claim:
        at = rng.randrange(len(claim))
        wrong = spoilt(claim[at], rng) if isinstance(claim[at], dict) else None
        shapes = [claim[:at] + claim[at + 1 :], {"count": len(claim) + 1}]
        return rng.choice(
            [[*claim[:at], wrong, *claim[at + 1 :]], {"some": wrong}, {"every": wrong}, *shapes] if wrong else shapes
        )
    if isinstance(claim, int):
        return not claim if isinstance(claim, bool) else claim + 1
    return None if claim else claim


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_any_wrong_claim_is_told_in_words_and_its_line_to_paste_passes(game):
    rng, vectors = Random(1), run(f"vectors {game} --count 90 --seed 2 --json").json["vectors"]
    for vector in vectors:
        vector["checks"][0]["expect"] = spoilt(vector["checks"][0]["expect"], rng)
    Path("wrong.jsonl").write_text("\n".join(map(json.dumps, vectors)))
    checks = run("verify wrong.jsonl --json").json["checks"]
    assert sum(not check["passed"] for check in checks) > 60
    for vector, check in zip(vectors, checks, strict=True):
        assert check["passed"] or not CODE.search(" ".join(check["explanation"]))
        vector["checks"][0]["expect"] = check.get("would_pass", vector["checks"][0]["expect"])
    assert run("verify - --json", stdin="\n".join(map(json.dumps, vectors))).json["failed"] == 0
    assert not re.search("The example|To mend", run("verify wrong.jsonl --lang fa").out)


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_line_to_paste_is_whole_and_is_yaml(lang):
    pieces = "{b2: [black 5], c3: [blue 5], d2: [green 2], d3: [yellow 3]}"
    check = f"{{jump: 2-b2 blue-c3 / green-d2 yellow-d3, expect: {{outcomes: [{{pieces: {pieces}}}]}}}}"
    [line] = re.findall("expect:.*", run(f"verify - --lang {lang}", stdin=f"{RULE_7}checks: [{check}]").out)
    assert yaml.safe_load(line) == {"expect": yaml.safe_load(check.replace("yellow 3", "yellow 2"))["expect"]}


@pytest.mark.parametrize(
    ("claim", "holds"),
    [
        ("[blue 2, red 2]", True),
        ("[[blue 2, red 2]]", True),
        ("{blue: 2, red: 2}", True),
        ("[{count: 2}]", True),
        ("{some: [red 2, blue 2]}", True),
        ("[[blue 2], [red 2]]", False),
        ("[blue 2]", False),
    ],
)
def test_a_flat_list_of_thrown_pieces_is_one_set(claim, holds):
    check = f"{{weight: 4, distance: 3, onto: [blue 2, red 2], expect: {{thrown: {claim}}}}}"
    assert run("verify -", stdin=f"{SUMS}checks: [{check}]").code == (not holds)


def test_one_failing_example_does_not_block_coverage_of_the_rest():
    book = (ROOT / "referee/rulebooks/trampoline.yaml").read_text()
    sound, spoilt = (
        run("verify - --coverage --json", stdin=text).json["coverage"]
        for text in (book, book.replace("{energy: 4, savings: 2}", "{energy: 5, savings: 2}"))
    )
    assert [each["fits"] for each in spoilt] == [each["fits"] for each in sound]
    assert {each["set_aside"] for each in spoilt} == {1} and spoilt[0]["fits"] == [6]
