"""Questions for the referee: by JSON, and as disputes tapped into real pages."""

import json
import re
from pathlib import Path

import oracle
import pytest
from browsing import keeping, key, link, spot
from playwright.sync_api import expect
from support import EXAMPLES, run

from ruleskit.engine.panic_lab.cards import DECK, card_name

PARK, RING = (EXAMPLES / "park.yaml").read_text("utf-8"), (EXAMPLES / "ring.yaml").read_text("utf-8")
CARDS = [card_name(DECK[at * 7 % 25]) for at in range(25)]


@pytest.mark.parametrize(
    ("game", "document", "question", "options"),
    [
        ("panic-lab", RING, {"dice": "yellow black rst", "touched": 4}, "--dice yellow black rst --touched 4"),
        ("panic-lab", RING, {"all": True}, "--all"),
        ("panic-lab", {"ring": CARDS}, {"dice": "قرمز سفید rst"}, "--dice red white rst"),
        ("trampoline", PARK, {}, ""),
        ("trampoline", PARK, {"jump": "2-b2", "savings": 9}, "--jump 2-b2 --savings 9"),
        ("trampoline", PARK, {"jump": "2-b2", "ruling": {"reach": "across"}}, "--jump 2-b2 --ruling reach=across"),
        ("trampoline", PARK, {"win-in": 1}, "--win-in 1"),
        ("trampoline", {}, {"weight": 4, "distance": 2, "onto": ["red 2"]}, "--weight 4 --distance 2 --onto red 2"),
    ],
)
def test_the_route_answers_as_the_command_does(server, game, document, question, options):
    Path("given.yaml").write_text(document if isinstance(document, str) else json.dumps(document), "utf-8")
    answer = server.request("/api/solve", {"game": game, "document": document, "question": question})
    assert answer.json == run("solve", game, "given.yaml", *options.split(), "--json").json


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ({"game": "chess"}, "panic-lab"),
        ({"game": "panic-lab", "question": {"dice": "red white rst"}}, "ring"),
        ({"document": RING}, "dice"),
        ({"document": RING, "question": {"dice": "red white rst", "touched": 99}}, "99"),
        ({"document": PARK, "question": {"dice": "red white rst"}}, "dice"),
        ({"document": PARK, "question": [1]}, ""),
        ({"game": "panic-lab", "document": PARK}, "Trampoline Park"),
    ],
)
def test_a_bad_question_is_told_why(server, asked, told):
    answer = server.request("/api/solve", asked)
    assert answer.status == 400 and told in answer.json["errors"][0]["message"]


def test_a_fault_in_a_file_has_its_line_and_a_search_has_its_limit(server):
    refused = server.request("/api/solve", {"game": "trampoline", "document": "pieces:\n  b2: [red 2]\n  z9: [red 2]"})
    assert refused.json["errors"][0]["line"] == 3
    cut = server.request("/api/solve", {"document": PARK + "stacks: {}", "question": {"win-in": 2, "seconds": 0}})
    assert cut.json == {"wins": [], "complete": False, "missing": [], "warnings": []}


def laid(page):
    labels = page.locator("#ring button").evaluate_all(
        "all => all.map(card => card.querySelector('use')?.href.baseVal)"
    )
    art = page.evaluate("JSON.parse(document.getElementById('data').textContent).art")
    return [next(name for name in CARDS if f"#{art[name]['id']}" == label) for label in labels if label]


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_ring_is_tapped_in_once_with_slips_mended_and_then_a_verdict_is_two_taps(server, phone, lang):
    page = phone(server.url, lang, reduced_motion="reduce")
    page.locator("#covers .ask").first.tap()
    for card in [*CARDS[:2], *CARDS[3:6], CARDS[20], *CARDS[6:10]]:  # the third is skipped, and a stranger slips in
        key(page, card).tap()
    page.locator('[data-card="6"]').tap()
    key(page, "undo").tap()
    page.locator('[data-card="3"]').tap()
    key(page, CARDS[2]).tap()
    page.reload()
    expect(page.locator("#ring use")).to_have_count(10)
    assert laid(page) == CARDS[:10]
    for card in CARDS[10:]:
        key(page, card).tap()
    black = dict(zip((c[4:] for c in CARDS if "lab" in c), ("clockwise", "anticlockwise", "clockwise"), strict=True))
    for way in black.values():
        key(page, way).dblclick()  # the second tap must not settle the next lab too

    key(page, f"yellow black {black['yellow']}").tap()
    key(page, "red striped tentacled").tap()
    right = oracle.chase({"ring": CARDS, "black": black["yellow"]}, "yellow black red striped tentacled")[0]
    expect(page.locator("#ring .right")).to_have_attribute("data-card", str(right))
    page.locator(f'[data-card="{right % 25 + 1}"]').tap()
    expect(page.locator("#middle .no")).to_be_visible()
    assert not page.locator(".doubt").count()

    with page.expect_download() as download:
        page.locator("#save").tap()
    options = "--dice", "yellow black rst", "--touched", str(right % 25 + 1), "--lang", lang
    in_the_terminal = "".join(run("solve", str(download.value.path()), *options).out.split())
    for line in page.locator("#report p").all_inner_texts():
        assert plain(line) in plain(in_the_terminal)
    friend = phone(page.locator(".link").input_value())
    expect(friend.locator("#ring .right")).to_have_attribute("data-card", str(right))
    assert laid(friend) == CARDS


