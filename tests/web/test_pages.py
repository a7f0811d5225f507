"""Whole matches in real browser pages, at phone size."""

import re
from itertools import combinations
from math import dist

from browsing import HOSTILE, fits, left_of, sit, table_of
from playwright.sync_api import expect
from serving import answer, wrong

CUT_LINES = """window.sockets = []; window.WebSocket = class extends WebSocket {
    constructor(url) { super(window.isOffline ? url + "-nowhere" : url); sockets.push(this); } }"""


def card(page, number):
    return page.locator(f'[data-card="{number}"]')


def dice_shown(watcher, *pages):
    state = watcher.until(lambda state: state["dice"])
    for page in pages:
        expect(page.locator("#middle")).to_have_class("rolled")
    return state


def tokens(page):
    return [row.locator(".held").count() for row in page.locator("#scores li").all()]


def test_a_family_plays_a_whole_match_in_two_languages_and_then_a_rematch(server, phone):
    ava = sit(phone(server.url), "Ava", "#make")
    link = ava.locator(".link").input_value()
    nima, third = sit(phone(link, "fa"), "نیما"), sit(phone(link), HOSTILE)
    pages, watcher = (ava, nima, third), server.client(table_of(ava))
    expect(ava.locator("#seats bdi")).to_have_text(["Ava", "نیما", HOSTILE])
    expect(nima.locator("#start")).to_be_hidden()
    ava.locator("#start").tap()

    for won in range(1, 6):
        state = dice_shown(watcher, *pages)
        if won == 3:
            nima.reload()
            dice_shown(watcher, nima)
            assert tokens(nima) == [0, 2, 0]
        card(ava, wrong(state)).tap()
        expect(card(ava, wrong(state))).to_have_class("touched")
        card(nima, answer(state)).tap()
        expect(ava.locator("#told .mistake")).to_contain_text(re.compile("[Cc]ard"))
        expect(card(third, answer(state))).to_have_class("right")
        expect(third.locator(".trail").first).to_be_attached()
        assert tokens(ava) == [0, won, 0] and all(map(fits, pages))
        if won < 5:
            expect(ava.locator("#told .mistake + p")).to_contain_text("نیما")
            nima.locator("#roll").tap()

    expect(nima.locator("#headline")).to_have_text("شما بردید!")
    expect(ava.locator("#headline")).to_contain_text("wins!")
    assert nima.evaluate("document.dir") == "rtl" and not re.search("[A-Za-z0-9]", nima.inner_text("#told"))
    assert all(left_of(card(page, 19), card(page, 7)) for page in pages)  # the ring is not mirrored
    late = sit(phone(link), "Late")
    ava.locator("#again").tap()
    dice_shown(watcher, *pages, late)
    assert tokens(late) == [0, 0, 0, 0]


def test_a_child_plays_an_easy_game_alone_against_bots_by_keyboard(server, phone):
    page = phone(server.url, reduced_motion="reduce")
    page.get_by_role("radio", name="Easy").check()
    page.get_by_label("Your name").fill("Ava")
    page.keyboard.press("Enter")
    expect(page.locator("#start")).to_be_disabled()
    page.get_by_role("button", name="Slow").press("Enter")
    expect(page.locator("#seats li")).to_have_count(2)
    page.locator("#start").press("Enter")
    state = dice_shown(server.client(table_of(page)), page)
    assert len(state["ring"]) == 19
    expect(page.locator("#spoken")).to_contain_text(state["dice"].split(maxsplit=2)[2])
    for _ in range(answer(state)):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#headline")).to_have_text("You were first!")
    expect(page.locator("#roll")).to_be_focused()


