"""Valid YAML means what it says: free text and names are never changed."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import assume, given
from hypothesis import strategies as st
from support import EXAMPLES, RULE_7, run

import ruleskit

# Whatever the reader puts right elsewhere in a file.
SLIPS = ["«پرش»،", "10:30", "“Ace”", "“a: b”", '"x"', "'", "\t", "\xa0", "\u200f", "\u200b", "– ", "* ", "-x", "> "]
SLIPS += ["```", "a:[1]", "{a:", "}", "{", "، ", ": ", " #", "\xa0#", "\\ud83d\\ude00", "😀", "ring:", "\u2028"]
WORDS = st.sampled_from([*SLIPS, " ", " ", "\n", "\n", "\n\n", "  "]) | st.text(max_size=4)
TEXTS = st.lists(WORDS, min_size=1, max_size=12).map("".join).filter(bool)
NAMES = st.tuples(TEXTS, st.sampled_from("aآ”")).map(lambda parts: "A" + "".join(parts))
STYLES = st.fixed_dictionaries(
    {
        "default_style": st.sampled_from([None, None, None, "'", '"', "|", ">"]),
        "default_flow_style": st.sampled_from([False, False, True, None]),
        "allow_unicode": st.sampled_from([True, True, False]),
        "canonical": st.sampled_from([False] * 7 + [True]),
        "width": st.sampled_from([8, 20, 80]),
        "indent": st.sampled_from([2, 4]),
        "sort_keys": st.booleans(),
    }
)
SUM = {"weight": 2, "distance": 1, "expect": {"energy": 3}}


def shown(document, style):
    text = yaml.dump(document, **style)
    assume(yaml.safe_load(text) == document)  # PyYAML itself loses a few odd line breaks
    done = run("show - --json", stdin=text)
    assert done.code == 0, (text, done.err)
    return done.json


@given(TEXTS, TEXTS, NAMES, STYLES)
@pytest.mark.slow
def test_any_text_in_any_style_comes_back_the_same(title, quote, name, style):
    check = SUM | {"title": quote, "where": title, "quote": quote, "erratum": title}
    players = [{"colour": "red", "name": name}, {"colour": "blue"}]
    read = shown({"game": "trampoline", "title": title, "source": quote, "players": players, "checks": [check]}, style)
    assert (read["title"], read["source"], read["players"][0]["name"], read["checks"]) == (title, quote, name, [check])


@given(NAMES, STYLES)
@pytest.mark.slow
def test_any_name_in_a_match_comes_back_the_same_and_survives_saving(name, style):
    assume("-" not in name.split())  # alone at the start of a line, it is refused as a dash indented too far
    rounds = [{"dice": "red clockwise red striped tentacled", "touches": [{name: 2}, "Ben 2"]}]
    match = {"game": "panic-lab", "ring": ["lab red", "rst"], "players": ["Ben", name], "rounds": rounds}
    saved = shown(match, style | {"default_style": style["default_style"] or "'"})
    assert shown(match | {"rounds": []}, style)["players"] == saved["players"] == ["Ben", name]
    assert run("replay - --json", stdin=json.dumps(saved)).json["tokens"] == {"Ben": 0, name: 1}


@pytest.mark.parametrize("slip", ["", "referee:\t1\n", "\u200freferee:1\n"], ids=["valid", "a tab", "a mark"])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('>-\n      It says:\n      "Pay"\n      "Throw"', 'It says: "Pay" "Throw"'),
        ("|\n      * one\n      two:[2]\n\n      \tthree", "* one\ntwo:[2]\n\n\tthree\n"),
        ("We stopped at\n      10:30 that night.", "We stopped at 10:30 that night."),
        ("\n      – «پرش»، سپس\xa0نیرو", "– «پرش»، سپس\xa0نیرو"),
        ("“Jump”, it says", "“Jump”, it says"),
        ("“Rule 5: force”", "“Rule 5: force”"),
        ("\u200fسلام،", "\u200fسلام،"),
    ],
)
def test_a_slip_elsewhere_in_the_file_changes_no_free_text(slip, typed, meant):
    text = (
        f"game: trampoline\n{slip}checks:\n  - quote: {typed}\n    weight: 2\n    distance: 1\n    expect: {{force: 0}}"
    )
    assert run("verify - --json", stdin=text).json["checks"][0]["quote"] == meant


@pytest.mark.parametrize(
    ("players", "touches", "winner"),
    [
        ("\n  - Ava “Ace”\n  - Ben", "\n    Ava “Ace”: 2", "Ava “Ace”"),
        ("[آوا، نیما]", "[نیما ۲، آوا ۲]", "نیما"),
        ("[آوا، دوم, Ben]", "[آوا، دوم 2]", "آوا، دوم"),
        ("\n  – آوا، دوم\n  – Ben", "{Ben: 1، 'آوا، دوم': 2}", "آوا، دوم"),
        ("\n  - 10:30\n  - Ben", "\n    10:30: 2", "10:30"),
        ("[“Ava”, “Ben”]", "[“Ben 2”, “Ava 2”]", "“Ben”"),
    ],
)
def test_names_as_people_type_them(players, touches, winner):
    text = f"game: panic-lab\nring: Lr rst\nplayers: {players}\nrounds:\n- dice: red cw rst\n  touches: {touches}"
    tokens = run("replay - --json", stdin=text).json["tokens"]
    assert len(tokens) == 2 and tokens[winner] == 1


def test_a_colon_with_no_space_after_a_dash():
    typed = RULE_7.replace("{colour: green, savings: 0}", "colour:green\n    savings:0") + "stacks:\n  - red:[3, 2]"
    assert ruleskit.loads(typed) == ruleskit.loads(RULE_7 + "stacks: {red: [3, 2]}")
    match = "game: panic-lab\nring: Lr rst\nplayers: [A, B]\nrounds:\n- dice:red clockwise rst\n  touches:[B 2, A 2]"
    assert run("replay - --json", stdin=match).json["tokens"] == {"A": 0, "B": 1}


@pytest.mark.parametrize("name", ["saved.yaml", "saved.json"])
def test_sorting_the_keys_of_a_saved_file_changes_nothing(name):
    def sort():
        Path(name).write_text(yaml.dump(yaml.safe_load(Path(name).read_text()), sort_keys=True))

    run(f"solve {EXAMPLES}/match.yaml --out {name}")
    assert yaml.safe_load(Path(name).read_text())["rounds"][2]["touches"] == ["Ben 6", "Ava 6"]
    sort()
    assert run("replay --json", name).json["tokens"] == {"Ava": 1, "Ben": 1}
    run(f"new trampoline --seed 1 --out {name} --overwrite")
    sort()
    assert [colour for colour, _ in ruleskit.load(name).round.stacks][3:] == ["yellow", "red", "orange"]


def test_results_and_vectors_keep_their_mappings():
    assert list(run("replay --json", EXAMPLES / "game.yaml").json["position"]["stacks"]) == ["red", "blue"]
    assert "black" in run("vectors trampoline --count 1 --seed 1 --json").json["vectors"][0]["stacks"]
    assert run("show --json", EXAMPLES / "game.yaml").json["stacks"][0].keys() == {"red"}
