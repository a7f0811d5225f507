"""What the library's released names give. Add to these; never change one."""

import pickle
from pathlib import Path
from random import Random

import pytest
from support import EXAMPLES, RULE_7, ring

import ruleskit


def test_load_takes_a_path_or_a_name_and_plays_the_moves():
    park = ruleskit.load(EXAMPLES / "game.yaml")
    assert isinstance(park, ruleskit.Park) and park == ruleskit.load(str(EXAMPLES / "game.yaml"))
    assert park.owners()["d3"] == "blue"
    assert isinstance(ruleskit.load(EXAMPLES / "match.yaml"), ruleskit.Ring)


@pytest.mark.parametrize("name", ["ring.yaml", "park.yaml"])
def test_positions_are_values(name):
    position = ruleskit.load(EXAMPLES / name)
    assert len({position, ruleskit.loads(ruleskit.dumps(position)), pickle.loads(pickle.dumps(position))}) == 1
    with pytest.raises(AttributeError):
        position.graph = None


def test_no_box_applies(monkeypatch):
    monkeypatch.setenv("RULESKIT_BOX", str(EXAMPLES / "box.yaml"))
    assert ruleskit.chase(ring("Lr rst pst rst"), "red black rst").card == 2


def test_a_chase():
    found = ruleskit.chase(ring("Lr Mc pst"), "red black red striped tentacled")
    assert isinstance(found, ruleskit.Chase)
    assert (found.outcome, found.card, found.mutations) == ("found", 3, 1)
    assert [(step.card, step.event, str(step.wanted)) for step in found.steps] == [
        (1, "start", "red striped tentacled"),
        (2, "mutate", "purple striped tentacled"),
        (3, "found", "purple striped tentacled"),
    ]


@pytest.mark.parametrize(("black", "white"), [("clockwise", "anticlockwise"), ("anticlockwise", "clockwise")])
def test_a_rings_graph(black, white):
    graph = ring("Lr v rst v", f"black: {black}").graph()
    ways = {
        "clockwise": [(1, 2, None), (2, 1, 4), (3, 4, None), (4, 3, 2)],
        "anticlockwise": [(1, 4, None), (2, 3, 4), (3, 2, None), (4, 1, 2)],
    }
    assert set(graph.edges(keys=True, data="exit")) == {
        (card, onward, arrow, exit_)
        for arrow, way in (("black", black), ("white", white))
        for card, onward, exit_ in ways[way]
    }
    assert graph.is_directed() and graph.nodes[1]["card"] == "lab red"


def test_a_parks_graph():
    graph = ruleskit.loads(RULE_7).graph()
    assert graph.nodes["b2"].items() >= {"tile": "yellow A", "pieces": ["blue 5"], "owner": "blue"}.items()
    assert graph.nodes[2]["queue"] == ["black 5", "red 3"] and len(graph) == 25
    assert graph.edges["b2", "c3"]["kind"] == "neighbour"
    assert graph.edges[2, "b2"].items() >= {"kind": "reach", "distance": 3}.items()


def test_moves_are_lazy_and_can_be_played_as_they_are_or_by_their_notation():
    park = ruleskit.loads(RULE_7)
    move, after = next(park.moves())
    assert isinstance(move, ruleskit.Move)
    assert ruleskit.play(park, move) == ruleskit.play(park, str(move)) == after != park
    assert (park.mover, after.mover, after.over(), after.winners()) == ("black", "green", False, [])


def test_wins():
    park = ruleskit.load(EXAMPLES / "win.yaml")
    [move] = ruleskit.wins(park)
    assert ruleskit.play(park, move).winners() == ["red"]
    with pytest.raises(TimeoutError):
        ruleskit.wins(park, 2, seconds=0)


@pytest.mark.parametrize(
    ("error", "call"),
    [
        ("InvalidInput", lambda: ruleskit.load(Path("gone.yaml"))),
        ("InvalidInput", lambda: ruleskit.loads(b"Lr")),
        ("InvalidInput", lambda: ruleskit.chase(ring("Lr"), "")),
        ("InvalidInput", lambda: ruleskit.chase(ring("Lr"), "red black")),
        ("InvalidInput", lambda: ruleskit.chase(ring("Lr"), "yellow black rst")),
        ("InvalidInput", lambda: ruleskit.play(ruleskit.loads(RULE_7), "")),
        ("InvalidInput", lambda: ruleskit.play(ruleskit.loads(RULE_7), "7-b2")),
        ("InvalidInput", lambda: ruleskit.wins(ruleskit.loads(RULE_7), 3)),
        ("InvalidInput", lambda: ruleskit.wins(ruleskit.loads("game: trampoline"))),
        ("IllegalMove", lambda: ruleskit.play(ruleskit.loads(RULE_7), "2-e1")),
        ("IllegalMove", lambda: ruleskit.loads(RULE_7 + "moves: [2-e1]")),
        ("AmbiguousMove", lambda: ruleskit.play(ruleskit.loads(RULE_7), "2-b2")),
        ("AmbiguousMove", lambda: ruleskit.loads(RULE_7 + "moves: [2-b2]")),
    ],
)
def test_the_errors(error, call):
    with pytest.raises(ValueError) as caught:
        call()
    assert type(caught.value) is getattr(ruleskit, error)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value) != ""
    assert error != "IllegalMove" or caught.value.rule == "reach"


def test_a_fault_has_its_place():
    Path("park.yaml").write_text("game: trampoline\nreferee: 7")
    with pytest.raises(ruleskit.InvalidInput) as caught:
        ruleskit.load("park.yaml")
    [fault] = caught.value.errors
    assert (fault.file, fault.line, fault.column, type(fault.message)) == ("park.yaml", 2, 10, str)


def test_a_games_members_and_a_views():
    game = ruleskit.Game(ruleskit.loads(RULE_7 + "stacks: {red: [3, 2]}"))
    game.push("2-b2 blue-a1")
    view = game.view()
    assert (view.seat, view.colour, view.turn, view.savings, view.moves) == (1, "green", 1, (0, 0), game.moves)
    assert [list(map(str, pieces)) for pieces in (view.queues[1], view.unseen)] == [["red 3"], ["red 2", "red 3"]]
    assert (str(game.pop()), game.moves, game.view(0).colour) == ("2.1-b2 blue-a1", (), "black")


def test_what_a_bot_may_ask_of_its_view():
    view = ruleskit.Game(ruleskit.loads(RULE_7)).view()
    assert isinstance(view, ruleskit.View) and isinstance(view.sample(Random(1)), ruleskit.Park)
    assert (view.tiles()["b2"], view.pieces()["b2"], view.owners()["b2"]) == ("yellow A", ["blue 5"], "blue")
    assert "2.1-b4" in map(str, view.legal_moves()) and view.graph().nodes[2]["queue"] == ["black 5", "red 3"]
