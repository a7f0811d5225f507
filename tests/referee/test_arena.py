import json
import signal
import subprocess
import sys
import time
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
    assert "too few to tell" in run("arena random 2 --games 4 --seed 1").out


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
    assert told in done.err and done.err.count("lost game") == 1 and "bot_process" not in done.err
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


@pytest.mark.slow
def test_no_game_leaves_anything_in_a_bots_helper_and_a_set_has_one_order():
    bot("colours = set()", "helper.py")
    bot(
        "import helper\ndef choose(view, rng):\n    helper.colours.add(view.colour)\n"
        "    assert len(helper.colours) == 1\n    move = set(map(str, view.legal_moves())).pop()\n"
        "    print(move, file=open('moves.txt', 'a'))\n    return move"
    )
    runs = []
    for _ in range(2):
        assert standings("bot.py 1 --games 4")[1][0][2] == 0
        runs.append(Path("moves.txt").read_text())
        Path("moves.txt").unlink()
    assert runs[0] == runs[1]


@pytest.mark.parametrize("start", ["spawn", None])
@pytest.mark.slow
def test_a_bot_may_pickle_its_own_class_and_use_a_pool(start):
    text = f"""import multiprocessing, pickle
class Choice(str): pass
def first(moves): return Choice(moves[0])
pool = None
def choose(view, rng):
    global pool
    pool = pool or multiprocessing.get_context({start!r}).Pool(1)
    return pickle.loads(pickle.dumps(pool.apply(first, [list(map(str, view.legal_moves()))])))
"""
    assert standings(bot(text, "my-bot.py"), "1 --games 2")[1][0][2] == 0


@pytest.mark.slow
def test_forfeits_are_no_proof_of_strength():
    command = f"arena {bot('def choose(view, rng): pass')} random --games 10 --seed 1"
    said = run(command).said
    assert "Wins of random that were forfeits, by another's fault: 10" in said and "really stronger" not in said
    assert [each["wins_by_forfeit"] for each in run(f"{command} --json").json["bots"]] == [0, 10]


def test_two_bots_of_one_name_are_told_apart():
    assert "whether 1 (bot 1) or 1 (bot 2) is" in run("arena 1 1 --games 2 --seed 1 --out saved").said
    assert set(
        ruleskit.load(
            "saved/bot1-loss-1.yaml" if Path("saved/bot1-loss-1.yaml").exists() else "saved/bot1-loss-2.yaml"
        ).names
    ) == {"1 (bot 1)", "1 (bot 2)"}


@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.slow
def test_ctrl_c_prints_the_standings_so_far(workers):
    bot("print(file=open('games.txt', 'a'))\n" + ANY)
    command = [sys.executable, "-m", "ruleskit", "arena", "bot.py", "1", "--games", "5000", "--json"]
    with subprocess.Popen([*command, "--workers", workers], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as arena:
        while not (Path("games.txt").exists() and len(Path("games.txt").read_text()) > 12):
            assert arena.poll() is None
            time.sleep(0.05)
        arena.send_signal(signal.SIGINT)
        out, err = arena.communicate()
    result = json.loads(out)
    assert (arena.returncode, result["complete"], result["games"] % 2) == (130, False, 0) and b"Traceback" not in err
