"""What released pages kept in a browser, or put in a link, still opens. Add to these; never change one."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from browsing import key, spot, verdict
from playwright.sync_api import expect

HERE = Path(__file__).parent
RECORDED = json.loads((HERE / "database-2/answers.json").read_text("utf-8"))
NAMES, SEAT = RECORDED["names"], RECORDED["seats"][1]
RING = {
    "ring": ["lab red", "amoeba purple striped crawler", "room colour", "amoeba red striped crawler"],
    "black": {"red": "anticlockwise"},
    "isLaid": True,
}
PARK = {
    "game": "trampoline",
    "tiles": {"b2": "red B"},
    "rulings": {"transfer": "weight", "reach": {"b2": 1, "c2": 3}},
    "pieces": {"b2": ["blue 5"]},
    "queues": {"1": ["black 5"]},
}


def keeping(kept):
    """A script that fills the browser's storage."""
    texts = {f"ruleskit:{name}": each if isinstance(each, str) else json.dumps(each) for name, each in kept.items()}
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(texts)})"


def link(server, game, **parts):
    return f"{server.url}/ask/{game}#{urlencode({name: json.dumps(part) for name, part in parts.items()})}"


def test_a_link_to_a_roll(server, phone):
    roll = {"die": "red black", "amoeba": "purple striped crawler", "touched": 2}
    page = phone(link(server, "panic-lab", position=RING, question=roll))
    expect(page.locator("#ring .right")).to_have_attribute("data-card", "4")
    expect(page.locator("#ring .wrong")).to_have_attribute("data-card", "2")


def test_a_link_to_a_jump(server, phone):
    page = phone(link(server, "trampoline", position=PARK, question={"mode": "jump", "savings": 2, "call": "1.1-c2"}))
    expect(page.locator("#verdict")).to_have_class("yes")
    expect(page.locator("#purse output")).to_have_text("2")


def test_remembered_positions_and_tiles(server, phone):
    page = phone(f"{server.url}/ask/panic-lab", script=keeping({"ask:panic-lab": RING, "ask:trampoline": PARK}))
    key(page, "red black anticlockwise").tap()
    key(page, "red striped crawler").tap()
    expect(page.locator("#ring .right")).to_have_attribute("data-card", "4")
    page.goto(f"{server.url}/ask/trampoline")
    expect(spot(page, "b2")).to_have_attribute("aria-label", re.compile("red B.*blue 5"))
    page = phone(f"{server.url}/ask/trampoline", script=keeping({"tiles": {"a2": "red F"}}))
    expect(spot(page, "a2")).to_have_attribute("aria-label", re.compile("red F"))


def test_a_position_that_disagrees_with_the_box_opens_as_it_was_and_the_layout_is_kept_too(server, phone):
    position = PARK | {"format": 1, "house_rules": {"energy": 8}}
    kept = {"ask:trampoline": position, "ask-link:trampoline": position, "tiles": {"b2": "red A"}}
    page = phone(f"{server.url}/box", script=keeping(kept))
    expect(page.locator("[name=transfer]").first).to_be_checked()
    page.goto(link(server, "trampoline", question={"mode": "jump", "call": "1.1-c2"}))
    expect(page.locator("#verdict")).to_have_class("yes")  # 5 + 3 energy
    expect(spot(page, "b2")).to_have_attribute("aria-label", re.compile("red B.*blue 5"))
    page.locator("#to-mine").tap()
    page.reload()
    expect(spot(page, "b2")).to_have_attribute("aria-label", re.compile("red A.*blue 5"))


def test_a_box_that_was_kept_or_linked_with_its_tiles_by_cell(server, phone):
    box = json.loads(re.search('"box": ({.*?}}), "', server.request("/box").text)[1]) | {"house_rules": {"energy": 7}}
    box["tiles"]["a1"] = "pink Z"
    kept = phone(f"{server.url}/box", script=keeping({"box": box}))
    linked = phone(f"{server.url}/box#{urlencode({'box': json.dumps(box)})}")
    key(linked, "replace 0").tap()
    for page in (kept, linked):
        expect(page.locator("#tiles select").first).to_have_value("pink")
        expect(page.get_by_role("group", name="A turn's energy").locator("output")).to_have_text("7")


