"""A table with no server, on a clock that the test turns."""

import json
from random import Random

import pytest
from serving import answer

from ruleskit.schemas.document import Defaults
from ruleskit.text.language import language
from ruleskit.web.errors import Refused
from ruleskit.web.tables.race import allowance
from ruleskit.web.tables.seats import Seats
from ruleskit.web.tables.setups import game_for
from ruleskit.web.tables.states import own_state, shared_state
from ruleskit.web.tables.table import Table


class Play:
    """A table with a person for each round trip, in milliseconds."""

    def __init__(self, *round_trips, names="ABCDEFGHIJ", **asked):
        self.now, game = 0, game_for({"game": "panic-lab", **asked}, Defaults(), Random(1))
        self.table = Table(game, Seats([], None, 0))
        self.keys, self.lines = [], {}  # each person's, and the allowance of each key that is connected
        for name, round_trip in zip(names, round_trips, strict=False):
            self.table.join(name, self._new_key(), 0)
            self.connect(len(self.keys) - 1, round_trip)

    def _new_key(self):
        self.keys.append(f"key {len(self.keys)}")
        return self.keys[-1]

    def connect(self, number, round_trip=0):
        self.lines[key := self.keys[number]] = None if round_trip is None else allowance([round_trip])
        if seat := self.table.with_key(key):
            own, lent = self.lines.get(seat.key), [self.lines.get(each) for each in seat.lent]
            self.table.attend(seat, own or max(filter(None, lent), default=None), self.now, by_its_owner=bool(own))
        self.table.tick(self.now)

    def is_here(self, number):
        return bool(self.lines.get(self.keys[number]))

    def arrive(self, name):
        """Returns their number."""
        self.table.join(name, self._new_key(), self.now, or_queue=True)
        self.connect(len(self.keys) - 1)
        return len(self.keys) - 1

    def claim(self, seat):
        self.table.claim(seat, self._new_key())
        self.connect(len(self.keys) - 1)
        return len(self.keys) - 1

    def restart(self):
        """As the server does, with nobody connected."""
        opening, turns = self.record()
        self.table = Table.of_data(json.loads(json.dumps(self.table.as_data())), opening, turns, Random(9), self.now)
        self.table.unsaved_opening, self.table.game.unsaved, self.lines = opening, turns, {}

    def think(self):
        if thought := self.table.thought():
            self.table.game.decide(thought, thought._replace(level=1).move())
            self.table.tick(self.now)

    def record(self):
        """The latest match's opening and turns, as they would be stored."""
        turns = []
        for turn in self.table.game.unsaved:
            turns = turns[:-1] if turn is None else [*turns, turn]
        return self.table.unsaved_opening, turns

    def wait(self, ms):
        end = self.now + ms
        while (deadline := self.table.deadline()) is not None and deadline <= end:
            self.now = max(deadline, self.now)
            self.table.tick(self.now)
        self.now = end

    def send(self, number, kind, **values):
        key = "" if number is None else self.keys[number]
        told = self.table.handle(key, {"type": kind, **values}, self.lines.get(key), language("en"), self.now)
        if kind == "start":
            self.table.game.unsaved = []
        self.table.tick(self.now)
        return told

    def refusal(self, *args, **values):
        before = self.table.as_data(), self.state(0)
        with pytest.raises(Refused) as caught:
            self.send(*args, **values)
        assert (self.table.as_data(), self.state(0)) == before
        return caught.value.rule

    def state(self, number=None):
        own = own_state(self.table, "" if number is None else self.keys[number], language("en"), self.now)
        return json.loads(json.dumps(shared_state(self.table, self.now) | own))

    def begin(self):
        self.send(0, "start")
        self.wait(3000)
        return self

    def touch(self, number, ms, choose=answer):
        self.send(number, "touch", round=self.state()["round"], card=choose(self.state()), ms=ms)

    def win_a_round(self, number):
        self.touch(number, 0)
        self.wait(60)
        self.wait(8000)


def whole_move(play, rng, mover=None):
    """As a page makes it: a listed jump, then one offered landing after another."""
    state = play.state(mover := play.state()["turn"] if mover is None else mover)
    move = rng.choice(state["jumps"])["jump"] if state["jumps"] else "pass"
    while landings := play.send(mover, "landings", ply=state["ply"], move=move)["landings"]:
        move = rng.choice(landings)["move"]
    return move
