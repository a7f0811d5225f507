"""A family's own box: on its page, in files and links, and wherever it is used."""

import json
import re
from pathlib import Path

import pytest
import yaml
from browsing import keeping, key, link, sit, spot, table_of
from playwright.sync_api import expect
from support import RULE_7, run

TILES = [f"{colour} {letter}" for colour in ("orange", "pink", "teal") for letter in "GHIJKL"]
CELLS = [
    f"{row}{at}"
    for row, n in zip("abcde", (3, 4, 5, 4, 3), strict=True)
    for at in range(1, n + 1)
    if row + str(at) != "c3"
]
BOX = {
    "tiles": dict(zip(CELLS, TILES, strict=True)),
    "stacks": {colour: [1, 2, 2, 6] for colour in ("pink", "navy", "lime")},
    "rulings": {"throws": "choice"},
    "house_rules": {"energy": 9, "vanish_at": 3},
}


def opened(page, box=BOX):
    page.locator("#open").set_input_files(
        {"name": "box.yaml", "mimeType": "text/plain", "buffer": json.dumps(box).encode()}
    )


def taken(page, choice=0):
    opened(page)
    key(page, f"replace {choice}").tap()


def saved(page):
    with page.expect_download() as download:
        page.locator("#save").tap()
    return yaml.safe_load(download.value.path().read_bytes())


def test_a_box_is_tapped_in_and_saved_as_a_file_that_the_command_line_takes(server, phone):
    page = phone(f"{server.url}/box")
    page.get_by_label("The colour of tile 1", exact=True).select_option("orange")
    page.get_by_label("The letter of tile 1", exact=True).select_option("G")
    page.get_by_label("Colour 2 of the pieces").select_option("pink")
    page.get_by_role("group", name="Weight 6").get_by_role("button", name="One more").tap()
    page.get_by_role("group", name="A turn's energy").get_by_role("button", name="One more").tap()
    for cell in ("c3", "c3", "d1", "d1", "d1"):  # from out of reach to 2, and from 4 to out of reach
        spot(page, cell).tap()
    page.reload()
    with page.expect_download() as download:
        page.locator("#save").tap()
    Path("box.yaml").write_bytes(download.value.path().read_bytes())
    game = run("replay - --json", stdin=run("new trampoline --box box.yaml").out).json["position"]
    assert "orange G" in str(game["tiles"]) and "blue" not in game["stacks"] and game["house_rules"] == {"energy": 7}
    assert "pink 6" in str(game["queues"]) or 6 in game["stacks"]["pink"]
    assert game["rulings"]["reach"]["c3"] == 2 and "d1" not in game["rulings"]["reach"]


def test_a_links_box_is_only_offered(server, phone):
    taken(mine := phone(f"{server.url}/box"))
    expect(mine.locator("#tiles select").first).to_have_value("orange")
    friend = phone(mine.locator(".link").input_value())
    expect(friend.locator("#changes")).to_contain_text(re.compile("These come.*orange G.*energy.*9, in place of 6"))
    assert not key(friend, "replace 1").count()  # it says nothing of how tiles lie
    expect(friend.locator("#tiles select").first).to_have_value("red")
    key(friend, "replace 0").tap()
    friend.reload()
    expect(friend.locator("#tiles select").first).to_have_value("orange")
    expect(friend.locator("#changes")).to_be_hidden()
    expect(phone(f"{server.url}/box#box=[1]").locator("#bad-link")).to_be_visible()


@pytest.mark.parametrize("path", ["/box", "/ask/trampoline", "/ask/panic-lab"])
def test_a_boxs_file_changes_nothing_unasked_and_can_be_undone_on_any_page(server, phone, path):
    def energy():
        return json.loads(page.evaluate("localStorage['ruleskit:box']"))["house_rules"]["energy"]

    taken(page := phone(server.url + path))
    opened(page, {"house_rules": {"energy": 5}})
    expect(page.locator("#changes")).to_contain_text("5, in place of 9")
    assert "tiles" not in page.locator("#changes").inner_text()
    page.keyboard.press("Escape")
    assert energy() == 9
    opened(page, {"house_rules": {"energy": 5}})
    key(page, "replace 0").tap()
    expect(page.locator("#replaced")).to_be_visible()
    assert energy() == 5
    page.locator("#undo-now").tap()
    assert energy() == 9


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ({"name": "a.yaml", "mimeType": "text/plain", "buffer": RULE_7.encode()}, "holds a position"),
        ({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"\xff" * 900_000}, "a picture"),
    ],
    ids=["position", "photo"],
)
def test_the_wrong_file_is_told_for_what_it_is(server, phone, file, told):
    page = phone(f"{server.url}/box")
    page.locator("#open").set_input_files(file)
    expect(page.locator("#file-problem")).to_contain_text(told)
    assert page.evaluate("localStorage['ruleskit:box']") is None


