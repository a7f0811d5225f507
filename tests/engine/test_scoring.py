"""Rule 8, triples, the two endings, points and tie-breaks."""

import pytest
from support import moves, park

import ruleskit

RED_TILES = "red A: [{0} 2], red D: [{0} 2], red E: [{0} 2]"
LETTER_B = "purple B: [{0} 2], blue B: [{0} 2], yellow B: [{0} 2]"
WALLED_IN = "pieces: {a2: [red 2], e2: [blue 2], e3: [blue 2]}\nrulings: {reach: {a2: 1}}\nplayers: [red, blue]\n"


@pytest.mark.parametrize(
    ("pile", "owner"),
    [
        ("black 2, black 3, green 4", "black"),
        ("black 2, black 2, green 4", None),
        ("black 2, blue 2, green 3", "green"),
        ("black 4, blue 4, green 3", None),
        ("black 3, blue 2, green 3, red 4", "red"),
    ],
)
def test_the_heaviest_colour_owns_a_tile(pile, owner):
    assert park(f"pieces: {{a1: [{pile}]}}").owners().get("a1") == owner


@pytest.mark.parametrize(
    ("tiles", "points"),
    [
        (["white"], 8),
        (["red A", "blue B"], 12),
        (["red A", "red D"], 14),
        (["red A", "green A"], 14),
        (["red A", "red D", "green A", "white", "blue F"], 7 + 7 + 7 + 8 + 6),
    ],
)
def test_points(tiles, points):
    pieces = ", ".join(f"{tile}: [red 2]" for tile in tiles)
    assert park(f"pieces: {{{pieces}, red E: [blue 2]}}").scores() == {"red": points, "blue": 6}


@pytest.mark.parametrize("triple", [RED_TILES, LETTER_B])
def test_a_triple_wins_only_for_a_player(triple):
    text = "players: [red, blue]\nqueues: {1: [black 2]}\npieces: {%s}"
    won = park(text % triple.format("blue"))
    assert (won.winners(), moves(won)) == (["blue"], [])
    assert park(text % triple.format("green")).winners() == []


@pytest.mark.parametrize(("turn", "winner"), [("red", "red"), ("green", "blue"), ("blue", "blue")])
def test_of_two_triples_the_first_from_the_mover_wins(turn, winner):
    pieces = f"pieces: {{{RED_TILES.format('red')}, {LETTER_B.format('blue')}}}\n"
    assert park(pieces + f"players: [red, green, blue]\nturn: {turn}").winners() == [winner]
    assert sorted(park(pieces).leaders()[0]) == ["blue", "red"]


@pytest.mark.parametrize(
    ("pieces", "move"),
    [
        ("red A: [red 2], red E: [red 2], c4: [red 2, green 3]", "2-c4 green-c5"),  # uncovered
        ("red A: [red 2], red E: [red 2], c5: [red 2]", "2-c5 red-c4"),  # thrown on
        ("red A: [red 2], red E: [red 2], b3: [green 3], c3: [red 2]", "2-b3 green-c3 / red-c4"),  # from the centre
    ],
)
def test_after_a_triple_the_turn_stays_and_nothing_is_dealt(pieces, move):
    text = f"pieces: {{{pieces}}}\nqueues: {{2: [black 1]}}\nstacks: {{red: [2]}}\nplayers: [red, blue]\nturn: blue\n"
    after = ruleskit.play(park(text + "rulings: {reach: {a3: 5, b2: 5, b3: 5}}"), move)
    assert (after.winners(), after.mover, after.round.referee, any(after.round.queues)) == (["red"], "blue", 1, False)


def test_a_triple_that_the_second_throw_undoes_does_not_win():
    text = "pieces: {red A: [red 2], red E: [red 2], c4: [green 5], c3: [black 4]}\n"
    text += "players: [{colour: red, savings: 9}, blue]\n"
    position = park(text + "queues: {2: [red 3, blue 2]}\nrulings: {reach: {b3: 5}}")
    assert ruleskit.play(position, "2-c4 green-c3 / black-d2").winners() == ["red"]
    undone = ruleskit.play(position, "2-c4 green-c3 / black-c4")
    assert (undone.winners(), undone.mover) == ([], "blue")


def test_the_game_ends_when_the_last_piece_enters_and_the_turn_moves_on():
    after = ruleskit.play(park("players: [red, blue]\nqueues: {1: [blue 2]}"), "1-a2")
    assert (after.winners(), after.mover) == (["blue"], "blue")


def test_it_ends_when_no_tile_is_open_unless_more_is_to_be_dealt():
    assert park(WALLED_IN + "queues: {1: [red 2]}").winners() == ["blue"]
    assert not park(WALLED_IN + "queues: {1: [red 2]}\nstacks: {blue: [2]}").over()


def test_an_open_tile_keeps_it_going_whatever_the_energy():
    assert not park(WALLED_IN + "queues: {1: [red 2, blue 99]}").over()


def test_with_no_word_of_queues_or_stacks_it_is_not_over():
    assert not park(WALLED_IN).over()


@pytest.mark.parametrize(
    ("pieces", "savings", "leaders", "how"),
    [
        ("a1: [red 3, blue 2], a3: [blue 2, green 5]", 9, ["red"], "points"),
        ("a1: [red 2], a2: [blue 3, red 2]", 9, ["red"], "tiles"),
        ("a1: [red 2, red 2], a2: [blue 3]", 9, ["blue"], "savings"),
        ("a1: [red 2], a2: [blue 3]", 1, ["red", "blue"], "shared"),
    ],
)
def test_tie_breaks(pieces, savings, leaders, how):
    players = (
        f"players: [{{colour: red, savings: 1}}, {{colour: blue, savings: {savings}}}, {{colour: black, savings: 99}}]"
    )
    assert park(f"pieces: {{{pieces}}}\n{players}").leaders() == (leaders, how)


def test_any_three_of_four_alike_make_a_triple():
    tiles = "[[red A, red B, red C], [red D, blue A, blue B, blue C], "
    tiles += "[green A, green B, white, green C, pink A], [pink B, pink C, gold A, gold B], [gold C, tan A, tan B]]"
    assert park(f"tiles: {tiles}\npieces: {{a1: [red 2], a3: [red 2], b1: [red 2]}}").leaders() == (["red"], "triple")
