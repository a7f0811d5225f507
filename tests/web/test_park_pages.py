"""Trampoline Park at a real server, and in real browser pages at phone size."""

import re
from pathlib import Path
from random import Random

import pytest
import yaml
from browsing import fits, key, left_of, sit, spot, table_of
from playwright.sync_api import expect
from serving import move_by_socket
from support import run


def start(server, *names, **more):
    table, keys = server.table(*names, game="trampoline", **more)
    clients = [server.client(table, key) for key in keys]
    return table, keys, clients


@pytest.mark.slow
def test_a_game_goes_on_after_a_kill_and_its_record_is_secret_until_it_is_over(own_server):
    server, rng = own_server(), Random(1)
    table, keys, (ava,) = start(server, "Ava")
    ava.send("bot", level=3)
    ava.send("start")
    move_by_socket(ava, rng)
    before = ava.until(lambda state: "jumps" in state)
    for secret in ("record", "frames", "review"):
        assert server.request(f"/api/tables/{table}/{secret}").status == 409
    assert server.kill() == ""
    server.start()
    ava = server.client(table, keys[0])
    assert ava.state | {"version": 0} == before | {"version": 0} and ava.state["ply"] == 3

    ava.send("end")
    end = ava.until(lambda state: state["phase"] == "over")
    Path("game.yaml").write_text(server.request(f"/api/tables/{table}/record").text, "utf-8")
    replayed = run("replay", "game.yaml", "--json").json["position"]
    assert [player["colour"] for player in replayed["players"]] == end["colours"]
    assert (replayed["pieces"], replayed["queues"]) == (end["position"]["pieces"], end["position"]["queues"])
    review = server.request(f"/api/tables/{table}/review").json
    assert [each["move"] for each in review["moves"]] == end["moves"]


def test_a_table_has_four_seats_and_refuses_rulings_that_do_not_exist(server):
    table, _, _ = start(server, *"ABCD")
    assert server.request(f"/api/tables/{table}/seats", {"name": "E"}).status == 409
    for more, word in (({"rulings": {"throws": "all"}}, "heaviest"), ({"cards": 19}, "cards")):
        refused = server.request("/api/tables", {"game": "trampoline", "name": "A", **more})
        assert refused.status == 400 and word in refused.json["errors"][0]["message"]


def tap_a_move(page, state, rng):
    """Up to its confirmation."""
    confirm, offered = page.locator("#dock .main"), page.locator(".spot.offered")
    if state["jumps"]:
        spot(page, rng.choice(state["jumps"])["jump"][0]).tap()
        while not confirm.count():
            rng.choice(offered.all()).tap()
            expect(confirm.or_(offered).first).to_be_attached()
    return confirm


def test_two_people_play_a_whole_game_by_tapping_and_then_step_through_its_review(own_server, phone):
    stacks = {colour: [2, 3, 4, 5] for colour in ("black", "blue", "green", "yellow", "red", "pink")}  # a short game
    Path("box.yaml").write_text(f"game: trampoline\nstacks: {stacks}")
    server = own_server("--box", "box.yaml")
    ava = phone(server.url, reduced_motion="reduce")
    ava.get_by_role("radio", name="Trampoline Park").check()
    sit(ava, "Ava", "#make")
    nima = sit(phone(ava.locator(".link").input_value(), "fa", reduced_motion="reduce"), "نیما")
    pages, rng, table = (ava, nima), Random(1), table_of(ava)
    keys = [page.evaluate(f"localStorage.getItem('ruleskit:key:{table}')") for page in pages]
    seats = [server.client(table, key) for key in keys]
    ava.locator("#start").tap()

    state = seats[0].until(lambda state: state["phase"] == "playing")
    while state["phase"] == "playing":
        page, ply = pages[state["turn"]], state["ply"]
        if ply == 7:
            page.reload()
            expect(page.locator("#cover")).to_be_visible()
        expect(page.locator("#game")).to_have_attribute("data-ply", str(ply))
        confirm = tap_a_move(page, seats[state["turn"]].until(lambda now, ply=ply: now["ply"] == ply), rng)
        if ply % 10 == 0:
            assert fits(page) and not re.search(r"\b[a-e][1-5]\b", page.inner_text("#game"))
        confirm.tap()
        state = seats[0].until(lambda now, ply=ply: now["ply"] > ply)

    for page in pages:
        expect(page.locator("#scores .token")).to_have_count(2)
        assert [each.get_attribute("data-piece") for each in page.locator("#scores .token").all()] == state["colours"]
        # The park is not mirrored. Where it stands depends on the lines that the result takes, and so on the deal.
        assert left_of(spot(page, "a1"), spot(page, "a3")) and fits(page)
    ava.locator("#open-review").tap()
    expect(ava.locator("#judged")).to_contain_text("Move")
    expect(ava.locator("#judged")).not_to_contain_text("Looking", timeout=90_000)
    ava.locator("#slider").press("End")
    ava.locator("#earlier").tap()
    expect(ava.locator("#judged")).to_contain_text(f"Move {len(state['moves']) - 1}:")
    ava.locator("#slider").press("Home")
    expect(ava.locator("#park .token")).to_have_count(6)
    if ava.locator("#turning-point:enabled").is_visible():
        ava.locator("#turning-point").tap()
        ava.locator("#instead").tap()
        expect(ava.locator("#judged")).to_contain_text("What was better")
    assert fits(ava)


