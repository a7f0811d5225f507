"""Every screen and state, at three phone sizes and a laptop's, in both languages.

With SCREENS set to a folder, each is also saved there as a picture.
"""

import json
import os
import re
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import pytest
from browsing import keeping, key, link, spot
from playwright.sync_api import expect
from serving import answer, move_by_socket, wrong
from support import PUBLISHERS_RING, ROOT, run

SIZES = [(360, 560), (320, 568), (640, 360), (1280, 720)]
AXE = ROOT / "browser/node_modules/axe-core/axe.min.js"
NAMES = {
    "en": [
        f"Maximiliana {each}"
        for each in ["Abbot", "Brook", "Crane", "Dover", "Eaton", "Frost", "Grant", "Heath", "Irwin", "Joyce"]
    ],
    "fa": [
        f"محمدرضا {each}"
        for each in ["احمدی", "باقری", "پارسا", "تهرانی", "جعفری", "حیدری", "خسروی", "رستمی", "زمانی", "سلیمی"]
    ],
}
RULE_7 = {"pieces": {"b2": ["blue 5"], "c3": ["yellow 2", "green 2"]}, "queues": {"2": ["black 5"]}}
NOTATION = re.compile(r"\b[a-e][1-5]\b|\d\.\d+-|\w=\w|--\w")

# What is cut off by its own box, or by the screen's side. A row may scroll, and a player's name be shortened.
CLIPPED = """() => [...document.querySelectorAll("body *:not(svg *, #sheet, .unseen, option, input, select, script)")]
  .filter((node) => node.checkVisibility())
  .filter((node) => [...node.childNodes].some((each) => each.nodeType === 3 && each.data.trim()))
  .filter((node) => !node.closest(".unseen, #scroller, .loupe > div, #scores bdi"))
  .filter((node) => getComputedStyle(node).clipPath === "none")
  .filter((node) => {
    const { left, right } = node.getBoundingClientRect();
    const spills = node.clientWidth && node.scrollWidth > node.clientWidth + 1;
    return spills || left < -1 || right > innerWidth + 1;
  })
  .map((node) => node.textContent)"""
IN_VIEW = """(node) => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const inset = Math.min(6, (bottom - top) / 3);
  const points = [top + inset, bottom - inset].map((y) => document.elementFromPoint((left + right) / 2, y));
  return points.every((found) => found && (node.contains(found) || (found.contains(node) && found.matches("svg"))));
}"""
SAID = """() => [...document.querySelectorAll("body, [aria-label]")]
  .map((node) => node.getAttribute("aria-label") ?? node.innerText)
  .concat(document.title).join(" ").replace("English", "")"""

# Marks each card as wrong in turn, and gives the other cards on which it then lies.
UNDER_A_CROSS = """() => [...document.querySelectorAll("[data-card]")].map((marked, _, cards) => {
  marked.className = "wrong";
  const covered = cards.filter((card) => {
    const { x, y, width } = card.getBoundingClientRect();
    const rim = (at, way) => (width / 2) * (1 + 0.9 * way((at * Math.PI) / 8));
    const points = Array.from({ length: 16 }, (_, at) => [x + rim(at, Math.cos), y + rim(at, Math.sin)]);
    return card !== marked && points.some((point) => marked.contains(document.elementFromPoint(...point)));
  });
  marked.className = "";
  return covered.map((card) => card.dataset.card);
})"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("scrollTo(0, 0); new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


class Walk:
    def __init__(self, phone, server, lang):
        self.phone, self.server, self.lang, self.faults = phone, server, lang, []

    def open(self, path, script=""):
        self.page = self.phone(self.server.url + path, self.lang, script, reduced_motion="reduce")
        return self.page

    def look(self, name, *next_actions):
        """Each of these selectors' first match must be in view and uncovered, with the page at its top."""
        page, faults = self.page, []
        for selector in next_actions:
            expect(page.locator(f"{selector} >> visible=true").first).to_be_visible()
        for width, height in SIZES:
            resize(page, width, height)
            hidden = [
                each for each in next_actions if not page.locator(f"{each} >> visible=true").first.evaluate(IN_VIEW)
            ]
            faults += [(width, "out of view", each) for each in hidden]
            faults += [(width, "clipped", each) for each in page.evaluate(CLIPPED)]
            if folder := os.environ.get("SCREENS"):
                page.screenshot(path=Path(folder, f"{name}-{self.lang}-{width}.png"))
        page.set_viewport_size(dict(zip(("width", "height"), SIZES[0], strict=True)))
        said = page.evaluate(SAID)
        faults += [("notation", each) for each in NOTATION.findall(said)]
        faults += [("Latin", each) for each in set(re.findall("[A-Za-z]{2,}", said)) if self.lang == "fa"]
        page.evaluate(AXE.read_text() if page.evaluate("!window.axe") else "0")
        found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        faults += [
            (each["id"], each["nodes"][0]["target"]) for each in found if each["impact"] in ("serious", "critical")
        ]
        self.faults += [(name, *each) for each in faults]


