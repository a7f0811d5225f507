"""The pocket site, as `make site` has built it. `make test-site` runs these, and `make test` does not."""

import base64
import hashlib
import json
import re

import pytest
from browsing import answer_rightly, key, link, next_puzzle, spot, verdict
from hosting import Host
from playwright.sync_api import expect
from serving import Server
from support import EXAMPLES, run

expect.set_options(timeout=60_000)

ASK = """async ([root, calls]) => {
  const { request } = await import(`${root}files/browser/shared/requests.js`);
  return Promise.all(calls.map(([path, body]) => request(path, { body })));
}"""


@pytest.fixture
def host(tmp_path):
    yield (hosting := Host(tmp_path))
    hosting.stop()


def kept(phone, host, lang="en"):
    page = phone(host.url, lang, reduced_motion="reduce")
    expect(page.locator("#pocket")).to_contain_text("Ready" if lang == "en" else "آماده است")
    return page


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_with_its_host_gone_it_settles_a_dispute_in_each_game_and_teaches(phone, host, lang):
    page = kept(phone, host, lang)
    host.stop()
    page.reload()
    page.locator(".cover.panic-lab .ask").tap()
    for card in ("lab red", "amoeba purple striped crawler", "room colour", "amoeba red striped crawler", "done"):
        key(page, card).tap()
    for tapped in ("anticlockwise", "red white clockwise", "purple striped tentacled"):
        key(page, tapped).tap()
    expect(page.locator("#ring .right")).to_have_attribute("data-card", "3")  # it vanishes there

    page.goto(f"{host.url}{lang}/ask/trampoline")
    page.locator("#open").set_input_files(EXAMPLES / "park.yaml")
    expect(page.locator("#guest")).to_be_visible()
    page.locator("[data-mode=jump]").tap()
    for tapped in ("2", "e1"):
        spot(page, tapped).tap()
    expect(page.locator("#verdict")).to_have_class(re.compile("no|doubt"))

    page.goto(host.url)
    page.locator(".cover.trampoline .learn").tap()
    page.locator("#bar .main").tap()
    next_puzzle(page)
    for task in run("generate trampoline --lesson 1 --json").json["puzzles"][:3]:
        answer_rightly(page, task)
        next_puzzle(page)
    expect(page.locator(".stars .earned")).to_have_count(3)


def test_practice_and_the_sprint_work_offline_and_the_language_is_remembered(phone, host):
    page = kept(phone, host)
    host.stop()
    page.locator(".cover.trampoline .practise").tap()
    expect(page.locator("#skip")).to_be_visible()
    page.locator("[hreflang=fa]").tap()
    expect(page.locator("#skip")).not_to_have_text("Skip")
    answer_rightly(
        page, json.loads(page.evaluate("localStorage['ruleskit:practice:trampoline']"))["puzzle"]["document"]
    )
    assert verdict(page) == "right"
    page.goto(host.url)
    page.get_by_role("link", name="سرعتی").tap()
    page.locator("#go").tap()
    expect(page.locator("#dice")).to_be_visible()


def test_a_page_takes_taps_and_tells_of_the_download_before_python_has_come(phone, host):
    host.cut_short = "pyodide.asm.wasm"
    page = phone(f"{host.url}en/ask/trampoline/")
    spot(page, "b2").tap()
    key(page, "blue 5").tap()
    expect(spot(page, "b2")).to_have_attribute("aria-label", re.compile("blue 5"))
    page.goto(f"{host.url}en/ask/trampoline/")
    spot(page, "1").tap()
    key(page, "black 2").tap()
    page.locator("[data-mode=jump]").tap()
    for tapped in ("1", "b2"):
        spot(page, tapped).tap()
    expect(page.locator("#pocket")).to_contain_text("cut short")
    host.cut_short = ""
    expect(page.locator("#verdict")).to_have_text("Black 2 may jump onto tile 5.")
    expect(spot(page, "b2")).to_have_attribute("aria-label", re.compile("blue 5"))


def settles_a_dispute(page, host):
    question = {"mode": "jump", "call": "1.1-a2"}
    page.goto(f"{host.url}en" + link("trampoline/", position={"queues": {"1": ["red 2"]}}, question=question))
    expect(page.locator("#verdict")).to_have_class("yes")