def test_ten_players_the_ring_and_the_dice_fit_and_each_card_can_be_hit(server, phone):
    table, keys = server.table(*(f"Player with a long name {n}" for n in range(10)))
    page, watcher = phone(f"{server.url}/t/{table}#key={keys[0]}"), server.client(table)
    page.locator("#start").tap()
    state = dice_shown(watcher, page)
    boxes = [card(page, number).bounding_box() for number in range(1, 26)]
    assert fits(page) and "#" not in page.url and min(box["width"] for box in boxes) >= 44
    assert all(dist((a["x"], a["y"]), (b["x"], b["y"])) >= a["width"] for a, b in combinations(boxes, 2))
    assert page.locator("#dice svg").first.bounding_box()["width"] > 120
    lab, arrow, *_ = state["dice"].split()
    expect(page.locator("#dice svg").first).to_have_attribute("aria-label", f"{lab} lab, {arrow} arrow")


def test_a_double_tap_is_one_touch_one_seat_and_one_table(server, phone):
    table, keys = server.table("A")
    host, page = server.client(table, keys[0]), phone(f"{server.url}/t/{table}")
    page.locator("#sit [name=name]").fill("B")
    page.evaluate("const form = document.getElementById('sit'); form.requestSubmit(); form.requestSubmit()")
    expect(page.locator("#invite")).to_be_visible()
    host.send("start")
    state = dice_shown(host, page)
    card(page, wrong(state)).dblclick()
    card(page, answer(state)).tap(force=True)
    host.touch(wrong(state))
    last = host.until(lambda state: state["last"])["last"]
    assert (len(state["seats"]), len(last["touches"]), last["winner"]) == (2, 2, None)
    expect(page.locator("#notice")).to_be_empty()


def test_pages_come_back_by_themselves_after_a_killed_server(own_server, phone):
    running = own_server()
    table, keys = running.table("A", "B")
    pages = [phone(f"{running.url}/t/{table}#key={key}") for key in keys]
    pages[0].locator("#start").tap()
    card(pages[1], answer(dice_shown(running.client(table), *pages))).tap()
    expect(pages[1].locator("#roll")).to_be_visible()
    assert running.kill() == ""
    expect(pages[0].locator("#notice")).to_have_text("Reconnecting…")
    running.start()
    for page in pages:
        expect(page.locator("#notice")).to_be_empty()
    card(pages[1], answer(dice_shown(running.client(table), *pages))).tap()
    expect(pages[0].locator("#scores .held")).to_have_count(2)
    assert tokens(pages[1]) == [0, 2]
    pages[1].locator("#roll").tap()
    dice_shown(running.client(table), *pages)
    assert running.kill() == ""
    running.start()
    expect(pages[0].locator("#told")).to_have_text("The last round was cut short, and does not count.")


def test_a_touch_made_while_the_network_is_lost_is_sent_when_it_is_back(server, phone):
    table, keys = server.table("A", "B")
    host, page = server.client(table, keys[0]), phone(f"{server.url}/t/{table}#key={keys[1]}", script=CUT_LINES)
    host.send("start")
    state = dice_shown(host, page)
    page.evaluate("window.isOffline = true; sockets.at(-1).close()")
    host.until(lambda state: not state["seats"][1]["connected"])
    card(page, answer(state)).tap()
    page.evaluate("window.isOffline = false")
    assert host.until(lambda state: state["last"])["tokens"] == [0, 1]


def test_sharing_and_reloading_work_with_no_clipboard_and_no_storage(server, phone):
    script = """for (const [owner, name] of [[Navigator.prototype, "clipboard"], [window, "localStorage"]])
        Object.defineProperty(owner, name, { get() { throw new Error("refused"); } });
        addEventListener("copy", () => (window.copied = document.activeElement.value));"""
    page = sit(phone(server.url, script=script), "Ava", "#make")
    page.reload()
    page.locator(".copy").tap()
    expect(page.locator(".copy")).to_have_text("Copied")
    assert page.evaluate("copied") == f"{server.url}/t/{table_of(page)}"
    expect(page.locator("#seats li")).to_have_text(re.compile("you · host"))


def test_each_person_keeps_their_language_and_a_removed_one_may_sit_again(server, phone):
    table, keys = server.table("A")
    host, page = server.client(table, keys[0]), sit(phone(f"{server.url}/t/{table}"), "B")
    page.get_by_role("link", name="فارسی").tap()
    expect(page.locator("#seats li").last).to_contain_text("شما")
    page.reload()
    expect(page.locator("#seats li").last).to_contain_text("شما")
    host.send("remove", seat=1)
    expect(page.locator("#notice")).to_contain_text("صندلی ندارید")
    sit(page, "B")
    assert host.until(lambda state: len(state["seats"]) == 2)["seats"][1]["name"] == "B"


