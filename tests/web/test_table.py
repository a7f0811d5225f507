"""The table as a state machine, on a clock that the test turns."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from serving import answer, wrong
from support import run
from tabling import Play

from ruleskit.schemas.writing import data_as_yaml
from ruleskit.web.errors import Refused
from ruleskit.web.messages import tidy_name
from ruleskit.web.tables.race import allowance


def test_the_first_roll_follows_a_countdown_on_a_ring_that_lies_as_in_the_figures():
    play = Play(0, 0)
    play.send(0, "start")
    play.wait(2999)
    assert [play.state()[key] for key in ("phase", "round", "dice", "black")] == ["playing", 1, None, "anticlockwise"]
    play.wait(1)
    assert play.state()["dice"]


def test_a_quicker_eye_on_a_slower_line_wins():
    play = Play(10, 400).begin()
    play.wait(2110)
    play.touch(0, 2100)
    play.wait(290)
    play.touch(1, 2000)
    last = play.state()["last"]
    assert (last["winner"], [(touch["seat"], touch["ms"]) for touch in last["touches"]]) == (1, [(1, 2000), (0, 2100)])
    assert play.state()["tokens"] == [0, 1]


@pytest.mark.parametrize(
    ("round_trip", "claimed", "believed"), [(0, 1, 1940), (200, -5, 1740), (9000, 0, 1400), (0, 1e99, 2000)]
)
def test_a_claimed_time_is_believed_only_as_far_as_the_line_explains_it(round_trip, claimed, believed):
    play = Play(round_trip, 0).begin()
    play.wait(2000)
    play.touch(0, claimed)
    play.wait(60)
    assert play.state()["last"]["touches"][0]["ms"] == believed


def test_one_slow_ping_does_not_widen_the_allowance():
    assert allowance([20, 5000, 30]) == 90


def test_it_waits_just_as_long_as_a_quicker_touch_could_be_on_its_way():
    play = Play(0, 300, 100).begin()
    play.wait(1000)
    play.touch(0, 1000)
    play.wait(359)
    assert play.state()["dice"]
    play.wait(1)
    assert play.state()["last"]["winner"] == 0


def test_a_reload_does_not_restart_the_clock_or_give_a_second_touch():
    play = Play(0, 0, 0).begin()
    play.touch(1, 0, wrong)
    for number in (0, 1):
        play.connect(number, None)
        play.wait(2500)
        play.connect(number)
    assert (play.state(1)["touched"], play.state(1)["may"]) == (wrong(play.state()), ["leave"])
    play.touch(0, 10)
    play.wait(60)
    assert play.state()["last"]["touches"][1]["ms"] == 4940


def test_a_wrong_touch_costs_a_token_and_is_explained_to_its_maker_alone():
    play = Play(0, 0).begin()
    play.win_a_round(1)
    play.touch(1, 0, wrong)
    play.touch(0, 0)
    assert play.state()["tokens"] == [1, 0]
    assert "ard" in play.state(1)["why"] and play.state(0)["why"] is play.state()["why"] is None


def test_nothing_sent_in_a_round_tells_what_others_touched():
    plays = [Play(0, 0).begin() for _ in range(3)]
    plays[1].touch(1, 0)
    plays[2].touch(1, 0, wrong)
    assert [(play.state(0), play.state()) for play in plays] == [(plays[0].state(0), plays[0].state())] * 3


def test_the_roll_just_answered_is_not_rolled_again_nor_one_with_no_answer():
    play, rolls = Play(0, 0, ring="Lr rst").begin(), []
    for _ in range(6):
        rolls.append(play.state()["dice"])
        play.wait(98_000)
    assert rolls[0] != rolls[1] and rolls == rolls[:2] * 3 and all("red striped tentacled" in roll for roll in rolls)


def test_a_round_ends_with_no_winner_when_all_are_wrong_or_after_90_seconds():
    play = Play(0, 0, None).begin()
    play.touch(0, 0, wrong)
    play.touch(1, 0, wrong)
    assert (play.state()["last"]["winner"], play.state()["round"]) == (None, 2)
    play.send(1, "roll")
    play.wait(89_999)
    assert play.state()["dice"]
    play.wait(1)
    assert (play.state()["last"]["round"], play.state()["last"]["touches"]) == (2, [])


def test_the_winner_rolls_or_the_server_does_unless_someone_pauses():
    play = Play(0, 0).begin()
    play.touch(1, 0)
    play.wait(60)
    assert (play.refusal(0, "roll"), "roll" in play.state(1)["may"]) == ("not-your-turn", True)
    play.wait(7999)
    assert not play.state()["dice"]
    play.wait(1)
    play.touch(1, 0)
    play.wait(60)
    play.send(0, "pause")
    assert play.refusal(0, "roll") == "not-your-turn"
    play.wait(600_000)
    assert (play.state()["dice"], play.refusal(1, "pause")) == (None, "stale")
    play.send(0, "roll")  # the winner may have walked off
    assert play.state()["dice"] and not play.state()["paused"]


def test_five_tokens_win_and_a_rematch_counts_on_with_a_new_ring():
    play = Play(0, 0).begin()
    for _ in range(5):
        play.win_a_round(1)
    over = play.state()
    assert (over["phase"], over["winners"], over["tokens"], over["dice"]) == ("over", [1], [0, 5], None)
    assert (play.refusal(0, "roll"), play.refusal(1, "touch", round=5, card=1, ms=0)) == ("game-over", "stale")
    play.send(0, "cards", cards=19)
    assert play.state()["ring"] == over["ring"]
    again = play.begin().state()
    assert (again["round"], again["tokens"], again["winners"], len(again["ring"])) == (6, [0, 0], [], 19)


def test_tokens_follow_their_owner_when_seats_change_after_a_match():
    play = Play(0, 0, 0).begin()
    for _ in range(5):
        play.win_a_round(2)
    play.send(0, "remove", seat=1)
    assert [play.state(2)[key] for key in ("you", "winners", "tokens")] == [1, [1], [0, 5]]
    play.send(2, "leave")
    play.table.join("C", "another", play.now)
    assert (play.state()["winners"], play.state()["tokens"]) == ([], [0, 0])


@pytest.mark.parametrize(
    ("phase", "sender", "message", "rule"),
    [
        ("lobby", 1, {"kind": "start"}, "not-host"),
        ("lobby", None, {"kind": "bot"}, "not-host"),
        ("lobby", 1, {"kind": "remove", "seat": 0}, "not-host"),
        ("lobby", 0, {"kind": "remove", "seat": 2}, "bad-message"),
        ("lobby", 0, {"kind": "bot", "version": 1}, "stale"),
        ("lobby", 0, {"kind": "bot", "seat": 1}, "not-your-turn"),
        ("lobby", 0, {"kind": "roll"}, "not-your-turn"),
        ("lobby", None, {"kind": "leave"}, "not-your-turn"),
        ("round", 0, {"kind": "start"}, "not-your-turn"),
        ("round", 0, {"kind": "bot"}, "not-your-turn"),
        ("round", 0, {"kind": "bot", "seat": 1}, "not-your-turn"),
        ("round", 0, {"kind": "remove", "seat": 1}, "not-your-turn"),
        ("round", 0, {"kind": "roll"}, "not-your-turn"),
        ("round", 0, {"kind": "pause"}, "not-your-turn"),
        ("round", None, {"kind": "touch", "round": 1, "card": 1, "ms": 0}, "not-your-turn"),
        ("round", 0, {"kind": "touch", "round": 0, "card": 1, "ms": 0}, "stale"),
        ("round", 0, {"kind": "touch", "round": 2, "card": 1, "ms": 0}, "not-your-turn"),
        ("round", 0, {"kind": "touch", "round": 1, "card": 0, "ms": 0}, "bad-message"),
        ("round", 0, {"kind": "touch", "round": 1, "card": 26, "ms": 0}, "bad-message"),
    ],
)
def test_what_is_refused_changes_nothing(phase, sender, message, rule):
    play = Play(0, 0).begin() if phase == "round" else Play(0, 0)
    assert play.refusal(sender, **message) == rule


def test_a_table_has_two_to_ten_seats():
    play = Play(0)
    assert play.refusal(0, "start") == "not-your-turn"
    for _ in range(9):
        play.send(0, "bot", level=1)
    assert play.refusal(0, "bot") == "limit"
    assert [seat["name"] for seat in play.state()["seats"][:3]] == ["A", "Bot", "Bot 2"]


def test_the_host_passes_to_the_next_connected_person_on_leaving_or_after_30_seconds_away():
    play = Play(0, None, 0, 0)
    play.wait(100_000)
    play.connect(0, None)
    play.wait(29_999)
    assert play.state()["host"] == 0
    play.wait(1)
    assert play.state()["host"] == 2
    play.send(2, "leave")
    assert play.state(3)["host"] == play.state(3)["you"] == 2


@pytest.mark.parametrize(("has_begun", "host"), [(False, 0), (True, 1)])
def test_the_maker_is_host_again_on_coming_back_to_the_lobby(has_begun, host):
    play = Play(0, 0).begin() if has_begun else Play(0, 0)
    play.connect(0, None)
    play.wait(30_000)
    play.connect(0)
    assert play.state()["host"] == host


def test_one_child_can_play_bots_but_they_do_not_play_on_alone():
    play = Play(0)
    play.send(0, "bot", level=3)
    play.begin().wait(20_000)
    tokens = play.state()["tokens"]
    play.connect(0, None)
    play.wait(3_600_000)
    assert (play.state()["tokens"], play.state()["dice"], play.table.deadline()) == (tokens, None, None)
    play.connect(0)
    play.wait(3_600_000)
    assert play.state()["winners"] == [1]


def test_a_bot_stands_in_until_its_person_is_back():
    play = Play(0, 0).begin()
    play.connect(1, None)
    play.send(0, "bot", seat=1, level=3)
    while not play.state()["tokens"][1]:
        play.wait(1000)
    play.connect(1)
    play.wait(300_000)
    assert (play.state()["tokens"], play.state()["seats"][1]["bot"]) == ([0, 1], False)


def test_a_seat_that_is_left_in_a_game_stays_until_the_next_and_an_empty_game_ends():
    play = Play(0, 0, 0).begin()
    play.send(0, "leave")
    assert (play.state()["seats"][0]["left"], play.state()["host"], play.table.seats.with_key("key 0")) == (
        True,
        1,
        None,
    )
    play.send(1, "leave")
    play.send(2, "leave")
    play.table.join("D", "another", play.now)
    assert [play.state()[key] for key in ("phase", "dice", "host", "tokens")] == ["over", None, 0, [0]]


@given(
    st.lists(
        st.sampled_from(["Ava", "ava", "Ava 2", "No", "~", "<<", "1", "a: b", "آوا", "اوا", "“Q”", "x, y"])
        | st.text(max_size=8),
        min_size=2,
        max_size=6,
    )
)
def test_whatever_the_names_the_record_replays_with_the_same_tokens(typed):
    try:
        names = list(map(tidy_name, typed))
    except Refused:
        return
    play = Play(*[0] * len(names), names=names).begin()
    for number in range(len(names)):
        play.win_a_round(number)
    record = data_as_yaml(play.table.unsaved_opening | {"rounds": play.table.game.unsaved})
    tokens = run("replay - --json", stdin=record).json["tokens"]
    assert tokens == {seat["name"]: 1 for seat in play.state()["seats"]} and len(tokens) == len(names)


def test_a_latecomer_queues_in_view_and_is_seated_when_the_game_is_over_if_still_there():
    play = Play(0, 0, house_rules={"tokens_to_win": 1}).begin()
    stays, sleeps = play.arrive("A"), play.arrive("Z")
    play.connect(sleeps, None)
    assert (play.state(0)["queue"], play.state(stays)["waits"]) == (["A"], "queue")
    play.win_a_round(1)
    assert [seat["name"] for seat in play.state()["seats"]] == ["A", "B", "A 2"]
    play.connect(sleeps)
    assert play.state(sleeps)["you"] == 3


def test_a_winner_who_leaves_is_still_the_winner():
    play = Play(0, 0, house_rules={"tokens_to_win": 1}).begin()
    play.win_a_round(1)
    play.send(1, "leave")
    state = play.state()
    assert [(each["name"], each["seat"], each["won"], each["tokens"]) for each in state["result"]] == [
        ("A", 0, False, 0),
        ("B", None, True, 1),
    ]
    assert state["last"]["first"]["name"] == "B"


def test_a_stand_ins_win_is_told_as_one_after_its_person_is_back():
    play = Play(0, 0).begin()
    play.connect(1, None)
    play.send(0, "bot", seat=1, level=3)
    play.wait(3_600_000)
    play.connect(1)
    state = play.state(1)
    assert state["result"][1]["won"] and state["result"][1]["stand_in"] and state["last"]["first"]["stand_in"]


def with_a_bot():
    play = Play(0)
    play.send(0, "bot", level=1)
    return play.begin()


def test_after_a_wrong_touch_nobody_waits_for_a_bot_and_the_lost_token_is_told():
    play = with_a_bot()
    lost = []
    for choose in (wrong, answer, wrong):
        play.touch(0, 0, choose)
        assert not play.state()["dice"]
        lost.append(play.state(0).get("lost"))
        play.send(0, "roll")
    assert lost == [0, None, 1]


def test_time_stands_still_while_someone_alone_with_bots_holds_the_game():
    play = with_a_bot()
    play.wait(1000)
    play.send(0, "hold", on=True)
    play.wait(600_000)
    play.touch(0, 601_000)
    assert (play.state()["last"]["first"]["ms"], play.state()["held"]) == (1000, False)
    play.wait(7_999)
    assert not play.state()["dice"]
    play.wait(1)
    assert play.state()["dice"]


@pytest.mark.parametrize(("cards", "in_play"), [(19, []), (22, ["vent"]), (25, ["vent", "room"])])
def test_the_rules_to_show_are_those_of_the_next_games_cards(cards, in_play):
    play = with_a_bot()
    play.send(0, "end")
    play.send(0, "cards", cards=cards)
    assert play.state()["in_play"] == in_play
