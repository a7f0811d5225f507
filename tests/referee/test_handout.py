"""An editor's road: copy the built-in checks, change them, and hand over a report."""

import re
from pathlib import Path

import pypdfium2
import pytest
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
    assert "the example says 5, but the rules give 4" in summary
    assert re.search(r"It costs five\..*Fails.*Energy: 2 weight \+ 2 distance", " ".join(pages("report.pdf")))


def test_the_summary_fits_half_a_page_however_much_is_wrong():
    wrong = {"title": "long " * 200, "where": "there " * 50}
    checks = [
        f"{{weight: 2, distance: 1, title: {wrong['title']}, where: {wrong['where']}, expect: {{force: 9}}{more}}}"
        for more in ["", f", erratum: {'why ' * 40}"] * 9
    ]
    Path("many.yaml").write_text(f"game: trampoline\nchecks: [{', '.join(checks)}]")
    run("verify many.yaml panic-lab --out report.pdf")
    assert "The checks" in top_half("report.pdf")


@pytest.mark.slow
def test_the_report_on_both_books_has_every_check_question_and_silence_and_no_setting():
    run("verify --out report.pdf")
    text = " ".join(pages("report.pdf"))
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
    assert HOSTILE in page.locator("blockquote").inner_text() and not page.locator("script").count()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator("html").get_attribute("dir") == {"en": "ltr", "fa": "rtl"}[lang]
    assert page.locator("section:has(.verdict):has(svg)").count() == 41


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("verify - --out mine.yaml", "only built-in checks"),
        ("verify --out report.txt", "must end in"),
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
