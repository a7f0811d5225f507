"""Every way of typing a position gives the same position."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from support import EXAMPLES, RULE_7, ring, run

import ruleskit
from ruleskit.engine.panic_lab.cards import Amoeba, Lab, Room, Vent
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.schemas.reading.words import squash

CARDS = (
    Lab("blue"),
    Amoeba("red", "striped", "tentacled"),
    Vent(),
    Room("shape"),
    Amoeba("purple", "spotted", "crawler"),
)

SAVED_AS = {
    "crlf and a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "windows-1256": lambda text: text.replace("ی", "ي").encode("cp1256", "ignore"),
    "tabs": lambda text: text.replace("  ", "\t").replace(": ", ":\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "direction marks": lambda text: text.replace("\n", "\u200f\n\u200e").replace(": ", ":\u200f ").encode(),
    "dashes": lambda text: text.replace("- ", "– ").encode(),
    "capitals": lambda text: re.sub(
        "Ava|Ben|[a-z]", lambda found: found[0] if found[0][1:] else found[0].upper(), text
    ).encode(),
    "persian digits and commas": lambda text: text.translate(str.maketrans("0123456789,", "۰۱۲۳۴۵۶۷۸۹،")).encode(),
    "pasted from a chat": lambda text: f"```yaml\n{text}```\n".encode(),
    "trailing blanks": lambda text: (text.replace("\n", " \n\n") + "\x1a").encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("name", ["ring.yaml", "ring.fa.txt", "park.yaml", "game.yaml", "match.yaml", "win.yaml"])
def test_the_examples_however_an_editor_saved_them(name, way):
    Path(name).write_bytes(SAVED_AS[way]((EXAMPLES / name).read_text("utf-8")))
    assert ruleskit.load(name) == ruleskit.load(EXAMPLES / name)


@pytest.mark.parametrize(
    "text",
    [
        "game: Panic Lab\nRing: [Blue Lab, Tentacled Red Striped Amoeba, Air Vent, Shape Mutation Room, pdc]",
        "game: panic-lab\nring: Lb rst v Ms pdc",
        "game:panic-lab\nring:\n  -Lb\n  -rst\n  -v\n  -Ms\n  -pdc",
        "game: panic-lab\nring: lab blue; red striped tentacled, vent; room shape, purple spotted crawler,",
        "game: panic-lab\nring:\n  lab blue\n  red striped tentacled\n  vent\n  room shape\n  purple spotted crawler",
        "game: panic-lab\nring: {1: Lb, 2: rst, 3: v, 4: Ms, 5: pdc}",
        "- lab: blue\n- amoeba: {colour: red, pattern: striped, shape: tentacled}\n- vent:\n-\n- room: shape\n- pdc",
        "1. lab: blue\n2) red stripes squid\n# half way\n3 vent\n\n4: room shape\n5 - purple dots slug",
        "lab green\namoeba red strip 1\nvent\nevolution eye\namoeba blue dotty double",
        "آزمایشگاهِ آبي\nآمیبِ قرمز رنگ راه راه تاژكدار\nدریچهٔ هوا\nاتاق دگردیسیِ شکل\nبنفش خالخال خزنده",
        "بازی: پنیک لب\nحلقه: آزمایشگاه آبی، قرمز راه‌راه تاژک‌دار، دریچه ی هوا، اتاق شکل، بنفش خال خال خزنده",
        "{“game”: “panic-lab”, “ring”: [“Lb”, “rst”, ‘v’, «Ms», “pdc”]}",
    ],
)
def test_a_ring(text):
    assert ruleskit.loads(text).cards == CARDS


def test_another_editions_colours_are_kept_in_text_and_in_files():
    theirs = ring("[lab red, orange stripes squid, blue dots slug]")
    assert replace(theirs, edition=Edition()) == ring("Lr rst pdc")
    assert ruleskit.loads(ruleskit.dumps(theirs)) == theirs
    done = run("solve panic-lab - --dice red black blue dots slug", stdin=ruleskit.dumps(theirs))
    assert "Card 3 is blue spotted crawler" in done.said and "purple" not in done.said


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("game: trampoline", "Game: Trampoline Park"),
        ("b2: [blue 5]", "Yellow a: blue5"),
        ("b2: [blue 5]", "b2: {blue: 5}\n  a1:\n  a2: []"),
        ("b2: [blue 5]", "b2: [5 blue]"),
        ("b2: [blue 5]", "زرد A: آبی ۵"),
        ("c3: [yellow 2, green 2]", "center: green 2; yellow 02"),
        ("c3: [yellow 2, green 2]", "white: yellow 2 green 2"),
        ("2: [black 5, red 3]", '"2":\n    - black: 5\n    - red-3'),
        ("{colour: black, savings: 2}", '{Color: مشکی، savings: "02", name: }'),
        ("{colour: green}", "green"),
        ("players:", "format: 1\nmoves:\nturn:\nrulings: Queue Force = yes\nplayers:"),
    ],
)
def test_a_park(old, new):
    assert old in RULE_7
    assert ruleskit.loads(RULE_7.replace(old, new)) == ruleskit.loads(RULE_7)


def test_stacks_as_a_list_of_mappings_keep_their_order():
    assert ruleskit.loads(RULE_7 + "stacks: [{red: 3 2}, {blue: }]").round.stacks == (("red", (3, 2)), ("blue", ()))


def test_numbers_are_decimal():
    assert ruleskit.loads(RULE_7.replace("savings: 2", "savings: 010")).savings[0] == 10


@pytest.mark.parametrize(
    "name", ["No", "null", "010", "1:30", "2026-13-45", "آوا، دوم", "“Q”", "a: b", "😀", "x\xa0y", "#1"]
)
def test_a_name_is_text_and_survives_saving(name):
    document = yaml.safe_load(RULE_7)
    document["players"][1]["name"] = name
    position = ruleskit.loads(json.dumps(document))
    assert position.names[1] == name
    assert ruleskit.loads(ruleskit.dumps(position)) == position


@pytest.mark.parametrize("name", ["No", "null", "010", "2026-13-45"])
def test_an_unquoted_name_is_text_too(name):
    assert ruleskit.loads(RULE_7.replace("green}", f"green, name: {name}}}")).names[1] == name


def test_a_title_keeps_its_own_commas_and_quotes():
    title = "جمعه، خانه‌ی «آوا»"
    assert run("show - --json", stdin=f"title: {title}\n{RULE_7}").json["title"] == title


@pytest.mark.parametrize(
    ("typed", "roll"),
    [
        ("Yellow, Black, Red, Striped, Tentacled", "yellow black red striped tentacled"),
        ("spotted purple crawler white blue", "blue white purple spotted crawler"),
        ("red red black striped crawler", "red black red striped crawler"),
        ("red white blue dots slug", "red white purple spotted crawler"),
        ("blue white red dots slug", "blue white red spotted crawler"),
        ("red lab=blue black striped crawler", "blue black red striped crawler"),
        ("blue amoeba striped crawler, black arrow, red lab", "red black purple striped crawler"),
        ("Lb white rdc", "blue white red spotted crawler"),
        ("آزمایشگاه زرد، پیکان سیاه، آمیب قرمز راه راه تاژکدار", "yellow black red striped tentacled"),
    ],
)
def test_dice(typed, roll):
    assert run("solve panic-lab --json --dice", typed).json["dice"] == roll


@pytest.mark.parametrize("typed", ["2-b2", "2.1 – B2", "2-yellow A", "۲٫۱-b۲", "2 b2", "2 to b2", "2.1->b2"])
def test_a_jump(typed):
    assert run("solve trampoline - --json --jump", typed, stdin=RULE_7).json["jump"] == "2.1-b2"


def test_throws_in_any_order_by_any_name():
    result = run("solve trampoline - --json --jump 2-b2 آبی-white / yellow-red D, Green d2", stdin=RULE_7).json
    assert [outcome["move"] for outcome in result["outcomes"]] == ["2.1-b2 blue-c3 / green-d2 yellow-c4"]


def test_touches_in_every_form_and_names_in_any_case():
    for touches in ("{ben: 2, Mary Ann: 2}", "[Ben 2, Mary Ann 2]", "Ben 2; mary ann 2", "[{Ben: 2}, {Mary Ann: 2}]"):
        text = "game: panic-lab\nring: Lr rst\nplayers: Mary Ann, Ben\nrounds:\n- dice: red black rst\n"
        text += f"  touches: {touches}"
        assert run("replay - --json", stdin=text).json["tokens"] == {"Mary Ann": 0, "Ben": 1}


def test_no_spelling_stands_for_two_words():
    meanings = {}
    for path in (EXAMPLES.parent / "schemas/reading/vocabulary").glob("*.yaml"):
        for word, others in yaml.load(path.read_bytes(), yaml.BaseLoader).items():
            for spelling in (word, *others):
                assert meanings.setdefault(squash(spelling), word) == word
