"""An editor's road: copy the built-in checks, change them, and hand over a report."""

import re
from html import escape
from pathlib import Path

import pypdfium2
import pytest
from markdown_it import MarkdownIt
from support import EXAMPLES, RULE_7, run

SETTINGS = re.compile(r"reach=|queue_force|throws=|groups=|transfer=|near-side|house_rules")
HOSTILE = "<script>alert(1)</script> & $body {nb} [red]"


def pages(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def top_half(path):
    page = pypdfium2.PdfDocument(path)[0]
    return " ".join(page.get_textpage().get_text_bounded(bottom=page.get_height() / 2).split())


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize(("game", "count"), [("panic-lab", 15), ("trampoline", 25)])
def test_a_books_checks_are_copied_with_comments_and_pass(game, count, lang):
    assert run(f"verify {game} --out mine.yaml --lang {lang}").code == 0
    assert Path("mine.yaml").read_text().startswith("# ")
    done = run("verify mine.yaml --json")
    assert (done.json["passed"], done.json["failed"], done.json["errata"]) == (count, 0, game == "panic-lab")
    assert {check["printed"] for check in done.json["checks"]} == {True, False}
    assert all(check["where"].isascii() == (lang == "en") for check in done.json["checks"])


def test_a_file_with_a_games_name_is_that_file():
    Path("trampoline").write_text(RULE_7 + "checks: [{jump: 2-b2, expect: {force: 5}}]")
    assert run("verify trampoline --json").json["passed"] == 1
    assert run("verify trampoline panic-lab --json").json["passed"] == 16


def test_a_changed_number_is_named_in_the_summary():
    run("verify trampoline --out mine.yaml")
    text = (
        Path("mine.yaml")
        .read_text()
        .replace("{energy: 4, savings: 2}", "{energy: 5, savings: 2}\n    quote: It costs five.")
    )
    Path("mine.yaml").write_text(text)
    assert run("verify mine.yaml --out report.pdf").code == 1
    summary = top_half("report.pdf")
    assert "24 passed, 1 failed." in summary and "Check 2 | rule 3, second example" in summary
    assert "energy as 5, but the rules give 4" in summary
    assert re.search(r"It costs five\..*Fails.*Energy: 2 weight \+ 2 distance", " ".join(pages("report.pdf")))


@pytest.mark.parametrize("suffix", ["pdf", "html", "md"])
def test_the_summary_lists_every_failure_under_the_title_and_the_editions_rules_stand_once(suffix):
    checks = [f"{{weight: {weight}, distance: 1, expect: {{force: 99}}}}" for weight in range(2, 32)]
    text = f"game: trampoline\nhouse_rules: {{capacity: 5}}\nchecks: [{', '.join(checks)}]"
    run(f"verify - --out report.{suffix} --title 'Second edition'", stdin=text)
    report = " ".join(pages("report.pdf")) if suffix == "pdf" else Path(f"report.{suffix}").read_text()
    summary = report.partition("The checks")[0]
    assert "Second edition" in summary and re.findall(r"print (\d+) in place of 99", summary) == list(
        map(str, range(30))
    )
    assert report.count("a tile holds up to 5 pieces") == summary.count("a tile holds up to 5 pieces") == 1
    assert "not the book" not in report


def test_markdown_keeps_a_users_text_as_text_and_has_the_line_to_paste():
    hostile = "1. <b>x</b> *y* [a](b) `c` | # www.d.e"
    check = f"{{jump: 2-b2, title: '{hostile}', quote: '{hostile}', expect: {{force: 4}}}}"
    run("verify - --out report.md", stdin=f"{RULE_7}checks: [{check}]")
    page = MarkdownIt("commonmark").enable("table").render(Path("report.md").read_text())
    assert f"<blockquote>\n<p>{escape(hostile)}</p>" in page and "<b>" not in page
    assert '<code class="language-yaml">expect: {force: 5}\n' in page and "blue 5 on b2" in page


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_one_persian_word_leaves_an_english_quotation_in_order(lang):
    quote = "Alpha means نیرو here, Quite so."
    run(
        f"verify - --out report.pdf --lang {lang}",
        stdin=RULE_7 + f'checks: [{{quote: "{quote}", jump: 2-b2, expect: {{force: 5}}}}]',
    )
    text = next(
        each for page in pypdfium2.PdfDocument("report.pdf") if "Q" in (each := page.get_textpage()).get_text_range()
    )
    whole = text.get_text_range()
    first, last = (text.get_charbox(whole.index(word)) for word in ("Alpha", "Quite"))
    assert first[0] < last[0] and abs(first[1] - last[1]) < 4


@pytest.mark.slow
def test_the_report_on_both_books_has_every_check_question_and_silence_and_no_setting():
    run("verify --out report.pdf")
    text = " ".join(pages("report.pdf"))
    assert len(pages("report.pdf")) <= 14
    assert re.findall(r"Check (\d+):", text) == list(map(str, range(1, 41)))
    assert text.count("This example would decide") == 5 and not SETTINGS.search(text)
    assert "a dash where an equals sign is meant" in text and "What if the tokens run out?" in text
    assert "Errata" in top_half("report.pdf") and "Left open: which pieces are thrown" in top_half("report.pdf")


def test_a_report_on_ones_own_checks_has_nothing_of_our_books():
    run("verify - --out report.pdf", stdin=RULE_7 + "checks: [{jump: 2-b2, expect: {force: 5}}]")
    assert "misprints" not in " ".join(pages("report.pdf"))


@pytest.mark.parametrize("suffix", ["pdf", "html"])
@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_every_kind_of_question_is_worked_and_drawn(game, suffix):
    run(f"vectors {game} --count 30 --seed 1 --out vectors.jsonl")
    Path("all.yaml").write_text(
        (EXAMPLES / "ring.yaml").read_text() + "checks: [{all: true, expect: {rolls: {count: 48}}}]"
    )
    done = run(f"verify vectors.jsonl all.yaml --out report.{suffix} --lang fa")
    assert done.code == 0 and Path(f"report.{suffix}").stat().st_size > 50_000


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_page_fits_a_phone_and_keeps_a_users_text_as_text(phone, lang):
    check = f"{{jump: 2-b2, title: '{HOSTILE}', where: '{HOSTILE}', quote: '{HOSTILE}', expect: {{force: 4}}}}"
    run(f"verify - panic-lab trampoline --out report.html --lang {lang}", stdin=f"{RULE_7}checks: [{check}]")
    page = phone(Path("report.html").resolve().as_uri())
    assert HOSTILE in page.locator("blockquote").last.inner_text() and not page.locator("script").count()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator("html").get_attribute("dir") == {"en": "ltr", "fa": "rtl"}[lang]
    assert page.locator("section:has(.verdict):has(svg)").count() > 30


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("verify - --out mine.yaml", "only built-in checks"),
        ("verify --out report.txt", "must end in"),
        ("verify --title Ours", "--out F.pdf"),
        ("verify --coverage --program true", "not both"),
    ],
)
def test_refusals(command, says):
    done = run(command, stdin=RULE_7)
    assert done.code == 2 and says in done.err


