"""Every way of typing a position gives the same position."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from support import EXAMPLES, RULE_7, park, piles, ring, run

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
        "بازی: پنیک لب\nحلقه: آزمایشگاه آبی، قرمز راه‌راه تاژک‌دار، دریچه تهویه، اتاق شکل، بنفش خال خال خزنده",
        "game: panic-lab\nring:\n  * Lb\n  * rst\n  * v\n  * Ms\n  * pdc",
        "* lab blue\n* rst\n* vent\n* Ms\n* pdc",
        '"lab blue"\n"rst"\n"vent"\n"room shape",\n"pdc"',
        "“1. lab blue”\n“2. rst”\n“3. vent”\n“4. Ms”\n“5. pdc”",
        'game: panic-lab\nring:\n  "lab blue"\n  "rst"\n  “vent”\n  "Ms"\n  "pdc"',
        "> game: panic-lab\n>\n> ring:\n>   - Lb\n>   - rst v Ms pdc",
        "number,card\n1,lab blue\n2,rst\n3;vent\n4, Ms\n5,pdc",
        '"1","lab blue"\n"2","rst"\n"3","vent"\n"4","Ms"\n"5","pdc"',
        "game: panic-lab\nring:\n  1, lab blue\n  2, rst\n  3, vent\n  4, Ms\n  5, pdc",
        "1. lab blue 2. rst 3. vent 4) Ms 5) pdc",
        "lab blue - red striped squid – vent -> room shape → purple dots slug",
        "Lb-rst-v-Ms-pdc",
        "Ring:\n1. Lb\n2. rst\n\n3. v\n4. Ms\n5. pdc\ngame: panic-lab",
        "Lb->rst->v=>Ms>pdc",
        "lab blue, red striped squid and vent, room shape, and purple dots slug",
        "آزمایشگاه آبی و قرمز راه‌راه تاژک‌دار و دریچه ← اتاق شکل و بنفش خال‌خال خزنده",
        "lab - blue\nred-orange striped one-eyed\nvent\nroom shape\nblue and purple dotted two-eyed",
        "Lb, red/orange stripes one eye, v, Ms, blue/purple dots 2-eyed",
        '{"$schema": "ring.json", "game"\n: "panic-lab", "format": 1e0, "ring":["Lb","rst","v","Ms","pdc"]}',
        "{game:panic-lab,ring:[Lb,rst,v,Ms,pdc]}",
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
        ("{colour: green, savings: 0}", "savings: 0\n    colour: Green"),
        ("c3: [yellow 2, green 2]", "c3: yellow 2 and green 2"),
        ("c3: [yellow 2, green 2]", "c3: زرد ۲ و سبز ۲"),
        ("2: [black 5, red 3]", "2: black 5 -> red 3"),
        ("2: [black 5, red 3]", "2: black 5 + red 3"),
        ("b2: [blue 5]", "yellow A:blue 5"),
        ("{colour: black, savings: 2}", "{colour:black,savings:2}"),
        ("{colour: black, savings: 2}", '{colour:"black", savings:2}'),
        ("queues:\n  2: [black 5, red 3]", "queues: {2:[black 5, red 3]}"),
        (
            "{colour: black, savings: 2}\n  - {colour: green, savings: 0}",
            "&a {colour: black, savings: 2}\n  - {<<: *a, Color: green, savings: 0}",
        ),
        ("{colour: green, savings: 0}", "<<: [{colour: green}, {colour: red, savings: 0}]"),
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
    assert ruleskit.loads(RULE_7.replace("savings: 0", f"savings: 0, name: {name}")).names[1] == name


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
        ("red striped slug white blue", "blue white red striped crawler"),
        ("blue dots slug black red", "red black purple spotted crawler"),
        ("red striped white blue slug", "red white purple striped crawler"),
        ("striped slug red white blue", "blue white red striped crawler"),
        ("red-orange one-eyed stripes black red", "red black red striped tentacled"),
        ("red red-orange black striped two-eyed", "red black red striped crawler"),
        ("blue white blue/purple dots slug", "blue white purple spotted crawler"),
        ("blue/purple/white/dots/slug", "blue white purple spotted crawler"),
        ("yellow, black and red striped slug", "yellow black red striped crawler"),
        ("yellow white arrow clockwise rst", "yellow clockwise red striped tentacled"),
        ("زرد ساعتگرد قرمز راه راه خزنده", "yellow clockwise red striped crawler"),
        ("Lb white rdc", "blue white red spotted crawler"),
        ("آزمایشگاه زرد، پیکان سیاه، آمیب قرمز راه راه تاژکدار", "yellow black red striped tentacled"),
    ],
)
def test_dice(typed, roll):
    assert run("solve panic-lab --json --dice", typed).json["dice"] == roll


@pytest.mark.parametrize(
    "typed",
    [
        "2-b2",
        "2.1 – B2",
        "2-yellow A",
        "۲٫۱-b۲",
        "2 b2",
        "2 to b2",
        "2.1->b2",
        "black 5 to b2",
        "Black 5 onto yellow A",
        "مشکی ۵ به b2",
        "1) 2-b2",
        "1. 2.1-b2",
    ],
)
def test_a_jump(typed):
    assert run("solve trampoline - --json --jump", typed, stdin=RULE_7).json["jump"] == "2.1-b2"


def test_throws_in_any_order_by_any_name():
    result = run("solve trampoline - --json --jump 2-b2 آبی-white / yellow-red D, Green d2", stdin=RULE_7).json
    assert [outcome["move"] for outcome in result["outcomes"]] == ["2.1-b2 blue-c3 / green-d2 yellow-c4"]


def test_touches_in_every_form_and_names_in_any_case():
    for touches in (
        "{ben: 2, Mary Ann: 2}",
        "[Ben 2, Mary Ann 2]",
        "Ben 2; mary ann 2",
        "[{Ben: 2}, {Mary Ann: 2}]",
        "{Ben:2,Mary Ann:2}",
    ):
        text = "game: panic-lab\nring: Lr rst\nplayers: Mary Ann, Ben\nrounds:\n- dice: red black rst\n"
        text += f"  touches: {touches}"
        assert run("replay - --json", stdin=text).json["tokens"] == {"Mary Ann": 0, "Ben": 1}


def test_no_spelling_stands_for_two_words():
    meanings = {}
    for path in (EXAMPLES.parent / "schemas/reading/vocabulary").glob("*.yaml"):
        for word, others in yaml.load(path.read_bytes(), yaml.BaseLoader).items():
            for spelling in (word, *others):
                assert meanings.setdefault(squash(spelling), word) == word


@pytest.mark.parametrize(
    "typed",
    ["[blue 2+3, red 4]", "blue 2+3 and red 4", "blue 2 and 3, red 4", "{blue: 2+3, red: 4}", "آبی ۲+۳ و قرمز ۴"],
)
def test_a_group_as_we_print_it(typed):
    assert piles(park(f"pieces:\n  b2: {typed}")) == {"b2": ["blue 2", "blue 3", "red 4"]}


RECORD = "game: trampoline\nplayers: [black, green]\nqueues: {1: [blue 2, red 2], 2: [black 2]}\n"
RECORD += "stacks: {green: [3]}\nmoves:"


@pytest.mark.parametrize(
    "moves",
    [
        "\n  1. 2-b3\n  2. 1.2-a1\n  3. 2-b4",
        "\n  - 1) 2-b3\n  - 2) 1.2-a1\n  - 3) 2-b4",
        "\n  1, 2-b3\n  2, 1.2-a1\n  3, 2-b4",
        "\n  ۱. ۲-b3\n  ۲. ۱.۲-a1\n  ۳. ۲-b4",
        "\n  14. 2-b3\n  15. 1.2-a1\n  16. 2-b4",
        "\n1. 2-b3\n2. 1.2-a1\n3. 2-b4\n",
        " {1: 2-b3, 2: 1.2-a1, 3: 2-b4}",
        " 1. 2-b3 2. 1.2-a1 3. 2-b4",
        " 2-b3, 1.2-a1 and 2-b4",
        " [black 2 to b3, red 2 onto red A, green 3 to b4]",  # green 3 is dealt on the way
    ],
)
def test_a_records_moves(moves):
    assert piles(ruleskit.loads("tiles: sample\n" + RECORD + moves)) == {
        "a1": ["red 2"],
        "b3": ["black 2"],
        "b4": ["green 3"],
    }


def test_of_two_equal_pieces_the_one_that_can_reach_is_meant():
    text = "game: trampoline\nqueues: {1: [red 2], 4: [red 2]}"
    assert run("solve - --json --jump red 2 to e1", stdin=text).json["jump"] == "4.1-e1"
    assert "write 1.1-c2 or 4.1-c2" in run("solve - --jump red 2 to c2", stdin=text).err
    assert "no red 3 is waiting" in run("solve - --jump red 3 to c2", stdin=text).err


def test_the_dice_warn_where_the_amoeba_comes_first():
    assert "lab=red" in run("solve panic-lab --dice red striped slug white blue").err
    assert run("solve panic-lab --dice red white blue striped slug").err == ""
    record = "game: panic-lab\nring: Lb rsc\nplayers: [A, B]\nrounds: [red striped slug white blue]"
    assert "<stdin>:4:10: warning: red stands with the pattern" in run("replay -", stdin=record).err
    with pytest.warns(UserWarning, match="lab=red"):
        assert ruleskit.chase(ring("Lb rsc"), "red striped slug white blue").card == 2


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Jörg", "Søren"], "cp1252"),
        (["Åsa", "Größe"], "cp1252"),
        (["João", "Zoë"], "cp1252"),
        (["Šárka", "Íñigo"], "cp1252"),
        (["آوا", "Ben"], "cp1256"),
        (["گل", "René"], "cp1256"),
        (["آ", "ب"], "cp1256"),
    ],
)
def test_the_two_windows_encodings_are_told_apart(names, encoding):
    text = f"game: panic-lab\nring: Lr\nplayers: [{', '.join(names)}]"
    assert list(run("replay - --json", stdin=text.encode(encoding)).json["tokens"]) == names


@pytest.mark.parametrize(
    "title",
    [
        "Friday game",
        "Panic Lab",
        "Game night, 19:30",
        "25 December 2026",
        "بازی جمعه",
        "Our ring\n2026-12-25",
        "“Round two”",
    ],
)
@pytest.mark.parametrize(
    "body", ["Lb\nrst\nv\nMs\npdc", "- Lb\n- rst v Ms pdc", "game: panic-lab\nring: Lb rst v Ms pdc"]
)
def test_a_title_line_is_skipped_with_a_warning(title, body):
    assert ruleskit.loads(f"{title}\n{body}").cards == CARDS
    assert "<stdin>:1:1: warning:" in run("validate -", stdin=f"{title}\n{body}").err.partition("taken for a title")[0]


def test_a_player_as_we_print_one():
    assert park("players: [Ava (black), green]") == park("players: [{colour: black, name: Ava}, green]")
    assert park("players: Tom and Jo (black), red and green").names == ("Tom and Jo", "", "")


def test_names_are_never_split_on_words():
    text = "game: panic-lab\nring: Lr\nplayers: Tom and Jerry, آوا و نیما"
    assert list(run("replay - --json", stdin=text).json["tokens"]) == ["Tom and Jerry", "آوا و نیما"]


@pytest.mark.parametrize(
    ("given", "tiles"),
    [
        ("{b2: red B}", {"b2": "red B"}),
        ("{b2: red A, a1: green C}", {"b2": "red A", "a1": "green C"}),
        ("[{b2: red A}, {c3: white}]", {"b2": "red A"}),
    ],
)
def test_some_tiles_given_alone_leave_the_rest_blank(given, tiles):
    assert {cell: tile for cell, tile in park(f"tiles: {given}").tiles().items() if tile} == tiles | {"c3": "white"}
