"""Each page in WebKit and in Firefox, with a move made on it. `make browsers` runs these, and `make test` does not."""

import json
import shutil
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hosting import Host
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait
from serving import PATIENCE, Server, answer
from support import run

HAS_LOADED = 'return location.href !== "about:blank" && document.readyState === "complete"'
# A ring places its cards as it is first painted. No finger comes before that, but a driver can.
STANDS_STILL = """
const [node, done] = arguments;
const place = () => JSON.stringify(node.getBoundingClientRect());
const before = place();
requestAnimationFrame(() => requestAnimationFrame(() => done(place() === before)));
"""

# A page cannot ask for its garbage to be collected, but it can make enough.
MAKES_GARBAGE = """
const [done] = arguments;
const kept = [];
let left = 20;
(function more() {
  kept.push(new ArrayBuffer(3e7));
  setTimeout(--left ? more : done, 50);
})();
"""


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def firefox():
    if not (driver := shutil.which("geckodriver")):
        pytest.skip("geckodriver is not on the path")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


class Page:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, PATIENCE, 0.1, [StaleElementReferenceException])

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)  # WebKit's can return before the page's scripts have run
        self._wait.until(lambda driver: driver.execute_script(HAS_LOADED), url)
        assert not self._shown("#too-old")

    def _shown(self, selector):
        return [each for each in self.driver.find_elements("css selector", selector) if each.is_displayed()]

    def sees(self, selector, text=""):
        return self._wait.until(
            lambda _: next((each for each in self._shown(selector) if text in each.text), None), selector
        )

    def tap(self, *selectors):
        for selector in selectors:
            self._wait.until(lambda _, selector=selector: self._tapped(selector), selector)

    def _tapped(self, selector):
        ready = self._shown(f"{selector}:not(:disabled, [aria-disabled=true])")
        if not (ready and self.driver.execute_async_script(STANDS_STILL, ready[0])):
            return False
        ready[0].click()
        return True

    def type(self, selector, text):
        self.sees(selector).clear()
        self.sees(selector).send_keys(text)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data"), "--rate", "0")
    yield running
    assert running.stop() == ""


@pytest.fixture(scope="module", params=[webkit, firefox])
def page(request):
    with request.param() as driver:
        driver.set_window_size(500, 900)
        yield Page(driver)


def test_a_table_is_made_and_a_card_is_touched(server, page):
    page.open(server.url)
    page.type("#make [name=name]", "Ava")
    page.tap("#make .main", "#bots button", "#start")
    watcher = server.client(page.driver.current_url.rpartition("/")[2])
    page.sees("#middle.rolled")
    page.tap(f'[data-card="{answer(watcher.until(lambda state: state["dice"]))}"]')
    assert watcher.until(lambda state: state["last"])["last"]["touches"][0]["seat"] == 0
    page.sees("#ring .right")


def test_a_jump_is_made_at_a_table(server, page):
    table, keys = server.table("Ava", "Ben", game="trampoline")
    clients = [server.client(table, key) for key in keys]
    clients[0].send("start")
    mover = clients[0].until(lambda state: state["phase"] == "playing")["turn"]
    seat, cell = clients[mover].until(lambda state: state.get("jumps"))["jumps"][0]["jump"].split("-")
    page.open(f"{server.url}/t/{table}#key={keys[mover]}")
    page.sees("#park .token")
    page.tap(f'[data-spot="{seat[0]}"]', f'[data-spot="{cell}"]', "[data-key=confirm]")
    assert clients[0].until(lambda state: state["moves"])["moves"] == [f"{seat}-{cell}"]


def test_a_ring_is_tapped_in(server, page):
    page.open(f"{server.url}/ask/panic-lab?lang=fa")
    cards = ("lab red", "amoeba red striped tentacled", "vent")
    page.tap(
        *(
            f'[data-key="{key}"]'
            for key in (*cards, "undo", "done", "clockwise", "red black clockwise", "red striped tentacled")
        )
    )
    assert page.sees("#ring .right").get_attribute("data-card") == "2"


def test_a_jump_is_judged(server, page):
    position = {"pieces": {"a2": ["blue 5", "red 5"]}, "queues": {"1": ["black 2"]}}
    page.open(f"{server.url}/ask/trampoline?lang=en#{urlencode({'position': json.dumps(position)})}")
    page.sees("#edited .token")
    page.tap(
        '#edited [data-spot="a2"]',
        "#held button",
        "[data-mode=jump]",
        '#park [data-spot="1"]',
        '#park [data-spot="a2"]',
    )
    page.sees("#verdict", "may jump onto tile 2")


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
def test_a_puzzle_is_marked(server, page, game):
    page.open(f"{server.url}/practise/{game}")
    page.tap("#hint", "#skip")
    page.sees("#feedback.skipped")


def test_a_class_is_made_and_a_pupil_answers(server, page):
    page.open(f"{server.url}/teach")
    page.tap("#order .main")
    link = page.sees("#invite .link").get_attribute("value")
    page.open(link)
    page.type("#join [name=name]", "Ben")
    page.tap("#join button", '[data-card="3"]', "#check")
    page.sees("#feedback")
    page.open(f"{link}/results")
    page.sees("#grid", "Ben")


def test_my_box_is_changed(server, page):
    page.open(f"{server.url}/box")
    page.tap("#numbers-panic-lab button")
    page.sees("#numbers-panic-lab", "The book says 1")  # the cost of a wrong touch
    page.tap("#numbers-panic-lab button:last-child")


def test_the_drill(page):
    [puzzle] = run("generate panic-lab --count 1 --kind chase --out drill.html --json").json["puzzles"]
    page.open(Path("drill.html").resolve().as_uri())
    page.tap(f'[data-card="{puzzle["checks"][0]["expect"]["card"]}"]', "#check")
    page.sees("#feedback.right")


def test_a_lesson_and_a_sprint(server, page):
    page.open(f"{server.url}/learn/trampoline#owning")
    page.tap("#next")
    page.sees("#idea[aria-disabled=false]")
    page.tap('[data-spot="d2"]')
    page.sees("#feedback.right")
    page.open(f"{server.url}/sprint")
    page.tap("#go")
    page.sees("#dice")


def test_the_pocket_sites_python_sets_a_puzzle(page, tmp_path):
    host = Host(tmp_path)
    host.held_up = "libraries.zip"
    page.open(f"{host.url}en/practise/panic-lab/")
    WebDriverWait(host, PATIENCE).until(lambda _: any(path.endswith(host.held_up) for path in host.asked))
    page.driver.execute_async_script(MAKES_GARBAGE)  # as happens by itself in a long download
    host.goes_on.set()
    WebDriverWait(page.driver, 120).until(lambda driver: driver.find_elements("css selector", "#skip"))
    host.stop()
    page.tap("#skip")
    page.sees("#feedback.skipped")
