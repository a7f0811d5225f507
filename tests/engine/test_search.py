from itertools import product
from random import Random

import oracle
import pytest
from support import CROWDED, EXAMPLES, park, run

import ruleskit
from ruleskit.engine.trampoline.geometry import CELLS, REACHES
from ruleskit.engine.trampoline.pieces import Piece, pile_of
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.rules import READINGS, Rules
from ruleskit.engine.trampoline.search import Search
from ruleskit.engine.trampoline.setup import Box, new_game, random_game

RULINGS = [Rules(*readings) for readings in product(*READINGS.values())] + [Rules(reach=REACHES["across"])]


def wins(position, turns):
    return sorted(map(str, ruleskit.wins(position, turns)))


def played(seed, seats):
    rng = Random(seed)
    return [after for _, after in random_game(rng, new_game(rng, Box(rules=RULINGS[seed % len(RULINGS)]), seats))][:-1]


def test_the_example():
    assert wins(ruleskit.load(EXAMPLES / "win.yaml"), 1) == ["3.1-d3 red-e3"]


def test_a_shared_win_is_no_win():
    text = "pieces: {e2: [red 2]}\nqueues: {1: [blue 3]}\nplayers: [blue, {colour: red, savings: 1}]"
    assert wins(park(text), 1) == ["1.1-a2"]  # only the cheapest jump leaves more savings


def test_a_pass_can_be_the_winning_move():
    text = "pieces: {red A: [red 2], red E: [red 2]}\nqueues: {2: [red 9, red 50]}\nplayers: [red, blue]\n"
    text += "starter: blue\nturn: red"
    assert (wins(park(text), 1), wins(park(text), 2)) == ([], ["pass"])


def test_the_winning_piece_may_come_with_the_deal():
    text = "pieces: {red A: [red 2], red E: [red 2]}\nqueues: {4: [green 5]}\nplayers: [red, blue]\n"
    text += "starter: blue\nturn: red\n"
    assert wins(park(text + "stacks: {red: [2, 2]}"), 2) == ["4.1-e2"]
    assert wins(park(text + "stacks: {red: [2, 2]}\nreferee: 4"), 2) == []  # dealt to point 5, which cannot reach c4


def test_a_finished_game_has_no_wins():
    assert wins(park("queues: {}\npieces: {a1: [red 2]}\nplayers: [red, blue]"), 2) == []


@pytest.mark.parametrize("ruling", range(len(RULINGS)))
@pytest.mark.slow
def test_pruning_loses_no_win_in_1(ruling):
    found = 0
    for position in played(ruling, 2 + ruling % 3)[::-4] + played(ruling + len(RULINGS), 2)[::-4]:
        # Every colour is tried as the mover's, since few positions have a win for the real one.
        for colour in position.colours():
            if colour == position.mover or colour not in position.players:
                players = tuple(colour if each == position.mover else each for each in position.players)
                posed = position._replace(players=players)
                plain = oracle.wins(posed, 1)
                assert wins(posed, 1) == plain
                found += bool(plain)
    assert found


@pytest.mark.parametrize("ruling", range(len(RULINGS)))
def test_pruning_loses_no_win_on_a_crowded_board(ruling):
    """Here a triple may take two throws at once, or a tile that was left and won back."""
    rng, colours, found = Random(ruling), ["red", "red", "blue", "green"], 0
    start = new_game(rng, Box(rules=RULINGS[ruling]._replace(absorbed=0)), 2)._replace(players=("red", "blue"))
    for _ in range(40):
        piles = [[Piece(rng.choice(colours), rng.randint(1, 3)) for _ in range(rng.choice([0, 1, 2]))] for _ in CELLS]
        queues = [(Piece(rng.choice(colours), rng.randint(2, 4)),) * (point < 2) for point in rng.sample(range(6), 6)]
        posed = start._replace(piles=tuple(map(pile_of, piles)), round=Round(tuple(queues), (("red", (2, 2)),)))
        if not posed.has_ended():
            plain = sorted(str(move) for move, after in posed.moves() if after.winners() == ["red"])
            assert wins(posed, 1) == plain
            found += bool(plain)
    assert found


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.slow
def test_pruning_loses_no_win_in_2_near_the_end(seed):
    rng, positions = Random(seed), played(seed, 2 + seed % 3)
    for position in rng.sample(positions, min(3, len(positions))):
        queues = [()] * 6
        for point, _, piece in rng.sample(list(position.round.waiting()), min(2, sum(map(len, position.round.queues)))):
            queues[point - 1] += (piece,)
        stacks = ((position.mover, (3,)),) * (seed % 2)
        small = position._replace(
            round=Round(tuple(queues), stacks, *position.round[2:]), savings=(1,) * len(position.players)
        )
        assert wins(small, 2) == oracle.wins(small, 2)


def test_running_out_of_time_is_said_honestly():
    done = run("solve trampoline - --win-in 2 --seconds 0 --json", stdin=CROWDED)
    assert (done.code, done.json) == (3, {"wins": [], "complete": False, "missing": [], "warnings": []})
    with pytest.raises(TimeoutError):
        ruleskit.wins(ruleskit.loads(CROWDED), 2, seconds=0)


def test_a_last_deal_that_nobody_can_play_ends_the_game_on_points():
    text = "pieces: {b4: [green 2], c1: [red 2]}\nrulings: {reach: {a2: 1}}\nplayers: [red, blue]\n"
    text += "starter: blue\nturn: red\nstacks: {green: [2]}\n"
    assert wins(park(text + "queues: {4: [black 2]}"), 1) == ["4.1-e2"]
    assert wins(park(text), 1) == ["pass"]


def test_the_centre_can_throw_the_last_piece_to_its_far_side():
    text = "pieces: {green C: [red 2], green F: [red 2], b3: [blue 3], c3: [red 2]}\nplayers: [red, blue]\n"
    assert wins(park(text + "queues: {1: [black 4]}\nstacks: {red: [2, 2]}"), 1) == ["1.1-b3 blue-c3 / red-d2"]


def test_a_win_in_1_is_found_before_the_deep_search_begins():
    text = "pieces: {red A: [red 2], red D: [red 2]}\nqueues: {1: [blue 2, green 2, black 2], 4: [red 2]}\n"
    position = park(text + "players: [red, blue, green, black]\nstacks: {blue: [2, 2, 2], green: [2, 2, 2]}")
    ticks = iter(range(20))
    assert str(next(Search(position, ticks.__next__).wins(2))[0]) == "4.1-e3"
