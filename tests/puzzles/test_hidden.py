"""Face-down cards, proved by the oracle from the written document alone."""

import json
from collections import Counter
from functools import cache
from itertools import permutations
from pathlib import Path

import oracle
import pytest
import yaml
from support import run

import ruleskit
from ruleskit.engine.panic_lab.cards import DECK, card_name


@cache
def made(level, count=8):
    return run(f"generate panic-lab --kind hidden --level {level} --count {count} --seed 3 --json").json["puzzles"]


def fitting(puzzle, checks):
    places = puzzle["puzzle"]["hidden"]
    for cards in permutations(puzzle["ring"][place - 1] for place in places):
        laid = dict(zip(places, cards, strict=True))
        other = puzzle | {"ring": [laid.get(at, card) for at, card in enumerate(puzzle["ring"], 1)]}
        if all(oracle.chase(other, check["dice"])[0] == check["expect"]["card"] for check in checks):
            yield laid


@pytest.mark.parametrize("level", range(1, 6))
@pytest.mark.slow
def test_one_placing_fits_no_clue_is_spare_and_none_needs_a_guess(level):
    assert run("verify -", stdin="\n".join(map(json.dumps, made(level)))).code == 0
    for puzzle in made(level):
        checks, places = puzzle["checks"], puzzle["puzzle"]["hidden"]
        assert 2 <= len(places) <= 6 and len(checks) >= min(level, 3)
        [truth] = fitting(puzzle, checks)
        assert all(len(list(fitting(puzzle, [each for each in checks if each != spare]))) > 1 for spare in checks)
        known, by_clue = {}, [list(fitting(puzzle, [check])) for check in checks]
        for placings in by_clue * len(places):
            left = [each for each in placings if known.items() <= each.items()]
            known = {place: truth[place] for place in places if all(each[place] == truth[place] for each in left)}
        assert known == truth


@pytest.mark.parametrize("level", range(2, 6))
@pytest.mark.slow
def test_no_rule_of_thumb_finds_them(level):
    right = Counter()
    for puzzle in made(level, 20):
        places = puzzle["puzzle"]["hidden"]
        truth = [puzzle["ring"][place - 1] for place in places]
        copied = {each["expect"]["card"]: f"amoeba {each['dice'].split(maxsplit=2)[2]}" for each in puzzle["checks"]}
        named = [copied.get(place) for place in places]
        right["copy the dice"] += named.count(None) <= 1 and all(
            each in (None, card) for each, card in zip(named, truth, strict=True)
        )
        right["in the order shown"] += truth == sorted(truth, key=[card_name(card) for card in DECK].index)
    assert max(right.values()) <= 12, right


def test_it_is_answered_by_letters_or_names_and_a_wrong_placing_is_shown_its_clue():
    [puzzle] = ruleskit.generate("panic-lab", kind="hidden", level=3, count=1, seed=3)
    places, letters = puzzle.json["puzzle"]["hidden"], puzzle.answer.split()
    cards = [puzzle.json["ring"][place - 1] for place in places]
    numbered = [f"{place}: {card}" for place, card in zip(places, cards, strict=True)]
    for typed in ("".join(letters).lower(), "، ".join(letters), ", ".join(cards), ", ".join(reversed(numbered))):
        assert puzzle.mark(typed).right
    assert "clue" in puzzle.mark(" ".join(letters[::-1])).why
    for typed in ("A A B C", "A B", "99 A", ""):
        with pytest.raises(ruleskit.InvalidInput):
            puzzle.mark(typed)
    assert str(puzzle).count("face down ?") == 4 and "Clue 3:" in str(puzzle)
    assert "fits only if" in puzzle.hints[1] and puzzle.explanation.count("fits only if") == 3


@pytest.mark.parametrize("change", [{"hidden": [1]}, {"hidden": [2, 2]}, {"hidden": [2, 99]}, {"hidden": []}, None])
def test_a_file_that_is_no_such_puzzle_is_refused(change):
    [puzzle] = made(3, 1)
    spoilt = {"puzzle": puzzle["puzzle"] | change} if change else {"checks": puzzle["checks"][1:]}
    Path("set.yaml").write_text(yaml.dump(puzzle | spoilt))
    assert "this is no hidden puzzle" in run("generate set.yaml").err
