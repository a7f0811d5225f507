"""Turn order, the deal, and a new game."""

from collections import Counter
from random import Random

import pytest
from support import park

import ruleskit
from ruleskit.engine.trampoline.setup import Box, new_game


def queues(position):
    return {point: queue for point, queue in position.graph().nodes(data="queue") if queue}


@pytest.mark.parametrize(
    ("players", "order"),
    [("red, blue", "red blue blue red red blue"), ("red, blue, green", "red blue green blue green red green")],
)
def test_each_round_starts_one_seat_on(players, order):
    position, movers = park(f"players: [{players}]\nqueues: {{1: [red 99]}}"), []
    for _ in order.split():
        movers.append(position.mover)
        position = ruleskit.play(position, "pass")
    assert movers == order.split()


def test_the_deal_goes_clockwise_from_the_referees_new_point_and_an_empty_stack_keeps_its_turn():
    text = "players: [red, blue]\nturn: blue\nreferee: 5\nqueues: {6: [red 99]}\n"
    after = ruleskit.play(park(text + "stacks: {green: [2, 5], black: [], blue: [3]}"), "pass")
    assert queues(after) == {6: ["red 99", "green 2"], 2: ["blue 3"]}
    assert (after.round.referee, after.round.stacks) == (6, (("green", (5,)), ("black", ()), ("blue", ())))


def test_the_referee_goes_from_6_to_1():
    assert (
        ruleskit.play(park("players: [red, blue]\nturn: blue\nreferee: 6\nqueues: {6: [red 99]}"), "pass").round.referee
        == 1
    )


def test_nothing_is_dealt_within_a_round_and_the_queue_closes_up():
    after = ruleskit.play(
        park("players: [red, blue]\nqueues: {1: [red 2, blue 2, red 3]}\nstacks: {red: [2]}"), "1.2-a2"
    )
    assert queues(after) == {1: ["red 2", "red 3"]}


def test_a_new_game_has_the_boxs_pieces_and_tiles_and_is_dealt():
    game = new_game(Random(1), Box(), 4)
    assert [len(queue) for queue in game.round.queues] == [1] * 6
    for colour, weights in game.round.stacks:
        dealt = [piece.weight for _, _, piece in game.round.waiting() if piece.colour == colour]
        assert Counter([*weights, *dealt]) == {2: 4, 3: 4, 4: 3, 5: 3}
    assert game.graph().nodes["c3"]["tile"] == "white"
    assert len(set(game.board.tiles)) == 19 and len(game.board.triples) == 12
    assert len(set(game.players)) == 4


def test_each_stack_is_shuffled():
    assert all(list(weights) != sorted(weights) for _, weights in new_game(Random(1), Box(), 2).round.stacks)


def test_a_new_round_does_not_make_the_unknown_rest_known():
    assert not ruleskit.play(park("players: [red, blue]\nturn: blue"), "pass").over()


def test_in_a_diagram_the_next_mover_has_no_savings():
    assert "1.1-d1" not in [
        str(move) for move, _ in ruleskit.play(park("queues: {1: [red 2, blue 3]}"), "1-a2").moves()
    ]
