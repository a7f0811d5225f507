import re
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from support import run

from ruleskit.engine.trampoline.setup import STACKS
from ruleskit.pictures.lettering import width
from ruleskit.pictures.pages import Paper
from ruleskit.pictures.shapes import Group, Label
from ruleskit.puzzles.generate import generate
from ruleskit.puzzles.kinds import puzzle_of
from ruleskit.puzzles.orders import Order
from ruleskit.puzzles.paper.examples import examples_for, needs
from ruleskit.puzzles.paper.styles import on_paper
from ruleskit.referee.workers import Workers
from ruleskit.schemas.document import Defaults
from ruleskit.text.language import language
from ruleskit.text.messages import wordless


def pages(name):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(name)]


def test_a_sheet_is_ready_to_hand_out_and_its_key_is_apart():
    options = "generate panic-lab --kind chase --level 2 --count 10 --seed 77"
    assert run(f"{options} --out week.pdf --key key.pdf --title", "Week <1> **of** (two").code == 0
    example, *sheet = pages("week.pdf")
    assert "Worked example" in example and len(sheet) == 2
    for page in sheet:
        assert all(words in page for words in ("Week <1> **of** (two", "Name:", "Date:", "At a vent", "seed 77"))
        assert "Answer: card" not in page
    key = " ".join(pages("key.pdf"))
    for number, puzzle in enumerate(run(f"{options} --json").json["puzzles"], 1):
        assert f"{number}. card {puzzle['checks'][0]['expect']['card']}" in key


def test_without_a_file_of_its_own_the_key_comes_last_and_one_seed_gives_the_same_bytes():
    for name in ("a.pdf", "b.pdf"):
        run(f"generate trampoline --count 4 --level 2 --seed 1 --paper letter --out {name}")
    assert "answers" in pages("a.pdf")[-1]
    assert pypdfium2.PdfDocument("a.pdf")[0].get_size() == (612, 792)
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.slow
def test_a_saved_set_is_printed_as_it_was_and_a_title_is_never_changed_in_silence():
    options = "generate trampoline --count 3 --level 2 --seed 9"
    run(f"{options} --out set.yaml --title", "Week {nb}")
    run(f"{options} --out direct.pdf --title", "Week {nb}")
    assert run("generate set.yaml --out saved.pdf").code == 0
    assert pages("saved.pdf") == pages("direct.pdf") and "Week {nb}" in pages("saved.pdf")[0]
    assert "cut" in run("generate set.yaml --count 1 --out long.pdf --title", "word " * 30).err
    assert ("word " * 19) in pages("long.pdf")[0]


def test_persian_is_joined_and_runs_from_the_right():
    run("generate panic-lab --count 1 --seed 1 --lang fa --title ببببا --out fa.pdf")
    page = pypdfium2.PdfDocument("fa.pdf")[0]
    text = page.get_textpage()
    boxes = {
        letter: [text.get_charbox(at) for at in range(5) if text.get_text_range(at, 1) == letter] for letter in "با"
    }
    assert page.get_width() - max(box[2] for box in boxes["ب"]) < 40
    assert boxes["ا"][0][0] < min(box[0] for box in boxes["ب"])
    assert max(box[2] for box in boxes["ب"]) - boxes["ا"][0][0] < 2 * 17  # unjoined, it is nearly twice as wide


def test_a_vowel_mark_lies_under_its_letter():
    run("generate panic-lab --count 1 --seed 1 --lang fa --title بِ --out fa.pdf")
    page = pypdfium2.PdfDocument("fa.pdf")[0]
    title = page.render(scale=8, crop=(500, page.get_height() - 58, 0, 36), grayscale=True).to_pil()
    ink = title.point(lambda shade: 255 * (shade < 128))
    left, _, right, bottom = ink.getbbox()
    mark_left, _, mark_right, _ = ink.crop((0, bottom - 8, ink.width, bottom)).getbbox()  # nothing lies lower
    assert left + (right - left) / 4 < mark_left < mark_right < right - (right - left) / 4


@cache
def thirty(game):
    return list(map(puzzle_of, generate(Order(game, 3, 30, range(1, 6)), Workers(1))))


