"""In print, on a screen and in a terminal, the oracle answers from what was drawn, and must agree with the key."""

import re
from math import dist
from pathlib import Path as File

import pytest
from looking import (
    PAINTS,
    Mark,
    assert_the_key_follows,
    card_seen,
    card_to_touch,
    lightness,
    middle,
    nearest,
    park_seen,
    placed,
    way_round,
)
from playwright.sync_api import expect
from support import run

from ruleskit.engine.panic_lab.cards import DECK, card_name
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.pictures.cards import card
from ruleskit.pictures.shapes import Circle, Group, Label, Path
from ruleskit.puzzles.paper import sheet as sheets
from ruleskit.text.language import language

RINGS = [
    f"panic-lab --kind chase --level {level} --seed {level} --count 1 --ruling black={way}"
    for level, way in ((1, "clockwise"), (2, "anticlockwise"), (4, "clockwise"), (5, "anticlockwise"))
]
PARKS = [
    f"trampoline --kind {kind} --level {level} --seed {seed} --count 1"
    for kind, level, seed in (("cost", 2, 2), ("cost", 3, 1), ("cost", 4, 1), ("cost", 5, 3), ("score", 3, 1))
]


def generated(order, *more):
    [puzzle] = run(f"generate {order} --json", *more).json["puzzles"]
    return puzzle


def the_keys_card(puzzle):
    return puzzle["checks"][0]["expect"]["card"]


def shade(colour):
    return "black" if lightness(colour) < 0.5 else "white"


# In print


@pytest.fixture
def printed(monkeypatch):
    """A puzzle, and the shapes on its page of the sheet."""

    def print_(order):
        files = []
        monkeypatch.setattr(sheets, "as_pdf", lambda pages, *_: files.append(list(pages)) or b"")
        monkeypatch.setattr(sheets, "examples_for", lambda puzzles, _: [[] for _ in puzzles])  # they share the page
        puzzle = generated(order, "--out", "sheet.pdf", "--key", "key.pdf")
        return puzzle, list(placed(files[0][-1].shapes))

    return print_


def groups(shapes, kind):
    return [Mark((each.x, each.y), each) for each in shapes if isinstance(each, Group) and each.name.startswith(kind)]


def labels(shapes, pattern):
    found = (each for each in shapes if isinstance(each, Label) and re.fullmatch(pattern, each.text))
    return [Mark((each.x, each.y), each.text) for each in found]


def test_each_card_looks_like_what_it_is():
    assert [card_seen(card(each, Edition(), language("en"))) for each in DECK] == list(map(card_name, DECK))


