"""Bad input is refused where it stands, with its cause."""

import re
from pathlib import Path

import pytest
from support import RULE_7, refusal, run

import ruleskit

TILES = """\
tiles:
- [red A, purple B, green C]
- [brown D, yellow A, blue E, green F]
- [blue B, brown C, white, red D, yellow B]
- [purple E, green A, brown F, purple C]
- [yellow D, blue F, red E]
"""
PARK, RING = "game: trampoline\n", "game: panic-lab\n"
MATCH = RING + "ring: Lr rst\nplayers: [Ava, Ben]\nrounds:\n"


@pytest.mark.parametrize(
    ("text", "line", "column", "says"),
    [
        (RING + "ring:\n  - lab red\n  - room patern", 4, 10, 'did you mean "pattern"'),
        (RING + "ring: Lr rst Mq", 2, 14, '"Mq" names no card'),
        (RING + "ring:\n\t- Lr\n\t- \u200f\u200fبنفش خال‌خال خزده", 4, 19, 'did you mean "crawler"'),
        (RING + "ring: [Lr, red striped]", 2, 12, "the shape is missing"),
        (RING + "ring: [Lr, red purple striped crawler]", 2, 12, "only one colour"),
        (RING + "ring: [lab red room shape]", 2, 8, "not one card"),
        (RING + "ring: [Lr, vent, lab red]", 2, 18, "red lab is already card 1"),
        (RING + "ring: [vent]", 2, 7, "no lab"),
        (RING + "ring: [Lr, purple dots slug, blue dots slug]", 2, 7, "two editions"),
        (RING + "title: x", 1, 1, "ring is missing"),
        (RING + "rign: Lr", 2, 1, 'did you mean "ring"'),
        ("1. Lr\n2. rst\n4. pst", 3, 1, "is a line missing"),
        (MATCH + "- {dice: red black rst, touches: {Cy: 2}}", 5, 35, "not one of the players"),
        (MATCH + "- {dice: red black rst, touches: {Ava: 3}}", 5, 40, "no card 3"),
        (MATCH + "- {dice: red black rst, touches: [Ava 1, ava 2]}", 5, 42, "given twice"),
        (MATCH + "- {dice: blue black rst}", 5, 10, "no blue lab"),
        (MATCH + "- {dice: black red blue striped crawler}", 5, 10, "lab=red"),
        (MATCH + "- {dice: purple lab black yellow dots slug}", 5, 10, "the lab is red, yellow or blue"),
        (MATCH + "- {dice: red red striped crawler}", 5, 10, "arrow is missing"),
        (RING + "ring: Lr\nplayers: [Ava, AVA]", 3, 16, "two players"),
        ("vnt\nLr\nrst", 1, 1, 'did you mean "vent"'),
        ("Lq\nLr\nrst", 1, 1, '"Lq" names no card'),
        ("red stripd squid\nLr", 1, 5, 'did you mean "striped"'),
        ("vnt\n" + RING + "ring: Lr", 1, 1, "stands under no key"),
        (PARK + "plays: [red, blue]\nmoves: [pass]", 2, 1, 'did you mean "players"'),
        (PARK + "players:\n- hue: red\n- blue", 3, 3, "not a key here"),
        ("black anticlockwise\nLr\nrst", 1, 1, 'the key "black"'),
        ("Our ring, counterclockwise\nLr\nrst", 1, 1, 'the key "black"'),
        ("game panic-lab\nring: Lr", 1, 1, 'the key "game"'),
        ("players Ava Ben\n" + RING + "ring: Lr", 1, 1, 'the key "players"'),
        ("1,Lr\n2,rst\n4,pst", 3, 1, "is a line missing"),
        (RING + "ring: Lr - vnt - rst", 2, 12, 'did you mean "vent"'),
        (RING + "ring: Lr\nblack: {pink: clockwise}", 3, 9, "names no lab"),
        (RING + "ring: Lr\nblack: {red: left}", 3, 14, "clockwise or anticlockwise"),
        (RING + "ring: Lr\nguessed: [tiles]", 3, 11, "not one of black"),
        (MATCH + "- {dice: blue/purple white dots slug}", 5, 10, "two colours"),
        (PARK + "players: [red, blue]\nmoves:\n  2. 1-b3", 4, 3, "numbered 2"),
        (PARK + "players: [red, blue]\nmoves: [red 2 to a1]", 3, 9, "no red 2 is waiting"),
        (PARK + "checks: [{jump: 1. 2-b3, expect: {legal: true}}]", 2, 17, "could be 1.2-b3 or 2-b3"),
        (PARK + "tiles: {c3: red A}", 2, 13, "centre, c3, is white"),
        (PARK + "tiles: {d5: red A}", 2, 9, "is not one of a1"),
        (PARK + "tiles: {b2: red}", 2, 13, "is not a tile"),
        (PARK + TILES.replace("white, red D", "red D, white"), 5, 21, "centre, c3, is white"),
        (PARK + "<<: red", 2, 5, "no mapping"),
        (PARK + "pieces: {a1: &a [rde 2], a2: *a}", 2, 18, 'did you mean "red"'),
        ("Lr ← rst", 1, 4, '"←" names no card'),
        (PARK + "players: [red, blue]\nmoves:\n1. 2-b3\n2. 2-z9\nreferee: 1", 5, 1, "no cell z9"),
        (RULE_7 + "checks: [{jump: black 5 to b2, expect: {jump: black 5 to b2}}]", 11, 47, "point and place"),
        ("ring: Lr", 1, 1, "say which game"),
        ("game: chess", 1, 7, "panic-lab or trampoline"),
        (PARK + "format: 2\nnew-key: 1", 2, 9, "format 2"),
        (PARK + "queus: {}", 2, 1, 'did you mean "queues"'),
        (
            PARK + "pieces:\n  b2: [blue 5]\n  yellow A: [red 2]\ntiles: sample",
            4,
            3,
            "b2 is given twice, first on line 3",
        ),
        (PARK + "players: [{colour: red, color: blue}, green]", 2, 25, "colour is given twice"),
        (PARK + "pieces: {b2: {blue: 2, Blue: 3}}", 2, 24, "given twice"),
        (PARK + "pieces:\n  b2 blue 5", 3, 3, "a key, a colon and a value"),
        (PARK + "pieces:\nb2: blue 5", 3, 1, "indentation"),
        (PARK + "players: [Ava black 2, green]", 2, 11, "name: Ava"),
        (PARK + "pieces: {d5: [red 2]}", 2, 10, "no cell d5"),
        (PARK + "pieces: {red B: [red 2]}\ntiles: sample", 2, 10, "no tile red B"),
        (PARK + "pieces: {b2: [red 2, blak 3]}", 2, 22, 'did you mean "black"'),
        (PARK + "pieces: {b2: [blue]}", 2, 15, "needs a weight"),
        *((PARK + f"pieces: {{b2: [blue {weight}]}}", 2, 15, "from 1 to 99") for weight in (0, 100, -5, 2.5, "2 3")),
        (PARK + "pieces: {b2: [red 2, red 2, red 2, red 2, red 2, red 2, red 2]}", 2, 14, "at most 6"),
        (
            PARK + "queues: {1: red 2 blue 2 green 2 black 2 yellow 2 pink 2 orange 2}",
            2,
            51,
            "pink is a seventh colour",
        ),
        (PARK + "queues: {7: [red 2]}", 2, 10, "no jump point 7"),
        (PARK + "players: [red]", 2, 10, "2 to 4 players"),
        (PARK + "players: [red, blue, green, black, yellow]", 2, 10, "2 to 4 players"),
        (PARK + "players: [red, Red]", 2, 16, "held by two"),
        (PARK + "players: [{colour: red, savings: -1}, blue]", 2, 34, "savings must be 0 or more"),
        (PARK + "players: [{colour: red, savings: 0x10}, blue]", 2, 34, "not a whole number"),
        (PARK + "players: [red, blue]\nturn: green", 3, 7, "no player holds green"),
        (PARK + "moves: [pass]", 2, 8, "needs players"),
        (PARK + "players: [red, blue]\nmoves: [2.0-b2]", 3, 9, "counted from 1"),
        (PARK + "players: [red, blue]\nmoves: [2-b2 blue-a1 / / red-a2]", 3, 22, "is not a move"),
        (PARK + "referee: 7", 2, 10, "from 1 to 6"),
        (PARK + "rulings: {throws: lightest}", 2, 19, "heaviest or choice"),
        (PARK + "rulings: {reach: {a2: 0}}", 2, 23, "from 1 to 99"),
        (
            PARK + TILES.replace("white, red D", "red D, white").replace("white", "pink A"),
            5,
            21,
            "centre, c3, is white",
        ),
        (PARK + TILES.replace("red A, ", "red A, pink A, "), 3, 3, "19 tiles"),
        (PARK + TILES.replace("purple B", "purpel B"), 3, 11, 'did you mean "purple"'),
        (PARK + TILES.replace("purple B", "red A") + "pieces: {red A: [red 2]}", 8, 10, "both a1 and a2"),
        (PARK + "pieces: {b2: [red 2}\n", 2, 14, "not closed"),
        (PARK + 'title: "open\n', 2, 8, "not closed"),
        (PARK + "title: a: b", 2, 9, "in quotes"),
        (PARK + "title: [a]", 2, 8, "in quotes"),
        (PARK + "title: !!python/name:os.getcwd", 2, 8, "tags"),
        (PARK + "title: *gone", 2, 8, "no anchor"),
        (PARK + "title: \x1b[31m", 2, 8, "U+001B"),
        (PARK + "checks: [{jump: 1-a2, expect: {enrgy: 1}}]", 2, 32, 'did you mean "energy"'),
        (PARK + "checks: [{jump: 1-a2, expect: {outcomes: {some: {mov: x}}}}]", 2, 50, 'did you mean "move"'),
        (PARK + "checks: [{expect: {}}]", 2, 19, "could never fail"),
        (PARK + "checks: [{expect: {jumps: {}}}]", 2, 27, "claims nothing"),
        (PARK + "checks: [{jump: 1-a2, weight: 2, distance: 1, expect: {legal: true}}]", 2, 31, "two questions"),
        (PARK + "checks: [{win-in: 1, expect: {complete: true}}]", 2, 19, "needs players"),
    ],
)
def test_one_fault_at_its_place(text, line, column, says):
    [fault] = refusal(text)
    assert (fault.line, fault.column) == (line, column)
    assert says in fault.message