def test_the_back_button_does_not_lose_the_game(server, phone):
    page = sit(phone(server.url), "Ava", "#make")
    page.get_by_role("button", name="Slow").tap()
    expect(page.locator("#seats li")).to_have_count(2)
    page.locator("#start").tap()
    page.locator("#open-lobby").tap()
    page.go_back()
    expect(page.locator("#ring")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Back to your table").tap()
    expect(page.locator("#scores .you")).to_contain_text("Ava")


def test_a_host_who_is_left_alone_is_told_and_offered_a_bot(server, phone):
    table, keys = server.table("A", "B")
    page, other = phone(f"{server.url}/t/{table}#key={keys[0]}"), server.client(table, keys[1])
    page.locator("#start").tap()
    state = dice_shown(other, page)
    other.send("leave")
    card(page, answer(state)).tap()
    expect(page.locator("#clock")).to_contain_text("has left")
    page.locator("#to-players").tap()
    page.get_by_role("button", name="Let a bot play").tap()
    assert other.until(lambda state: state["seats"][1]["bot"])["phase"] == "playing"


def test_the_arrows_of_labs_that_lie_side_by_side_do_not_cover_each_other(server, phone):
    table, keys = server.table("A", "B", ring="rsc Lb Ly Lr " + "pst rdt psc pdc rst pdt rdc " * 3)
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    page.locator("#start").tap()
    expect(page.locator("#ring .arrow")).to_have_count(6)
    boxes = [arrow.bounding_box() for arrow in page.locator("#ring .arrow").all()]
    middles = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    assert min(dist(a, b) for a, b in combinations(middles, 2)) > 11


def test_leave_that_is_tapped_while_the_line_is_down_is_not_lost(server, phone):
    table, keys = server.table("A", "B")
    host, page = server.client(table, keys[0]), phone(f"{server.url}/t/{table}#key={keys[1]}", script=CUT_LINES)
    page.locator("#more summary").tap()
    page.evaluate("window.isOffline = true; sockets.at(-1).close()")
    page.locator("#leave").tap()
    page.evaluate("window.isOffline = false")
    assert host.until(lambda state: len(state["seats"]) == 1)


def test_a_server_that_answers_but_gets_no_sockets_is_named_as_the_cause(server, phone):
    table, _ = server.table("A")
    page = phone(f"{server.url}/t/{table}", script=f"{CUT_LINES}; window.isOffline = true")
    expect(page.locator("#notice")).to_contain_text("must pass WebSockets on")
    page.evaluate("window.isOffline = false")
    expect(page.locator("#notice")).to_be_empty()


def test_two_tabs_share_one_seat(server, phone):
    table, _ = server.table("A")
    first = phone(f"{server.url}/t/{table}")
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.locator("#sit")).to_be_visible()
    sit(first, "B")
    expect(second.locator("#seats li").last).to_contain_text("you")
    expect(second.locator("#sit")).to_be_hidden()


def test_removing_a_person_asks_first(server, phone):
    table, keys = server.table("A", "B")
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    for is_sure, seats in ((False, 2), (True, 1)):
        page.once("dialog", lambda asked, is_sure=is_sure: asked.accept() if is_sure else asked.dismiss())
        page.locator("#seats button").tap()
        expect(page.locator("#seats li")).to_have_count(seats)