@pytest.fixture(params=["en", "fa"])
def walk(request, phone, server):
    walking = Walk(phone, server, request.param)
    yield walking
    assert not walking.faults, "\n".join(map(str, walking.faults))


def crowded():
    """Late in a game: every tile has pieces, and half have six."""
    position = run("new trampoline --seed 1 --json").json
    colours = [colour for stack in position["stacks"] for colour in stack]
    cells = [f"{row}{at}" for row, length in zip("abcde", (3, 4, 5, 4, 3), strict=True) for at in range(1, length + 1)]
    pieces = {
        cell: [f"{colours[(at + n) % 6]} {2 + (at + n) % 4}" for n in range((6, 1, 4, 3)[at % 4])]
        for at, cell in enumerate(cells)
    }
    return {"tiles": position["tiles"], "pieces": pieces, "queues": {"1": ["black 2", "red 3"], "4": ["green 5"]}}


def test_home_my_box_and_a_lost_address(walk):
    page = walk.open("/")
    walk.look("home", "#covers .main", "#covers .ask")
    page.locator("a[href$='/box']").tap()
    walk.look("box", "#tiles select")
    walk.open("/box#" + urlencode({"box": json.dumps({"house_rules": {"energy": 7}})}))
    walk.look("box-offered", "#changes .main", "[data-key=leave-mine]")
    walk.open("/t/nothing")
    walk.look("lost", "main a")


def test_asking_about_a_ring(walk):
    page = walk.open("/ask/panic-lab")
    walk.look("ring-empty", "#middle .palette button:last-child", "[data-key=done]")
    cards = run("show panic-lab --json --ring", PUBLISHERS_RING).json["ring"]
    for card in cards[:24]:
        key(page, card).tap()
    page.locator('[data-card="3"]').tap()
    walk.look("ring-mending", "[data-key=undo]")
    key(page, "done").tap()
    walk.look("ring-arrows", "[data-key=clockwise]")
    for _ in range(3):
        key(page, "anticlockwise").tap()
    walk.look("ring-dice", "#middle .three button")
    key(page, "yellow black anticlockwise").tap()
    key(page, "red striped tentacled").tap()
    walk.look("ring-verdict", "[data-key=new]", "#ring .right")


def test_the_cross_on_a_wrong_card_covers_no_other_wherever_it_lies(phone, server):
    table, keys = server.table(*NAMES["en"])
    page = phone(f"{server.url}/t/{table}#key={keys[0]}")
    server.client(table, keys[1])
    page.locator("#start").tap()
    page.locator("#middle.rolled").wait_for()
    for width, height in SIZES:
        resize(page, width, height)
        assert page.evaluate(UNDER_A_CROSS) == [[]] * 25, width


