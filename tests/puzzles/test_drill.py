"""The drill, in a real browser at phone size."""

from pathlib import Path

import pytest
from browsing import answer_rightly, next_puzzle, spot, verdict
from playwright.sync_api import expect
from support import run

NO_STORAGE = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } })'


@pytest.fixture
def drill(phone):
    def open_(options, *more, script=""):
        puzzles = run(f"generate {options} --seed 4 --out drill.html --json", *more).json["puzzles"]
        return phone(Path("drill.html").resolve().as_uri(), script=script, reduced_motion="reduce"), puzzles

    return open_


def cards_of(puzzles):
    return [puzzle["checks"][0]["expect"]["card"] for puzzle in puzzles]


def card(page, number):
    return page.locator(f'[data-card="{number}"]')


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["with storage", "without"])
def test_a_run_survives_reloads_names_what_was_missed_and_keeps_its_first_score(drill, script):
    page, puzzles = drill("panic-lab --kind chase --level 4 --count 3", script=script)
    first, second, third = cards_of(puzzles)
    page.locator("#hint").tap()
    expect(page.locator("#notes")).to_contain_text("Start on card")
    card(page, first % 25 + 1).tap()  # a slip of the finger is not final
    card(page, first).tap()
    assert verdict(page) == "right"
    next_puzzle(page)
    page.reload()
    card(page, second % 25 + 1).tap()
    assert verdict(page) == "wrong"
    page.reload()
    expect(page.locator("#feedback")).to_contain_text(f"Answer: card {second}")
    expect(card(page, second % 25 + 1)).to_have_class("wrong")
    for shown in [page.locator("#next"), *page.locator("#ring button, .trail").all()]:
        expect(shown).to_be_in_viewport(ratio=0.99)
    next_puzzle(page)
    page.locator("#skip").tap()
    next_puzzle(page)
    expect(page.locator("#summary li b")).to_have_text(["2. The chase, level 4", "3. The chase, level 4"])

    page.get_by_role("button", name="Try the missed").press("Shift")
    for number in (second, third):  # by keyboard alone
        expect(page.locator("#bar .main")).to_have_attribute("aria-disabled", "false")
        page.keyboard.press("Enter")
        expect(page.locator("#check")).to_have_attribute("aria-disabled", "false")
        page.keyboard.type(str(number))
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        expect(page.locator("#feedback")).to_have_class("right")
    next_puzzle(page)
    expect(page.locator("#summary h2")).to_contain_text("1 of 3 right")
    expect(page.locator("#summary li").last).to_contain_text("skipped it\u2069; right at a later try")


def test_a_double_tap_or_a_held_enter_passes_nothing_unseen(drill):
    page, _ = drill("panic-lab --kind chase --level 2 --count 3")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.reload()

    def twice(button):
        page.clock.run_for(1000)
        box = page.locator(button).bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            page.clock.run_for(250)

    twice("#hint")
    expect(page.locator("#notes")).to_contain_text("Start on card")
    card(page, 1).tap(force=True)
    twice("#check")
    expect(page.locator("#feedback")).to_be_visible()
    twice("#next")
    expect(page.locator("#progress")).to_have_text("Puzzle 2 of 3")
    page.locator("#ring").press("ArrowRight")
    for _ in range(8):
        page.keyboard.down("Enter")
        page.clock.run_for(1000)
    expect(page.locator("#check")).to_be_focused()
    assert page.inner_text("#timer").startswith("0:08")


@pytest.mark.parametrize(
    "options",
    [
        "panic-lab --kind backtrack --count 2 --lang fa",
        "panic-lab --kind hidden --level 3-5 --count 2 --lang fa",
        "trampoline --kind defend --count 3",
        "trampoline --kind cost --level 4 --count 4 --lang fa",
        "trampoline --kind throw --level 2-5 --count 4",
        "trampoline --kind score --level 4 --count 1",
        "trampoline --kind win --count 5 --lang fa",
    ],
)
def test_every_kind_is_answered_by_tapping(drill, options):
    page, puzzles = drill(options)
    assert page.get_attribute("html", "dir") == ("rtl" if "fa" in options else "ltr")
    for puzzle in puzzles:
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        answer_rightly(page, puzzle)
        assert verdict(page) == "right"
        if puzzle["checks"][0].get("win-in") == 2:
            page.locator("#controls button").nth(-2).tap()  # the line's last move
            expect(page.locator(".outlined.over").first).to_be_attached()
        next_puzzle(page)
    expect(page.locator("#summary li")).to_have_count(0)


def test_a_wrong_number_is_named_and_a_wrong_move_stays_in_view(drill):
    page, (cost,) = drill("trampoline --kind cost --level 2 --count 1")
    energy = cost["checks"][0]["expect"]["energy"]
    for field, number in zip(page.locator("input").all(), (energy, 555, 0), strict=True):
        field.fill(str(number))
    assert verdict(page) == "wrong"
    expect(page.locator("#feedback")).to_contain_text("555 is not right for the force")

    page, (win,) = drill("trampoline --kind win --level 1 --count 1 --overwrite")
    spot(page, next(iter(win["queues"]))).tap()
    spot(page, "c3").tap()
    assert verdict(page) == "wrong"
    expect(page.locator("#feedback")).to_contain_text("out of reach")
    page.get_by_role("button", name="Your move").tap()
    expect(page.locator('[data-on="c3"] .ringed')).to_be_attached()


def test_a_title_stays_text(drill):
    title = "</title></script><script>throw 1</script><!-- $data"
    page, _ = drill("panic-lab --count 1", "--title", title)
    assert page.title() == page.text_content("h1") == title


def test_with_scripts_off_it_says_what_to_do(drill, phone):
    page, _ = drill("panic-lab --count 1")
    assert "scripts are off" not in page.locator("body").inner_text() and page.locator("#too-old").is_hidden()
    assert "Open this file in a browser" in phone(page.url, java_script_enabled=False).locator("main").inner_text()
