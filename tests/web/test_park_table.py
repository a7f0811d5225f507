"""A Trampoline Park table as a state machine, and what it keeps secret."""

import json
from pathlib import Path
from random import Random

import pytest
from support import run
from tabling import Play, whole_move

from ruleskit.engine.trampoline import setup
from ruleskit.schemas.writing import data_as_yaml
from ruleskit.web.errors import Refused
from ruleskit.web.tables import reviews, trampoline


def park(people=2, **asked):
    play = Play(*[0] * people, game="trampoline", **asked)
    play.send(0, "start")
    return play


def play_on(play, rng, moves=1000):
    while moves and (state := play.state())["phase"] == "playing":
        play.send(state["turn"], "move", ply=state["ply"], move=whole_move(play, rng))
        moves -= 1
    return play.state()


@pytest.mark.parametrize(
    ("people", "rulings"), [(2, {}), (3, {"throws": "choice"}), (4, {"groups": "apart", "reach": "near-side"})]
)
def test_a_game_made_of_offered_taps_is_a_legal_record_with_the_same_result(people, rulings):
    play = park(people, rulings=rulings)
    end = play_on(play, Random(people))
    Path("game.yaml").write_text(data_as_yaml(play.table.unsaved_opening | {"moves": play.table.game.unsaved}))
    last = run("replay", "game.yaml", "--json").json
    assert [end["colours"][seat] for seat in end["winners"]] == last["winners"] != []
    assert end["points"] == list(last["scores"].values()) and end["ply"] == len(end["moves"])
    assert end["position"]["rulings"]["throws"] == rulings.get("throws", "heaviest")


def other_secrets(start, kept_deals, rng):
    """The same game for seat 0, but for the others' colours and the order of what is dealt later."""
    others = rng.sample([colour for colour in setup.COLOURS if colour not in start.players], len(start.players) - 1)
    stacks = tuple(
        (colour, weights[:kept_deals] + tuple(rng.sample(weights[kept_deals:], len(weights) - kept_deals)))
        for colour, weights in start.round.stacks
    )
    return start._replace(players=(start.players[0], *others), round=start.round._replace(stacks=stacks))


def all_that_is_sent(play, seat):
    """Each state, and the answer to each probe that changes nothing."""
    state = play.state(seat)
    sent = [json.dumps(state)]
    jumps = [each["jump"] for each in state.get("jumps", ())]
    probes = [("landings", jump) for jump in jumps] + [("move", f"{jump} black-a1 red-e3") for jump in jumps]
    for kind, move in [*probes, ("move", "1.9-a1"), ("move", "red 9 to a2"), ("landings", "pass")]:
        try:
            sent.append(json.dumps(play.send(seat, kind, ply=state["ply"], move=move)))
        except Refused as refused:
            sent.append(f"{refused.rule}: {refused.reason}")
    return sent


@pytest.mark.parametrize(("seed", "people", "kept_deals"), [(1, 2, 4), (2, 3, 9), (3, 2, 13), (4, 3, 13)])
@pytest.mark.slow
def test_games_that_differ_only_in_secrets_send_a_seat_and_a_watcher_the_same_bytes(
    monkeypatch, seed, people, kept_deals
):
    rng = Random(seed)
    one = setup.new_game(rng, setup.Box(), people)
    starts = iter([one, other_secrets(one, kept_deals, rng)])
    monkeypatch.setattr(trampoline, "new_game", lambda *_: next(starts))
    plays, compared = [park(people), park(people)], 0
    assert plays[0].state(1)["colour"] != plays[1].state(1)["colour"]
    while all(play.state()["phase"] == "playing" for play in plays):
        if compared > kept_deals * people and len({str(play.state()["position"]["queues"]) for play in plays}) > 1:
            break
        for seat in (0, None):
            assert all_that_is_sent(plays[0], seat) == all_that_is_sent(plays[1], seat)
        state, move = plays[0].state(), whole_move(plays[0], rng)
        for play in plays:
            play.send(state["turn"], "move", ply=state["ply"], move=move)
        compared += 1
    assert compared >= 8


def test_a_move_is_refused_by_its_rule_and_one_sent_twice_is_stale():
    play = park()
    assert "jumps" not in play.state(1) and play.state()["colour"] is None
    move = whole_move(play, Random(1))
    assert play.refusal(1, "move", ply=0, move=move) == play.refusal(None, "move", ply=0, move=move) == "not-your-turn"
    assert play.refusal(1, "landings", ply=0, move=move) == play.refusal(0, "move", ply=1, move=move) == "not-your-turn"
    refusals = {
        "pass": "must-jump",
        "1.2-a2": "no-piece",
        "1.1-e2": "reach",
        "1.1-a2 red-a1": "throw",
        "?": "bad-message",
    }
    assert {typed: play.refusal(0, "move", ply=0, move=typed) for typed in refusals} == refusals
    for typed in ("1.2-a2", "1.1-e2", "1.1-a2 red-c3 / blue-a1"):
        assert play.send(0, "landings", ply=0, move=typed)["landings"] == []
    assert play.refusal(0, "roll") == play.refusal(0, "cards", cards=19) == "bad-message"
    play.send(0, "move", ply=0, move=move, version=0)
    assert play.refusal(0, "move", ply=0, move=move) == "stale"