def test_an_error_shows_its_line_with_a_mark_under_the_place():
    done = run("solve trampoline -", stdin=RULE_7.replace("red 3", "rde 3"))
    assert (done.code, done.out) == (2, "")
    assert done.err.splitlines() == [
        '<stdin>:7:16: error: "rde" is not a colour; did you mean "red"?',
        "      2: [black 5, rde 3]",
        "                   ^",
    ]


def test_places_stay_true_far_into_a_file_that_needed_tidying():
    [fault] = refusal(RING + "\t\u200f# note\n" * 30_000 + "ring:\n\t- Lr\n\t- vnt")
    assert (fault.line, fault.column) == (30_004, 4)


def test_validate_gives_every_fault_of_every_document_and_file():
    Path("a.yaml").write_text(f"{RING}ring: [Lr, vnt, Lr]\n---\n{PARK}referee: 9\nplayers: [red, red]\nqueus: 1\n")
    Path("b.yaml").write_text(PARK + "pieces: [\n")
    done = run("validate a.yaml b.yaml --json")
    assert (done.code, done.json["valid"]) == (1, False)
    assert [(error["file"], error["line"]) for error in done.json["errors"]] == [
        *(("a.yaml", line) for line in (2, 2, 5, 6, 7)),
        ("b.yaml", 3),
    ]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (
            (Path(__file__).parents[2] / "examples/ring.yaml").read_text().replace("room shape", "vent"),
            "Missing: shape room. Extra: vent.",
        ),
        (PARK + "stacks: {red: [" + "2, " * 15 + "]}", "15 red pieces"),
        (PARK + TILES.replace("purple B", "aqua B"), "not so aqua and purple"),
        (PARK + "queues:", "every piece has entered"),
    ],
)
def test_what_is_only_unusual_is_valid_with_a_warning(text, says):
    done = run("validate - --json", stdin=text)
    assert (done.code, done.json["errors"]) == (0, [])
    assert says in done.json["warnings"][0]["message"] and says in done.err


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "empty"),
        (b"# only a comment\n---\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (RULE_7.encode("utf-16-le"), "not a text file"),
        (b"#" * (8 * 1024 * 1024 + 1), "8 MB"),
        (b"ring: " + b"[" * 32 + b"]" * 32, "32 levels"),
        (b"ring: " + b"[" * 50_000, "32 levels"),
        (b"a: &a " + b"[" * 20 + b"]" * 20 + b"\nb: " + b"[" * 20 + b"*a" + b"]" * 20, "32 levels"),
        (b"a: &a [" + b"v," * 999 + b"]\nb: [" + b"*a," * 200 + b"]", "200,000"),
        (b"Lr" + b" v" * 1000, "1,000"),
        (PARK.encode() + b"stacks: {red: [" + b"2," * 1000 + b"]}\npieces: {a1: red 2}", "1,000"),
        (PARK.encode() + b"players: [red, blue]\nmoves: " + b"pass," * 10_001, "10,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_text_or_past_a_limit(data, says):
    Path("file.yaml").write_bytes(data)
    with pytest.raises(ruleskit.InvalidInput, match=says):
        ruleskit.load("file.yaml")


def test_a_limit_is_exit_2_for_validate_too_but_the_limit_itself_is_allowed():
    assert run("validate -", stdin="Lr" + " v" * 1000).code == 2
    assert run("validate -", stdin="[" * 33 + "]" * 33).code == 2
    assert run("validate -", stdin="Lr" + " v" * 999).code == 0


def test_several_documents_need_a_pick():
    two = f"{RULE_7}---\n{RING}ring: Lr"
    assert refusal(two)[0].message.endswith("choose one with pick")
    assert "choose one with --pick" in run("replay -", stdin=two).err
    assert isinstance(ruleskit.loads(two, pick=2), ruleskit.Ring)
    with pytest.raises(ruleskit.InvalidInput, match="no document 3"):
        ruleskit.loads(two, pick=3)
    with pytest.raises(ruleskit.InvalidInput, match="no document 0"):
        ruleskit.loads(two, pick=0)


def test_a_refusal_gives_no_cause_that_is_not_the_cause():
    assert "indentation" not in run("solve trampoline - --ruling energy=7", stdin=RULE_7).err
    assert refusal(PARK + "rulings:\n  energy: 7")[0].message.endswith("it belongs under house_rules")
    assert "tan" not in refusal(PARK + "players: [and, red]")[0].message


@pytest.mark.parametrize(
    "slip",
    [
        "@x",
        "`x",
        "%x",
        "*",
        "&",
        '"\\q"',
        '"\\x"',
        "| x",
        "[a, ",
        "[,]",
        "{a:}",
        "x\n...\ny",
        "- - :\n }",
        "'",
        "!<",
        '"\\ud800"',
    ],
)
@pytest.mark.parametrize("form", [PARK + "title: {}", "{{a: b}}\n{}", "%{}\n---\na: b"])
def test_no_message_of_pyyamls_reaches_a_user(form, slip):
    for fault in refusal(form.format(slip)):
        assert not re.search("did not find|found |while |expected <|token|not valid YAML", fault.message)


def test_no_fault_is_told_twice():
    Path("a.yaml").write_text(PARK + "referee: 9")
    assert len(run("validate a.yaml a.yaml . --json").json["errors"]) == 1