def test_a_move_is_made_and_taken_back_by_keyboard_and_the_colour_can_be_covered(server, phone):
    table, keys, (host,) = start(server, "Ava")
    host.send("bot", level=1)
    host.send("start")
    state = host.until(lambda state: "jumps" in state)
    point = "1"
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    expect(page.locator("#cover")).to_have_text(state["colour"])
    page.locator("#cover").press("Enter")
    page.reload()
    expect(page.locator("#cover")).to_have_text("Show my colour")

    page.keyboard.press(point)
    page.keyboard.press("ArrowDown")
    cell = page.evaluate("document.activeElement.dataset.spot")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Confirm")).to_be_focused()
    energy = next(each["energy"] for each in state["jumps"] if each["jump"] == f"{point}.1-{cell}")
    expect(page.locator("#dock .prompt")).to_contain_text(f"Energy {energy},")
    page.keyboard.press("Escape")
    expect(page.locator(f'[data-on="{cell}"]')).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Confirm")).to_be_focused()
    page.keyboard.press("Enter")
    assert host.until(lambda state: state["ply"] == 3)["moves"][0] == f"{point}.1-{cell}"


def test_a_review_that_was_cut_short_says_so_and_outlasts_a_rematch_and_back_leads_to_the_table(server, phone):
    table, keys, (host,) = start(server, "Ava")
    host.send("bot", level=1)
    host.send("start")
    move_by_socket(host, Random(1))
    host.send("end")
    host.until(lambda state: state["phase"] == "over")
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    cut_short = {"moves": [], "turning_point": 1, "complete": False}
    page.route("**/review?*", lambda route: route.fulfill(json=cut_short), times=1)
    page.locator("#open-review").tap()
    expect(page.locator("#judged")).to_contain_text("not judged yet")
    expect(page.locator("#turning-point")).to_be_hidden()
    page.locator("#judge-on").tap()
    expect(page.locator("#turning-point")).to_be_visible()
    host.send("start")
    expect(page.locator("#next-game")).to_be_visible()
    assert fits(page)
    page.go_back()
    expect(page.locator("#review")).to_be_hidden()
    expect(page.locator("#dock")).to_be_visible()


def test_a_move_outlasts_a_reload_and_hint_and_undo_are_marked_in_an_earlier_games_record(server, phone):
    table, keys, (host,) = start(server, "Ava")
    host.send("bot", level=1)
    host.send("start")
    host.until(lambda state: "jumps" in state)
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    key(page, "hint").tap()
    expect(key(page, "confirm")).to_be_visible()
    hint = host.until(lambda state: "hint" in state)["hint"]
    page.reload()
    key(page, "confirm").tap()
    assert host.until(lambda state: state["ply"] == 3)["moves"][0] == hint
    expect(page.locator(".done bdi")).to_have_text(["Bot", "Bot", "Ava"])
    page.locator(".done").last.tap()
    expect(page.locator("#dock .prompt")).to_contain_text(re.compile("Ava.? has moved"))
    key(page, "undo").dblclick()
    assert host.until(lambda state: not state["moves"])["ply"] == 4
    move_by_socket(host, Random(1))
    host.send("end")
    moves = host.until(lambda state: state["phase"] == "over")["moves"]
    host.send("start")
    host.until(lambda state: state["match"] == 2)
    expect(page.locator("#dock")).to_be_visible()
    page.locator("#open-lobby").tap()
    with page.expect_download() as saved:
        page.locator("#record").tap()
    record = yaml.safe_load(saved.value.path().read_bytes())
    assert (record["source"], record["moves"]) == ("Ava had a hint. Ava took a move back.", moves)
    assert run("replay", saved.value.path(), "--json").json["legal"]
    page.locator("#review-match").tap()
    expect(page.locator("#judged")).to_contain_text(f"Move {len(moves)}")
    page.locator("#next-game").tap()
    expect(page.locator("#dock")).to_be_visible()