def test_asking_about_a_park(walk):
    page = walk.open("/ask/trampoline")
    walk.look("park-empty", '#edited [data-spot="c3"]', "#held > *")
    page.locator("[data-mode=tiles]").tap()
    walk.look("park-tiles", "#palette button", "#palette button:last-child")
    page = walk.open(link("trampoline", position=RULE_7, question={"mode": "jump", "call": "2.1-b2"}))
    walk.look("park-open", "#verdict", "#way-out button")
    page.locator("#way-out button").tap()
    walk.look("park-landing", "#verdict", "#park .spot.offered", "[data-key=back]")
    page = walk.open(link("trampoline", position=crowded()), keeping({"table:trampoline": RULE_7}))
    spot(page, "a1").tap()
    walk.look("park-crowded", "#keep-it", "#held button", "#palette button")
    page.locator("[data-mode=score]").tap()
    walk.look("park-who", "#players button")
    for colour in ("blue", "red"):
        key(page, f"held {colour}").first.tap()
    expect(page.locator("#verdict")).not_to_be_empty()
    walk.look("park-won", "#verdict", "#players button")
    position = RULE_7 | {"house_rules": {"energy": 7}, "rulings": {"throws": "choice"}, "queues": {"1": ["red 2"]}}
    page = walk.open(link("trampoline", position=position), keeping({"table:trampoline": RULE_7}))
    page.locator("#keep-it").tap()
    walk.look("keeping", "#changes .main")
    key(page, "replace 1").tap()
    walk.look("kept", "#undo-now", "#held > *")
    pieces = {cell: ["red 2"] for cell in ("a1", "c4", "e3")} | {cell: ["blue 2"] for cell in ("a2", "c1", "c5")}
    tiles = {"a1": "red A", "c4": "red D", "e3": "red E"}
    table = {"tiles": tiles, "pieces": pieces, "players": [{"colour": "red"}, {"colour": "blue"}]}
    walk.open(link("trampoline", question={"mode": "score"}), keeping({"table:trampoline": table}))
    walk.look("who-moved", '[data-key="moved red"]')


@pytest.mark.parametrize(
    ("game", "kind", "level", "control"),
    [
        ("panic-lab", "chase", 5, '[data-card="1"]'),
        ("panic-lab", "backtrack", 4, "#middle button"),
        ("trampoline", "cost", 5, "#controls button"),
        ("trampoline", "throw", 5, "#controls button"),
        ("trampoline", "score", 5, "#controls input"),
        ("trampoline", "win", 5, "#park"),
        ("trampoline", "defend", 5, "#park"),
        ("panic-lab", "hidden", 5, ".apart button:last-child"),
    ],
)
def test_a_puzzle(walk, game, kind, level, control):
    run(f"generate {game} --kind {kind} --level {level} --count 1 --seed 2 --lang {walk.lang} --out drill.html")
    walk.page = page = walk.phone(Path("drill.html").resolve().as_uri(), reduced_motion="reduce")
    walk.look(f"{kind}-asked", "#check", control)
    board = page.locator("#park, #ring").bounding_box()
    page.locator("#hint").tap()
    assert page.locator("#park, #ring").bounding_box()["height"] >= min(board["height"], 280) - 1
    walk.look(f"{kind}-hint", "#check", control if kind not in ("backtrack", "hidden") else "#notes")
    page.locator("#skip").tap()
    walk.look(f"{kind}-solved", "#next", "#feedback h2")
    page.locator("#next").tap()
    walk.look(f"{kind}-summary", "#bar .main")


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
def test_a_course(walk, game):
    page = walk.open(f"/learn/{game}")
    walk.look(f"{game}-lessons", "#bar .main", "#lessons a")
    for lesson in page.locator("#lessons a").evaluate_all("(links) => links.map((each) => each.hash.slice(1))"):
        page.evaluate(f"location.hash = '{lesson}'")
        walk.look(f"lesson-{lesson}", "#next", "#feedback h2", "#feedback p")
        page.locator("#next").tap()
        walk.look(f"task-{lesson}", "#idea", *(["#middle button"] if lesson == "tokens" else ["#question"]))


def test_a_sprint(walk):
    answers = [
        {"path": path, "ms": 900 * n, "right": True} for n, path in enumerate(["walk", "vent", "room", "both"] * 2, 2)
    ]
    runs = [{"at": day * 86_400_000, "cards": 25, "answers": 3 * answers[day:]} for day in range(3)]
    page = walk.open("/sprint", keeping({"sprints": {"runs": runs, "misses": []}}))
    walk.look("sprint-before", "#go")
    page.locator("#go").tap()
    walk.look("sprint", "#dice", '[data-card="1"]', "#timer")


def test_practice_and_a_class(walk):
    walk.open("/practise/trampoline")
    walk.look("practise", "#skip")
    walk.open("/teach")
    walk.look("teach", "#order .choice")
    made = walk.server.request("/api/classes", {"game": "panic-lab", "count": 12, "seed": 1}).json
    for name in NAMES[walk.lang]:
        walk.server.request(f"/api/classes/{made['class']}/pupils", {"name": name})
    page = walk.open(f"/c/{made['class']}")
    walk.look("join", "#join button")
    page.locator("[name=name]").fill(NAMES[walk.lang][0][::-1])
    page.locator("#join button").tap()
    walk.look("pupil", "#skip", "#who")
    page.locator("#who").tap()
    walk.look("who", "#known button")
    walk.open(f"/c/{made['class']}/results#key={made['key']}")
    walk.look("results", "#invite .copy")
    more = {"game": "panic-lab", "lesson": 1}
    walk.server.request(f"/api/classes/{made['class']}/sets", more, Authorization=f"Bearer {made['key']}")
    walk.page = page
    page.locator("#known button").tap()
    walk.look("which-set", '[data-key="set 2"]')


