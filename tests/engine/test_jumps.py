"""Rules 1 to 4, and the notes to rule 6."""

import pytest
from support import moves, park, run

import ruleskit

TWO = "players: [{colour: black, savings: %d}, green]\n"


def rule(position, move):
    with pytest.raises(ruleskit.IllegalMove) as caught:
        ruleskit.play(position, move)
    return caught.value.rule


@pytest.mark.parametrize(
    ("options", "energy", "force", "savings"),
    [
        ("--weight 2 --distance 1", 3, 0, 3),
        ("--weight 2 --distance 2", 4, 1, 2),
        ("--weight 3 --distance 4 --savings 3", 7, 4, 2),
        ("--weight 3 --distance 4 --savings 1", 7, 4, 0),
        ("--weight 1 --distance 1", 2, 0, 4),
        ("--weight 3 --distance 1 --ahead 2", 6, 3, 0),
        ("--weight 3 --distance 1 --ahead 2 --ruling queue_force=false", 6, 1, 0),
    ],
)
def test_energy_force_and_savings(options, energy, force, savings):
    result = run(f"solve trampoline {options} --json").json
    assert (result["energy"], result["force"], result["savings"]) == (energy, force, savings)


def test_the_graph_has_the_neighbours_and_the_distances():
    graph = park("").graph()
    assert sorted(cell for cell in graph["a1"] if isinstance(cell, str)) == ["a2", "b1", "b2"]
    assert sorted(graph["c3"]) == ["b2", "b3", "c2", "c4", "d2", "d3"]
    from_2 = {"b4": 1, "a3": 2, "c5": 2, "b3": 2, "c4": 2, "b2": 3, "d3": 3, "b1": 4, "e2": 4}
    assert {cell: edge["distance"] for cell, edge in graph[2].items()} == from_2


def test_any_piece_of_a_queue_may_jump_as_far_as_can_be_paid():
    position = park("queues: {1: [red 5, blue 4]}\n" + TWO % 0)
    assert moves(position) == ["1.1-a2", "1.2-a2"]


def test_a_files_own_reach_is_turned_for_each_point():
    assert moves(park("queues: {3: [red 2]}\nrulings: {reach: {a1: 1, c3: 2}}")) == ["3.1-c3", "3.1-c5"]


def test_a_closed_near_tile_does_not_hide_the_far_ones():
    assert "1.1-d4" in moves(park("queues: {1: [red 2]}\npieces: {a2: [red 2]}"))


@pytest.mark.parametrize(
    ("move", "broken"),
    [
        ("1.3-a2", "no-piece"),
        ("2.1-b4", "no-piece"),
        ("1.1-e2", "reach"),  # before own-colour
        ("1.1-a1", "own-colour"),  # before full and energy
        ("1.2-a1", "full"),  # before energy
        ("1.1-a3", "energy"),
        ("pass", "must-jump"),
    ],
)
def test_the_first_rule_broken_is_named(move, broken):
    pieces = "pieces: {e2: [red 2], a1: [red 2, red 2, red 2, green 2, green 2, green 2]}\n"
    assert rule(park(pieces + "queues: {1: [red 5, blue 5]}\n" + TWO % 0), move) == broken


def test_a_sixth_piece_may_land():
    assert "1.1-a2" in moves(park("pieces: {a2: [red 5, red 5, red 5, red 5, red 5]}\nqueues: {1: [blue 2]}"))


def test_a_player_who_cannot_pay_passes_and_saves_the_6():
    position = park("queues: {1: [red 9]}\n" + TWO % 1)
    assert moves(position) == ["pass"]
    assert ruleskit.play(position, "pass").savings == (7, 0)


def test_the_mover_pays_whoever_the_piece_belongs_to():
    position = park("queues: {1: [black 5, red 2]}\nplayers: [black, {colour: green, savings: 3}]\nturn: green")
    assert ruleskit.play(position, "1.1-c2").savings == (0, 1)
