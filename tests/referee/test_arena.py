import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import EXAMPLES, run

import ruleskit

ANY = "def choose(view, rng):\n    return rng.choice(view.legal_moves())\n"


def bot(text, name="bot.py"):
    Path(name).write_text(text)
    return name


def standings(*args):
    result = run(" ".join(["arena --json --seed 1", *args])).json
    return result["games"], [(each["name"], each["wins"], each["faults"]) for each in result["bots"]]


@pytest.mark.slow
def test_games_are_whole_rotations_and_a_seed_repeats_on_any_number_of_cores():
    # It keeps state, and uses the wrong source of luck.
    bot(
        "import random\nseen = []\ndef choose(view, rng):\n    seen.append(1)\n    moves = view.legal_moves()\n"
        "    return str(moves[(random.randrange(99) + len(seen)) % len(moves)])"
    )
    games, bots = standings("bot.py 1 random --games 10 --workers 1")
    assert games == 12 and [name for name, *_ in bots] == ["bot.py", "1", "random"]
    assert standings("bot.py 1 random --games 10 --workers 2") == (games, bots)


def test_a_bot_against_itself_wins_each_deal_once():
    assert standings("2 2 --games 10")[1] == [("2", 5, 0)] * 2


def test_it_says_whether_one_is_really_the_stronger():
    assert "2 is really stronger than random" in run("arena random 2 --games 16 --seed 1").out
    assert "too few to tell" in run("arena random 2 --games 2 --seed 1").out


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return {}['gone']", 'File "bot.py", line 2, in choose'),
        ("raise SystemExit", "raised SystemExit"),
        ("import os; os._exit(3)", "process ended"),
        ("while True: pass", "more than 0.5 s"),
        ("return '1.9-a2'", "(rule 1)"),
        ("return 'banana'", "banana"),
        ("return None", "returned None"),
    ],
)
@pytest.mark.slow
def test_a_fault_loses_that_game_and_its_author_sees_the_first(body, told):
    done = run("arena 1 --games 2 --seconds 0.5 --json --out saved", bot(f"def choose(view, rng):\n    {body}"))
    assert [(each["wins"], each["faults"]) for each in done.json["bots"]] == [(2, 0), (0, 2)]
    assert told in done.err and done.err.count("lost game") == 1 and "own_bots" not in done.err
    assert [run("review", file).code for file in Path("saved").glob("bot2-fault-*.yaml")] == [0, 0]


def test_after_a_fault_the_game_is_scored_as_it_stands_among_the_others():
    late = "def choose(view, rng):\n    assert len(view.moves) < 5\n    return view.legal_moves()[0]"
    _, bots = standings(bot(late), "1 2 --games 6 --out saved")
    wins = dict.fromkeys("12", 0)
    for file in Path("saved").glob("bot1-fault-*.yaml"):
        park = ruleskit.load(file)
        points = {
            name: park.scores()[colour] for name, colour in zip(park.names, park.players, strict=True) if name in wins
        }
        wins[max(points, key=points.get)] += len(set(points.values())) > 1
    assert bots[0] == ("bot.py", 0, 6) and sum(wins.values()) > 2
    assert all(won >= wins[name] for name, won, _ in bots[1:])


def test_what_a_bot_prints_stays_out_of_the_json():
    command = [sys.executable, "-m", "ruleskit", "arena", bot("print('hello')\n" + ANY), "1", "--games", "2", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["games"] == 2 and "hello" in done.stderr


@pytest.mark.parametrize(
    ("text", "bots", "told"),
    [
        ("def choose(:", "bot.py 1", "SyntaxError"),
        ("x = 1", "1 bot.py", "no function"),
        ("", "4 1", "no file"),
        ("", "1", "2 to 4"),
    ],
)
def test_what_cannot_play_is_refused(text, bots, told):
    bot(text)
    done = run(f"arena {bots}")
    assert done.code == 2 and told in done.err


def test_records_of_an_earlier_run_are_replaced_only_when_told():
    command = "arena 1 2 --games 4 --seed 1 --out saved"
    assert [run(each).code for each in (command, command, f"{command} --overwrite")] == [0, 2, 0]


def test_play_seats_a_file_and_saves_the_game_when_it_fails():
    done = run("play trampoline --seat 2 --seed 1 --out good.yaml --bot", EXAMPLES / "my_bot.py", stdin="quit\n")
    assert done.code == 0 and "--bot" in done.err and run("solve good.yaml --json").json["owners"]
    done = run("play trampoline --seat 2 --out bad.yaml --bot", bot("def choose(view, rng):\n    1 / 0"))
    assert done.code == 2 and "ZeroDivisionError" in done.err and Path("bad.yaml").exists()