def test_the_second_tap_on_pause_does_not_roll(server, phone):
    table, keys = server.table("A", "B")
    page, other = phone(f"{server.url}/t/{table}#key={keys[0]}"), server.client(table, keys[1])
    page.locator("#start").tap()
    card(page, answer(dice_shown(other, page))).tap()
    expect(page.locator("#pause")).to_be_visible()
    page.evaluate("""() => {
        const [pause, roll] = ["pause", "roll"].map((id) => document.getElementById(id));
        const send = WebSocket.prototype.send;
        window.sent = [];
        WebSocket.prototype.send = function (text) { sent.push(JSON.parse(text).type); send.call(this, text) };
        new MutationObserver(() => pause.hidden && setTimeout(() => roll.click())).observe(pause, { attributes: true });
    }""")
    page.locator("#pause").tap(position={"x": 3, "y": 20})  # on the side where Roll is
    expect(page.locator("#roll")).to_have_attribute("aria-disabled", "false")
    assert [kind for kind in page.evaluate("sent") if kind != "pong"] == ["pause"]


def test_someone_who_finds_a_game_on_is_offered_a_table_of_their_own(server, phone):
    table, keys = server.table("A", "B")
    server.client(table, keys[0]).send("start")
    page = phone(f"{server.url}/t/{table}")
    page.get_by_role("link", name="Start a table of your own").tap()
    expect(page.locator("#make")).to_be_visible()


def test_a_latecomer_keeps_the_name_being_typed_and_gets_a_seat_in_the_next_game(server, phone):
    table, keys = server.table("A", "B", house_rules={"tokens_to_win": 1})
    host, other = phone(f"{server.url}/t/{table}#key={keys[0]}"), server.client(table, keys[1])
    late = phone(f"{server.url}/t/{table}")
    late.locator("#sit [name=name]").fill("Sara")
    host.locator("#start").tap()
    late.get_by_role("button", name="Join the next game").tap()
    expect(host.locator("#queued")).to_have_text("+1")
    late.reload()
    expect(late.locator("#outside")).to_contain_text("You get a seat")
    other.touch(answer(dice_shown(other, host)))
    expect(late.locator("#scores .you")).to_contain_text("Sara")
    other.send("leave")
    expect(host.locator("#scores .away")).to_contain_text("B")
    expect(host.locator("#headline")).to_have_text(re.compile("B.? wins!"))


def test_alone_with_a_bot_the_game_waits_for_the_rules_and_for_an_explanation(server, phone):
    table, keys = server.table("A", cards=22)
    page, watcher = phone(f"{server.url}/t/{table}#key={keys[0]}"), server.client(table)
    page.get_by_role("button", name="Slow").tap()
    page.locator("#start:enabled").tap()
    for choose in (answer, wrong):
        state = dice_shown(watcher, page)
        page.locator("#open-how").tap()
        watcher.until(lambda state: state["held"])
        expect(page.locator("#how [data-needs]:visible")).to_have_text([re.compile("At a vent")])
        page.locator("#how button").tap()
        watcher.until(lambda state: not state["held"])
        card(page, choose(state)).tap()
        if choose is answer:
            page.locator("#roll").tap()
            watcher.until(lambda state: state["round"] == 2)
    expect(page.locator("#told .mistake")).to_contain_text("Tokens lost: 1.")
    watcher.until(lambda state: state["held"])
    page.locator("#roll").tap()
    assert not dice_shown(watcher, page)["held"]


SPIES = """window.heard = 0; window.locks = 0; OscillatorNode.prototype.start = () => heard++;
    OscillatorNode.prototype.stop = () => {};
    WakeLock.prototype.request = async () => (locks++, { release: () => locks-- })"""


def test_a_roll_chimes_unless_that_is_turned_off_and_a_game_keeps_the_screen_on(server, phone):
    table, keys = server.table("A", "B", house_rules={"tokens_to_win": 1})
    pages = [phone(f"{server.url}/t/{table}#key={key}", script=SPIES) for key in keys]
    pages[1].locator("#sound").uncheck()
    pages[1].reload()
    pages[1].locator("#seats").tap()
    pages[0].locator("#start").tap()
    state = dice_shown(server.client(table), *pages)
    assert [page.evaluate("[heard > 0, locks]") for page in pages] == [[True, 1], [False, 1]]
    card(pages[0], answer(state)).tap()
    expect(pages[0].locator("#again")).to_be_visible()
    assert pages[0].evaluate("locks") == 0