def plain(text):
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_dispute_about_one_jump_takes_fewer_than_15_taps(server, phone, lang):
    counting = "addEventListener('click', () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1), true)"
    page = phone(server.url, lang, counting)
    page.locator("#covers .ask").last.tap()
    expect(spot(page, "b3")).to_have_attribute("aria-label", re.compile("^(tile 6|کاشی ۶)"))
    for where, pieces in (("b3", ["blue 2", "blue 3", "green 2"]), ("2", ["black 5"])):
        spot(page, where).tap()
        for piece in pieces:
            key(page, piece).tap()
    expect(page.locator("#edited .token")).to_have_count(4)
    assert page.locator("#palette").bounding_box()["y"] + page.locator("#palette").bounding_box()["height"] <= 640
    page.locator("[data-mode=jump]").tap()
    spot(page, "2").tap()
    spot(page, "b3").tap()
    expect(page.locator("#verdict")).to_have_class("doubt")  # 5 + 2 energy is too much, unless 1 was saved
    page.locator("#way-out button").tap()
    expect(page.locator("#report .tree")).to_be_visible()
    assert int(page.evaluate("sessionStorage.taps")) <= 12
    expect(page.locator(".spot.offered")).to_have_count(6)  # a force of 4 lifts the green, and not the blues
    spot(page, "a2").tap()
    expect(page.locator('#park [data-on="a2"] [data-piece="green 2"]')).to_be_visible()

    page.locator("#readings summary").tap()
    for ruling in ("reach", "transfer"):
        page.locator(f"[name={ruling}]").first.check()
    expect(page.locator("#verdict")).to_have_class("yes")
    page.reload()
    expect(page.locator('#park [data-on="a2"] [data-piece="green 2"]')).to_be_visible()
    expect(page.locator("#verdict")).to_have_text(re.compile("^(Black 5 may jump onto tile 6.$|مشکی ۵ می‌تواند)"))


def test_tiles_are_remembered_an_impossible_pile_is_mended_and_a_file_is_opened(server, phone):
    page = phone(f"{server.url}/ask/trampoline")
    expect(page.locator("#palette button")).to_have_count(24)
    page.locator("[data-mode=tiles]").tap()
    for tap in ("blue B", "red D"):
        key(page, tap).tap()
    page.locator("[data-mode=pieces]").tap()
    spot(page, "c3").tap()
    for _ in range(7):
        key(page, "red 2").tap()
    page.reload()
    expect(page.locator("#problem")).to_contain_text("The centre has 7 pieces")
    spot(page, "c3").tap()
    page.locator("#held button").first.tap()
    expect(page.locator("#problem")).to_be_empty()
    expect(page.locator('[data-on="c3"]:visible')).to_have_count(6)
    page.locator("#clear").tap()
    expect(page.locator("#changes")).to_contain_text("Its pieces: 6")
    key(page, "replace 0").tap()
    page.goto(f"{server.url}/ask/trampoline")
    expect(spot(page, "c3")).to_have_attribute("aria-label", "the centre: empty")
    expect(spot(page, "a2")).to_have_attribute("aria-label", "red D: empty")

    page.locator("#open").set_input_files({"name": "x.yaml", "mimeType": "text/plain", "buffer": b"pieces: {q7: 1}"})
    expect(page.locator("#file-problem")).to_contain_text("Line 1")
    page.locator("#open").set_input_files(EXAMPLES / "park.yaml")
    expect(page.locator("#guest")).to_be_visible()
    page.locator("[data-mode=score]").tap()
    expect(page.locator("#verdict")).to_contain_text("Won by")
    expect(page.locator("#park .token").first).to_be_visible()


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.parametrize("position", ["{", "5", '{"ring":["x",7],"black":3,"isLaid":1,"pieces":{"b2":[{}]}}'])
def test_a_damaged_link_leaves_a_page_that_works(server, phone, game, position):
    page = phone(f"{server.url}/ask/{game}#position={position}")
    expect(page.locator(".palette button").first).to_be_visible()
    expect(page.locator("#bad-link")).to_be_visible()
    expect(page.locator("#guest")).to_be_hidden()


