"""A class's routes and pages."""

import base64
import csv
import io
import json
import re
import time
import urllib.request
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import oracle
import pypdfium2
import pytest
from browsing import HOSTILE, answer_rightly, in_another_tab, key, next_puzzle, verdict
from playwright.sync_api import expect
from support import ROOT, right_answer, run

from ruleskit.puzzles.kinds import puzzle_of
from ruleskit.schemas import stored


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
@pytest.mark.slow
def test_a_pupil_gets_the_set_that_generate_makes_with_nothing_that_tells_an_answer(server, game):
    class_ = Class(server, game=game, level=3, count=4)
    pupil = class_.join("Ava")
    for given, made in zip(pupil["puzzles"], class_.puzzles, strict=True):
        assert given["puzzle"] == {
            key: value for key, value in made["puzzle"].items() if key in ("id", "kind", "hidden")
        }
        hidden = made["puzzle"].get("hidden", ())
        seen = made | {
            "ring": ["face down" if at in hidden else card for at, card in enumerate(made.get("ring", ()), 1)]
        }
        assert all(given[key] == seen[key] for key in given.keys() - {"puzzle", "question"})
        view = class_.ask(f"/puzzles/{made['puzzle']['id']}", pupil["key"]).json
        assert not re.search('"(checks|expect|themes|hints|path|solution|marks)"|seed', json.dumps([given, view]))
        assert view["scene"].get("ring", []) == seen["ring"]
        if made["puzzle"]["kind"] == "defend":
            assert given["question"] == {} and not view["scene"]["asked"]
        if made["puzzle"]["kind"] == "backtrack":
            assert given["question"].keys() == {"lab", "arrow", "card"} and "amoeba" not in view
            assert made["checks"][0]["dice"].split(maxsplit=2)[2] not in str(view["question"])


@pytest.mark.slow
def test_a_child_who_only_goes_the_wrong_way_is_listed_for_that_and_not_for_vents(server):
    class_ = Class(server, game="panic-lab", kind="chase", level="2", count=12)
    for name, turned in (("Ava", {"black": "white", "white": "black"}), ("Ben", {})):
        pupil = class_.join(name)
        for number, puzzle in enumerate(class_.puzzles):
            lab, arrow, amoeba = puzzle["checks"][0]["dice"].split(maxsplit=2)
            told = class_.answer(
                pupil, number, oracle.chase(puzzle, f"{lab} {turned.get(arrow, arrow)} {amoeba}")[0]
            ).json
            assert told["right"] or ("vent" in told["reason"] and "against the" in told["reason"])
    results = class_.ask("/results", class_.key).json
    assert [each["habit"] for each in results["pupils"]] == ["direction", None]
    assert [(each["mistake"], each["pupils"][0]["name"]) for each in results["mistakes"]] == [
        ("Went the wrong way", "Ava")
    ]


@pytest.mark.slow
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
    either = "missed a vent or went the wrong way"  # with no rooms, both end on the twin
    assert rows == [("سارا", "true", ""), ("'=1+1", "false", either), ("سارا", "false", "skipped it")]
    results = class_.ask("/results", class_.key).json
    assert results["mistakes"] == [
        {
            "mistake": "Made slips that show no one habit",
            "count": 1,
            "pupils": [{"pupil": 2, "name": "=1+1", "count": 1}],
        }
    ]


@pytest.mark.slow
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

    def on_disk():
        return b"".join(file.read_bytes() for file in server.folder.glob("ruleskit.*"))

    assert b"Zuleikha" in on_disk()
    class_.ask("/pupils/1", class_.key, method="DELETE")
    assert b"Zuleikha" not in on_disk() and class_.ask("/pupils", pupil["key"]).status == 403
    class_.ask("", class_.key, method="DELETE")
    assert b"Xanthippe" not in on_disk() and class_.ask("/pupils", other["key"]).status == 404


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
        expect(child.locator("#feedback")).to_have_class("right")
        next_puzzle(child)
    child.locator("#skip").tap()
    next_puzzle(child)
    expect(child.locator("#summary h2")).to_have_text("۳ درست از ۴")
    child.reload()
    child.locator("#summary li button").tap()
    expect(child.locator("#feedback")).to_have_class("skipped")
    expect(teacher.locator("#grid tr").last).to_contain_text("3 of 4✓✓✓–")
    expect(teacher.locator("#grid bdi")).to_have_text(HOSTILE)
    assert teacher.url.endswith(class_.key)  # so a bookmark has it
    with teacher.expect_download() as download:
        teacher.locator("#sets button").first.tap()
    assert "Worked example" in pypdfium2.PdfDocument(download.value.path())[0].get_textpage().get_text_range()


