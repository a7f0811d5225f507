"""The drill, in a real browser at phone width."""

from pathlib import Path

import pytest
from support import run


@pytest.fixture
def drill(browser):
    page = browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True)
    page.set_default_timeout(10_000)
    troubles = []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("console", lambda message: troubles.append(message.text))
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or troubles.append(request.url))

    def open_(options, *more):
        puzzles = run(f"generate {options} --seed 4 --out drill.html --json", *more).json["puzzles"]
        page.goto(Path("drill.html").resolve().as_uri())
        return page, [puzzle["checks"][0] for puzzle in puzzles], puzzles

    yield open_
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert troubles == []
    page.close()


def tap(page, key):
    page.locator(f'[data-key="{key}"]').tap()


def verdict_then_next(page):
    verdict = page.locator("#feedback").get_attribute("class")
    page.locator("#buttons .main").tap()
    return verdict


def test_chases_are_marked_explained_and_the_missed_offered_again(drill):
    page, checks, _ = drill("panic-lab --kind chase --level 4 --count 3")
    first, second, third = (check["expect"]["card"] for check in checks)
    page.get_by_role("button", name="Hint").tap()
    assert "Start on card" in page.inner_text("#feedback")
    tap(page, first)
    assert verdict_then_next(page) == "right"
    tap(page, second % 25 + 1)
    assert f"Answer: card {second}" in page.inner_text("#feedback") and "Mutation 2" in page.inner_text("#feedback")
    assert verdict_then_next(page) == "wrong"
    page.get_by_role("button", name="Skip").tap()
    assert verdict_then_next(page) == "skipped"
    assert "1 of 3 right" in page.inner_text("#question")
    page.get_by_role("button", name="Try the missed").tap()
    for card in (second, third):  # by keyboard this time
        page.locator(f'[data-key="{card}"]').press("Enter")
        page.keyboard.press("Enter")
    assert "2 of 2 right" in page.inner_text("#question")


def test_the_timer_runs(drill):
    page, _, _ = drill("panic-lab --count 1")
    page.clock.install()
    page.reload()
    page.clock.fast_forward(65_000)
    assert page.inner_text("#timer").startswith("1:0")


def test_backtracking_in_persian(drill):
    page, checks, _ = drill("panic-lab --kind backtrack --count 1 --lang fa")
    assert page.get_attribute("html", "dir") == "rtl" and "معمای ۱ از ۱" in page.inner_text("#progress")
    tap(page, checks[0]["dice"].split(maxsplit=2)[2])
    assert verdict_then_next(page) == "right"


def test_costs(drill):
    page, checks, _ = drill("trampoline --kind cost --level 4 --count 6")
    assert {check["expect"]["legal"] for check in checks} == {True, False}
    for expect in (check["expect"] for check in checks):
        if expect["legal"]:
            for field, name in zip(page.locator("input").all(), ("energy", "force", "savings"), strict=True):
                field.fill(str(expect[name]).translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")))
            page.keyboard.press("Enter")
        else:
            tap(page, expect["rule"])
        assert verdict_then_next(page) == "right"


def test_throws(drill):
    page, checks, _ = drill("trampoline --kind throw --count 10")
    for check in checks:
        for piece in check["expect"]["outcomes"]["every"]["strikes"]["some"]["thrown"]:
            page.locator(f'[data-key$=":{piece}"]:not([aria-pressed=true])').last.tap()
        page.get_by_role("button", name="Check").tap()
        assert verdict_then_next(page) == "right"


def test_scores(drill):
    page, checks, _ = drill("trampoline --kind score --level 4 --count 2")
    for error, check in enumerate(checks):
        for field, points in zip(page.locator("input").all(), check["expect"]["scores"].values(), strict=True):
            field.fill(str(points + error))
        tap(page, check["expect"]["winners"][0])
        assert verdict_then_next(page) == ("right", "wrong")[error]


def test_wins(drill):
    page, _, puzzles = drill("trampoline --kind win --count 5")
    for puzzle in puzzles:
        turns = puzzle["checks"][0]["win-in"]
        win = run(f"solve trampoline - --win-in {turns} --json", stdin=str(puzzle)).json["wins"][0]
        piece, cell = win["jump"].split("-")
        tap(page, piece)
        assert page.locator(".layer.shown").count() == 1
        tap(page, cell)
        if page.locator("#answer button").count():
            page.get_by_role("button", name=win["move"], exact=True).tap()
        assert verdict_then_next(page) == "right"


def test_a_title_stays_text(drill):
    title = "</title></script><script>throw 1</script><!-- $data"
    page, _, _ = drill("panic-lab --count 1", "--title", title)
    assert page.title() == page.inner_text("h1") == title