RULE_7 = {"pieces": {"b2": ["blue 5"], "c3": ["yellow 2", "green 2"]}, "queues": {"2": ["black 5"]}}
LAID = {"tiles": {"a1": "red D"}, "pieces": {"e1": ["red 2"]}}


def test_the_report_names_pieces_and_tiles_and_says_each_thing_once(server):
    document = {"game": "trampoline", "tiles": {"b2": "yellow A"}, **RULE_7}
    told = server.request(
        "/api/report", {"document": document, "question": {"jump": "2-b2 blue-a1", "savings": 2}}
    ).json
    said = json.dumps(told["sections"])
    assert "lack 5 may jump onto yellow A." in said and "lue 5 onto tile 1" in said and said.count("lands on") == 1
    assert not re.search(r"\b[a-e][1-5]\b|\w=\w|red A", said)


def test_a_link_replaces_nothing_until_it_is_kept(server, phone):
    page = phone(server.url + link("trampoline", position=RULE_7), script=keeping({"table:trampoline": LAID}))
    spot(page, "a3").tap()
    key(page, "red 2").tap()
    page.reload()
    friends = page.url
    page.locator("#to-mine").tap()
    expect(spot(page, "a1")).to_have_attribute("aria-label", "red D: empty")
    page.goto(friends)
    page.locator("#keep-it").tap()
    expect(page.locator("#changes li")).to_have_count(2)
    key(page, "replace 0").tap()
    page.goto(f"{server.url}/ask/trampoline")
    expect(spot(page, "a3")).to_have_attribute("aria-label", re.compile("red 2"))
    key(page, "blue 2").wait_for()
    spot(page, "a3").tap()
    key(page, "blue 2").tap()
    page.locator("#undo-later").tap()
    key(page, "replace 0").tap()
    expect(spot(page, "e1")).to_have_attribute("aria-label", re.compile("red 2"))


def test_a_reshuffled_board_is_laid_in_18_taps(server, phone):
    page = phone(f"{server.url}/ask/trampoline")
    page.locator("[data-mode=tiles]").tap()
    for _ in range(2):
        for left in range(18, 0, -1):
            expect(page.locator("#palette button")).to_have_count(left)
            page.locator("#palette button").last.tap()
        expect(page.locator('#edited [aria-label^="tile "]')).to_have_count(0)
        key(page, "reshuffled").tap()
        key(page, "replace 0").tap()


def test_the_way_out_is_a_tap_and_a_link_keeps_half_a_cascade(server, phone):
    page = phone(server.url + link("trampoline", position=RULE_7, question={"mode": "jump", "call": "2.1-b2"}))
    page.get_by_role("button", name="They had 2 saved").tap()
    expect(page.locator(".spot.offered")).to_have_count(6)
    spot(page, "c3").tap()
    expect(page).to_have_url(re.compile("blue-c3"))
    friend = phone(page.locator(".link").input_value())
    expect(friend.locator('#park [data-on="c3"] [data-piece="blue 5"]')).to_be_visible()


def before_any_answer(page, *buttons):
    """Taps them all while the referee's answers are kept back."""
    waiting = []
    page.route("**/api/documents*", lambda route: waiting.append(route) if buttons else route.continue_())
    for button in buttons:
        button.tap()
    buttons = ()
    for route in waiting:
        route.continue_()


def test_each_reading_that_matters_has_a_control_that_settles_it(server, phone):
    position = {"pieces": {"a1": ["green 2", "red 3"]}, "queues": {"1": ["black 4"]}}
    page = phone(server.url + link("trampoline", position=position, question={"mode": "jump", "call": "1.1-a1 red-a2"}))
    expect(page.locator("#report .doubt").first).to_be_visible()
    page.locator("#report").get_by_role("button", name="distances 1 and 2").tap()
    expect(page.locator("#verdict")).to_have_class("yes")
    expect(page.locator("#report .doubt")).to_have_count(0)


def test_a_winner_that_blank_tiles_leave_open_leads_to_the_tiles(server, phone):
    position = {"pieces": {"a1": "red 2", "a2": "red 2", "e1": "blue 2", "e2": "blue 2"}, "players": ["red", "blue"]}
    page = phone(server.url + link("trampoline", position=position, question={"mode": "score"}))
    expect(page.locator("#verdict")).to_have_class("doubt")
    page.locator("#report .settle button").first.tap()
    expect(page.locator("[data-mode=tiles]")).to_have_attribute("aria-pressed", "true")


def test_savings_belong_to_one_jump_and_can_be_unknown_again(server, phone):
    page = phone(server.url + link("trampoline", position=RULE_7, question={"mode": "jump", "call": "2.1-a1"}))
    saved, steps = page.locator("#purse output"), page.locator("#purse button")
    for step, shown in ((steps.last, "1"), (steps.first, "0"), (steps.first, "?"), (steps.last, "1")):
        step.tap()
        expect(saved).to_have_text(shown)
    key(page, "back").tap()
    expect(saved).to_have_text("?")