def test_a_class_is_made_on_the_page_and_found_again(server, phone):
    page = phone(server.url)
    page.get_by_role("link", name="For teachers").tap()
    page.get_by_label("How many").select_option("3")
    page.get_by_role("button", name="Make the class").dblclick()
    expect(page.locator("#sets")).to_contain_text("Puzzles: 3")
    page.goto(f"{server.url}/teach")
    page.locator("#classes a").tap()
    expect(page.locator("#no-pupils")).to_be_visible()


def test_classes_made_in_two_tabs_are_both_found_again(server, phone):
    first = phone(f"{server.url}/teach")
    for page in (in_another_tab(first), first):
        page.get_by_label("How many").select_option("3")
        page.get_by_role("button", name="Make the class").tap()
        expect(page.locator("#sets")).to_contain_text("Puzzles: 3")
    first.goto(f"{server.url}/teach")
    expect(first.locator("#classes a")).to_have_count(2)


def fetched(class_, path):
    request = urllib.request.Request(
        class_.server.url + class_.path + path, headers={"Authorization": f"Bearer {class_.key}"}
    )
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
        return answer.read()


def test_a_set_may_be_a_lesson_a_theme_or_a_file_and_has_a_name(server):
    class_ = Class(server, game="panic-lab", count=1)
    own = run("generate trampoline --kind cost --count 2 --seed 9 --out own.yaml --json").json["puzzles"]
    file = base64.b64encode(Path("own.yaml").read_text().encode("utf-16")).decode()
    for order in (
        {"game": "trampoline", "lesson": "reach"},
        {"game": "panic-lab", "theme": "vent", "count": 3},
        {"file": file},
    ):
        assert class_.ask("/sets", class_.key, order | {"name": f"By {list(order)[-1]}"}).status == 201
    sets = [(each["name"], each["count"]) for each in class_.ask("/results", class_.key).json["sets"]]
    assert sets == [("Set 1", 1), ("By lesson", 5), ("By count", 3), ("By file", 2)]
    pupil = class_.join("Ava")
    assert [each["puzzle"]["id"] for each in pupil["puzzles"][-2:]] == [each["puzzle"]["id"] for each in own]
    assert class_.answer(
        pupil, 1, right_answer(run("generate trampoline --lesson reach --json").json["puzzles"][0])
    ).json["right"]
    sheet, key = (
        pypdfium2.PdfDocument(fetched(class_, f"/sets/2.pdf?part={part}"))[0].get_textpage().get_text_range()
        for part in ("sheet", "key")
    )
    assert sheet.startswith("Lesson 3: Reach") and key.startswith("By lesson: answers")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ((ROOT / "examples/win.yaml").read_text(), "no puzzle"),
        ("game: panic-lab\nring: Lr rsq", "rsq"),
        ("", "1 to 100"),
        (
            "{game: panic-lab, ring: Lr rst pst, puzzle: {kind: chase, level: 1}, "
            "checks: [{dice: red clockwise rst, expect: {card: 3}}]}",
            "card 2",
        ),
    ],
)
def test_a_file_that_holds_no_puzzles_is_refused_with_the_cause(server, text, told):
    refused = server.request("/api/classes", {"document": text})
    assert refused.status == 400 and told in refused.json["errors"][0]["message"]


def test_a_code_goes_on_as_that_pupil_and_wrong_ones_are_limited(server):
    class_ = Class(server, game="panic-lab", count=2)
    pupil, path = class_.join("Ava"), f"{class_.path}/pupils"
    class_.answer(pupil, 0, "skip")
    assert class_.ask("/results", class_.key).json["pupils"][0]["code"] == pupil["code"]
    again = server.request(path, {"code": pupil["code"].translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))}).json
    assert (again["name"], len(again["answers"])) == ("Ava", 1)
    assert [class_.ask("/pupils", each["key"]).json["name"] for each in (pupil, again)] == ["Ava", "Ava"]
    assert [server.request(path, {"code": "0"}).status for _ in range(11)] == [403] * 10 + [429]
    assert server.request(path, {"code": pupil["code"]}).status == 429


def test_a_workbook_counts_only_right_answers(server):
    class_ = Class(server, game="panic-lab", kind="chase", count=3)
    cards = [puzzle["checks"][0]["expect"]["card"] for puzzle in class_.puzzles]
    for name, typed in (("Ava", [cards[0], cards[1] % 9 + 1, cards[2]]), ("Ben", [cards[0] % 9 + 1, "skip"])):
        pupil = class_.join(name)
        for puzzle, answer in zip(class_.puzzles, typed, strict=False):
            class_.ask("/answers", pupil["key"], {"puzzle": puzzle["puzzle"]["id"], "answer": answer})
    totals, answers = (
        list(sheet.values)[1:] for sheet in openpyxl.load_workbook(io.BytesIO(fetched(class_, "/results.xlsx")))
    )
    assert [(row[0], row[2]) for row in totals] == [("Ava", 2), ("Ben", 0)]
    assert [(row[0], row[5]) for row in answers] == [("Ava", 1), ("Ava", 0), ("Ava", 1), ("Ben", 0), ("Ben", 0)]


