"""An answer names each reading that would change its verdict, and no other."""

from random import Random

import oracle
import pytest
from support import CROWDED, RULE_7, run

import ruleskit
from ruleskit.engine.trampoline.setup import random_game
from ruleskit.referee.trampoline import other_readings

PARK = "game: trampoline\n"
TWO_ON_B2 = PARK + "pieces: {b2: [green 2, red 3]}\nqueues: {1: [black 4]}\n"
REACH = "--ruling reach=diagonals"


def readings(command, text=""):
    return {each["name"]: each for each in run(f"{command} --json", stdin=text).json["depends_on"]}


def test_a_throw_that_only_our_reading_forbids_is_not_put_down_to_the_book():
    done = run("solve - --jump 1.1-b2 green-a1", stdin=TWO_ON_B2)
    assert done.code == 1 and "(rule 5)" not in done.said and "throws=choice" in done.said
    assert not any(name in done.out for name in ("reach", "groups", "transfer", "queue_force", "stacks", "tiles"))
    [(name, reading)] = readings("solve - --jump 1.1-b2 green-a1", TWO_ON_B2).items()
    [other] = reading["otherwise"]
    assert (name, reading["assumed"], other["value"], other["legal"]) == ("throws", "heaviest", "choice", True)


def test_a_throw_that_every_reading_forbids_is_the_books():
    said = run("solve - --jump 1.1-a2 red-a1", stdin=PARK + "pieces: {a2: [red 5]}\nqueues: {1: [black 4]}").said
    assert "(rule 5)" in said and "With" not in said


def test_a_reading_that_was_chosen_is_not_named():
    assert readings("solve - --jump 1.1-b2 green-a1 --ruling throws=heaviest", TWO_ON_B2) == {}


def test_reach_is_not_compared_with_the_reading_that_the_book_refutes():
    [near] = readings("solve - --jump 1-a1", TWO_ON_B2)["reach"]["otherwise"]
    assert near == {"value": "near-side", "energy": 5, "force": 2}


def test_two_readings_that_matter_only_together_are_both_named():
    # Blue 4 is the heaviest throw under either alone. Two green pieces go to two tiles only if they go apart.
    text = PARK + "pieces: {a2: [blue 4, green 1, green 2]}\nqueues: {1: [black 6]}"
    command = "solve - --jump 1-a2 green1-a1 green2-a3 --savings 1"
    found, said = readings(command, text), run(command, stdin=text).said
    assert {name: each["otherwise"][0]["with"] for name, each in found.items()} == {
        "throws": {"groups": "apart"},
        "groups": {"throws": "choice"},
    }
    assert "throws=choice" in said and "groups=apart" in said


@pytest.mark.parametrize("seed", range(6))
def test_the_readings_listed_are_those_that_the_oracle_finds_to_matter(seed):
    def verdict(document, jump):
        point, place, cell = jump.point, jump.place, str(jump).partition("-")[2]
        boards = oracle.moves(document, only=(str(point), place, cell)).values()
        return oracle.price(document, point, place, cell), {
            str(sorted(each for each in board.items() if each[1])) for board in boards
        }

    rng, others = Random(seed), {"throws": "choice", "groups": "apart", "transfer": "force", "queue_force": False}
    park = [park for _, park in random_game(rng, ruleskit.new("trampoline", seed=seed))][-2]
    document = run("replay - --json", stdin=ruleskit.dumps(park)).json["position"]
    open_text = str(document | {"rulings": {"reach": "diagonals"}})
    jumps = [jump for jump, _ in park.jumps()]
    for jump in rng.sample(jumps, min(len(jumps), 6)):
        under = {
            name: verdict(document | {"rulings": document["rulings"] | {name: others[name]}}, jump) for name in others
        }
        found = readings(f"solve - --jump {jump}", open_text)
        assert [name for name in found if "with" not in found[name]["otherwise"][0]] == [
            name for name in others if under[name] != verdict(document, jump)
        ]


def test_another_reading_with_too_many_outcomes_does_not_stop_the_answer():
    text = CROWDED.replace("blue 5, green 2, yellow 2, red 2, orange 2", "blue 1, blue 2, blue 3, blue 4, blue 5")
    command = f"solve - --jump 1-b2 {REACH}"
    assert readings(command, text)["groups"]["otherwise"] == [{"value": "apart"}]
    assert "too many outcomes to list" in run(command, stdin=text).said


def test_verify_compares_readings_only_for_a_check_that_asks(monkeypatch):
    claim = "checks: [{jump: 2.2-b4, expect: {depends_on: {some: {assumed: true, otherwise: [{value: %s}]}}}}]"
    assert [run("verify -", stdin=RULE_7 + claim % value).code for value in ("false", "true")] == [0, 1]
    monkeypatch.setattr(other_readings, "that_matter", None)
    assert run("verify").code == run("vectors trampoline --count 20").code == 0
