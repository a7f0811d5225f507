import csv
import json
from pathlib import Path
from random import Random
from statistics import median
from xml.etree import ElementTree

import oracle
import pytest
from support import EXAMPLES, park, run

import ruleskit
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.contests import study
from ruleskit.referee.contests.study import MEASURES, Played, studies
from ruleskit.referee.contests.study_report import report
from ruleskit.referee.contests.variants import Plan, Variant
from ruleskit.referee.intervals import of_positions, shift, wilson


@pytest.mark.parametrize(("hits", "trials", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_intervals_are_wilsons(hits, trials, low, high):
    """The values are from Newcombe's table of 1998."""
    assert wilson(hits / trials, trials)[1:] == pytest.approx((low, high), abs=1e-4)


def test_positions_of_one_game_do_not_count_as_independent():
    rng, covered = Random(1), 0
    for _ in range(300):
        share = of_positions([(round(70 * rng.betavariate(1, 4)), 70) for _ in range(20)])
        covered += share.low <= 0.2 <= share.high
    assert covered > 270 and share.high - share.low < 0.25
    assert of_positions([(0, 70), (0, 80)]).high > 0.5


def told(*each):
    counts = dict.fromkeys(MEASURES, (0, 1))
    plan = Plan([Variant(Box(), 2), Variant(Box(rules=Rules(groups="apart")), 2)][: len(each)], 2, len(each[0]), 1)
    found = studies(
        plan,
        [Played(*game, "triple", 9, counts) for games in each for game in (*games, *games[: len(games) % 2], *games)],
    )
    return " ".join(str(getattr(block, "says", "")) for part in report(plan, found).sections for block in part)


def test_it_says_in_words_what_the_games_can_and_cannot_tell():
    even, lopsided = [(n % 2, 7 + n % 3) for n in range(400)], [(n % 4 > 0, 9 + n % 2) for n in range(400)]
    assert "too few to tell whether a seat" in told(lopsided[:8])
    assert "No seat is clearly favoured" in told(even) and "favours seat 2" in told(lopsided)
    assert "makes games longer. This change alters the seats' chances" in told(even, lopsided)
    assert "alters the length of games by under 15%" in told(even, even)
    assert "too few to show an effect on the length of games: about 300 would do" in told(even[:9], even[:9])
    assert "under 15%" in told(even, [(winner, moves + (n % 9 == 0)) for n, (winner, moves) in enumerate(even)])


@pytest.mark.parametrize("true_shift", [0, 1, 3])
def test_the_games_that_would_do_mostly_do(true_shift):
    rng, settled, wrong = Random(true_shift), 0, 0
    for _ in range(200):
        needed = shift([rng.gauss(true_shift, 5) for _ in range(20)], 1, 2).needed
        found = shift([rng.gauss(true_shift, 5) for _ in range(needed)], 1, 2)
        settled, wrong = settled + (not found.needed), wrong + (found.way not in (0, bool(true_shift)))
    assert settled > 100 and wrong < 10


def test_panic_labs_matches_follow_the_tokens_and_the_players():
    command = "study panic-lab --games 30 --seed 1 --players 3 --against tokens_to_win=1 --against players=8"
    usual, short, crowd = run(command, "--json").json["studies"]
    assert short["rounds"]["median"] == 1 and 5 <= usual["rounds"]["median"] < crowd["rounds"]["median"]
    assert (usual["players"], crowd["name"]) == (3, "players=8") and usual["skill"]["low"] > 1 / 3
    assert "makes matches shorter. The chases are the same." in run(command).said


def test_ten_shuffles_are_too_few_and_not_no_change():
    assert (
        "too few to show an effect on the length of chases"
        in run("study panic-lab --games 10 --against vanish_at=1").said
    )


def test_a_match_that_cannot_end_is_stopped_and_said_to_be():
    said = run(
        "study panic-lab --games 2 --seed 1 --level 1 --players 10 --ruling penalty=5 --ruling tokens_to_win=15"
    ).said
    assert "Matches that did not end, and count as 1,000 rounds" in said


def test_a_range_is_a_study_for_each_value_and_the_csv_has_each_game():
    command = "study trampoline --games 3 --level 1 --seed 1 --against energy=۵..7 --against players=3"
    found = run(command, "--json", "--out", "games.csv").json["studies"]
    assert [each["name"] for each in found] == ["The usual rules", "energy=5", "energy=6", "energy=7", "players=3"]
    assert [len(each["seats"]) for each in found] == [2, 2, 2, 2, 3] and found[0]["moves"] == found[2]["moves"]
    rows = list(csv.DictReader(Path("games.csv").read_text().splitlines()))
    for each in found:
        own = [row for row in rows if row["study"] == each["name"]]
        assert len(own) == 3 and median(int(row["moves"]) for row in own) == each["moves"]["median"]
        assert [row["winner"] for row in own].count("1") == each["seats"][0]["wins"]
    said = run(command).said
    assert said.count("median") == said.count("tiles and weights are ours") == 1


def test_it_says_before_it_plays_that_no_four_tiles_match():
    Path("box.yaml").write_text("stacks: {red: [2], blue: [3]}")
    done = run("study trampoline --games 1 --box box.yaml --against to_win=4")
    assert "to_win=4: No 4 tiles match" in done.err and "The tiles are ours" in done.said


@pytest.mark.slow
def test_its_sums_add_up_and_each_reading_gets_the_same_deals_on_any_number_of_cores():
    command = "study trampoline --players 3 --games 9 --seed 1 --against throws=heaviest --against reach=across --json"
    result = run(command, "--workers", 1).json
    usual, same, across = result["studies"]
    assert usual == same != across and across["name"] == "reach=across" and across["rulings"]["reach"]["e2"] == 5
    assert sum(seat["wins"] for seat in usual["seats"]) + usual["endings"]["shared"] == 9
    assert sum(usual["endings"].values()) == 9 and 3 <= usual["moves"]["median"] <= usual["moves"]["p90"]
    assert run(command, "--workers", 2).json == result


def test_the_chart_has_each_seats_share():
    result = run("study trampoline --games 7 --seed 1 --json --out chart.svg").json
    texts = [each.text for each in ElementTree.fromstring(Path("chart.svg").read_bytes()).iter() if each.text]
    assert all(f"{seat['wins'] / 7:.1%}" in texts for seat in result["studies"][0]["seats"])


@pytest.mark.parametrize(
    "options",
    [
        "--against reach=far",
        "--against nonsense",
        f"--against {EXAMPLES}/ring.yaml",
        "--level 4",
        "--players 5",
        "--against players=5",
        "--against energy=8..4",
        "--against energy=0..2",
        "--against energy=1..9999",
    ],
)
def test_a_bad_option_is_named(options):
    done = run(f"study trampoline {options}")
    assert done.code == 2 and options.split()[0] in done.err


@pytest.mark.slow
def test_two_games_of_rulings_do_not_pass_for_a_measure():
    [transfer] = (each for each in run("rulings --games 2 --json").json["rulings"] if each["ruling"] == "transfer")
    ours, other = transfer["readings"]
    assert ours["random"] is None and other["random"]["low"] <= 0.211 <= other["random"]["high"]
    assert other["bots"]["low"] <= other["bots"]["share"] <= other["bots"]["high"]


def test_each_study_is_named_for_what_differs_and_a_box_file_plays_as_it_does_alone():
    Path("box.yaml").write_text("stacks: {red: [2, 3, 4], blue: [2, 3, 4], green: [5]}\nhouse_rules: {energy: 8}")
    command = "study trampoline --games 4 --seed 1 --json"
    varied = run(
        command,
        "--against",
        "energy=5, to_win=2",
        "--against",
        "box.yaml",
        "--against",
        "reach={a2: 1, b2: 2},energy=7",
    )
    names = [each["name"] for each in varied.json["studies"]]
    assert names == ["The usual rules", "energy=5, to_win=2", "energy=8, other pieces", "other distances, energy=7"]
    assert run(command, "--box", "box.yaml").json["studies"] == varied.json["studies"][2:3]


def test_a_games_measures():
    game = ruleskit.Game(ruleskit.load(EXAMPLES / "park.yaml"))
    game.push("2.1-b2 blue-c3 / green-d2 yellow-d3")
    game.push(next(move for move in game.view().legal_moves() if not move.throw))
    assert (study.throws(game), study.centre(game), study.early_leader_loses(game)) == ((1, 2), (1, 2), (0, 0))
    start = "players: [red, blue]\nqueues: {1: [red 2, green 2, black 2], 4: [blue 2, blue 2, yellow 2]}"
    game = ruleskit.Game(park("pieces: {b4: [blue 2]}\n" + start))
    for move in ("1.1-a2", "1.1-a1", "1.1-a3", "4.3-e3", "4.1-e2", "4.1-e1"):
        game.push(move)
    assert game.position.winners() == ["blue"] and study.early_leader_loses(game) == (0, 0)  # level after two rounds
    ahead = ruleskit.Game(game.start.with_pile(8, game.start.piles[6]))
    ahead.replay(game.moves[:3])
    for move in ("4.3-d3", "4.1-e2", "4.1-e1"):
        ahead.push(move)
    assert study.early_leader_loses(ahead) == (0, 1)


def test_skill_counts_in_the_usual_game():
    done = run("study trampoline --games 40 --seed 1")
    assert "Skill counts: a bot of level 2" in done.out and "jumps to choose from" in done.out


@pytest.mark.slow
def test_panic_lab_agrees_with_the_oracle_on_other_shuffles():
    usual, quick = run("study panic-lab --games 150 --seed 1 --against vanish_at=1 --json --out chart.svg").json[
        "studies"
    ]
    rings = [run(f"new panic-lab --seed {seed} --json").json for seed in range(60)]
    rolls = [(ring, dice) for ring in rings for dice in map(str, ruleskit.loads(json.dumps(ring)).rolls())]
    ends = [oracle.chase(*each) for each in rolls]
    assert usual["outcomes"]["vanished"] == pytest.approx(sum(flips == 4 for _, flips in ends) / len(ends), abs=0.03)
    for name in ("vent", "room"):
        decided = sum(oracle.chase(*each, [name])[0] != card for each, (card, _) in zip(rolls, ends, strict=True))
        assert usual["decided_by"][f"{name}s"]["share"] == pytest.approx(decided / len(ends), abs=0.05)
    assert sum(usual["outcomes"].values()) == pytest.approx(1) and usual["outcomes"]["lost"] == 0
    assert quick["name"] == "vanish_at=1" and quick["steps"]["p90"] < usual["steps"]["p90"]
    assert "Vents decide the answer" in Path("chart.svg").read_text()