@pytest.mark.parametrize(
    "question",
    [
        "--dice yellow black rst",
        f"{EXAMPLES}/park.yaml --jump 2.1-b2",
        f"{EXAMPLES}/park.yaml",
        "--weight 4 --distance 9 --ahead 5 --onto blue2",
    ],
)
@pytest.mark.slow
def test_solve_saves_a_picture_and_still_answers(question):
    for name, opening in (("it.png", b"\x89PNG"), ("it.svg", b"<?xml")):
        assert run(f"solve {question} --out {name}").out == run(f"solve {question}").out
        assert Path(name).read_bytes().startswith(opening)


def test_a_persian_place_keeps_its_order_in_an_english_report():
    run("verify - --out report.pdf", stdin=RULE_7 + 'checks: [{where: "صفحه ۳ بند ۷", jump: 2-b2, expect: {force: 5}}]')
    text = next(
        each for page in pypdfium2.PdfDocument("report.pdf") if "۷" in (each := page.get_textpage()).get_text_range()
    )
    left = {text.get_text_range(at, 1): text.get_charbox(at)[0] for at in range(text.count_chars())}
    digits = {int(each): x for each, x in left.items() if each.isdecimal() and not each.isascii()}
    assert digits[7] < digits[3]


def test_a_house_rule_is_in_the_summary():
    run("verify - --ruling energy=7 --out report.pdf", stdin=RULE_7 + "checks: [{jump: 2-b2, expect: {force: 5}}]")
    assert "a turn brings 7 energy" in pages("report.pdf")[0].partition("The checks")[0]
