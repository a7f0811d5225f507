"""A fact that was left out decides nothing, and all else is still answered."""

import json
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import PUBLISHERS_RING, RULE_7, run

import ruleskit
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.setup import random_game

RING = f"game: panic-lab\nring: {PUBLISHERS_RING}\n"
FIGURE_4 = "--dice blue white purple spotted crawler"
PARK = "game: trampoline\n"
# On the sample tiles, these three are all A.
THREE_TILES = PARK + "pieces: {a1: [black 3], b2: [black 2], d2: [black 4]}\nqueues: {1: [red 4]}\n"
TWO_PLAYERS = "players: [{colour: black, savings: 0}, {colour: red, savings: 0}]\n"


def solved(question, document):
    text = document if isinstance(document, str) else json.dumps(document)
    done = run(f"solve - --json {question}", stdin=text)
    assert done.code == run(f"solve - {question}", stdin=text).code
    return done.code, done.json


def first_line(command, text=""):
    return " ".join(run(command, stdin=text).out.partition("\n\n")[0].split())


@pytest.mark.parametrize(("dice", "card"), [("blue white pdc", 6), ("red black rst", 7), ("yellow white pst", 4)])
def test_with_no_ring_the_books_figures_come_out(dice, card):
    assert run(f"solve panic-lab --json --dice {dice}").json["card"] == card


def test_a_lab_that_may_lie_either_way_gives_both_cards():
    code, result = solved(FIGURE_4, RING)
    assert (code, result["card"], result["missing"]) == (4, None, ["black"])
    assert {case["black"]: case["card"] for case in result["cases"]} == {"anticlockwise": 6, "clockwise": 13}
    assert first_line(f"solve - {FIGURE_4}", RING) == (
        "Card 6 if the blue lab's black arrows point anticlockwise, and 13 if clockwise."
    )


@pytest.mark.parametrize(("card", "code", "right"), [(6, 4, None), (13, 4, None), (2, 1, False)])
def test_a_touch_is_wrong_only_if_it_is_wrong_both_ways(card, code, right):
    got, result = solved(f"{FIGURE_4} --touched {card}", RING)
    assert (got, result["touched"]["right"]) == (code, right)


@pytest.mark.parametrize(
    ("question", "more"),
    [
        (FIGURE_4, "black: {blue: anticlockwise}"),
        (f"{FIGURE_4} --ruling black=blue:anticlockwise", ""),
        (f"{FIGURE_4} --box box.yaml", ""),
        ("--dice blue clockwise pdc", ""),
    ],
)
def test_only_the_lab_rolled_needs_its_way(question, more):
    Path("box.yaml").write_text("black: {blue: anticlockwise}")
    code, result = solved(question, RING + more)
    assert (code, result["card"], result["missing"]) == (0, 6, [])


def test_a_match_has_no_tokens_until_its_labs_are_known():
    done = run(
        "replay - --json", stdin=RING + "players: [A, B]\nrounds: [{dice: blue white pdc, touches: [A 6, B 13]}]"
    )
    assert (done.code, done.json["tokens"], done.json["missing"]) == (4, None, ["black"])


def test_a_jump_that_needs_savings_is_worked_out_as_if_paid():
    done = run("solve trampoline --weight 4 --distance 3 --json")
    result = done.json
    assert (done.code, result["legal"], result["force"], result["savings_needed"]) == (4, None, 4, 1)
    assert first_line("solve trampoline --weight 4 --distance 3").startswith("Legal if the mover has 1 saved.")
    assert [run(f"solve trampoline --weight 4 --distance 3 --savings {n}").code for n in (0, 1)] == [1, 0]


def test_a_jump_that_breaks_another_rule_needs_no_savings():
    done = run("solve trampoline --weight blue 4 --distance 3 --onto blue 2 --json")
    assert (done.code, done.json["rule"], done.json["missing"]) == (1, "own-colour", [])


