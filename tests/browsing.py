"""What the tests of pages share."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect
from support import right_answer, run

PHONE = {"width": 360, "height": 640}
HOSTILE = "<img src=x onerror=alert(1)>"

expect.set_options(timeout=20_000)


def sit(page, name, form="#sit"):
    page.locator(f"{form} [name=name]").fill(name)
    page.locator(f"{form} button").tap()
    expect(page.locator("#invite")).to_be_visible()
    return page


def table_of(page):
    return page.url.partition("#")[0].rpartition("/")[2]


def fits(page):
    return page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [360, 640]


def left_of(one, other):
    return one.bounding_box()["x"] < other.bounding_box()["x"]


def spot(page, name):
    return page.locator(f'[data-spot="{name}"]:visible')


def key(page, name):
    return page.locator(f'[data-key="{name}"]:visible')


def verdict(page):
    page.locator("#check").tap()
    return page.locator("#feedback").get_attribute("class")


def next_puzzle(page):
    page.locator("#next").tap()
    expect(page.locator("#feedback")).to_have_count(0)


def answer_rightly(page, puzzle):
    """By the puzzle's own check, up to the Check button."""
    check, kind = puzzle["checks"][0], puzzle["puzzle"]["kind"]
    claim, numbers = check["expect"], []
    expect(page.locator("#skip, #idea")).to_have_attribute("aria-disabled", "false")
    if kind in ("chase", "match"):
        page.locator(f'[data-card="{claim["card"]}"]').tap()
    elif kind == "backtrack":
        key(page, check["dice"].split(maxsplit=2)[2]).tap()
    elif kind == "throw":
        for piece in claim["outcomes"]["every"]["strikes"]["some"]["thrown"] or ["nothing"]:
            page.locator(f'[data-key="{piece}"][aria-pressed=false]').first.tap()
    elif kind in ("owner", "goal", "allowed"):
        spot(page, right_answer(puzzle)).tap()
    elif kind in ("tokens", "winner"):
        key(page, right_answer(puzzle)).tap()
    elif kind == "energy":
        numbers = claim.values()
    elif kind == "hidden":
        for place in puzzle["puzzle"]["hidden"]:
            art = puzzle["ring"][place - 1].removeprefix("amoeba ").replace(" ", "-")
            page.locator(f'.apart button:has([href*="card-{art}"])').tap()
    elif kind == "win":
        wins = run(f"solve - --win-in {check['win-in']} --json", stdin=json.dumps(puzzle)).json["wins"]
        _tap_the_move(page, puzzle, wins[0]["move"])
    elif kind == "defend":
        _tap_the_move(page, puzzle, check["jump"])
    elif kind == "cost" and claim["legal"]:
        numbers = [claim[name] for name in ("energy", "force", "savings")]
    else:
        numbers = claim.get("scores", {}).values()
        key(page, claim.get("rule") or claim["winners"][0]).tap()
    for field, number in zip(page.locator("#controls input").all(), numbers, strict=False):
        field.fill(str(number).translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")))


def _tap_the_move(page, puzzle, move):
    jump, *landings = move.split()
    spot(page, jump[0]).tap()
    key(page, jump.split("-")[0]).tap()
    spot(page, jump.split("-")[1]).tap()
    for colour, _, cell in (each.partition("-") for each in landings if each != "/" and puzzle["puzzle"]["level"] > 2):
        for group in page.locator(f'#dock [data-key^="{colour} "]').all():
            group.tap()
        spot(page, cell).tap()


def keeping(kept):
    """A script that fills the browser's storage."""
    texts = {f"ruleskit:{name}": json.dumps(each) for name, each in kept.items()}
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(texts)})"


def link(game, **parts):
    return f"/ask/{game}#{urlencode({name: json.dumps(part) for name, part in parts.items()})}"


def in_another_tab(page):
    (other := page.context.new_page()).goto(page.url)
    return other
