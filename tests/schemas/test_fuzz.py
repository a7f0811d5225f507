"""Any input ends in an answer or in our own error. `make fuzz` runs these for much longer."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES, RULE_7, run

from ruleskit.schemas.reading.schema import stored
from ruleskit.schemas.reading.words import spellings

pytestmark = pytest.mark.slow

SAMPLES = [path.read_text("utf-8") for path in sorted(EXAMPLES.iterdir()) if path.suffix != ".py"]
KEYS = sorted(
    {
        key
        for name in ("panic-lab", "trampoline")
        for key in (*stored(name)["properties"], *stored(name)["$defs"]["check"]["properties"])
    }
    | {key for result in stored("results")["$defs"].values() for key in result.get("properties", ())}
    | {"some", "every", "count", "colour", "name", "touches", "reach", "kind", "level", "b2", "1"}
)
SIGNS = [
    *"-./=:,;[]{}&*!|>'\"#?~\\\n\t ،“”\u200c\u200f²½ⅷß",
    "0",
    "1",
    "2",
    "5",
    "۲",
    "99",
    "9" * 30,
    "b2",
    "c3",
    "A",
    "rst",
    "Lr",
    "v",
    "---\n",
]

word = st.sampled_from(sorted(spellings())) | st.sampled_from(SIGNS) | st.sampled_from(KEYS) | st.text(max_size=3)
phrase = st.lists(st.tuples(word, st.sampled_from(["", " ", " "])).map("".join), max_size=7).map("".join)
likely = st.sampled_from(
    ["red", "blue 5", "2-b2", "pass", "red black rst", "Lr rst v", "b2", "true", "2", "chase", "win", ""]
)
value = st.recursive(
    likely | phrase | st.none() | st.integers(-1, 7),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(KEYS) | likely, inner, max_size=3),
    max_leaves=8,
)


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(word | st.just("")) + text[at + draw(st.integers(0, 8)) :]
    return text


def ends_well(command, *more, stdin):
    done = run(command, *more, stdin=stdin)
    assert done.code in (0, 1, 2)
    assert done.code != 2 or "error: " in done.err
    assert "\x1b" not in done.out + done.err


@given(st.binary(max_size=60) | phrase)
def test_bytes(data):
    ends_well("validate - --json", stdin=data)


@given(
    damaged(),
    st.sampled_from(["validate -", "replay -", "show -", "solve trampoline -", "solve panic-lab - --all", "verify -"]),
)
def test_damaged_examples(text, command):
    ends_well(command, stdin=text)


@given(st.sampled_from(["panic-lab", "trampoline"]), st.dictionaries(st.sampled_from(KEYS), value, max_size=2))
def test_any_value_under_any_key(game, entries):
    start = {"ring": "Lr rst", "players": ["A", "B"]} if game == "panic-lab" else {"players": ["red", "blue"]}
    ends_well("replay -", stdin=json.dumps({"game": game} | start | entries))


@given(phrase)
def test_dice(typed):
    ends_well("solve panic-lab", f"--dice={typed}", stdin="")


@given(st.sampled_from(["", "2-b2 ", "2.1-b2 blue-c3 / "]), phrase)
def test_moves(start, typed):
    ends_well("solve trampoline -", f"--jump={start}{typed}", stdin=RULE_7)


@given(
    st.sampled_from([{}, {"jump": "2-b2"}, {"win-in": 1}, {"weight": 4, "distance": 2}]), st.sampled_from(KEYS), value
)
def test_claims(question, key, claim):
    ends_well("verify -", stdin=f"{RULE_7}checks: {json.dumps([question | {'expect': {key: claim}}])}")


@given(st.sampled_from(["chase", "backtrack", "cost", "throw", "score", "win"]), st.lists(phrase, max_size=3))
def test_answers_to_puzzles(kind, typed):
    game = "panic-lab" if kind in ("chase", "backtrack") else "trampoline"
    assert run(f"practice {game} --kind {kind} --level 3 --count 1 --seed 1", stdin="\n".join(typed)).code == 0