def test_a_host_that_changes_line_endings_still_serves_it_online(phone, host):
    assert (host.site / ".gitattributes").read_text() == "* -text\n"
    for path in host.site.rglob("*.css"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    page = phone(host.url)
    expect(page.locator("#pocket")).to_contain_text("needs the network")
    settles_a_dispute(page, host)


def test_a_copy_that_another_site_has_cleared_is_refilled_before_it_is_called_ready(phone, host):
    page = kept(phone, host)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    host.held_up = "libraries.zip"
    page.reload()
    expect(page.locator("#pocket")).to_contain_text("Downloading")
    host.goes_on.set()
    expect(page.locator("#pocket")).to_contain_text("Ready")
    host.stop()
    settles_a_dispute(page, host)


def test_on_an_ipad_pyodide_is_told_what_makes_it_take_its_safe_path(phone, host):
    for name in ("pyodide.js", "pyodide.asm.js"):
        assert "navigator.maxTouchPoints>1" in (host.site / "pyodide" / name).read_text()
    page = phone(host.url, script="Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    settles_a_dispute(page, host)
    assert [worker.evaluate("navigator.maxTouchPoints") for worker in page.workers] == [5]


def test_the_licences_name_what_is_inside_the_wasm(host):
    headings = re.findall("^==== (\\S+?),", (host.site / "licences.txt").read_text(), re.MULTILINE)
    assert {"CPython", "expat", "libffi", "libmpdec", "bzip2", "zlib"} <= set(headings)


def rebuilt(host, *paths):
    """As if these files had changed."""
    keeper = host.site / "keeper.js"
    listed, _, script = keeper.read_text().partition(";\n")
    files = json.loads(listed.partition("=")[2])
    for path in paths:
        (host.site / path).write_bytes(content := (host.site / path).read_bytes() + b"\n/* second */")
        files[path]["integrity"] = base64.b64encode(hashlib.sha256(content).digest()).decode()
    keeper.write_text(f"const FILES = {json.dumps(files)};\n{script}")


@pytest.mark.parametrize("start", ["en/", "en/ask/trampoline/", "en/sprint/"])
def test_a_new_build_replaces_the_old_whole_at_a_start_and_only_once_it_has_all_come(phone, host, start):
    changed = "files/browser/shared/site.css", "files/browser/ask/ask.css"
    page = kept(phone, host)
    page.evaluate("localStorage['ruleskit:name'] = 'Ava'")

    def are_new():
        return [
            page.evaluate("(url) => fetch(url).then((r) => r.text())", host.url + each).endswith("second */")
            for each in changed
        ]

    def update_ends_as(state):
        ended = """async () => {
          const made = await (await navigator.serviceWorker.ready).update();
          const next = made.installing ?? made.waiting;
          while (next.state === "installing") await new Promise((wake) => setTimeout(wake, 50));
          return next.state;
        }"""
        assert page.evaluate(ended) == state

    rebuilt(host, *changed)
    host.cut_short, host.asked = "ask.css", []
    update_ends_as("redundant")
    page.reload()
    assert are_new() == [False, False]
    host.cut_short = ""
    update_ends_as("installed")
    assert are_new() == [False, False] and not any("wasm" in path for path in host.asked)
    host.stop()
    page.goto(f"{host.url}{start}?again")  # a new address, so that the reload is the handover's
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    assert are_new() == [True, True] and page.evaluate("localStorage['ruleskit:name']") == "Ava"


def test_the_workers_answers_are_the_servers(phone, host, tmp_path):
    calls = []
    for game in ("panic-lab", "trampoline"):
        for vector in run(f"vectors {game} --count 150 --seed 1 --json").json["vectors"]:
            question = {name: value for name, value in vector["checks"][0].items() if name not in ("expect", "title")}
            body = {
                "document": {name: value for name, value in vector.items() if name != "checks"},
                "question": question,
            }
            calls += [("/api/solve", body)] + [("/api/report", body)] * (len(calls) % 5 == 0)
        calls += [("/api/puzzles", {"game": game, "seed": seed, "level": seed}) for seed in range(1, 5)]
    files = [
        base64.b64encode((EXAMPLES / "ring.fa.txt").read_text().replace("ی", "ي").encode(each)).decode()
        for each in ("utf-16", "utf-8")
    ]
    calls += [("/api/documents", {"game": "panic-lab", "file": file}) for file in files]
    calls += [("/api/solve", {"document": text}) for text in ("game: trampoline\nreferee: 9", "{a: [", "game: chess")]
    calls += [
        ("/api/boxes", {"document": (EXAMPLES / "box.yaml").read_text()}),
        ("/api/sprints", {"seed": 1, "cards": 7}),
    ]
    server = Server(tmp_path / "data")
    answers = [server.request(f"{path}?lang=fa", body) for path, body in calls]
    server.stop()
    theirs = kept(phone, host, "fa").evaluate(ASK, [host.url, calls])
    assert len(theirs) > 300
    for call, ours, its in zip(calls, answers, theirs, strict=True):
        assert its == ours.json | {"status": ours.status}, call
