"""A server with a box that is not ours."""

import json
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

import pytest
import yaml
from browsing import key
from playwright.sync_api import expect
from serving import answer
from support import RULE_7
from tabling import Play

BOX = "deck: Lr Ly rst rdt pdc Mc\nhouse_rules: {energy: 9, tokens_to_win: 2}"


@pytest.fixture
def boxed(own_server):
    Path("box.yaml").write_text(BOX)
    return own_server("--box", str(Path("box.yaml").resolve()))


def test_a_table_plays_by_the_rules_that_it_was_made_with():
    play = Play(0, 0, house_rules={"tokens_to_win": 3, "penalty": 2}).begin()
    for winner in (0, 0, 1):
        if winner:
            play.touch(0, 0, lambda state: answer(state) % 25 + 1)
        play.win_a_round(winner)
    assert (play.state()["tokens"], play.state()["tokens_to_win"]) == ([0, 1], 3)
    for _ in range(2):
        play.win_a_round(1)
    assert play.state()["phase"] == "over"


def test_tables_keep_their_rules_and_deck_when_the_servers_box_changes(boxed):
    ring, keys = boxed.table("Ava", "Ben", house_rules={"penalty": 0})
    park, _ = boxed.table("Ava", game="trampoline")
    host = boxed.client(ring, keys[0])
    boxed.client(ring, keys[1])
    host.send("start")
    host.until(lambda state: state["phase"] == "playing")
    boxed.kill()
    Path("box.yaml").write_text("house_rules: {energy: 4, vanish_at: 1}")
    boxed.start()
    record = yaml.safe_load(boxed.request(f"/api/tables/{ring}/record").text)
    assert (record["house_rules"], len(record["ring"])) == ({"tokens_to_win": 2, "penalty": 0}, 6)
    assert boxed.client(park).states[-1]["position"]["house_rules"] == {"energy": 9}
    page = boxed.request(f"/t/{park}").text
    assert "a turn brings 9 energy" in page and "You get 9 a turn" in page


@pytest.mark.parametrize("rules", [{"energy": 7}, {"penalty": 6}, "many", [3]])
def test_rules_that_cannot_be_are_refused(server, rules):
    assert server.request("/api/tables", {"game": "panic-lab", "name": "Ava", "house_rules": rules}).status == 400


def test_a_pasted_name_loses_its_marks(server):
    table, _ = server.table("\u202bسارا\u202c")
    assert server.client(table).states[-1]["seats"][0]["name"] == "سارا"


def test_an_uploaded_file_is_decoded_as_any_file_is(server, phone):
    data = ("# حلقه‌ي ما در بازي جمعه\n" + RULE_7).encode("cp1256")
    read = server.request("/api/documents", {"file": b64encode(data).decode()}).json
    assert "Windows-1256" in read["warnings"][0] and read["document"]["pieces"]["b2"] == ["blue 5"]
    page = phone(f"{server.url}/ask/trampoline")
    page.locator("#open").set_input_files(
        {"name": "x.yaml", "mimeType": "text/plain", "buffer": RULE_7.encode("utf-16")}
    )
    expect(page.locator('[data-on="c3"]:visible')).to_have_count(2)


def test_an_old_link_keeps_the_books_numbers_until_its_reader_takes_the_servers(boxed, phone):
    position = {"queues": {"1": ["red 4"]}, "pieces": {"c3": ["red 2"]}}
    link = f"position={quote(json.dumps(position))}&question={quote(json.dumps({'mode': 'jump', 'call': '1.1-b2'}))}"
    page = phone(f"{boxed.url}/ask/trampoline#{link}")
    expect(page.locator("#report")).to_contain_text("6 for the turn")
    page.locator("#our-rules").tap()
    expect(page.locator("#report")).to_contain_text("a turn brings 9 energy")
    page.reload()
    expect(page.locator("#report")).to_contain_text("9 for the turn")
    expect(page.locator("#our-rules")).to_be_hidden()


def test_a_rings_link_carries_its_house_rules_to_another_server(server, phone):
    cards = ["lab red", "room colour", "amoeba purple striped tentacled"]
    position = {"ring": cards, "black": {"red": "clockwise"}, "isLaid": True, "house_rules": {"vanish_at": 1}}
    page = phone(f"{server.url}/ask/panic-lab#position={quote(json.dumps(position))}")
    key(page, "red black clockwise").tap()
    key(page, "red striped tentacled").tap()
    expect(page.locator("#middle")).to_contain_text("card 2")
    expect(page.locator("#report")).to_contain_text("vanishes at mutation 1")
