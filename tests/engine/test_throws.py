"""Rules 5 to 7."""

import pytest
from support import CROWDED, RULE_7, moves, park, piles, run

import ruleskit

FULL = "[red 9, red 9, red 9, red 9, red 9, red 9]"
FIVE = "[red 9, red 9, red 9, red 9, red 9]"


def onto(cell, force, pieces, rulings=""):
    """The throws of a black piece that strikes the cell with this force."""
    position = park(
        f"pieces: {{{pieces}}}\nqueues: {{1: [black {force + 2}]}}\nrulings: {{reach: {{{cell}: 1}}, {rulings}}}\n"
        "players: [{colour: black, savings: 50}, green]"
    )
    return [move.partition(" ")[2] for move in moves(position)]


def thrown(force, pile, rulings=""):
    options = f"--weight {force + 2} --distance 1 --savings 50 {rulings} --json --onto"
    return sorted(run(f"solve trampoline {options}", pile).json["thrown"])


@pytest.mark.parametrize(
    ("force", "pile", "heaviest", "choice"),
    [
        (1, "blue 2", [], []),
        (2, "blue 2", [["blue 2"]], [["blue 2"]]),
        (4, "blue 2, red 2", [["blue 2", "red 2"]], [["blue 2", "red 2"]]),
        (4, "blue 2, red 3", [["red 3"]], [["blue 2"], ["red 3"]]),
        (4, "blue 2, red 2, green 4", [["blue 2", "red 2"], ["green 4"]], [["blue 2", "red 2"], ["green 4"]]),
        (4, "blue 2, blue 3", [], []),
        (5, "blue 2, blue 3, red 4", [["blue 2", "blue 3"]], [["blue 2", "blue 3"], ["red 4"]]),
    ],
)
def test_which_sets_may_be_thrown(force, pile, heaviest, choice):
    assert thrown(force, pile) == heaviest
    assert thrown(force, pile, "--ruling throws=choice") == choice


def test_nothing_leaves_the_board_and_each_group_has_a_tile_of_its_own():
    assert onto("a1", 4, f"a1: [blue 2, green 2], b2: {FULL}") == ["blue-a2 green-b1", "blue-b1 green-a2"]


def test_a_lighter_set_goes_when_the_heaviest_cannot_land():
    assert onto("a1", 5, f"a1: [blue 2, green 3], b2: {FULL}, b1: {FULL}") == ["green-a2"]


def test_a_group_needs_room_for_all_its_pieces():
    pieces = f"a1: [blue 2, blue 2], a2: {FIVE}, b1: {FIVE}, b2: {FULL}"
    assert onto("a1", 4, pieces) == [""]
    assert onto("a1", 4, pieces, "groups: apart") == ["blue2-a2 blue2-b1"]


def test_unequal_pieces_thrown_apart_are_told_apart():
    throws = onto("a1", 5, f"a1: [blue 2, blue 3], b2: {FULL}", "groups: apart")
    assert throws == ["blue2-a2 blue3-b1", "blue2-b1 blue3-a2"]


def test_a_thrown_piece_may_join_its_own_colour_and_strikes_nothing_there():
    position = park("pieces: {a2: [blue 3], a1: [blue 2, green 1]}\nqueues: {1: [black 5]}")
    assert piles(ruleskit.play(position, "1-a2 blue-a1")) == {"a1": ["blue 2", "blue 3", "green 1"], "a2": ["black 5"]}


def test_the_books_example_of_the_centre():
    position = ruleskit.loads(RULE_7)
    assert len(moves(position, "2.1-b2")) == 5 + 6 * 5
    after = ruleskit.play(position, "2.1-b2 blue-c3 / yellow-b2 green-d2")
    assert piles(after) == {"b2": ["black 5", "yellow 2"], "c3": ["blue 5"], "d2": ["green 2"]}


@pytest.mark.parametrize(("transfer", "goes"), [("weight", "green"), ("force", "yellow")])
def test_the_centre_is_struck_with_one_less_than_the_weight_or_the_force(transfer, goes):
    throws = onto("b2", 5, "b2: [blue 3], c3: [green 2, yellow 4, red 5]", f"transfer: {transfer}")
    assert {throw.split("/ ")[1].split("-")[0] for throw in throws if "c3" in throw} == {goes}


def test_a_whole_group_strikes_the_centre_with_its_whole_weight():
    assert "blue-c3 / green-d2" in onto("b2", 5, "b2: [blue 2, blue 3], c3: [green 4]")


def test_apart_only_the_piece_that_comes_in_strikes():
    assert "blue2-a1 blue3-c3" in onto("b2", 5, "b2: [blue 2, blue 3], c3: [green 4]", "groups: apart")


