from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CROWDED, EXAMPLES, park

import ruleskit
from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.bots.suspects import suspects
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.setup import COLOURS, Box, new_game, random_game, random_move


def choice(position, level=2):
    return str(ruleskit.bot_move(Game(position).view(), level, seed=1))


@pytest.mark.parametrize("level", [2, 3])
def test_it_takes_a_win_in_1(level):
    assert choice(ruleskit.load(EXAMPLES / "win.yaml"), level) == "3.1-d3 red-e3"


def test_its_view_is_the_same_whatever_the_others_hold_and_however_the_stacks_lie():
    text = "queues: {1: [red 2]}\nplayers: [red, %s]\nstacks: {blue: [%s]}"
    assert Game(park(text % ("blue", "2, 3"))).view() == Game(park(text % ("green", "3, 2"))).view()


def test_it_does_not_hand_another_colour_a_triple():
    text = "pieces: {blue B: [blue 2], yellow B: [blue 2]}\nqueues: {1: [blue 2]}\nstacks: {red: [2]}\n"
    text += "players: [red, blue]"
    assert choice(park(text)) != "1.1-a2"  # the cheapest jump, onto purple B


@pytest.mark.parametrize("level", [1, 2, 3])
def test_it_passes_when_it_must_and_moves_legally_among_a_million(level):
    assert choice(park("queues: {1: [red 99]}\nplayers: [red, blue]"), level) == "pass"
    crowded = ruleskit.loads(CROWDED)
    assert not any(ruleskit.play(crowded, choice(crowded, level)).round.queues)


def test_it_beats_a_random_player():
    won = 0
    for seed in range(10):
        rng, position = Random(seed), new_game(Random(seed), Box(), 2)
        while not position.over():
            position = (
                ruleskit.play(position, choice(position)) if position.round.turn else random_move(rng, position)[1]
            )
        won += position.winners() == [position.players[1]]
    assert won >= 9


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(2, 4), st.integers(0, 12), st.integers(1, 3))
@pytest.mark.slow
def test_no_bots_move_depends_on_what_its_seat_cannot_see(seed, seats, played, level):
    rng = Random(seed)
    start = new_game(rng, Box(), seats)
    line = list(islice(random_game(rng, start), played))
    seat = line[-1][1].round.turn if line else 0
    others = rng.sample([colour for colour in COLOURS if colour != start.players[seat]], seats - 1)
    dealt = played // seats
    stacks = [(of, (*each[:dealt], *rng.sample(each[dealt:], len(each) - dealt))) for of, each in start.round.stacks]
    players = (*others[:seat], start.players[seat], *others[seat:])
    games = Game(start), Game(start._replace(players=players, round=start.round._replace(stacks=tuple(stacks))))
    if not any(game.replay(move for move, _ in line) or game.position.over() for game in games):
        assert len({ruleskit.bot_move(game.view(), level, seed) for game in games}) == 1


def test_level_3_learns_a_rivals_colour_from_their_moves_and_stops_their_triple():
    text = "queues: {2: [blue 2], 6: [blue 2], 1: [blue 2, green 4], 4: [red 2, red 3]}\nstacks: {black: [2, 2, 2]}\n"
    game = ruleskit.Game(park(text + "players: [red, blue]\nstarter: red\nturn: blue"))
    for move in ("2-c5", "6-c1", "4-e2"):  # blue takes yellow B and blue B, and threatens purple B
        game.push(move)
    odds = suspects(game.view())[1]
    assert odds["blue"] > 0.9 and sum(odds.values()) == pytest.approx(1)
    assert ruleskit.wins(ruleskit.play(game.position, "4-e1"), 1)
    assert not ruleskit.wins(ruleskit.play(game.position, ruleskit.bot_move(game.view(), 3)), 1)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    def wins(level):
        games = (bots.game_between([level - 1, level], new_game(Random(n), Box(), 2), Random(n)) for n in range(8))
        return sum(game.position.winners() == [game.start.players[1]] for game in games)

    assert wins(2) >= 6 and wins(3) >= 6


def test_the_library_refuses_what_a_bot_cannot_answer():
    game = ruleskit.Game(ruleskit.load(EXAMPLES / "win.yaml"))
    for view, level in ((game.view(seat=1), 2), (game.view(), 4), (game.position, 2)):
        with pytest.raises(ruleskit.InvalidInput):
            ruleskit.bot_move(view, level)
    game.push(ruleskit.bot_move(game.view()))
    with pytest.raises(ruleskit.IllegalMove, match="over"):
        ruleskit.bot_move(game.view())
