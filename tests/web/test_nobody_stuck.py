"""Whatever people do round a game, whoever is there can play within two minutes, and a stranger changes nothing."""

from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test
from serving import answer, wrong
from tabling import Play, whole_move

from ruleskit.web.errors import Refused

ANYONE = st.integers(0, 11)
SECRETS = {"colours", "points", "jumps", "hint", "triple"}


class RoundATable(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.play, self.rng = (
            Play(0, 0, game=game, house_rules={"tokens_to_win": 2} if game == "panic-lab" else {}),
            Random(1),
        )

    def people(self, *, here):
        keys = enumerate(self.play.keys)
        return [at for at, key in keys if self.play.table.with_key(key) and self.play.is_here(at) == here]

    def one_of(self, pick, *, here):
        people = self.people(here=here)
        return people[pick % len(people)]

    @rule()
    def someone_opens_the_link_and_gives_a_name(self):
        if len(self.play.state()["queue"]) < 10:
            self.play.arrive("Guest")

    @precondition(lambda self: self.play.state()["claimable"] and len(self.play.state()["claims"]) < 10)
    @rule(pick=ANYONE)
    def someone_claims_a_seat(self, pick):
        seats = self.play.state()["claimable"]
        self.play.claim(seats[pick % len(seats)])

    @precondition(lambda self: self.play.state()["claims"])
    @rule(kind=st.sampled_from(["agree", "decline"]))
    def a_player_answers_a_claim(self, kind):
        for player in [each for each in self.people(here=True) if self.play.state(each).get("borrowed") is False][:1]:
            self.play.send(player, kind, claim=self.play.state()["claims"][0]["claim"])

    @precondition(lambda self: self.people(here=True))
    @rule(pick=ANYONE)
    def a_phone_sleeps_or_a_tab_is_closed(self, pick):
        self.play.connect(self.one_of(pick, here=True), None)

    @precondition(lambda self: self.people(here=False))
    @rule(pick=ANYONE)
    def someone_comes_back(self, pick):
        self.play.connect(self.one_of(pick, here=False))

    @precondition(lambda self: self.people(here=True))
    @rule(pick=ANYONE, choice=ANYONE)
    def someone_does_what_is_offered(self, pick, choice):
        may = self.play.state(person := self.one_of(pick, here=True))["may"]
        if may:
            self.do(person, may[choice % len(may)], choice)

    @rule()
    def a_game_is_started_or_played_on(self):
        for person in self.people(here=True):
            for kind in [each for each in self.play.state(person)["may"] if each in ("start", "move", "touch")]:
                self.do(person, kind)

    @precondition(lambda self: self.play.state()["alone"] and self.play.table.seats.anyone_here)
    @rule()
    def the_rules_are_opened(self):
        player = next(each for each in self.people(here=True) if self.play.state(each)["you"] is not None)
        self.play.send(player, "hold", on=True)

    @rule(ms=st.sampled_from([900, 3_000, 10_000, 31_000, 61_000]))
    def time_passes(self, ms):
        self.play.think()
        self.play.wait(ms)

    @rule()
    def the_server_restarts(self):
        here = self.people(here=True)
        self.play.restart()
        for person in here:
            self.play.connect(person)

    def do(self, person, kind, choice=0):
        """What is offered is never refused."""
        state, values = self.play.state(person), {}
        if kind in ("move", "landings"):
            values = {"ply": state["ply"], "move": whole_move(self.play, self.rng, person)}
        elif kind in ("hint", "undo"):
            values = {"ply": state["ply"]}
        elif kind == "touch":
            values = {"round": state["round"], "card": (answer, wrong)[choice % 2](state), "ms": 0}
        elif kind == "stand-in":
            kind, values = "bot", {"seat": [seat["connected"] for seat in state["seats"]].index(False), "level": 1}
        elif kind == "revoke":
            values = {
                "seat": state["you"] if state["borrowed"] else ["lent_by" in s for s in state["seats"]].index(True)
            }
        elif kind == "remove":
            others = [at for at in range(len(state["seats"])) if at != state["you"] or not state["borrowed"]]
            kind, values = ("remove", {"seat": others[choice % len(others)]}) if others else ("bot", {"level": 1})
        elif kind in ("bot", "cards"):
            values = {"level": 1, "cards": 19}
        self.play.send(person, kind, **values)

    @invariant()
    def nobody_waits_beside_a_free_seat(self):
        assert not (self.play.state()["queue"] and "sit" in self.play.state()["may"])

    @invariant()
    def a_claimed_key_is_told_no_secret_and_is_gone_when_the_owner_is_here(self):
        states = list(map(self.play.state, self.people(here=True)))
        for state in [each for each in states if each.get("borrowed")]:
            assert state["phase"] == "over" or not (state.get("colour") or state.get("hint"))
            assert not {"leave", "hint"} & set(state["may"])
            assert [each["you"] for each in states].count(state["you"]) == 1

    @invariant()
    def a_result_names_every_player(self):
        state = self.play.state()
        assert (state["phase"] == "over") == bool(state["result"] and len(state["result"]) > 1)

    @invariant()
    def those_with_no_seat_neither_change_a_game_nor_see_its_secrets(self):
        outside = [each for each in self.people(here=True) if self.play.state(each)["you"] is None]
        for stranger in [None, *outside[:1]]:
            state = self.play.state(stranger)
            assert stranger is None or state["waits"] in ("queue", "claim")
            assert state["phase"] == "over" or not (state.get("colour") or SECRETS & state.keys() or state["result"])
            claim = state["claims"][0]["claim"] if state["claims"] else 0
            for kind in ("end", "start", "bot", "remove", "agree", "hold", "undo", "move"):
                with pytest.raises(Refused):
                    self.play.send(stranger, kind, seat=0, claim=claim, on=True, ply=state.get("ply"), move="pass")

    def teardown(self):
        """Those who are there do only what their pages offer. Anyone with no seat is offered a table of their own."""
        play = self.play
        players = [each for each in self.people(here=True) if play.state(each)["you"] is not None]
        if players and play.state()["held"]:
            play.send(players[0], "hold", on=False)
        waiting, deadline = set(players), play.now + 120_000
        while waiting and play.now < deadline:
            waiting -= {each for each in waiting if {"move", "touch"} & set(play.state(each)["may"])}
            for person in self.people(here=True):  # a rematch may seat someone who was waiting
                may = play.state(person)["may"]
                ways_on = ("start", "stand-in", "roll", "move", *(["bot"] if "remove" in may else []))
                for kind in [each for each in ways_on if each in may][:1]:
                    waiting -= {person} if kind == "move" else set()
                    self.do(person, kind)
            play.think()
            play.wait(1000)
        assert not waiting, [play.state(each) for each in waiting]


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_nobody_gets_stuck(game):
    run_state_machine_as_test(lambda: RoundATable(game), settings=settings(stateful_step_count=25))
