"""Whatever a family does with its box and its table, the verdict is the command line's, and nothing goes unasked."""

import copy
import json
import re
from pathlib import Path
from random import Random

import pytest
from browsing import in_another_tab, key, link, spot
from playwright.sync_api import expect
from support import run

CELLS = ["a2", "b2", "b3"]  # in reach of point 1
PIECES = ["blue 2", "green 3", "red 5", "black 4"]
FRIENDS = {
    "tiles": {"b2": "pink Z", "a2": "green C"},
    "pieces": {"b2": ["green 2", "red 3"]},
    "queues": {"1": ["black 5"]},
    "house_rules": {"energy": 9},
    "rulings": {"throws": "choice"},
}
THEIR_BOX = {"house_rules": {"energy": 4}, "rulings": {"transfer": "force"}}
TABLE, RULES = ("tiles", "pieces", "queues"), ("house_rules", "rulings")


def only(keys, snapshot):
    return {name: copy.deepcopy(snapshot.get(name, {})) for name in keys}


class Family:
    """`mine` and each tab's `guest` are what the family has been led to believe."""

    def __init__(self, page, server, rng):
        self.page, self.server, self.rng = page, server, rng
        self.mine, self.guests = only(TABLE + RULES, {}), {page: None}

    @property
    def shown(self):
        return self.guests[self.page] or self.mine

    def tab(self, mode):
        self.page.locator(f"[data-mode={mode}]").tap()

    def give(self, document):
        file = {"name": "a.yaml", "mimeType": "text/plain", "buffer": json.dumps(document).encode()}
        self.page.locator("#open").set_input_files(file)

    def agrees(self, choice=0):
        """To what the page says will change."""
        expect(self.page.locator("#changes")).to_be_visible()
        does = self.rng.random() < 0.6
        key(self.page, f"replace {choice}" if does else "leave-mine").tap()
        return does

    def replaced(self, changes):
        if self.guests[self.page] is None and self.rng.random() < 0.4:
            self.page.reload()
            self.page.locator("#undo-now").tap()
        else:
            self.mine |= changes

    def puts_a_piece(self):
        where, piece = self.rng.choice([*CELLS, "1", "1"]), self.rng.choice(PIECES)
        self.tab("pieces")
        spot(self.page, where).tap()
        key(self.page, piece).tap()
        self.shown["queues" if where == "1" else "pieces"].setdefault(where, []).append(piece)

    def lays_a_tile(self):
        cell, laid = self.rng.choice(CELLS), self.shown["tiles"]
        tile = self.rng.choice(
            [each for each in ("blue B", "green F", "brown D", "red E") if each not in laid.values()]
        )
        self.tab("tiles")
        spot(self.page, cell).tap()
        key(self.page, tile).tap()
        laid[cell] = tile

    def chooses_a_reading(self):
        self.page.locator("#readings").evaluate("(details) => (details.open = true)")
        self.page.locator("[name=groups]").last.check()
        self.shown["rulings"]["groups"] = "apart"

    def raises_the_energy_and_goes_back(self):
        self.page.get_by_role("link", name="My box", exact=True).tap()
        self.page.get_by_role("group", name="A turn's energy").get_by_role("button", name="One more").tap()
        energy = self.mine["house_rules"].get("energy", 6) + 1
        self.mine["house_rules"] = {} if energy == 6 else {"energy": energy}
        if self.rng.random() < 0.5:
            self.page.go_back()
        else:
            self.page.locator(".way-back").first.tap()
        self.page.wait_for_url(re.compile("/ask/"))

    def reloads(self):
        self.page.reload()

    def turns_to_the_other_tab(self):
        if len(self.guests) == 1:
            self.guests[in_another_tab(self.page)] = copy.deepcopy(self.guests[self.page])
        self.page = next(each for each in self.guests if each is not self.page)
        self.page.bring_to_front()

    def opens_a_friends_position(self):
        if only(TABLE + RULES, FRIENDS) == self.mine:
            return
        if self.rng.random() < 0.5:
            self.give(FRIENDS | {"game": "trampoline", "format": 1})
            expect(self.page.locator("[data-mode=pieces]")).to_have_attribute("aria-pressed", "true")
            rulings = self.mine["rulings"] | FRIENDS["rulings"]  # a file's open questions are read as my box does
        else:
            self.page.goto("about:blank")
            self.page.goto(self.server.url + link("trampoline", position=FRIENDS))
            rulings = FRIENDS["rulings"]
        self.guests[self.page] = only(TABLE + RULES, FRIENDS | {"rulings": rulings})

    def keeps_it_or_goes_back_to_mine(self):
        if not (guest := self.guests[self.page]):
            return
        if only(RULES, guest) == only(RULES, self.mine) or self.rng.random() < 0.3:
            self.page.locator("#to-mine").tap()
            self.guests[self.page] = None
            return
        self.page.locator("#keep-it").tap()
        if self.agrees(with_rules := self.rng.randrange(2)):
            self.guests[self.page] = None
            self.replaced(only(TABLE + RULES * with_rules, guest))

    def opens_another_familys_box(self):
        if only(RULES, THEIR_BOX) != only(RULES, self.mine):
            self.give(THEIR_BOX)
            if self.agrees():
                ours = {cell: tile for cell, tile in self.mine["tiles"].items() if tile != "pink Z"}
                self.replaced(only(RULES, THEIR_BOX) | {"tiles": ours})

    def starts_afresh(self):
        if not self.guests[self.page] and (self.mine["pieces"] or self.mine["queues"]):
            self.page.locator("#clear").tap()
            if self.agrees():
                ours = {cell: tile for cell, tile in self.mine["tiles"].items() if tile != "pink Z"}
                self.replaced({"tiles": ours, "pieces": {}, "queues": {}})

    def sees_what_it_believes(self):
        page, shown = self.page, self.shown
        self.tab("jump")
        expect(page.locator("#guest")).to_be_visible(visible=bool(self.guests[page]))
        for cell, number in zip(CELLS, (2, 5, 6), strict=True):
            tile, pieces = shown["tiles"].get(cell, f"tile {number}"), shown["pieces"].get(cell, ["empty"])
            expect(spot(page, cell)).to_have_attribute("aria-label", re.compile(f"^{tile}: "))
            assert sorted(re.findall(r"(\w+ \d|empty)(?=,|\.|$)", spot(page, cell).get_attribute("aria-label")))[
                : len(pieces)
            ] == sorted(pieces)
        if shown["queues"]:
            self.judges_as_the_command_line(self.rng.choice(CELLS))

    def judges_as_the_command_line(self, cell):
        spot(self.page, "1").press("Enter")
        spot(self.page, cell).tap()
        Path("shown.yaml").write_text(json.dumps({"game": "trampoline"} | {k: v for k, v in self.shown.items() if v}))
        done = run(f"solve shown.yaml --jump 1.1-{cell}")
        expect(self.page.locator("#verdict")).to_have_class({0: "yes", 1: "no", 4: "doubt"}[done.code])
        for sum_ in re.findall("^(?:Energy|Savings|Force): .*?\\(rule", done.out, re.MULTILINE):
            expect(self.page.locator("main")).to_contain_text(sum_)


STEPS = {
    Family.puts_a_piece: 5,
    Family.lays_a_tile: 2,
    Family.chooses_a_reading: 1,
    Family.raises_the_energy_and_goes_back: 2,
    Family.reloads: 1,
    Family.turns_to_the_other_tab: 2,
    Family.opens_a_friends_position: 2,
    Family.keeps_it_or_goes_back_to_mine: 4,
    Family.opens_another_familys_box: 1,
    Family.starts_afresh: 1,
}


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_edits_tabs_links_and_files(server, phone, seed):
    family = Family(phone(f"{server.url}/ask/trampoline", reduced_motion="reduce"), server, rng := Random(seed))
    for step in rng.choices(list(STEPS), list(STEPS.values()), k=30):
        step(family)
        family.sees_what_it_believes()
    family.page.goto("about:blank")
    family.page.goto(f"{server.url}/ask/trampoline")
    family.guests[family.page] = None
    family.sees_what_it_believes()