def test_a_workbook_has_the_teachers_language_and_every_name_as_text(server):
    class_, names = Class(server, game="panic-lab", count=1), ["=1+1", "{=A1}", "007", "http://a.example", "<r>&</r>"]
    for name in names:
        class_.answer(class_.join(name), 0, class_.puzzles[0]["checks"][0]["expect"]["card"])
    book = openpyxl.load_workbook(io.BytesIO(fetched(class_, "/results.xlsx?lang=fa")))
    for sheet in book:
        assert [(cell.value, cell.data_type) for cell in sheet["A"]] == [(name, "s") for name in ["نام", *names]]
    assert [cell.value for cell in book.worksheets[0]["C"][1:]] == [1] * 5


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_a_workbook_words_every_answer_in_persian_and_leaves_a_set_not_begun_blank(server, game):
    class_ = Class(server, game=game, level="3-4", count=8)
    lessons = server.request(f"/api/courses/{game}").json["lessons"]
    for lesson in [*(each["key"] for each in lessons), None]:
        assert class_.ask("/sets", class_.key, {"game": game, "lesson": lesson, "count": 1, "seed": 99}).status == 201
    made = [*class_.puzzles, *run(f"generate {game} --course --json").json["puzzles"]]
    forms = {each["puzzle"]["id"]: puzzle_of(stored.puzzle(each)).form() for each in made}
    pupils = [class_.join(name) for name in ("آوا", "نیما", "سارا")]
    for id_ in [each["puzzle"]["id"] for each in pupils[0]["puzzles"][:-1]]:
        first, *_, last = forms[id_].attempts * 2
        for pupil, typed in zip(pupils, (first, re.sub(r"^\d+ ", "99 ", last), "skip"), strict=True):
            assert class_.ask("/answers", pupil["key"], {"puzzle": id_, "answer": typed}).status == 200
    totals, answers = openpyxl.load_workbook(io.BytesIO(fetched(class_, "/results.xlsx?lang=fa")))
    texts = [cell for sheet in (totals, answers) for row in sheet.values for cell in row[2:] if isinstance(cell, str)]
    assert [text for text in texts if re.search(r"[a-z]|\d\.\d", text)] == []
    assert {0, 1} == {row[5] for row in list(answers.values)[1:]}
    assert [row[-2:] for row in totals.values][-1] == (0, None)


def test_a_set_is_removed_with_its_answers_and_a_class_is_renamed(server):
    class_ = Class(server, game="panic-lab", count=1)
    assert class_.ask("/sets/1", class_.key, method="DELETE").status == 409
    mistake = {"game": "trampoline", "lesson": 1}
    class_.ask("/sets", class_.key, mistake)
    pupil = class_.join("Ava")
    assert [class_.answer(pupil, number, "skip").json["counted"] for number in (0, 1)] == [True, True]
    for method, path, body in (("DELETE", "/sets/2", None), ("PATCH", "", {"name": " 4B "})):
        assert [class_.ask(path, key, body, method=method).status for key in (pupil["key"], class_.key)] == [403, 200]
    assert class_.answer(pupil, 1, "skip").status == 404
    assert class_.ask("/sets", class_.key, mistake).json["set"] == 2
    results = class_.ask("/results", class_.key).json
    assert (results["name"], len(results["pupils"][0]["answers"])) == ("4B", 1)


@pytest.mark.parametrize("deleted", ["", "/pupils/{pupil}"])
def test_a_download_link_goes_with_the_names_that_it_holds(server, deleted):
    class_ = Class(server, game="panic-lab", count=1)
    class_.answer(class_.join("Zuleikha"), 0, "skip")
    link = class_.ask("/results.csv?link", class_.key).json["link"]
    assert "Zuleikha" in server.request(link).text
    class_.ask(deleted.format_map(class_.ask("/results", class_.key).json["pupils"][0]), class_.key, method="DELETE")
    assert server.request(link).status == 404


def test_a_worked_example_has_the_pieces_of_the_teachers_box(server):
    box = {"stacks": {colour: [2, 3, 4, 5] * 3 for colour in ("pink", "teal", "gold", "navy", "lime", "tan")}}
    made = server.request("/api/classes", {"game": "trampoline", "kind": "throw", "level": 2, "count": 1, "box": box})
    class_ = SimpleNamespace(server=server, path=f"/api/classes/{made.json['class']}", key=made.json["key"])
    example = pypdfium2.PdfDocument(fetched(class_, "/sets/1.pdf?part=sheet"))[0].get_textpage().get_text_range()
    assert "Worked example" in example and re.search(rf"({'|'.join(box['stacks'])}) \d", example)
    assert not re.search(r"(black|blue|green|yellow|red|orange) \d", example)


