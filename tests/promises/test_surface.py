"""What a program may rely on. Add to these lists; never take from them."""

import inspect
import re

import pytest
from support import RULE_7, ring, run

import ruleskit
from ruleskit.schemas.published import published

NAMES = "AmbiguousMove Chase Game IllegalMove InvalidInput Move Park Ring Undecided View __version__ "
NAMES += "bot_move chase dumps load loads new picture play wins Answer Mark Puzzle Verification generate solve verify"
ARGUMENTS = {
    "load": "path, *pick=None",
    "loads": "text, *pick=None",
    "dumps": "position",
    "chase": "ring, dice",
    "play": "park, move",
    "new": "game, players=None, seed=None, *box=None, *rulings=None, *house_rules=None",
    "picture": "thing, *lang=en",
    "Game": "start",
    "bot_move": "view, level=2, seed=0",
    "wins": "park, turns=1, *seconds=inf",
    "generate": "game, *kind=None, *level=None, *theme=None, *count=10, *seed=None, *box=None, *ruling=None, *lang=en",
}
SHARED = "--box --ruling --lang"
CHOICE = "--kind --level --theme --count --seed --overwrite"
SUMS = "--weight --distance --ahead --onto"
FLAGS = {
    "solve panic-lab": "--dice --touched --all --ring --pick --json",
    "solve trampoline": f"--jump --savings --out --overwrite --win-in --seconds {SUMS} --pick --json --board",
    "replay": "--pick --json",
    "show": "--dice --jump --savings --out --overwrite --pick --json",
    "new": "--players --seed --out --overwrite --json",
    "validate": "--json --strict --only-ours",
    "verify": "--program --seconds --json --coverage --out --paper --title --strict --only-ours",
    "generate": f"{CHOICE} --out --key --paper --title --workers --json --course --lesson --style --solutions --pick",
    "practice": f"{CHOICE} --mistakes --course --lesson",
    "play": "--players --level --seat --seed --out --overwrite --pick --bot",
    "arena": "--games --seed --seconds --out --overwrite --workers --json",
    "review": "--seconds --out --overwrite --pick --json",
    "study": "--players --level --games --against --seed --out --overwrite --workers --json",
    "rulings": "--games --seed --workers --json",
    "vectors": "--count --seed --out --overwrite --json",
    "schema": "--json --out",
    "serve": "--port --host --lan --url --data --max-tables --rate --json --open --forget-after",
    "classes": "--data --new-key --json",
}
# The suite holds every result that it sees to these schemas, required keys included.
KEYS = {
    "chase": "dice outcome card mutations steps event wanted touched right reason missing cases black",
    "odds": "rolls dice outcome card mutations odds",
    "match": "legal tokens over winners",
    "position": "owners scores over winners leaders decided_by jumps jump energy force savings outcomes",
    "jump": "legal jump energy force savings outcomes move strikes tile thrown pieces winners savings_needed",
    "illegal": "legal at rule reason",
    "sums": "legal energy force savings thrown rule reason",
    "wins": "wins jump move pieces complete",
    "game": "legal position owners scores over winners",
    "verify": "passed failed checks file line title erratum differences at expected got holds_if explanation "
    "would_pass passed_over coverage fits set_aside",
    "review": "moves at move verdict better more turning_point complete",
    "match_review": "wrong_touches at player card answer mistake reason mistakes",
    "study": "seed level studies rulings games seats wins share low high moves median p90 endings triple shared "
    "name skill early_leader_loses choices throws centre players",
    "ring_study": "seed studies name games steps median p90 outcomes found vanished lost decided_by vents rooms "
    "rounds skill players unfinished level",
    "arena": "seed games bots name wins share low high faults slowest wins_by_forfeit complete",
    "validate": "valid errors warnings file line column message passed_over",
    "errors": "errors file line column message",
    "puzzles": "seed puzzles",
    "vectors": "seed vectors",
    "rulings": "seed games positions rulings ruling question settled "
    "readings reading meaning holds fails random differs bots example",
}


def test_the_public_names():
    assert set(ruleskit.__all__) == set(NAMES.split())
    assert all(getattr(ruleskit, name) for name in ruleskit.__all__)


@pytest.mark.parametrize("name", ARGUMENTS)
def test_the_functions_arguments(name):
    """A star marks one that is given by name alone. Later ones must be optional."""
    promised, parameters = ARGUMENTS[name].split(", "), inspect.signature(getattr(ruleskit, name)).parameters.values()
    written = [
        "*" * (each.kind == each.KEYWORD_ONLY) + each.name + ("" if each.default is each.empty else f"={each.default}")
        for each in parameters
    ]
    assert written[: len(promised)] == promised
    assert all("=" in later for later in written[len(promised) :])


def test_the_documented_members():
    found = ruleskit.chase(ring("Lr rst"), "red black rst")
    with pytest.raises(ruleskit.InvalidInput) as caught:
        ruleskit.loads("game: chess")
    members = [
        (ruleskit.loads(RULE_7), "moves owners scores winners over mover graph"),
        (ring("Lr"), "graph"),
        (ruleskit.solve(weight=2, distance=1), "json yes"),
        (ruleskit.verify("panic-lab"), "json save"),
        (ruleskit.generate("panic-lab", count=1)[0], "question answer hints explanation kind level position json mark"),
        (found, "outcome card mutations steps"),
        (found.steps[0], "card event wanted"),
        (caught.value.errors[0], "file line column message"),
    ]
    assert [name for thing, names in members for name in names.split() if not hasattr(thing, name)] == []


def test_the_wrong_games_position_is_a_clear_error():
    with pytest.raises(ruleskit.InvalidInput, match="a Ring is needed"):
        ruleskit.chase(ruleskit.loads(RULE_7), "red black rst")


@pytest.mark.parametrize("name", FLAGS)
def test_the_commands_and_flags(name):
    options, _, example = run(f"{name} --help").out.partition("Example")
    listed = re.findall(r"^  (?:-h, )?(--[a-z-]+)", options + example, flags=re.MULTILINE)
    assert set(listed) >= set(f"{FLAGS[name]} {'--lang' if name in ('schema', 'classes') else SHARED} --help".split())
    assert f"ruleskit {name}" in example


def keys_in(schema):
    for key, inner in schema.get("properties", {}).items():
        yield key
        yield from keys_in(inner.get("items", inner))


@pytest.mark.parametrize("name", KEYS)
def test_the_json_keys(name):
    assert set(keys_in(published("results")["$defs"][name])) >= set(KEYS[name].split())
