"""Practice in the web app: a class's routes, and its pages and those of someone alone."""

import csv
import io
import json
import re
import time
from contextlib import closing

import pypdfium2
import pytest
from browsing import HOSTILE, answer_rightly, next_puzzle, verdict
from playwright.sync_api import expect
from support import run

from ruleskit.web import classes, storage


class Class:
    def __init__(self, server, **order):
        made = server.request("/api/classes", {"seed": 3, **order}).json
        self.server, self.path, self.key, self.url = server, f"/api/classes/{made['class']}", made["key"], made["url"]
        self.puzzles = run(
            "generate", order.pop("game"), "--seed=3", "--json", *(f"--{k}={v}" for k, v in order.items())
        ).json["puzzles"]

    def ask(self, path, key, body=None, **more):
        return self.server.request(self.path + path, body, Authorization=f"Bearer {key}", **more)

    def join(self, name):
        return self.server.request(f"{self.path}/pupils", {"name": name}).json

    def answer(self, pupil, number, typed):
        return self.ask("/answers", pupil["key"], {"puzzle": pupil["puzzles"][number]["puzzle"]["id"], "answer": typed})


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
def test_a_pupil_gets_the_set_that_generate_makes_with_nothing_that_tells_an_answer(server, game):
    class_ = Class(server, game=game, level=3, count=4)
    pupil = class_.join("Ava")
    for given, made in zip(pupil["puzzles"], class_.puzzles, strict=True):
        assert given["puzzle"] == {key: made["puzzle"][key] for key in ("id", "kind")}
        assert all(given[key] == made[key] for key in given.keys() - {"puzzle", "question"})
        view = class_.ask(f"/puzzles/{made['puzzle']['id']}", pupil["key"]).json
        assert not re.search('"(checks|expect|themes|hints|path|solution|marks)"|seed', json.dumps([given, view]))
        if made["puzzle"]["kind"] == "backtrack":
            assert given["question"].keys() == {"lab", "arrow", "card"} and "amoeba" not in view
            assert made["checks"][0]["dice"].split(maxsplit=2)[2] not in str(view["question"])


def test_the_first_try_counts_through_a_kill_and_the_csv_is_safe_to_open(own_server):
    server = own_server()
    class_ = Class(server, game="panic-lab", kind="chase", level="2", count=2)
    cards = [puzzle["checks"][0]["expect"]["card"] for puzzle in class_.puzzles]
    twin = [
        at
        for at, card in enumerate(class_.puzzles[0]["ring"], 1)
        if card == class_.puzzles[0]["ring"][cards[0] - 1] and at != cards[0]
    ]
    pupils = [class_.join(name) for name in ("سارا", "=1+1", "سارا")]
    assert class_.answer(pupils[0], 0, "banana").status == 400  # and it is no try
    assert class_.answer(pupils[0], 0, f"card {cards[0]}").json["right"]
    assert "vent" in class_.answer(pupils[1], 0, twin[0]).json["reason"]
    again = class_.answer(pupils[1], 0, cards[0]).json
    assert again["right"] and not again["counted"]
    class_.answer(pupils[2], 1, "skip")
    assert server.kill() == ""
    server.start()

    assert [each["right"] for each in class_.ask("/pupils", pupils[1]["key"]).json["answers"]] == [False]
    text = class_.ask("/results.csv", class_.key).text
    rows = [(row["name"], row["right"], row["mistake"]) for row in csv.DictReader(io.StringIO(text[1:]))]
    assert text[0] == "\ufeff"
    assert rows == [("سارا", "true", ""), ("'=1+1", "false", "missed a vent"), ("سارا", "false", "skipped it")]
    results = class_.ask("/results", class_.key).json
    assert [each["repeated"] for each in results["pupils"]] == [True, False, True]
    assert results["mistakes"] == [{"mistake": "Missed a vent", "count": 1}]


def test_only_the_teacher_sees_results_and_what_is_deleted_leaves_no_trace(own_server):
    server = own_server()
    class_ = Class(server, game="trampoline", kind="cost", count=1)
    pupil, other = class_.join("Zuleikha"), class_.join("Xanthippe")
    for path, more in (("/results", {}), ("/results.csv", {}), ("/sets/1.pdf", {}), ("", {"method": "DELETE"})):
        assert class_.ask(path, pupil["key"], **more).status == 403
        assert server.request(class_.path + path, **more).status == 401
    assert class_.ask("/sets", pupil["key"], {"game": "panic-lab"}).status == 403
    assert [class_.ask("/sets", class_.key, {"game": "panic-lab", "count": 2, "seed": 1}).status for _ in "12"] == [
        201,
        409,
    ]
    assert len(class_.ask("/pupils", pupil["key"]).json["puzzles"]) == 3

    def stored():
        return b"".join(file.read_bytes() for file in server.folder.glob("ruleskit.*"))

    assert b"Zuleikha" in stored()
    class_.ask("/pupils/1", class_.key, method="DELETE")
    assert b"Zuleikha" not in stored() and class_.ask("/pupils", pupil["key"]).status == 403
    class_.ask("", class_.key, method="DELETE")
    assert b"Xanthippe" not in stored() and class_.ask("/pupils", other["key"]).status == 404