def test_a_table_of_ten(walk):
    server = walk.server
    table, keys = server.table(*NAMES[walk.lang], house_rules={"tokens_to_win": 2})
    others = [server.client(table, each) for each in keys[1:]]
    page = walk.open(f"/t/{table}#key={keys[0]}")
    walk.look("lobby", "#start")
    page.locator("#start").tap()
    page.locator("#middle.rolled").wait_for()
    walk.look("rolled", "#dice", '[data-card="1"]')
    for _ in range(2):
        state = others[0].until(lambda state: state["dice"])
        page.locator(f'[data-card="{wrong(state)}"]').tap()
        others[0].touch(answer(state))
        if others[0].until(lambda state: not state["dice"])["phase"] == "playing":
            page.locator("#pause").tap()
            walk.look("round-over", "#told .mistake", "#ring .right")
            others[0].send("roll")
    walk.look("match-over", "#headline", "#told .mistake", "#again")
    page.locator("#open-how").tap()
    walk.look("how", "#how button")


def test_a_park_for_four(walk):
    server, rng = walk.server, Random(1)
    table, keys = server.table(*NAMES[walk.lang][:4], game="trampoline")
    walk.open(f"/t/{table}")
    walk.look("watching", "#own-table a", "#sit button")
    clients = [server.client(table, each) for each in keys]
    clients[0].send("start")
    state = clients[0].until(lambda state: state["phase"] == "playing")
    mover = clients[state["turn"]]
    page = walk.open(f"/t/{table}#key={keys[state['turn']]}")
    seat, cell = mover.until(lambda state: state.get("jumps"))["jumps"][0]["jump"].split("-")
    walk.look("turn", "#dock .prompt", f'[data-spot="{seat[0]}"]')
    spot(page, seat[0]).tap()
    walk.look("picked", ".spot.offered", "#dock button")
    spot(page, cell).tap()
    walk.look("confirm", "[data-key=confirm]")
    while state["phase"] == "playing":
        move_by_socket(clients[state["turn"]], rng)
        state = clients[0].until(lambda now, ply=state["ply"]: now["ply"] > ply)
    walk.look("game-over", "#outcome", "#open-review")
    page.locator("#open-review").tap()
    walk.look("review", "#later", "#close-review")


def test_a_park_with_bots_a_latecomer_and_a_claim(walk):
    server, names = walk.server, NAMES[walk.lang]
    table, keys = server.table(names[0], game="trampoline")
    host = server.client(table, keys[0], lang=walk.lang)
    host.send("bot", level=1)
    host.send("start")
    move_by_socket(host, Random(1))
    page = walk.open(f"/t/{table}#key={keys[0]}")
    host.until(lambda state: "jumps" in state)
    walk.look("alone", ".done", "[data-key=hint]", "[data-key=undo]")
    late = walk.open(f"/t/{table}")
    walk.look("late", "#own-table a", "#sit button")
    late.locator("#sit [name=name]").fill(names[1])
    late.locator("#sit button").tap()
    walk.look("queued", "#own-table a", "#park")
    host.send("end")
    walk.page = page
    walk.look("queue-seated", "#again", "#scores li:last-child")
    page.locator("#open-lobby").tap()
    walk.look("between", "#close-lobby")
    page.locator("#close-lobby").tap()
    page.locator("#again").tap()
    late.close()
    host.until(lambda state: state["claimable"])
    back = walk.open(f"/t/{table}")
    walk.look("claiming", "#claimable button")
    back.locator("#claimable button").tap()
    walk.look("code", "#outside")
    walk.page = page
    walk.look("claimed", "#claims button", "#park")
    page.locator("#claims button").first.tap()
    walk.page = back
    expect(back.locator("#scores .you")).to_be_visible()
    back.locator("#open-lobby").tap()
    walk.look("borrowed", "#give-back")