def test_a_corrected_tile_is_corrected_on_the_table_even_by_way_of_a_twin(server, phone):
    page = phone(f"{server.url}/ask/trampoline")
    page.locator("[data-mode=tiles]").tap()
    for tile in ("yellow A", "red A"):
        key(page, tile).tap()
    page.get_by_role("link", name="Other colours and letters").tap()
    page.get_by_label("The colour of tile 1", exact=True).select_option("yellow")
    page.get_by_label("The letter of tile 1", exact=True).select_option("G")
    page.get_by_role("link", name="Back to the referee").first.tap()
    expect(spot(page, "a1")).to_have_attribute("aria-label", "yellow A: empty")
    expect(spot(page, "a2")).to_have_attribute("aria-label", "yellow G: empty")


def test_a_saved_box_has_my_own_tiles_and_says_nothing_of_how_they_lie(server, phone):
    page = phone(server.url + link("trampoline", position={"tiles": BOX["tiles"], "pieces": {"a1": ["red 2"]}}))
    page.locator("#keep-it").tap()
    page.locator("#clear").tap()
    key(page, "replace 0").tap()
    page.goto(f"{server.url}/box")
    box = saved(page)
    assert len(box["tiles"]) == 18 and "red A" in box["tiles"] and "orange G" not in box["tiles"]
    Path("box.yaml").write_text(json.dumps(box))
    assert "tiles" not in run("show trampoline --box box.yaml --json").json


def test_a_lower_capacity_leaves_a_full_tile_to_be_mended(server, phone):
    table = {"pieces": {"b2": ["red 2"] * 6, "a1": ["blue 5"]}}
    page = phone(f"{server.url}/box?from=trampoline", script=keeping({"table:trampoline": table}))
    page.get_by_role("group", name=re.compile("pieces.*tile|tile.*holds")).get_by_role("button", name="One less").tap()
    page.locator(".way-back").last.tap()
    expect(page.locator("#problem")).to_contain_text("Tile 5 has 6 pieces")
    spot(page, "b2").tap()
    page.locator("#held button").first.tap()
    expect(page.locator("#edited .crown")).to_have_count(2)


def test_a_links_own_colours_are_offered_beside_the_boxs(server, phone):
    taken(page := phone(f"{server.url}/ask/trampoline"))
    expect(key(page, "navy 6")).to_be_visible()
    pieces = {"a1": ["black 5", "red 2"], "a2": ["blue 5", "green 2"]}
    page.goto(server.url + link("trampoline", position={"pieces": pieces}))
    expect(key(page, "black 6")).to_be_visible()
    expect(page.locator("#palette button")).to_have_count(6 * 3)


def test_ask_practice_and_tables_use_a_box_that_ask_opened(server, phone):
    page = phone(f"{server.url}/ask/trampoline")
    expect(page.locator("#palette button")).to_have_count(24)
    taken(page, choice=1)
    expect(page.locator("#palette button")).to_have_count(9)
    expect(spot(page, "a1")).to_have_attribute("aria-label", "orange G: empty")
    expect(key(page, "navy 6")).to_be_visible()
    expect(page.locator(".link")).to_have_value(re.compile("energy%22%3A9"))

    page.goto(f"{server.url}/practise/trampoline")
    expect(page.locator("#question")).to_contain_text("a turn brings 9 energy")
    assert "teal" in page.locator("#park").text_content()

    page.goto(server.url)
    page.locator("#covers .trampoline button").tap()
    state = server.client(table_of(sit(page, "Ava", "#make"))).state
    assert set(state["shapes"]) == set(BOX["stacks"]) and "pink H" in str(state["position"]["tiles"])
    assert (state["position"]["rulings"]["throws"], state["position"]["house_rules"]) == ("choice", {"energy": 9})


@pytest.mark.parametrize("path", ["/api/boxes", "/api/tables", "/api/puzzles", "/api/classes"])
@pytest.mark.parametrize(("box", "says"), [([1], "a box is made of"), ({"stacks": {"red": [2]}}, "too few colours")])
def test_a_bad_box_is_told_why(server, path, box, says):
    refused = server.request(path, {"game": "trampoline", "name": "Ava", "box": box})
    assert refused.status == 400 and says in refused.json["errors"][0]["message"].lower()


def test_a_shared_link_has_a_title_and_a_description(server):
    page = server.request(f"/t/{server.table('Ava', game='trampoline')[0]}").text
    assert 'og:title" content="You are invited to a game of Trampoline Park."' in page
    assert 'og:description" content="Jump onto trampolines' in page and "Ava" not in page
