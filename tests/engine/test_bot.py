from random import Random

from support import CROWDED, EXAMPLES, park

import ruleskit
from ruleskit.engine.trampoline import bot
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.setup import Box, new_game, random_move


def choice(position):
    return str(bot.choose(Game(position).view(), Random(1)))


def test_it_takes_a_win_in_1():
    assert choice(ruleskit.load(EXAMPLES / "win.yaml")) == "3.1-d3 red-e3"


def test_its_view_is_the_same_whatever_the_others_hold_and_however_the_stacks_lie():
    text = "queues: {1: [red 2]}\nplayers: [red, %s]\nstacks: {blue: [%s]}"
    assert Game(park(text % ("blue", "2, 3"))).view() == Game(park(text % ("green", "3, 2"))).view()


def test_it_does_not_hand_another_colour_a_triple():
    text = "pieces: {blue B: [blue 2], yellow B: [blue 2]}\nqueues: {1: [blue 2]}\nstacks: {red: [2]}\n"
    text += "players: [red, blue]"
    assert choice(park(text)) != "1.1-a2"  # the cheapest jump, onto purple B


def test_it_passes_when_it_must_and_moves_legally_among_a_million():
    assert choice(park("queues: {1: [red 99]}\nplayers: [red, blue]")) == "pass"
    crowded = ruleskit.loads(CROWDED)
    assert not any(ruleskit.play(crowded, choice(crowded)).round.queues)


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