def test_a_player_in_another_browser_gets_their_seat_back_and_the_old_one_is_told(server, phone):
    table, keys, (ava, nima) = start(server, "Ava", "Nima")
    host = phone(f"{server.url}/t/{table}#key={keys[0]}")
    ava.send("start")
    colour = nima.until(lambda state: state["colour"])["colour"]
    nima.close()
    other = phone(f"{server.url}/t/{table}")
    other.get_by_role("button", name="This is me").tap()
    host.get_by_role("button", name="No", exact=True).tap()
    expect(other.locator("#notice")).to_have_text("You were not given that seat.")
    assert other.locator("#claimable").bounding_box()["y"] < other.locator("#sit").bounding_box()["y"]
    other.get_by_role("button", name="This is me").tap()
    code = ava.until(lambda state: state["claims"])["claims"][0]["code"]
    expect(other.locator("#outside")).to_contain_text(code)
    expect(host.locator("#claims")).to_contain_text(code)
    host.get_by_role("button", name="Yes").tap()
    expect(other.locator("#scores .you")).to_contain_text("Nima")
    other.reload()
    expect(other.locator("#scores .you")).to_contain_text("Nima")
    expect(other.locator("#cover")).to_be_hidden()
    old = phone(f"{server.url}/t/{table}#key={keys[1]}")
    expect(old.locator("#cover")).to_have_text(colour)
    expect(other.locator("#notice")).to_contain_text("gone back to its owner")
    expect(old.locator("#claims")).to_contain_text(re.compile("Ava.? agreed"))
    old.locator("#leave").evaluate("(leave) => { window.confirm = () => true; leave.click() }")
    ava.until(lambda state: "end" in state["may"])
    ava.send("end")
    ava.until(lambda state: state["phase"] == "over")
    assert "Ava agreed to open Nima's seat" in server.request(f"/api/tables/{table}/record").text


def test_a_review_opens_on_the_readers_own_mistake(server, phone):
    table, keys, clients = start(server, "Ava", "Nima")
    clients[0].send("start")
    state, rng = clients[0].until(lambda state: state["phase"] == "playing"), Random(1)
    for _ in range(4):
        move_by_socket(clients[state["turn"]], rng)
        state = clients[0].until(lambda now, ply=state["ply"]: now["ply"] > ply)
    clients[1].send("leave")
    clients[0].until(lambda state: "end" in state["may"])
    clients[0].send("end")
    clients[0].until(lambda state: state["phase"] == "over")
    frames = server.request(f"/api/tables/{table}/frames").json["frames"]
    moves = [{"verdict": "losing", "instead": frames[1:2] * (at < 3), "threat": []} for at in range(4)]
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    page.route("**/review?*", lambda route: route.fulfill(json={"moves": moves, "turning_point": 3, "complete": True}))
    page.locator("#open-review").tap()
    expect(page.locator("#judged")).to_contain_text(re.compile("Move 1: .?Ava.*This loses"))


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_button_that_appears_under_a_finger_takes_no_second_tap(server, phone):
    table, keys, (ava,) = start(server, "Ava")
    for kind in ("bot", "start", "end"):
        ava.send(kind)
    ava.until(lambda state: state["phase"] == "over")
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    page.locator("#open-review").tap()
    page.locator("#close-review").tap(trial=True)
    # The second tap comes the moment that the button is there, wherever that is.
    page.evaluate("""() => new MutationObserver(() => setTimeout(() => document.getElementById("again").click()))
        .observe(document.getElementById("ending"), { attributeFilter: ["hidden"] })""")
    page.touchscreen.tap(*middle_of(page.locator("#close-review")))
    expect(page.locator("#again")).to_have_attribute("aria-disabled", "false")
    assert ava.state["match"] == 1
    page.locator("#again").tap()
    ava.until(lambda state: state["match"] == 2)


def test_a_move_confirmed_with_no_line_is_shown_as_being_sent_and_cannot_be_taken_back(own_server, phone):
    server = own_server()
    table, keys, (ava, _) = start(server, "Ava", "Nima")
    ava.send("start")
    seat, cell = ava.until(lambda state: state.get("jumps"))["jumps"][0]["jump"].split("-")
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    spot(page, seat[0]).tap()
    spot(page, cell).tap()
    expect(key(page, "confirm")).to_be_enabled()
    assert server.kill() == ""
    expect(page.locator("#notice")).to_contain_text("Reconnecting")
    key(page, "confirm").tap()
    page.keyboard.press("Escape")
    expect(page.locator("#dock")).to_have_text("Your move is being sent…")
    server.start()
    expect(page.locator("#game")).to_have_attribute("data-ply", "1")
    expect(page.locator("#dock")).not_to_contain_text("being sent")


@pytest.mark.parametrize("agrees", [True, False])
def test_the_host_is_asked_before_a_bots_seat_goes_to_someone_who_waits(server, phone, agrees):
    table, keys, (ava,) = start(server, "Ava")
    for _ in range(3):
        ava.send("bot")
    ava.until(lambda state: len(state["seats"]) == 4)
    server.client(table, server.request(f"/api/tables/{table}/seats", {"name": "Sara", "queue": True}).json["key"])
    page, asked = phone(f"{server.url}/t/{table}#key={keys[0]}"), []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept() if agrees else dialog.dismiss()))
    page.locator("#start").tap()
    expect(page.locator("#scores li").last).to_contain_text("Sara" if agrees else "Bot 3")
    assert "Sara" in asked[0] and "Bot 3" in asked[0]