def test_a_key_opens_no_other_class(server):
    ours, theirs = (Class(server, game="panic-lab", count=1) for _ in range(2))
    pupil = ours.join("Ava")
    puzzle = theirs.join("Ben")["puzzles"][0]["puzzle"]["id"]
    for path, body in (
        ("/pupils", None),
        (f"/puzzles/{puzzle}", None),
        ("/answers", {"puzzle": puzzle, "answer": "skip"}),
    ):
        assert (theirs.ask(path, pupil["key"], body).status, ours.ask(path, pupil["key"], body).status) == (403, 200)
    assert theirs.ask("/results", ours.key).status == 403


@pytest.mark.parametrize(
    ("readings", "is_kept"),
    [
        ((364, 368), True),
        ((366, 370), False),
        ((400,), True),
        ((400, 401, 402), True),
        ((400, 1, 5), True),
        ((400, 1, 400), True),
    ],
)
def test_a_class_is_kept_for_a_year_and_no_one_reading_of_the_clock_deletes_it(
    tmp_path, monkeypatch, caplog, readings, is_kept
):
    with closing(storage.Storage(tmp_path / "data")) as stored:
        classes.Class.new(stored.db, run("generate panic-lab --count 1 --json").json["puzzles"])
    for days in readings:
        monkeypatch.setattr(storage, "time", lambda days=days: time.time() + days * 24 * 3600)
        with closing(storage.Storage(tmp_path / "data")) as stored:
            [(kept,)] = stored.db.execute("SELECT count(*) FROM classes")
    assert (kept, caplog.messages) == ((1, []) if is_kept else (0, ["Deleted as expired: tables 0, classes 1."]))


@pytest.mark.parametrize(
    ("order", "told"),
    [
        ({"count": 101}, "100"),
        ({"level": "4-2"}, "rises"),
        ({"kind": "win"}, "chase"),
        ({"kind": "backtrack", "level": 1}, "3"),
    ],
)
def test_an_order_that_cannot_be_met_is_told_why(server, order, told):
    refused = server.request("/api/classes", {"game": "panic-lab", **order})
    assert refused.status == 400 and told in refused.json["errors"][0]["message"]


def test_a_class_takes_200_pupils(server):
    class_ = Class(server, game="panic-lab", count=1)
    assert all("key" in class_.join(f"Pupil {number}") for number in range(200))
    assert "200" in class_.join("One more")["errors"][0]["message"]


def test_a_teacher_watches_a_persian_pupil_who_reloads(server, phone):
    class_ = Class(server, game="trampoline", level=3, count=4)
    teacher, child = phone(f"{class_.url}/results#key={class_.key}"), phone(class_.url, "fa", reduced_motion="reduce")
    child.locator("[name=name]").fill(HOSTILE)
    child.locator("#join button").tap()
    for puzzle in class_.puzzles[:3]:
        answer_rightly(child, puzzle)
        assert verdict(child) == "right"
        child.reload()
    child.locator("#skip").tap()
    next_puzzle(child)
    expect(child.locator("#summary h2")).to_have_text("۳ درست از ۴")
    child.reload()
    child.locator("#summary li button").tap()
    expect(child.locator("#feedback")).to_have_class("skipped")
    expect(teacher.locator("#grid tr").last).to_contain_text(f"{HOSTILE}3 of 4✓✓✓–")
    assert "#" not in teacher.url
    with teacher.expect_download() as download:
        teacher.locator("#sets button").tap()
    assert "Worked example" in pypdfium2.PdfDocument(download.value.path())[0].get_textpage().get_text_range()


def test_a_class_is_made_on_the_page_and_found_again(server, phone):
    page = phone(server.url)
    page.get_by_role("link", name="For teachers").tap()
    page.get_by_label("How many").select_option("3")
    page.get_by_role("button", name="Make the class").dblclick()
    expect(page.locator("#sets")).to_contain_text("with 3 puzzles")
    page.goto(f"{server.url}/teach")
    page.locator("#classes a").tap()
    expect(page.locator("#no-pupils")).to_be_visible()


def test_practice_alone_rises_and_is_remembered(server, phone):
    page = phone(server.url)
    page.locator("#covers .practise").first.tap()
    for level in (1, 2):
        expect(page.locator("#check")).to_be_visible()
        kept = json.loads(page.evaluate("localStorage.getItem('ruleskit:practice:panic-lab')"))["puzzle"]
        assert kept["puzzle"]["level"] == level
        page.reload()
        page.locator(f'[data-card="{kept["solution"]["scenes"][0]["card"]}"]').tap()
        assert verdict(page) == "right"
        next_puzzle(page)
    page.reload()
    expect(page.locator("#progress")).to_have_text("2 of 2 right")


def in_another_tab(page):
    (other := page.context.new_page()).goto(page.url)
    return other


def test_two_tabs_of_practice_add_up(server, phone):
    first = phone(f"{server.url}/practise/panic-lab")
    expect(first.locator("#skip")).to_be_visible()
    second = in_another_tab(first)
    second.locator("#skip").tap()
    next_puzzle(second)
    second.locator("#skip").tap()
    first.locator("#skip").tap()  # on a puzzle that it has shown all along
    first.reload()
    expect(first.locator("#progress")).to_have_text("0 of 3 right")


def test_classes_made_in_two_tabs_are_both_found_again(server, phone):
    first = phone(f"{server.url}/teach")
    for page in (in_another_tab(first), first):
        page.get_by_label("How many").select_option("3")
        page.get_by_role("button", name="Make the class").tap()
        expect(page.locator("#sets")).to_contain_text("with 3 puzzles")
    first.goto(f"{server.url}/teach")
    expect(first.locator("#classes a")).to_have_count(2)
