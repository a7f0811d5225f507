"""A table with no server, on a clock that the test turns."""

import json
from random import Random

import pytest
from serving import answer

from ruleskit.schemas.document import Defaults
from ruleskit.text.language import language
from ruleskit.web.setups import game_for
from ruleskit.web.tables.race import allowance
from ruleskit.web.tables.refusal import Refused
from ruleskit.web.tables.seats import Seats
from ruleskit.web.tables.states import own_state, shared_state
from ruleskit.web.tables.table import Table


class Play:
    """A table with a person for each round trip, in milliseconds."""

    def __init__(self, *round_trips, names="ABCDEFGHIJ", **asked):
        self.now, game = 0, game_for({"game": "panic-lab", **asked}, Defaults(), Random(1))
        self.table = Table(game, Seats([], None, 0))
        self.seats = [self.table.join(name, f"key {at}", 0) for at, name in enumerate(names[: len(round_trips)])]
        for number, round_trip in enumerate(round_trips):
            self.connect(number, round_trip)

    def connect(self, number, round_trip=0):
        self.table.attend(self.seats[number], None if round_trip is None else allowance([round_trip]), self.now)
        self.table.tick(self.now)

    def arrive(self, name):
        """Returns their number."""
        self.seats.append(self.table.join(name, f"key {len(self.seats)}", self.now, or_queue=True))
        self.connect(len(self.seats) - 1)
        return len(self.seats) - 1

    def claim(self, seat):
        self.table.claim(seat, key := f"key {len(self.seats)}")
        self.seats.append(self.table.with_key(key))
        self.connect(len(self.seats) - 1)
        return len(self.seats) - 1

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
        seat = None if number is None else self.seats[number]
        told = self.table.handle(seat, {"type": kind, **values}, seat and seat.allowance, language("en"), self.now)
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
        own = own_state(self.table, None if number is None else self.seats[number], language("en"))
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