def test_a_pass_is_open_while_savings_could_forbid_it():
    code, result = solved("--jump pass", PARK + "queues: {1: [red 9]}")
    assert (code, result["legal"], result["missing"]) == (4, None, ["savings"])


def test_blank_tiles_end_no_game_and_name_no_winner():
    code, result = solved("--jump 1-a2", THREE_TILES + TWO_PLAYERS)
    assert (code, result["legal"], result["outcomes"][0]["winners"]) == (0, True, None)
    code, result = solved("", THREE_TILES + TWO_PLAYERS)
    assert (code, result["winners"], result["over"], result["missing"]) == (4, None, None, ["tiles"])
    assert result["scores"] == {"black": None, "red": 0} and "18 to 21" in run("solve -", stdin=THREE_TILES).said
    assert solved("", THREE_TILES + TWO_PLAYERS + "tiles: sample")[1]["winners"] == ["black"]


def test_a_winner_whom_no_tiles_could_unseat_is_named():
    code, result = solved("", PARK + "pieces: {a1: [red 2], a2: [red 2], a3: [black 2]}\nqueues: {}\n" + TWO_PLAYERS)
    assert (code, result["winners"], result["scores"]["red"]) == (0, ["red"], None)


def test_blank_tiles_that_could_level_the_scores_leave_open_what_decides():
    result = solved("", PARK + "pieces: {a1: [red 2], a2: [red 2], e1: [black 2], e2: [black 2]}\n" + TWO_PLAYERS)[1]
    assert (result["leaders"], result["decided_by"]) == (None, None)


def test_a_part_of_a_table_is_no_finished_game_and_is_not_saved_as_one():
    part = PARK + "pieces: {c3: [red 2]}\nqueues: {1: [black 2]}\n" + TWO_PLAYERS
    assert solved("--jump 1-a2", part)[1]["outcomes"][0]["winners"] == []
    assert run("solve - --jump 1-a2 --out next.yaml", stdin=part).code == 0
    assert not {"tiles", "stacks", "queues", "rulings"} & yaml.safe_load(Path("next.yaml").read_text()).keys()
    assert run("solve next.yaml --json").json["over"] is False
    assert solved("--jump 1-a2", part + "stacks: {}")[1]["outcomes"][0]["winners"] == ["red"]


def test_a_tile_that_is_only_named_is_at_no_known_distance():
    text = PARK + "pieces: {yellow A: [blue 5], yellow B: [blue 2]}\nqueues: {2: [black 5]}"
    code, result = solved("--jump black 5 to yellow A", text)
    assert (code, result["legal"], result["energy"], result["missing"]) == (4, None, None, ["tiles"])
    result = solved("--ruling reach=near-side", text + "\nrulings: {reach: near-side}")[1]
    assert (result["scores"]["blue"], result["jumps"]) == (14, None)
    assert result["unplaced"].keys() == result["owners"].keys()


@pytest.mark.parametrize(
    ("command", "missing"),
    [("solve - --win-in 1", ["savings", "tiles"]), ("solve - --win-in 2", ["savings", "stacks", "tiles"])],
)
def test_a_search_asks_for_what_it_needs(command, missing):
    done = run(f"{command} --json", stdin=THREE_TILES + "players: [black, red]")
    assert (done.code, done.json["wins"], done.json["missing"]) == (4, None, missing)


def test_the_library_raises_where_the_json_has_null_and_saves_nothing_more():
    park = ruleskit.loads(THREE_TILES + "players: [black, red]")
    for ask, missing in (
        (park.winners, ["tiles"]),
        (lambda: ruleskit.play(park, "1-d1"), ["savings"]),
        (lambda: ruleskit.chase(ruleskit.loads(RING), "blue white pdc"), ["black"]),
    ):
        with pytest.raises(ruleskit.Undecided) as raised:
            ask()
        assert isinstance(raised.value, ValueError) and raised.value.missing == missing
    after = ruleskit.play(park, "1-a2")
    assert all(ruleskit.loads(ruleskit.dumps(each)) == each for each in (park, after, ruleskit.loads(RING)))
    assert not any(
        word in ruleskit.dumps(park) + ruleskit.dumps(ruleskit.loads(RING)) for word in ("tiles", "sav", "wise")
    )