def test_plies_count_on_through_a_rematch_which_the_next_seat_starts():
    play = park()
    end = play_on(play, Random(5))
    assert play.refusal(end["turn"], "move", ply=end["ply"], move="pass") == "game-over"
    play.send(0, "start")
    state = play.state()
    assert (state["ply"], state["moves"], state["starter"], state["turn"]) == (end["ply"], [], 1, 1)
    assert "colours" not in state and state["savings"] == [0, 0]


def test_a_bot_waits_for_a_person_and_gives_a_seat_back():
    play = park()
    play_on(play, Random(1), 1)
    play.connect(1, None)
    assert play.table.thought() is None
    play.send(0, "bot", seat=1, level=1)
    play.think()
    play.wait(899)
    assert play.state()["ply"] == 1
    play.wait(1)
    play.think()  # its second turn, which opens the next round
    play.connect(0, None)
    play.wait(60_000)
    play.connect(1)
    play.wait(60_000)
    assert play.state()["ply"] == 2 and play.state(1)["jumps"]


def test_only_a_host_with_no_other_person_may_end_a_game():
    play = park()
    assert play.refusal(0, "end") == "not-your-turn"
    play.send(1, "leave")
    play.send(0, "end")
    state = play.state()
    assert (state["phase"], state["winners"], state["decided_by"], len(state["colours"])) == ("over", [], None, 2)


@pytest.mark.parametrize(("gone", "stays"), [(0, 1), (1, 0)])
def test_whoever_stays_may_end_the_game_after_a_minute_and_a_watcher_never(gone, stays):
    play = park()
    play.connect(gone, None)
    play.wait(59_999)
    version = play.state()["version"]
    assert play.refusal(stays, "end") == "not-your-turn"
    play.wait(1)
    assert play.state()["version"] > version and "end" in play.state(stays)["may"]
    assert play.refusal(None, "end") == "not-host"
    play.connect(gone)
    assert play.refusal(stays, "end") == "not-your-turn"


def test_a_bot_moves_though_a_seat_keeps_reconnecting():
    play = park(3)
    play.connect(0, None)
    play.wait(30_000)
    play.send(1, "bot", seat=0, level=1)
    thought = play.table.thought()
    play.table.game.decide(thought, thought.move())
    for round_trip in (None, 0, None, 0):
        play.connect(2, round_trip)
        play.wait(600)
    assert play.state()["ply"] == 1


def test_a_stored_table_comes_back_the_same_and_its_seats_may_change_after_the_game():
    play = park(3, rulings={"transfer": "force"})
    play_on(play, Random(2), 9)
    before = [play.state(seat) for seat in range(3)]
    play.restart()
    for seat in range(3):
        play.connect(seat)
    assert [play.state(seat) | {"version": 0} for seat in range(3)] == [each | {"version": 0} for each in before]
    colours = play_on(play, Random(3))["colours"]
    play.send(0, "leave")
    play.table.join("A", "another key", 0)
    assert play.state()["colours"] == [*colours[1:], None]


@pytest.mark.slow
def test_a_review_goes_on_in_steps_of_positions_until_it_agrees_with_the_command(monkeypatch):
    monkeypatch.setattr(reviews, "_STEP", 300)
    play = park()
    play_on(play, Random(5))
    opening, moves = play.record()
    steps = [reviews.further(opening, moves, None)]
    assert not steps[0][0]["complete"] and reviews.further(opening, moves, None) == steps[0]
    judged = steps[0][0]
    while not judged["complete"]:
        judged, _ = reviews.further(opening, moves, judged)
    whole = run("review - --json --seconds 600", stdin=data_as_yaml(opening | {"moves": moves})).json
    assert [each["verdict"] for each in judged["moves"]] == [each["verdict"] for each in whole["moves"]]
    assert judged["turning_point"] == whole["turning_point"] is not None


def alone():
    play = Play(0, game="trampoline")
    play.send(0, "bot", level=1)
    play.send(0, "start")
    return play


def test_undo_goes_back_to_ones_own_last_move_and_the_ply_still_rises():
    play = alone()
    before = play.state(0)
    assert play.refusal(0, "undo", ply=0) == "not-your-turn"
    play_on(play, Random(1), 1)
    for _ in range(2):
        play.think()
        play.wait(900)
    assert [each["name"] for each in play.state()["recent"]] == ["A", "Bot", "Bot"]
    play.send(0, "undo", ply=3)
    assert play.state(0) | {"version": 0} == before | {"version": 0, "ply": 4}
    assert play.refusal(0, "undo", ply=3) == "stale" and play.record()[1] == []


def test_a_hint_is_a_legal_move_for_its_asker_alone_and_the_result_says_so():
    play = alone()
    play.send(0, "hint", ply=0)
    play.think()
    assert "hint" not in play.state() and play.state()["ply"] == 0
    play.send(0, "move", ply=0, move=play.state(0)["hint"])
    play.send(0, "end")
    assert [each["helped"] for each in play.state()["result"]] == [True, False]


@pytest.mark.parametrize("kind", ["hint", "undo", "hold"])
def test_there_is_no_help_against_a_friend_even_one_for_whom_a_bot_stands_in(kind):
    play = park()
    play.connect(1, None)
    play.send(0, "bot", seat=1)
    assert play.refusal(0, kind, ply=0, on=True) == "not-your-turn"