def labels(shapes, x=0, y=0, scale=1):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from labels(shape.shapes, x + shape.x * scale, y + shape.y * scale, scale * shape.scale)
        elif isinstance(shape, Label) and shape.text:
            length = width(shape.text, shape.size * scale, bold=shape.bold)
            left = x + shape.x * scale - length * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            yield left, y + (shape.y - 0.7 * shape.size) * scale, left + length, y + shape.y * scale


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_thirty_take_few_pages_and_no_text_is_under_8_pt_or_overlaps_or_leaves_the_margins(game, code, paper):
    style, size = ("book", "letter") if paper == "letter" else ("sheet", "a4")
    sheet = on_paper(thirty(game), wordless("A long title " * 3), Paper(size, language(code)), Defaults(), style)
    filled = [*sheet.worksheet(), *sheet.key(with_solutions=style == "book")]
    assert style == "book" or len(filled) <= {"panic-lab": 12, "trampoline": 18}[game]
    for page in sheet.pages(filled):
        boxes = sorted(labels(page.shapes), key=lambda box: box[1])
        assert min(bottom - top for _, top, _, bottom in boxes) / 0.7 > 7.99
        assert boxes[-1][1] - max(box[3] for box in boxes[:-1]) > 14  # above the footer
        for index, (left, top, right, bottom) in enumerate(boxes):
            assert left > 35 and right < page.width - 35 and top > 30 and bottom < page.height - 30
            assert not any(
                other[1] < bottom and other[0] < right and left < other[2] for other in boxes[index + 1 : index + 40]
            )


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_each_rule_has_its_example_just_before_the_first_puzzle_that_needs_it(game):
    shown = set()
    for puzzle, examples in zip(thirty(game), examples_for(thirty(game), STACKS), strict=True):
        for example in examples:
            assert needs(example) & needs(puzzle) - shown and example.level <= max(puzzle.level, 3)
        shown = shown.union(*map(needs, examples))
        assert needs(puzzle) <= shown


@pytest.mark.slow
def test_a_book_and_its_solutions():
    run("generate trampoline --count 6 --level 1-3 --seed 8 --out set.yaml")
    run("generate set.yaml --style book --title Ours --out book.pdf")
    title, rules, *chapters, answers, back = pages("book.pdf")
    assert "Ours" in title and "6 puzzles" in title and "The rules" in rules and "A jump costs" in rules
    assert chapters[0].startswith("Level 1") and chapters[-1].startswith("Level 3") and "6. " in answers
    assert "our readings" in back and not re.search("Name:|Date:|seed|reading", " ".join([rules, *chapters, answers]))
    run("generate set.yaml --key short.pdf")
    run("generate set.yaml --key long.pdf --solutions")
    assert len(pages("short.pdf")) == 1 and " ".join(pages("long.pdf")).count("Answer:") == 6


@pytest.mark.parametrize(("game", "suffix"), [("panic-lab", "svg"), ("trampoline", "png")])
@pytest.mark.slow
def test_a_picture_of_each_puzzle_and_of_its_answer(game, suffix):
    run(f"generate {game} --count 3 --level 3 --seed 8 --out set.yaml")
    assert run(f"generate set.yaml --pick 3,1 --out day.{suffix}").code == 0
    names = [f"day-0{n}{part}.{suffix}" for n in (1, 2) for part in ("-answer", "")]
    assert sorted(path.name for path in Path().glob("day*")) == names
    assert run(f"generate set.yaml --out day.{suffix}").code == 2 and not Path(f"day-03.{suffix}").exists()
    if suffix == "svg":
        asked, answered = (Path(name).read_text() for name in ("day-01.svg", "day-01-answer.svg"))
        assert "lie face down" in asked and "Answer" not in asked and "Answer: card" in answered


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("panic-lab --pick 2", "saved set"),
        ("set.yaml --pick 3", "holds 2"),
        ("set.yaml --pick 2-1", "rises"),
        ("set.yaml --style book", "--out F.pdf"),
        ("set.yaml --solutions --out a.html", "--out F.pdf"),
        ("set.yaml --style poster --out a.pdf", "sheet or book"),
    ],
)
def test_refusals(options, says):
    run("generate panic-lab --count 2 --level 1 --out set.yaml")
    done = run(f"generate {options}")
    assert done.code == 2 and says in done.err