@pytest.mark.parametrize(
    ("command", "text", "key"),
    [
        (
            "replay -",
            RING + "players: [A, B]\nrounds: [{dice: blue white pdc, touches: [A 6]}]\nblack: {red: cw}",
            "black",
        ),
        ("solve -", THREE_TILES + "tiles: sample", "players"),
        ("solve - --win-in 1", RULE_7.replace("black, savings: 2", "black"), "players"),
        ("solve - --win-in 2", RULE_7, "stacks"),
        ("solve - --jump 2-b3", PARK + "pieces: {yellow A: [blue 5]}\nqueues: {2: [black 2]}", "tiles"),
    ],
)
def test_the_line_that_an_answer_offers_settles_it(command, text, key):
    done = run(command, stdin=text)
    offered = yaml.safe_load(done.said.rpartition("as in:")[2])
    assert done.code == 4 and list(offered) == [key]
    assert run(command, stdin=json.dumps(yaml.safe_load(text) | offered)).code in (0, 1)


def test_a_picture_has_only_the_tiles_that_were_given():
    assert run("show - --out park.svg", stdin=THREE_TILES + "tiles: {b2: pink Z}").code == 0
    drawn = Path("park.svg").read_text()
    assert "pink" in drawn and "purple" not in drawn


def test_a_saved_files_own_rules_are_named_where_the_box_has_others():
    Path("box.yaml").write_text("game: trampoline\nhouse_rules: {energy: 7}")
    said = run("solve - --jump 2-b4 --box box.yaml", stdin=RULE_7 + "format: 1").said
    assert "box" in said and "box" not in run("solve - --jump 2-b4 --box box.yaml", stdin=RULE_7).said


@pytest.mark.parametrize(
    ("text", "holds_if"),
    [
        (RING + "checks: [{dice: blue white pdc, expect: {card: 6}}]", {"black": "anticlockwise"}),
        (RING + "checks: [{dice: blue white pdc, expect: {card: 13}}]", {"black": "clockwise"}),
        (PARK + "checks: [{weight: 4, distance: 3, expect: {legal: true}}]", {"savings": 1}),
        (PARK + "checks: [{weight: 4, distance: 3, expect: {legal: false}}]", {"savings": 0}),
        (PARK + "checks: [{weight: 4, distance: 3, expect: {force: 4}}]", {}),
        (THREE_TILES + TWO_PLAYERS + "checks: [expect: {winners: [black]}]", {"tiles": "sample"}),
    ],
)
def test_a_check_passes_if_it_can_be_true_and_says_how(text, holds_if):
    [check] = run("verify - --json", stdin=text).json["checks"]
    assert (check["passed"], check["holds_if"]) == (True, holds_if)


def test_one_way_of_black_serves_a_whole_document_and_null_matches_nothing_open():
    claims = [("blue white pdc", 6), ("red black rst", 7), ("yellow white pst", 5), ("blue white pdc", None)]
    checks = json.dumps([{"dice": dice, "expect": {"card": card}} for dice, card in claims])
    result = run("verify - --json", stdin=f"{RING}checks: {checks}").json
    assert [check["passed"] for check in result["checks"]] == [True, True, False, False]


def test_our_own_examples_say_what_they_rest_on():
    assert not any(check["holds_if"] for check in run("verify --json").json["checks"])