def test_the_centre_never_throws_the_colour_that_came_in():
    assert "blue-c3" in onto("b2", 5, "b2: [blue 5], c3: [blue 2]")


def test_the_jumper_counts_against_the_room_for_the_second_throw():
    pieces = "b2: [blue 3, red 9, red 9, red 9, red 9], c3: [green 1, green 1]"
    throws = onto("b2", 3, pieces)
    assert "blue-c3 / green-b3" in throws and "blue-c3 / green-b2" not in throws


def test_a_jump_onto_the_centre_has_one_throw():
    assert onto("c3", 2, "c3: [blue 2], b2: [green 1]") == [
        f"blue-{cell}" for cell in ("b2", "b3", "c2", "c4", "d2", "d3")
    ]


@pytest.mark.parametrize(
    ("move", "says"),
    [
        ("2.1-b2 blue-c3 / green-d2", "must throw green 2 and yellow 2"),
        ("2.1-b2 blue-e3", "e3 is not next to b2"),
        ("2.1-b2 blue-c3 / green-d2 yellow-d2", "Only one throw may land on d2"),
        ("2.1-b2 blue-c3 green-d2 yellow-d3", "after a slash"),
        ("2.1-b2 red-a1", "must throw blue 5"),
        ("2.1-b2 blue-a1 / green-d2", "no second throw"),
        ("2.1-b2 / green-d2 yellow-d3", "must throw blue 5"),
        ("2.1-b4 blue-a3", "can throw nothing"),
        ("2.1-b2 blue4-a1", "Name each group once"),
    ],
)
def test_a_wrong_throw_is_explained(move, says):
    with pytest.raises(ruleskit.IllegalMove, match=says) as caught:
        ruleskit.play(ruleskit.loads(RULE_7), move)
    assert caught.value.rule == "throw"


@pytest.mark.parametrize("move", ["2.1-b2", "2.1-b2 blue-c3"])
def test_a_move_that_leaves_a_choice_is_ambiguous(move):
    with pytest.raises(ruleskit.AmbiguousMove):
        ruleskit.play(ruleskit.loads(RULE_7), move)


@pytest.mark.parametrize("groups", ["together", "apart"])
def test_a_lone_piece_may_be_called_with_or_without_its_weight(groups):
    position = ruleskit.loads(RULE_7 + f"rulings: {{groups: {groups}}}")
    assert ruleskit.play(position, "2-b2 blue-a1") == ruleskit.play(position, "2-b2 blue5-a1")


def test_a_whole_move_is_judged_among_a_million():
    move = "1-b2 blue-c3 green-a1 yellow-a2 red-b1 orange-b3 / black-b2 green-d2 yellow-d3 red-c2"
    assert piles(ruleskit.play(ruleskit.loads(CROWDED), move))["c3"] == ["blue 5", "orange 1"]
    counts = {each["jump"]: each["outcomes"] for each in run("solve trampoline - --json", stdin=CROWDED).json["jumps"]}
    assert (counts["1.1-b2"], counts["1.1-a2"]) == (None, 1)


def test_jumps_onto_one_tile_with_different_forces_are_counted_apart():
    text = "pieces: {b2: [blue 2], c3: [green 3]}\nqueues: {1: [red 3, red 4]}\nrulings: {transfer: force}"
    result = run("solve trampoline - --savings 5 --json", stdin=text).json
    assert {each["jump"]: each["outcomes"] for each in result["jumps"] if "b2" in each["jump"]} == {
        "1.1-b2": 6,
        "1.2-b2": 11,
    }


def test_a_landing_with_no_room_is_named():
    with pytest.raises(ruleskit.IllegalMove, match="a1 would hold more than 6"):
        ruleskit.play(park(f"pieces: {{a2: [blue 1, blue 1], a1: {FIVE}}}\nqueues: {{1: [black 4]}}"), "1-a2 blue-a1")


def test_one_pieces_weight_does_not_name_its_group():
    with pytest.raises(ruleskit.IllegalMove):
        ruleskit.play(park("pieces: {a2: [blue 1, blue 2]}\nqueues: {1: [black 5]}"), "1-a2 blue1-a1")


def test_the_centres_strike_is_reported_with_its_own_force():
    text = "pieces: {b2: [blue 2]}\nqueues: {2: [black 5]}"
    [outcome] = run("solve trampoline - --savings 2 --json --jump 2-b2 blue-c3", stdin=text).json["outcomes"]
    assert [strike["force"] for strike in outcome["strikes"]] == [5, 1]