def test_a_set_that_the_box_makes_partly_impossible_says_so(server):
    order = {"game": "panic-lab", "kind": "chase", "level": "1-5", "count": 5, "box": {"house_rules": {"vanish_at": 1}}}
    made = server.request("/api/classes", order).json
    assert made["left_out"] > 0 and "vanishes at mutation 1" in made["warnings"][0]
    assert server.request("/api/classes", order | {"box": None}).json["warnings"] == []


def joined(page, name):
    page.locator("[name=name]").fill(name)
    page.locator("#join button").tap()


def test_two_saras_share_a_tablet_and_one_goes_on_at_home(server, phone):
    class_ = Class(server, game="panic-lab", count=1)
    class_.ask("/sets", class_.key, {"game": "panic-lab", "lesson": 1})
    tablet = phone(class_.url)
    joined(tablet, "Sa ra")
    expect(tablet.locator("#summary")).to_contain_text(re.compile(r"your code is .?\d{6}"))
    key(tablet, "set 1").tap()
    tablet.locator("#skip").tap()
    tablet.locator("#who").tap()
    joined(tablet, "Sa\u200cra")
    expect(tablet.locator("#join .problem")).to_contain_text("first letter")
    joined(tablet, "Sara B")
    key(tablet, "set 2").tap()
    tablet.reload()
    expect(tablet.locator("#progress")).to_have_text("1 of 5")
    tablet.locator("#other-set").tap()
    key(tablet, "set 1").tap()
    expect(tablet.locator("#progress")).to_have_text("1 of 1")
    tablet = in_another_tab(tablet)
    expect(tablet.locator("#known h1")).to_have_text("Who is solving?")
    tablet.get_by_role("button", name="Sa ra").tap()
    expect(tablet.locator("#progress")).to_have_text("1 of 5")  # as on the second set's sheet
    code = re.search(r"\d{6}", tablet.locator("#who").inner_text())[0]
    for field, form in (("code", "#by-code"), ("name", "#join")):
        home = phone(class_.url)
        home.locator(f"[name={field}]").fill(code)
        home.locator(f"{form} button").tap()
        expect(home.locator("#who bdi")).to_have_text("Sa ra")
        expect(home.locator("#feedback")).to_have_class("idea")
    assert len(class_.ask("/results", class_.key).json["pupils"]) == 2


def test_a_tablet_that_has_lain_idle_asks_who_is_solving(server, phone):
    page = phone(Class(server, game="panic-lab", count=2).url)
    joined(page, "Ava")
    expect(page.locator("#notes")).to_contain_text("your code is")
    page.clock.set_system_time(time.time() + 11 * 60)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#known h1")).to_have_text("Who is solving?")


def test_a_teacher_removes_a_set_and_renames_the_class(server, phone):
    class_ = Class(server, game="panic-lab", count=1)
    class_.ask("/sets", class_.key, {"game": "panic-lab", "lesson": 1, "name": "Oops"})
    page = phone(f"{class_.url}/results#key={class_.key}")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name=re.compile("Delete .?Oops")).tap()
    expect(page.locator("#shown-set option")).to_have_text(["Set 1"])
    page.locator("#rename input").fill("4B")
    page.locator("#rename button").tap()
    expect(page.locator("#class-name")).to_have_text("4B")


def test_a_pupil_whose_reply_was_lost_is_told_which_try_counted(server, phone):
    class_ = Class(server, game="panic-lab", count=1)
    page = phone(class_.url)
    joined(page, "Ava")
    page.route("**/answers*", lambda route: route.fetch() and route.abort("connectionreset"), times=1)
    page.locator("#skip").tap()
    expect(page.locator("#notes")).to_contain_text("cannot be reached")
    answer_rightly(page, class_.puzzles[0])
    assert verdict(page) == "right"
    expect(page.locator("#feedback")).to_contain_text("Your first try is the one that counts, and it was not right.")


def test_a_mark_opens_in_place_and_a_class_opened_by_its_link_is_listed(server, phone):
    made = server.request("/api/classes", {"game": "panic-lab", "count": 1, "name": "4B"}).json
    path = f"/api/classes/{made['class']}"
    for number in range(31):
        pupil = server.request(f"{path}/pupils", {"name": f"Pupil {number}"}).json
        body = {"puzzle": pupil["puzzles"][0]["puzzle"]["id"], "answer": "skip"}
        server.request(f"{path}/answers", body, Authorization=f"Bearer {pupil['key']}")
    page = phone(f"{made['url']}/results#key={made['key']}")
    page.locator("#grid td button").first.tap()
    expect(page.locator("#detail")).to_be_in_viewport()
    page.goto(f"{server.url}/teach")
    expect(page.locator("#classes a")).to_have_text("4B")