@pytest.mark.parametrize("order", [("red", "blue"), ("blue", "red")])
def test_of_two_triples_the_winner_is_who_moved_and_not_who_was_tapped_first(server, phone, order):
    pieces = {cell: ["red 2"] for cell in ("a1", "c4", "e3")} | {cell: ["blue 2"] for cell in ("a2", "c1", "c5")}
    position = {"tiles": "sample", "pieces": pieces}
    page = phone(server.url + link("trampoline", position=position, question={"mode": "score"}))
    for colour in order:
        key(page, f"held {colour}").tap()
    expect(key(page, "moved red")).to_be_visible()
    expect(page.locator("#verdict")).to_be_empty()
    for colour in ("red", "blue"):
        key(page, f"moved {colour}").tap()
        expect(page.locator("#verdict")).to_have_text(f"Won by {colour}.")
    with page.expect_download() as download:
        page.locator("#save").tap()
    assert run("solve trampoline --json", download.value.path()).json["winners"] == ["blue"]


def test_where_storage_is_refused_a_reload_loses_nothing(server, phone):
    refusing = "Storage.prototype.setItem = () => { throw new Error() }"
    page = phone(f"{server.url}/ask/trampoline", script=refusing)
    spot(page, "a3").tap()
    key(page, "red 2").tap()
    page.reload()
    expect(spot(page, "a3")).to_have_attribute("aria-label", re.compile("red 2"))


def test_who_won_asks_for_savings_only_when_they_decide(server, phone):
    pieces = {"a1": ["blue 5"], "e3": ["red 4"], "c3": ["orange 2"]}
    page = phone(
        server.url
        + link("trampoline", position={"pieces": pieces, "queues": {"1": ["red 2"]}}, question={"mode": "score"})
    )
    expect(page.locator("#players button")).to_have_count(6)
    expect(page.locator("#verdict")).to_be_empty()
    for colour in ("orange", "blue"):
        key(page, f"held {colour}").first.tap()
        expect(key(page, f"held {colour}").first).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#verdict")).to_have_text("Won by orange.")
    expect(page.locator("#reason")).to_have_text("The lead is 2 points.")
    expect(page.locator("#players")).to_contain_text("as if the game ended now")
    assert not page.locator("#players .stepper").count() and "jump" not in page.locator("#report").inner_text()
    for colour, pressed in (("red", "true"), ("orange", "false")):
        key(page, f"held {colour}").first.tap()
        expect(key(page, f"held {colour}").first).to_have_attribute("aria-pressed", pressed)
    page.locator("#players .stepper").last.get_by_role("button", name="One more").tap()
    expect(page.locator("#players output")).to_have_text(["?", "1"])
    expect(page.locator("#verdict")).to_have_class("doubt")
    page.locator("#players .stepper").first.get_by_role("button", name="One less").tap()
    expect(page.locator("#verdict")).to_have_text("Won by red, on savings.")


def test_quick_taps_on_who_won_all_count_on_a_slow_line(server, phone):
    position = {"pieces": {"a1": ["blue 5"], "e3": ["red 4"]}}
    page = phone(server.url + link("trampoline", position=position, question={"mode": "score"}))
    before_any_answer(page, key(page, "held blue").first, key(page, "held red").first)
    more = page.locator("#players .stepper").get_by_role("button", name="One more")
    expect(more).to_have_count(2)
    before_any_answer(page, more.first, more.last, more.last)
    expect(page.locator("#players output")).to_have_text(["1", "2"])
    expect(page.locator("#verdict")).to_have_text("Won by red, on savings.")


def test_a_lab_that_was_taken_up_is_asked_about_again_and_a_gap_takes_nothing_more(server, phone):
    ring = {"ring": ["lab red", "vent", "amoeba red striped crawler"], "black": {"red": "clockwise"}, "isLaid": True}
    page = phone(f"{server.url}/ask/panic-lab", script=keeping({"table:panic-lab": ring}))
    key(page, "mend").tap()
    page.locator('[data-card="1"]').tap()
    key(page, "undo").tap()
    assert not key(page, "undo").count()
    for tap in ("lab red", "done", "anticlockwise", "red black anticlockwise", "red striped crawler"):
        key(page, tap).tap()
    expect(page.locator("#ring .right")).to_have_attribute("data-card", "3")
    page.reload()
    expect(page.locator("#middle .warning")).to_contain_text("Missing")


def test_the_second_tap_of_two_lays_no_tile(server, phone):
    page = phone(f"{server.url}/ask/trampoline")
    page.locator("[data-mode=tiles]").tap()
    place = page.locator("#palette button").first.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        expect(page.locator("#palette button")).to_have_count(17)
