"""The pages of someone alone: the courses, practice and the sprint."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from browsing import answer_rightly, in_another_tab, keeping, next_puzzle, verdict
from playwright.sync_api import expect
from support import run

from ruleskit.engine.panic_lab.setup import Box
from ruleskit.puzzles.sprint import sprint as new_sprint

DAY = 24 * 3600 * 1000


def kept(page, name):
    return json.loads(page.evaluate(f"localStorage.getItem('ruleskit:{name}')"))


def do_the_lessons(page, tasks):
    for at, task in enumerate(task for task in tasks if not task["puzzle"]["themes"]):
        if at % 3 == 0:
            page.locator("#bar .main").tap()
            expect(page.locator("#feedback")).to_have_class("idea")
            next_puzzle(page)
        answer_rightly(page, task)
        for check in page.locator("#check").all():
            check.tap()
        expect(page.locator("#feedback")).to_have_class("right")
        next_puzzle(page)


@pytest.mark.parametrize(("game", "lang", "bot"), [("panic-lab", "en", "slow bot"), ("trampoline", "fa", "تازه‌کار")])
def test_a_newcomer_does_the_course_and_comes_to_the_gentlest_bot(server, phone, game, lang, bot):
    page = phone(server.url, lang, reduced_motion="reduce")
    page.locator(f".cover.{game} .main").tap()
    tasks = run(f"generate {game} --course --json").json["puzzles"]
    do_the_lessons(page, tasks)
    expect(page.locator(".stars .earned")).to_have_count(len(tasks) // 5 * 3)
    page.locator("#bar .main").tap()
    expect(page.locator("#seats li").last).to_contain_text(bot)
    page.locator("#start").tap()
    expect(page.locator("#game")).to_be_visible()
    page.goto(server.url)
    expect(page.locator(f".cover.{game} button")).to_have_class("main")


def test_a_missed_task_comes_again_and_outlasts_a_reload_in_a_drill(phone):
    run("generate panic-lab --lesson vents --out course.html")
    page = phone(Path("course.html").resolve().as_uri(), reduced_motion="reduce")
    page.locator("#bar .main").tap()
    next_puzzle(page)
    for card, marked in ((4, "wrong"), (2, "right"), (3, "right"), (6, "right")):
        expect(page.locator("#idea")).to_have_attribute("aria-disabled", "false")
        page.locator(f'[data-card="{card}"]').tap()
        page.reload()
        expect(page.locator("#feedback")).to_have_class(marked)
        next_puzzle(page)
    expect(page.locator(".stars .earned")).to_have_count(2)


def test_practice_rises_says_so_and_is_remembered(server, phone):
    page = phone(server.url)
    page.locator("#covers .practise").first.tap()
    for level in (1, 1, 2):  # the two kinds take turns
        expect(page.locator("#progress")).to_contain_text(f"Level {level}")
        page.reload()
        expect(page.get_by_text("You have gone up")).to_have_count(level - 1)
        answer_rightly(page, kept(page, "practice:panic-lab")["puzzle"]["document"])
        assert verdict(page) == "right"
        next_puzzle(page)
    page.reload()
    expect(page.locator("#progress")).to_contain_text("3 of 3 right")


def test_the_very_puzzle_that_was_missed_comes_again_and_does_not_count(server, phone):
    page = phone(f"{server.url}/practise/trampoline")
    page.locator("#skip").tap()
    missed = kept(page, "practice:trampoline")["puzzle"]["document"]
    page.locator("#retry").tap()
    answer_rightly(page, missed)
    assert verdict(page) == "right"
    expect(page.locator("#missed")).to_be_hidden()
    expect(page.locator("#progress")).to_contain_text("0 of 1 right")


def test_another_language_keeps_the_puzzle_its_typed_numbers_and_its_explanation(server, phone):
    page = phone(f"{server.url}/practise/trampoline")
    page.locator("#controls input").first.fill("5")
    asked = kept(page, "practice:trampoline")["puzzle"]["document"]
    page.locator("[hreflang=fa]").tap()
    expect(page.locator("#controls input").first).to_have_value("۵")
    answer_rightly(page, asked)
    assert verdict(page) == "right"
    page.locator("[hreflang=en]").tap()
    expect(page.locator("#feedback h2")).to_have_text("Right!")


def test_two_tabs_of_practice_add_up(server, phone):
    first = phone(f"{server.url}/practise/panic-lab")
    expect(first.locator("#skip")).to_be_visible()
    second = in_another_tab(first)
    second.locator("#skip").tap()
    next_puzzle(second)
    second.locator("#skip").tap()
    first.locator("#skip").tap()  # on a puzzle that it has shown all along
    first.reload()
    expect(first.locator("#progress")).to_contain_text("0 of 3 right")


def test_a_sprint_lasts_a_minute_less_its_misses_and_explains_them(server, phone):
    page = phone(f"{server.url}/sprint")
    page.clock.install()
    page.reload()
    with page.expect_response("**/api/sprints*") as response:
        page.locator("#go").tap()
    sprint = response.value.json()
    expect(page.locator("#ring button")).to_have_count(25)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3.5)
    page.clock.run_for(200)
    cards = [
        run("solve - --json --dice", roll["dice"], stdin=json.dumps(sprint["document"])).json["card"]
        for roll in sprint["rolls"][:3]
    ]
    for card in (cards[0], cards[1], cards[2] % 25 + 1):
        page.clock.run_for(1000)
        page.locator(f'[data-card="{card}"]').dblclick()
    page.clock.run_for(40_000)
    expect(page.locator("#progress")).to_have_text("Caught: 2")
    page.clock.run_for(12_000)
    expect(page.locator("#news")).to_have_text("You caught 2: your best yet!")
    page.clock.resume()
    page.reload()
    page.locator("#misses button").tap()
    expect(page.locator("#ring .right")).to_have_attribute("data-card", str(cards[2]))


def test_sprints_are_charted_and_go_to_another_device_by_a_file(server, phone):
    def sprint(day, plain, room):
        answers = [{"path": path, "ms": ms, "right": True} for path, ms in [("walk", plain), ("room", room)] * 8]
        return {"at": 1_700_000_000_000 + day * DAY, "cards": 25, "answers": answers}

    ours, theirs = (
        phone(f"{server.url}/sprint", script=keeping({"sprints": {"runs": [each], "misses": []}}))
        for each in (sprint(0, 3000, 5100), sprint(1, 3000, 5100))
    )
    with ours.expect_download() as download:
        ours.locator("#save").tap()
    for _ in range(2):
        theirs.locator("#open").set_input_files(download.value.path())
        expect(theirs.locator(".bars").first.locator("b")).to_have_text(["\u20684.1\u2069 s"] * 2)
    expect(theirs.locator("#pace")).to_contain_text("Rooms cost you \u20682.1\u2069 s each.")
    theirs.locator("#open").set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": b'{"sprints": [1]}'})
    expect(theirs.locator("#file-problem")).to_contain_text("no saved sprints")
    assert len(kept(theirs, "sprints")["runs"]) == 2


def history(rng, sprints, vent=0, room=0, counted=True):
    """A sprinter on real rings, a sprint a day, whose times scatter by a third."""
    for day in range(sprints):
        answers = []
        for roll in new_sprint(rng, Box(), 25)["rolls"][:10]:
            cards, vents, rooms = roll["met"]
            ms = (1500 + 250 * cards * counted + vent * vents + room * rooms) * rng.lognormvariate(0, 0.3)
            answers.append(
                {"path": roll["path"], "ms": round(ms), "right": True} | ({"met": roll["met"]} if counted else {})
            )
        yield {"at": day * 86_400_000, "cards": 25, "answers": answers}


def figured(page, function, histories):
    script = f"""async (histories) => {{
        const beside = document.querySelector("script[src$='sprint.js']").src;
        const {{ costs, paces }} = await import(new URL("costs.js", beside));
        return histories.map((runs) => {function});
    }}"""
    return page.evaluate(script, histories)


@pytest.mark.parametrize("counted", [True, False], ids=["with counts", "as 0.1 kept them"])
@pytest.mark.parametrize("slowed_by", [None, "vent", "room"])
def test_a_sprinter_is_told_what_slows_them_and_nothing_else(server, phone, slowed_by, counted):
    rng, habit = Random(1), {slowed_by: 3000} if slowed_by else {}
    histories = [list(history(rng, 15, counted=counted, **habit)) for _ in range(100)]
    told = figured(phone(f"{server.url}/sprint"), "costs(runs)", histories)
    named = Counter(what for each in told for what, ms in each.items() if ms)
    assert named.total() - named[slowed_by] < 5 and (not slowed_by or named[slowed_by] >= 90), named


def test_an_even_pace_is_shown_as_even_and_too_little_as_nothing(server, phone):
    rng, page = Random(2), phone(f"{server.url}/sprint")
    histories = [list(history(rng, 9, vent=3000)) for _ in range(50)]
    by_day = figured(page, "paces([0, 3, 6].map((day) => runs.slice(day, day + 3)))", histories)
    assert max(max(days) / min(days) for days in by_day) < 1.35
    assert figured(page, "[costs(runs), paces([runs])]", [list(history(rng, 2, vent=3000))]) == [[{}, [None]]]
