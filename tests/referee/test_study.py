from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from support import run

from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.intervals import of_positions, wilson
from ruleskit.referee.study import Plan, Played, studies
from ruleskit.referee.study_report import report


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
    plan = Plan(dict([("", Box()), ("other", Box(rules=Rules(groups="apart")))][: len(each)]), 2, 2, len(each[0]), 1)
    found = studies(plan, [Played(winner, moves, "triple") for games in each for winner, moves in games])
    return " ".join(str(getattr(block, "says", "")) for part in report(plan, found, ()).sections for block in part)


def test_it_says_in_words_what_the_games_can_and_cannot_tell():
    even, lopsided = [(n % 2, 7 + n % 3) for n in range(400)], [(n % 4 > 0, 9 + n % 2) for n in range(400)]
    assert "too few to tell whether a seat" in told(lopsided[:8])
    assert "No seat is clearly favoured" in told(even) and "favours seat 2" in told(lopsided)
    assert "makes games longer. This change alters the seats' chances" in told(even, lopsided)
    assert "no clear difference" in told(even, even) and "too few to tell whether this change" in told(
        even[:9], even[:9]
    )


def test_its_sums_add_up_and_each_reading_gets_the_same_deals_on_any_number_of_cores():
    command = "study trampoline --players 3 --games 9 --seed 1 --against throws=heaviest --against reach=across --json"
    result = run(command, "--workers", 1).json
    usual, same, across = result["studies"]
    assert usual == same != across and across["rulings"]["reach"]["e2"] == 5
    assert sum(seat["wins"] for seat in usual["seats"]) + usual["endings"]["shared"] == 9
    assert sum(usual["endings"].values()) == 9 and 3 <= usual["moves"]["median"] <= usual["moves"]["p90"]
    assert run(command, "--workers", 2).json == result


def test_the_chart_has_each_seats_share():
    result = run("study trampoline --games 7 --seed 1 --json --out chart.svg").json
    texts = [each.text for each in ElementTree.fromstring(Path("chart.svg").read_bytes()).iter() if each.text]
    assert all(f"{seat['wins'] / 7:.1%}" in texts for seat in result["studies"][0]["seats"])


@pytest.mark.parametrize("options", ["--against reach=far", "--against nonsense", "--level 4", "--players 5"])
def test_a_bad_option_is_named(options):
    done = run(f"study trampoline {options}")
    assert done.code == 2 and options.split()[0] in done.err


def test_two_games_of_rulings_do_not_pass_for_a_measure():
    [transfer] = (each for each in run("rulings --games 2 --json").json["rulings"] if each["ruling"] == "transfer")
    ours, other = transfer["readings"]
    assert ours["random"] is None and other["random"]["low"] <= 0.211 <= other["random"]["high"]
    assert other["bots"]["low"] <= other["bots"]["share"] <= other["bots"]["high"]