@pytest.mark.parametrize("is_carried", [False, True])
@pytest.mark.parametrize(
    ("path", "holder", "secret", "shown"),
    [
        (f"/t/{SEAT['table']}", SEAT["table"], SEAT["key"], "#scores .you"),
        (f"/c/{NAMES['class']}", f"pupil:{NAMES['class']}", NAMES["pupil"], "#not-me"),
        (f"/c/{NAMES['class']}/results", f"teacher:{NAMES['class']}", NAMES["teacher"], "#teacher"),
    ],
)
def test_a_key_that_is_kept_or_carried_in_a_link(server, phone, path, holder, secret, shown, is_carried):
    kept = {} if is_carried else {f"key:{holder}": secret}
    page = phone(server.url + path + f"#key={secret}" * is_carried, script=keeping(kept))
    expect(page.locator(shown)).to_be_visible()


def test_the_name_the_last_table_its_choices_and_a_teachers_classes(server, phone):
    kept = {"name": "Ava", "table": SEAT["table"], f"key:{SEAT['table']}": SEAT["key"], "covered": "yes"}
    kept |= {"notation": "yes", "classes": [{"id": NAMES["class"], "made": 0}]}
    page = phone(server.url, script=keeping(kept | {f"key:teacher:{NAMES['class']}": NAMES["teacher"]}))
    expect(page.locator("[name=name]")).to_have_value("Ava")
    page.locator("#resume").tap()
    expect(page.locator("#cover")).to_be_visible()
    expect(page.locator("#cover svg")).to_have_count(0)
    expect(page.locator("#notation")).to_be_checked()
    page.goto(f"{server.url}/teach")
    expect(page.locator("#classes a")).to_have_attribute("href", f"/c/{NAMES['class']}/results")


def test_practice_goes_on_with_its_puzzle_and_its_tally(server, phone):
    kept = {"practice:trampoline": (HERE / "release-6bd277c/practice.json").read_text("utf-8")}
    page = phone(f"{server.url}/practise/trampoline", script=keeping(kept))
    key(page, "blue 2").tap()
    assert verdict(page) == "right"
    expect(page.locator("#progress")).to_contain_text("2 of 2")


def test_a_course_and_sprints_go_on_from_what_was_kept_or_saved(server, phone):
    course = {"stars": {"dice": 2}, "begun": {"arrows": {"queue": [1, 2], "missed": [], "given": "2"}}, "isDone": False}
    sprint = {"at": 1700000000000, "cards": 25, "answers": [{"path": "vent", "ms": 2500, "right": True}] * 15}
    kept = {"course:panic-lab": course, "sprints": {"runs": [sprint], "misses": []}}
    page = phone(f"{server.url}/learn/panic-lab", script=keeping(kept))
    expect(page.locator(".stars .earned")).to_have_count(2)
    page.locator("#bar .main").tap()
    expect(page.locator("#feedback")).to_have_class("right")
    page.goto(f"{server.url}/sprint")
    saved = json.dumps({"format": 1, "sprints": [sprint | {"at": 1600000000000}]}).encode()
    page.locator("#open").set_input_files({"name": "sprints.json", "mimeType": "application/json", "buffer": saved})
    expect(page.locator(".bars").first.locator("li")).to_have_count(2)


def test_those_who_share_a_tablet_are_offered_again(server, phone):
    kept = {f"pupils:{NAMES['class']}": [{"name": "Ava", "code": "123456", "key": NAMES["pupil"]}]}
    page = phone(f"{server.url}/c/{NAMES['class']}", script=keeping(kept))
    page.locator("#known button").tap()
    expect(page.locator("#who")).to_be_visible()