@pytest.mark.parametrize("order", RINGS)
def test_a_printed_ring(printed, order):
    puzzle, shapes = printed(order)
    [die], cards = groups(shapes, "die"), [Mark(at, card_seen(group)) for at, group in groups(shapes, "card")]
    cards.remove(wanted := nearest(cards, die.at))
    _, bent_arrow, _, name = die.what.shapes
    dice = f"{name.text} {shade(bent_arrow.ink.fill)} {wanted.what.removeprefix('amoeba ')}"
    arrows = [
        Mark(middle([each.points[0], each.points[-1]]), (shade(each.ink.fill), each.points[3]))
        for each in shapes
        if isinstance(each, Path) and len(each.points) == 7
    ]
    numbers = [Mark(at, int(text)) for at, text in labels(shapes, r"\d+")]
    assert card_to_touch(cards, numbers, arrows, dice) == the_keys_card(puzzle)
    # The die's arrow curves over its top, the same way round as the lab's.
    tail, half_way = bent_arrow.points[0], bent_arrow.points[len(bent_arrow.points) // 2]
    is_blacks_way = way_round(tail, half_way, (0, 22)) == puzzle["black"]
    assert is_blacks_way == (shade(bent_arrow.ink.fill) == "black")


@pytest.mark.parametrize("order", PARKS)
def test_a_printed_park(printed, order):
    puzzle, shapes = printed(order)
    mats = [Mark(at, PAINTS[group.shapes[0].ink.fill]) for at, group in groups(shapes, "tile")]
    apart = min(dist(mats[0].at, other.at) for other in mats[1:])
    letters = {nearest(mats, at).at: text for at, text in labels(shapes, "[A-F]")}
    tiles = [Mark(at, f"{colour} {letters.get(at, '')}".strip()) for at, colour in mats]
    pieces = [
        Mark(at, f"{PAINTS[group.shapes[0].ink.fill]} {group.shapes[1].text}")
        for at, group in groups(shapes, "piece")
        if len(group.shapes) == 2  # one with no weight only stands for its colour
    ]
    waiting = [piece for piece in pieces if dist(nearest(mats, piece.at).at, piece.at) > apart / 2]
    rims = [(each.x, each.y) for each in shapes if isinstance(each, Circle) and each.radius == 22]
    points = [Mark(at, int(nearest(labels(shapes, "[1-6]"), at).what)) for at in rims]
    queues = {
        point.what: [
            piece.what
            for piece in sorted(waiting, key=lambda piece: dist(piece.at, point.at))
            if nearest(points, piece.at) == point
        ]
        for point in points
    }
    assert {point.what for point in points} == set(map(int, puzzle["queues"]))
    assert_the_key_follows(park_seen(tiles, [each for each in pieces if each not in waiting], points, queues), puzzle)


# On a screen

SEEN = """() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const box = (node) => node.getBoundingClientRect();
  const at = (node) => [box(node).x + box(node).width / 2, box(node).y + box(node).height / 2];
  const hex = (node) => "#" + getComputedStyle(node).fill.match(/\\d+/g)
    .map((part) => Number(part).toString(16).padStart(2, "0")).join("");
  const along = (path, x) => new DOMPoint(x, 0).matrixTransform(path.getScreenCTM());
  const ends = (path) => {
    const { x, width } = path.getBBox();
    const tipIsLast = !path.isPointInFill(new DOMPoint(x + width - 0.5, 2));
    return (tipIsLast ? [x, x + width] : [x + width, x]).map((end) => [along(path, end).x, along(path, end).y]);
  };
  const piece = (token) => [at(token), [hex(token.querySelector("polygon")), token.textContent]];
  const holds = (tray, [x, y]) =>
    box(tray).left <= x && x <= box(tray).right && box(tray).top <= y && y <= box(tray).bottom;
  const trayOf = (stem) => all(".park .tray").find((tray) =>
    [box(stem).top, box(stem).bottom].some((y) => holds(tray, [at(stem)[0], y])));
  const tokens = all(".park .token");
  return {
    cards: all("#ring button use").map((use) => [at(use.closest("button")), use.getAttribute("href")]),
    numbers: all("#ring .number").map((number) => [at(number), Number(number.textContent)]),
    arrows: all("#ring .arrow").map((path) => [...ends(path), hex(path)]),
    dice: all("#dice use").map((use) => use.getAttribute("href")),
    tiles: all(".park .frame").map((frame) => [at(frame), hex(frame)]),
    letters: all(".park .letter").map((letter) => [at(letter.parentNode), letter.textContent]),
    pieces: tokens.filter((token) => !all(".park .tray").some((tray) => holds(tray, at(token)))).map(piece),
    points: all(".park .point").map((point) => [at(point), Number(point.textContent)]),
    queues: all(".park .stem").map((stem) =>
      [at(stem), tokens.filter((token) => holds(trayOf(stem), at(token))).map(piece)]),
  };
}"""
# A page takes its cards from the printed art, by name.
ART = {f"#{group.name}": group for group in (card(each, Edition(), language("en")) for each in DECK)}


def on_a_screen(phone, order, ready):
    puzzle = generated(order, "--out", "drill.html")
    page = phone(File("drill.html").resolve().as_uri(), reduced_motion="reduce")
    expect(page.locator(ready).first).to_be_visible()
    return puzzle, page.evaluate(SEEN)


def marks(pairs, read=lambda what: what):
    return [Mark(tuple(at), read(what)) for at, what in pairs]


@pytest.mark.parametrize("order", RINGS)
def test_a_ring_on_a_screen(phone, order):
    puzzle, seen = on_a_screen(phone, order, "#ring .arrow")
    cards = marks(seen["cards"], lambda href: card_seen(ART[href]))
    arrows = [Mark(tail, (shade(fill), tip)) for tail, tip, fill in seen["arrows"]]
    die, wanted = seen["dice"]
    _, lab, arrow, _ = die.split("-")
    dice = f"{lab} {arrow} {card_seen(ART[wanted]).removeprefix('amoeba ')}"
    assert card_to_touch(cards, marks(seen["numbers"]), arrows, dice) == the_keys_card(puzzle)


@pytest.mark.parametrize("order", PARKS)
def test_a_park_on_a_screen(phone, order):
    def piece(what):
        return f"{PAINTS[what[0]]} {what[1]}"

    puzzle, seen = on_a_screen(phone, order, ".park .frame")
    mats, points = marks(seen["tiles"], PAINTS.get), marks(seen["points"])
    letters = {nearest(mats, at).at: letter for at, letter in seen["letters"]}
    tiles = [Mark(at, f"{colour} {letters.get(at, '')}".strip()) for at, colour in mats]
    queues = {
        nearest(points, stem).what: [each.what for each in sorted(marks(waiting, piece))]
        for stem, waiting in seen["queues"]
    }
    assert_the_key_follows(park_seen(tiles, marks(seen["pieces"], piece), points, queues), puzzle)


# In a terminal


def found_in(text, pattern):
    """Each match with the place of its start. A letter is about half as wide as a line is high."""
    lines = enumerate(text.splitlines())
    return [Mark((match.start() / 2, y), match) for y, line in lines for match in re.finditer(pattern, line)]


@pytest.mark.parametrize("order", RINGS)
def test_a_ring_in_a_terminal(order):
    def card_named(words):
        *traits, kind = words.split()
        return " ".join([kind, *traits]) if kind in ("lab", "room", "vent") else f"amoeba {words}"

    shown = run(f"practice {order}", stdin="quit\n").out
    signs = found_in(shown, r"[╭╰]─([▶◀])─. (black|white) arrow")
    track = shown.splitlines()[signs[0].at[1] + 1 : signs[1].at[1]]
    numbers, cards = [], []
    for y, line in enumerate(track, signs[0].at[1] + 1):
        for side, words in zip((-20, 20), re.split(r"│ +│", line), strict=True):
            if words.strip():
                number, name = words.split(maxsplit=1)
                numbers.append(Mark((side, y), int(number)))
                cards.append(Mark((side, y), card_named(name.strip())))
    lab, arrow, wanted = re.search(r"Dice: (\w+) lab, (\w+) arrow, ([a-z ]+)", shown).groups()
    # The two signs serve every lab, so each is moved beside this one, keeping its way round the track.
    centre, at = middle(each.at for each in cards), next(each.at for each in cards if each.what == f"lab {lab}")
    arrows = []
    for (_, y), sign in signs:
        is_clockwise = way_round((0, y), (1 if sign[1] == "▶" else -1, y), centre) == "clockwise"
        is_down = is_clockwise == (at[0] > 0)
        arrows.append(Mark(at, (sign[2], (at[0], at[1] + (0.1 if is_down else -0.1)))))
    assert card_to_touch(cards, numbers, arrows, f"{lab} {arrow} {wanted}") == the_keys_card(generated(order))


@pytest.mark.parametrize("order", PARKS)
def test_a_park_in_a_terminal(order):
    shown = run(f"practice {order}", stdin="quit\n").out
    tiles = [Mark((x + 3.5, y), match[1]) for (x, y), match in found_in(shown, r"\|[a-e]\d (white|\w+ [A-F])")]
    pieces = []
    for (x, y), match in found_in(shown, r"\|[ *]([a-z]+) (\d[\d+]*)"):
        over_it = max((tile for tile in tiles if tile.at[0] == x + 3.5 and tile.at[1] < y), key=lambda tile: tile.at[1])
        pieces += [Mark(over_it.at, f"{match[1]} {weight}") for weight in match[2].split("+")]
    points = [Mark(at, int(match[1])) for at, match in found_in(shown, r"(?<![\w|] )\(([1-6])\)")]
    queues = {int(match[1]): match[2].split(", ") for _, match in found_in(shown, r"^ +([1-6])  ([a-z]+ \d.*\d?)$")}
    assert len(points) == 6
    assert_the_key_follows(park_seen(tiles, pieces, points, queues), generated(order))
