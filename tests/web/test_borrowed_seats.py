"""A seat that is claimed from another browser, and a seat that goes to someone who waits."""

from random import Random

import pytest
from tabling import Play, whole_move

from ruleskit.web.errors import Refused

MINUTE = 60_000


def park(people=2, bots=0):
    play = Play(*[0] * people, game="trampoline")
    for _ in range(bots):
        play.send(0, "bot", level=1)
    play.send(0, "start")
    return play


def lent(play, seat, by):
    play.connect(seat, None)
    guest = play.claim(seat)
    play.send(by, "agree", claim=play.state(by)["claims"][-1]["claim"])
    return guest


def test_a_rival_who_agrees_to_her_own_claim_learns_no_colour_and_cannot_end_his_key():
    play = park()
    colour, borrower = play.state(1)["colour"], lent(play, 1, by=0)
    state = play.state(borrower)
    assert (state["you"], state["colour"], state["borrowed"], state["seats"][1]["lent_by"]) == (1, None, True, ["A"])
    assert play.refusal(borrower, "leave") == "not-your-turn"
    play.send(0, "move", ply=0, move=whole_move(play, Random(1), 0))
    play.send(borrower, "move", ply=1, move=whole_move(play, Random(1), borrower))
    play.connect(1)
    assert (play.state(1)["colour"], play.state(1)["was_lent_by"], play.state()["ply"]) == (colour, ["A"], 2)
    assert play.state(borrower)["you"] is None and "lent_by" not in play.state()["seats"][1]


def test_a_loan_outlasts_a_restart_and_the_colour_is_told_at_the_end():
    play = park()
    colour, borrower = play.state(1)["colour"], lent(play, 1, by=0)
    play.restart()
    play.connect(0)
    assert (play.state(borrower)["you"], play.state(borrower)["colour"]) == (1, None)
    play.wait(MINUTE)
    play.send(0, "end")
    assert play.state(borrower)["colour"] == colour


def test_the_host_takes_a_loan_away_and_its_borrower_may_give_it_back():
    play = park(3)
    first = lent(play, 2, by=1)
    assert play.refusal(1, "revoke", seat=2) == "not-host"
    play.send(0, "revoke", seat=2)
    second = lent(play, 2, by=1)
    play.send(second, "revoke", seat=2)
    assert [play.state(each)["you"] for each in (first, second, 2)] == [None, None, 2]
    assert not play.state()["seats"][2]["connected"]


def test_a_borrower_of_the_hosts_seat_is_no_host_and_lends_nothing_on():
    play = Play(0, 0, 0, game="trampoline")
    borrower = lent(play, 0, by=1)
    assert {play.refusal(borrower, "remove", seat=1), play.refusal(borrower, "start")} == {"not-host"}
    play.connect(2, None)
    play.claim(2)
    assert play.refusal(borrower, "agree", claim=play.state()["claims"][0]["claim"]) == "not-your-turn"
    play.wait(30_000)
    assert play.state()["host"] == 1 and "revoke" in play.state(1)["may"]


def test_each_claim_has_its_own_code_and_hides_no_other():
    play = park()
    play.connect(1, None)
    stranger = play.claim(1)
    assert play.state()["claimable"] == [1]
    friend = play.claim(1)
    claims = {each["code"]: each["claim"] for each in play.state(0)["claims"]}
    assert list(claims) == [play.state(stranger)["code"], play.state(friend)["code"]]
    play.send(0, "agree", claim=claims[play.state(stranger)["code"]])
    play.send(0, "agree", claim=claims[play.state(friend)["code"]])
    assert [play.state(each)["you"] for each in (stranger, friend)] == [None, 1]
    assert play.refusal(0, "agree", claim=min(claims.values())) == "stale"


def test_a_claim_lapses_when_the_owner_is_back_and_needs_someone_to_agree():
    play = park()
    with pytest.raises(Refused):
        play.claim(1)
    play.connect(1, None)
    guest = play.claim(1)
    play.connect(1)
    assert (play.state()["claims"], play.state(guest)["waits"]) == ([], None)
    play.connect(0, None)
    play.connect(1, None)
    assert play.state()["claimable"] == []


def test_alone_with_bots_a_seat_that_has_been_empty_for_a_minute_needs_no_consent():
    play = park(1, bots=1)
    play.connect(0, None)
    play.wait(20_000)
    play.restart()
    guest = play.claim(0)
    play.wait(39_999)
    assert (play.state(guest)["you"], play.state(guest)["granted_in"]) == (None, 1)
    play.wait(1)
    assert (play.state(guest)["you"], play.state(guest)["colour"]) == (0, None)
    assert play.refusal(guest, "hint", ply=0) == "not-your-turn"
    play.send(guest, "end")
    assert play.refusal(guest, "remove", seat=0) == "not-your-turn" and "start" in play.state(guest)["may"]


def test_with_a_friend_at_the_table_no_wait_grants_a_claim():
    play = park(2, bots=1)
    play.connect(1, None)
    guest = play.claim(1)
    play.connect(0, None)
    play.wait(10 * MINUTE)
    assert play.state(guest)["you"] is None


@pytest.mark.parametrize(("keep_seats", "names"), [(False, "BCDE"), (True, "ABCD")])
def test_who_waits_gets_the_seat_of_someone_gone_who_then_waits_in_turn(keep_seats, names):
    play = park(4)
    newcomer = play.arrive("E")
    for gone in (0, 2, 3):
        play.connect(gone, None)
    play.wait(MINUTE)
    play.send(1, "bot", seat=0)
    play.send(1, "end")
    for back in (2, 3):
        play.connect(back)
    assert play.state(1)["making_room"] == [{"name": "E", "seat": 0}]
    play.send(1, "start", keep_seats=keep_seats)
    assert "".join(seat["name"] for seat in play.state()["seats"]) == names
    play.connect(0)
    assert play.state(newcomer if keep_seats else 0)["waits"] == "queue"


def test_a_bot_gives_way_before_anyone_who_is_away():
    play = Play(0, 0, game="trampoline")
    for _ in range(2):
        play.send(0, "bot")
    newcomer = play.arrive("C")
    play.connect(1, None)
    play.wait(MINUTE)
    play.send(0, "start")
    assert [seat["name"] for seat in play.state()["seats"]] == ["A", "B", "Bot", "C"] and play.state(newcomer)["colour"]