def differing(part, whole, at=""):
    """The places where the first says something, and the second says otherwise."""
    if isinstance(part, dict) and isinstance(whole, dict):
        return [
            place for key in part.keys() & whole.keys() for place in differing(part[key], whole[key], f"{at}/{key}")
        ]
    if isinstance(part, list) and isinstance(whole, list) and len(part) == len(whole):
        return [place for pair in zip(part, whole, strict=True) for place in differing(*pair, at)]
    return [] if part is None or part == whole else [at]


def said(question, document):
    """Without the keys that tell of the asking, and not of the table."""
    result = run(f"solve - --json {question}", stdin=json.dumps(document)).json
    return {key: value for key, value in result.items() if key not in ("missing", "depends_on", "reason")}


@given(st.integers(0, 10**6), st.sets(st.sampled_from(["tiles", "savings", "players", "stacks"]), min_size=1))
@pytest.mark.slow
def test_no_fact_of_a_park_that_is_dropped_changes_what_is_still_answered(seed, dropped):
    rng = Random(seed)
    game = [park for _, park in random_game(rng, ruleskit.new("trampoline", rng.randint(2, 4), seed))]
    park = rng.choice([game[-1], game[-2], rng.choice(game)])
    if rng.random() < 0.3:  # few random games last until the points are counted
        park = rng.choice(game[:8])
        park = park._replace(round=park.round._replace(stacks=(), queues=((),) * 6))
    whole = yaml.safe_load(ruleskit.dumps(park))
    part, presumed = dict(whole), set()
    if "tiles" in dropped:
        part["tiles"] = {cell: park.tiles()[cell] for cell in rng.sample(CELLS, rng.choice([0, 6, 12, 17]))}
    if "savings" in dropped:
        part["players"] = [rng.choice([each, {"colour": each["colour"]}]) for each in whole["players"]]
        presumed |= {"/savings", "/jumps", "/jumps/savings"}  # counted from 0
    if "players" in dropped:
        part = {key: value for key, value in part.items() if key not in ("players", "starter", "turn")}
        presumed |= {"/savings", "/jumps", "/jumps/savings", "/leaders", "/decided_by"}  # among all the colours
    if "stacks" in dropped and park.round.stacked():  # more are taken to come
        part = {key: value for key, value in part.items() if key != "stacks" and (key != "queues" or value)}
    if park.over():  # a game is taken to go on, unless the facts given have ended it
        presumed.add("/jumps")
    assert set(differing(said("", part), said("", whole))) <= presumed
    waiting = [] if park.over() else list(park.round.waiting())
    for point, place, _ in rng.sample(waiting, min(2, len(waiting))):
        jump = f"--jump {point}.{place}-{CELLS[rng.choice(list(park.board.distances[point]))]}"
        assert set(differing(said(jump, part), said(jump, whole))) <= presumed, jump


@given(st.integers(0, 10**6))
@pytest.mark.slow
def test_no_lab_whose_way_is_dropped_changes_what_is_still_answered(seed):
    rng, labs = Random(seed), ["red", "yellow", "blue"]
    cards = rng.sample(PUBLISHERS_RING.split(), 25)
    cards = [card for card in cards if card[0] == "L" or rng.random() < 0.6]  # on a short ring both ways often agree
    ways = {lab: rng.choice(["clockwise", "anticlockwise"]) for lab in labs}
    rolls = [f"{rng.choice(labs)} {rng.choice(['black', 'white'])} {rng.choice(['rst', 'pdc'])}" for _ in range(3)]
    rounds = [{"dice": dice, "touches": [f"A {rng.randint(1, len(cards))}"]} for dice in rolls]
    whole = {"game": "panic-lab", "ring": cards, "black": ways, "players": ["A", "B"], "rounds": rounds}
    part = whole | {"black": {lab: ways[lab] for lab in rng.sample(labs, rng.randint(0, 2))}}
    for question in ("", f"--dice {rolls[0]} --touched {rng.randint(1, len(cards))}"):
        assert set(differing(said(question, part), said(question, whole))) <= {"/touched/reason"}
