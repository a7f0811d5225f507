import networkx as nx
import oracle
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import ring

import ruleskit
from ruleskit.engine.panic_lab.cards import DECK, DECKS, Lab
from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.ring import Ring


def events(cards, dice, more=""):
    return [f"{step.event} {step.card}" for step in ruleskit.chase(ring(cards, more), dice).steps]


def test_the_first_match_is_the_answer_and_labs_do_nothing():
    assert events("Lr pst Ly rst rst", "red black rst") == ["start 1", "pass 2", "pass 3", "found 4"]


@pytest.mark.parametrize(
    ("arrow", "black", "card"),
    [
        ("black", "clockwise", 2),
        ("white", "clockwise", 4),
        ("black", "anticlockwise", 4),
        ("white", "anticlockwise", 2),
    ],
)
def test_the_arrows_point_opposite_ways(arrow, black, card):
    assert ruleskit.chase(ring("Lr rst pst rst", f"black: {black}"), f"red {arrow} rst").card == card


def test_a_vent_skips_rooms_and_amoebas_up_to_the_next():
    assert events("Lr v Mc rst v rst v", "red black rst") == ["start 1", "vent-in 2", "vent-out 5", "found 6"]


def test_a_vent_right_after_an_exit_is_a_new_entrance():
    told = ["start 1", "vent-in 2", "vent-out 4", "vent-in 5", "vent-out 2", "found 3"]
    assert events("Lr v rst v v rst", "red black rst") == told


def test_a_lone_vent_is_its_own_exit():
    assert events("Lr v rst", "red white pst")[:4] == ["start 1", "pass 3", "vent-in 2", "vent-out 2"]


@pytest.mark.parametrize(("room", "card"), [("Mc", 4), ("Mp", 5), ("Ms", 6)])
def test_a_room_flips_its_own_trait(room, card):
    found = ruleskit.chase(ring(f"Lr {room} rst pst rdt rsc"), "red black rst")
    assert (found.card, found.mutations) == (card, 1)


def test_the_fourth_flip_vanishes_even_in_the_same_room():
    found = ruleskit.chase(ring("Lr Mc pdc"), "red black rst")
    assert (found.outcome, found.card, found.mutations, found.steps[-1].wanted) == ("vanished", 2, 4, None)


def test_three_flips_do_not():
    found = ruleskit.chase(ring("Lr Mc Mp Ms pdc"), "red black rst")
    assert (found.outcome, found.card, found.mutations) == ("found", 5, 3)


def test_a_chase_without_end_is_lost_and_stops_before_it_repeats():
    found = ruleskit.chase(ring("Lr v rst v pst"), "red black rst")
    assert (found.outcome, found.card, [step.card for step in found.steps]) == ("lost", None, [1, 2, 4, 5])


def test_the_graph_leads_past_the_next_vent():
    graph = ring("Lr v rst v pst").graph()
    assert isinstance(graph, nx.DiGraph)
    assert graph.nodes[3]["card"] == "amoeba red striped tentacled"
    assert {(onward, arrow, exit_) for _, onward, arrow, exit_ in graph.out_edges(2, keys=True, data="exit")} == {
        (5, "black", 4),
        (3, "white", 4),
    }


@given(st.sampled_from(sorted(DECKS)).flatmap(lambda size: st.permutations(DECKS[size])))
def test_no_chase_is_lost_with_the_books_cards(cards):
    box = Ring(tuple(cards))
    assert len(box.rolls()) == 48
    assert all(chase(box, roll).card for roll in box.rolls())


@given(
    st.lists(st.sampled_from([card for card in DECK if not isinstance(card, Lab)]), max_size=14),
    st.sampled_from(["clockwise", "anticlockwise"]),
)
def test_any_ring_agrees_with_the_oracle(cards, black):
    odd = Ring((Lab("red"), *cards), (black,) * 3)
    document = yaml.safe_load(ruleskit.dumps(odd))
    for roll in odd.rolls():
        found = chase(odd, roll)
        # A lone vent is its own exit, so it skips nothing that matters.
        ignored = ["vent"] * (len(odd.vents) == 1)
        assert (found.card, found.mutations) == oracle.chase(document, str(roll), ignored)


def test_each_lab_may_lie_its_own_way():
    mixed = ring("Lr rst Ly rst", "black: {red: clockwise, yellow: anticlockwise}")
    cards = [
        ruleskit.chase(mixed, f"{lab} {arrow} rst").card for lab in ("red", "yellow") for arrow in ("black", "white")
    ]
    assert cards == [2, 4, 2, 4]
    assert ruleskit.loads(ruleskit.dumps(mixed)) == mixed
    assert (mixed.graph().has_edge(1, 2, "clockwise"), mixed.graph().has_edge(1, 4, "anticlockwise")) == (True, True)


@pytest.mark.parametrize("black", ["anticlockwise", "{red: anticlockwise, yellow: anticlockwise}"])
def test_the_graph_is_keyed_by_arrows_if_the_labs_in_the_ring_lie_one_way(black):
    assert set(ring("Lr rst Ly rst", f"black: {black}").graph().edges(1, keys=True)) == {
        (1, 4, "black"),
        (1, 2, "white"),
    }


@pytest.mark.parametrize("black", ["clockwise", "anticlockwise"])
def test_a_direction_on_the_dice_needs_no_black(black):
    cards = ring("Lr rst pst rst", f"black: {black}")
    assert [
        ruleskit.chase(cards, f"red {way} rst").card for way in ("clockwise", "counter-clockwise", "پادساعتگرد")
    ] == [2, 4, 4]
