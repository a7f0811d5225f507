"""What a bot's author is promised."""

from collections import Counter
from pathlib import Path
from random import Random
from types import MappingProxyType
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import EXAMPLES, park

import ruleskit


def played(seed, seats, moves):
    game, rng = ruleskit.Game(ruleskit.new("trampoline", seats, seed)), Random(seed)
    while len(game.moves) < moves and not game.position.over():
        game.push(rng.choice(game.view().legal_moves()))
    return game


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.integers(2, 4), st.integers(0, 40))
def test_a_sample_looks_the_same_from_that_seat_and_has_the_same_moves(seed, seats, moves):
    game = played(seed, seats, moves)
    view = game.view(seed % seats)
    world = view.sample(Random(seed))
    assert ruleskit.Game(world).view(view.seat) == view._replace(past=())
    assert view.legal_moves() == [move for move, _ in game.position.moves()]
    assert ruleskit.loads(ruleskit.dumps(world)) == world
    assert (view.owners(), view.pieces(), view.tiles()) == (world.owners(), world.pieces(), world.tiles())


def test_secrets_are_drawn_evenly_but_for_a_colour_that_once_had_a_triple():
    text = "pieces: {a3: [green 2], b4: [green 2], d2: [green 2]}\nqueues: {4: [black 4]}\nplayers: [red, blue]\n"
    game = ruleskit.Game(park(text + "starter: blue\nstacks: {blue: [2, 3], yellow: [4]}"))
    game.push("4.1-d2 green-e1")
    worlds = [game.view(0).sample(Random(seed)) for seed in range(300)]
    rivals = Counter(world.players[1] for world in worlds)
    assert set(rivals) == {"blue", "yellow", "black"} and min(rivals.values()) > 70
    assert {dict(world.round.stacks)["blue"] for world in worlds} == {(2, 3), (3, 2)}


def test_new_takes_a_box_rulings_and_house_rules():
    made = ruleskit.new(
        "trampoline",
        seed=1,
        box={"house_rules": {"energy": 9, "to_win": 2}},
        rulings={"throws": "choice"},
        house_rules={"energy": 5},
    )
    assert all(each in ruleskit.dumps(made) for each in ("energy: 5", "to_win: 2", "throws: choice"))
    assert ruleskit.dumps(ruleskit.new("panic-lab", seed=1, box=EXAMPLES / "box.yaml")) != ruleskit.dumps(
        ruleskit.new("panic-lab", seed=1)
    )
    for wrong in (
        {"house_rules": {"energy": 99}},
        {"rulings": {"vanish_at": 2}},
        {"box": "gone.yaml"},
        {"box": 3},
        {"rulings": "x"},
    ):
        with pytest.raises(ruleskit.InvalidInput):
            ruleskit.new("trampoline", **wrong)


def test_new_reads_pythons_own_containers_and_its_errors_name_no_line():
    lists = {"stacks": {"red": [2, 3], "blue": [4, 5]}}
    others = MappingProxyType({"stacks": MappingProxyType({"red": (2, 3), "blue": range(4, 6)})})
    assert ruleskit.new("trampoline", seed=1, box=others) == ruleskit.new("trampoline", seed=1, box=lists)
    for wrong, told in (
        ({"house_rules": {"energy": -3}}, "^energy must be from 1 to 20, not -3$"),
        ({"house_rules": {"energy": {5}}}, r"^[^:].*\{5}"),
        ({"players": "2"}, "^a whole number is needed, not a value of type str$"),
    ):
        with pytest.raises(ruleskit.InvalidInput, match=told) as refused:
            ruleskit.new("trampoline", **wrong)
        assert [(fault.file, fault.line, fault.column) for fault in refused.value.errors] == [(None, None, None)]


@pytest.mark.slow
def test_each_thing_draws_itself_and_has_a_short_repr():
    game, ring = played(1, 2, 3), ruleskit.new("panic-lab", seed=1)
    for thing in (ring, ruleskit.chase(ring, "red black rst"), game, game.position, game.view()):
        assert ElementTree.fromstring(thing._repr_svg_().encode()).tag.endswith("svg") and len(repr(thing)) < 100
    for name, start in (("a.png", b"\x89PNG"), ("a.SVG", b"<?xml")):
        ruleskit.picture(game, lang="fa").save(name)
        assert Path(name).read_bytes().startswith(start)


@pytest.mark.slow
def test_a_views_picture_is_the_same_whatever_the_secrets():
    view = played(1, 3, 4).view()
    assert len({ruleskit.Game(view.sample(Random(seed))).view()._repr_svg_() for seed in range(5)}) == 1
