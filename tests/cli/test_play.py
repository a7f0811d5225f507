import io
import signal
import subprocess
from pathlib import Path

import pytest
import yaml
from support import COMMAND, EXAMPLES, RULE_7, run

import ruleskit

LONGER = RULE_7 + "stacks: {red: [2, 2, 2], blue: [2, 2, 2]}\n"


def play(typed, text=LONGER, options=""):
    Path("start.yaml").write_text(text)
    return run(f"play trampoline start.yaml --seed 1 {options}", stdin=typed)


def saved(name="trampoline-1.yaml"):
    return yaml.safe_load(Path(name).read_text()).get("moves", [])


def test_a_mistyped_or_illegal_move_is_explained_and_asked_for_again():
    done = play("what\n2-e1\npass\n2-b4\n")
    assert "is not a move" in done.said and "out of reach" in done.said and "must jump" in done.said
    assert saved()[0] == "2.1-b4"
    assert "A new round is dealt: red 2 to point 2, blue 2 to point 3." in done.said


def test_throws_are_picked_from_short_lists():
    done = play("2-b2\n9\n6\n5\n4\n")
    assert "6. 2.1-b2 blue-c3 …" in done.out and "from 1 to 6" in done.said
    assert saved()[0].startswith("2.1-b2 blue-c3 / green-")


def test_undo_goes_back_past_the_bots_moves():
    done = play("undo\n2-b4\nundo\n2-a3\nquit\n")
    assert "no move to take back" in done.said
    assert saved()[0] == "2.1-a3" and len(saved()) == 3


def test_a_saved_game_replays_and_resumes_in_the_same_seat():
    play("hint\njumps\nsave game.yaml\nquit\n", options="--seat 2")
    assert run("replay game.yaml").code == 0 and len(saved("game.yaml")) == 1
    assert "You have seat 2. Your secret colour is green." in run("play trampoline game.yaml").said


def test_leaving_never_overwrites_another_file():
    Path("trampoline-1.yaml").write_text("mine")
    play("2-b4\n")
    assert Path("trampoline-1.yaml").read_text() == "mine" and saved("trampoline-2.yaml")


@pytest.mark.parametrize("code", ["en", "fa"])
def test_no_screen_tells_the_others_colours_or_the_order_of_the_stacks(code):
    def screens(colour, deep):
        # The bot's one move is a pass, so that its colour cannot show in its play.
        text = (
            RULE_7.replace("colour: green", f"colour: {colour}").replace("red 3", "red 30")
            + f"stacks: {{red: [30, 30, {deep}]}}"
        )
        typed = "help\njumps\nboard\nwhy\nhint\nwhat\n2-e1\npass\n"
        typed += "2-b2\n6\nundo\n2-b2\n6\n5\n4\nwhy\njumps\nhint\nundo\nquit\n"
        done = play(typed, text, f"--lang {code} --out game.yaml --overwrite")
        return done.out + done.err

    shown = screens("green", "2, 3")
    assert shown == screens("orange", "3, 2")
    assert shown.count("pass") > 2 and shown.count("b2 blue-c3 / green-") > 2


def test_the_colours_are_shown_at_the_end():
    done = play("3.1-d3 red-e3\n", (EXAMPLES / "win.yaml").read_text())
    assert "seat 2 (green)" in done.said and "You win!" in done.said


@pytest.mark.parametrize("leaving", [signal.SIGINT, signal.SIGHUP])
def test_ctrl_c_or_a_closed_window_saves_the_game(leaving):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "trampoline", "--players", "3", "--seat", "3"], **pipes) as process:
        next(line for line in process.stdout if b"Your colour is" in line)
        process.send_signal(leaving)
        assert process.wait() == 130
    assert len(saved()) == 2


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize("seats", [2, 4])
def test_a_turn_fits_24_lines(code, seats):
    game = ruleskit.Game(ruleskit.new("trampoline", seats, seed=4))
    while not game.position.over():
        game.push(ruleskit.bot_move(game.view()))
    game.pop()
    seat = game.position.round.turn + 1
    assert len(play("quit\n", ruleskit.dumps(game), f"--lang {code} --seat {seat}").out.splitlines()) <= 24


def test_a_hint_gives_its_reason_and_why_tells_what_the_last_moves_did():
    assert "It makes your triple" in play("hint\n", (EXAMPLES / "win.yaml").read_text()).said
    said = play("why\n2-b4\nwhy\n").said
    assert "No move has been played." in said and "Now black owns b4." in said
    assert "5 weight + 1 distance + 0 ahead = 6" in said


def test_a_person_is_offered_the_review_and_the_guesses_and_a_script_is_not_kept_waiting(monkeypatch):
    won = (EXAMPLES / "win.yaml").read_text()
    done = play("3.1-d3 red-e3\nreview\n", won)
    assert "ruleskit review trampoline-1.yaml" in done.err and "Nobody missed" not in done.said

    class Keyboard(io.TextIOWrapper):
        def isatty(self):
            return self.buffer.getvalue().startswith(b"3.1")

    monkeypatch.setattr(io, "TextIOWrapper", Keyboard)
    said = play("3.1-d3 red-e3\nreveiw\nguesses\nreview\n\n", won).said
    assert "To seat 2, the moves made you look" in said and "Nobody missed a win" in said


def test_the_level_is_the_bots_and_is_kept_in_the_command_to_go_on():
    first = set()
    for level in (1, 2, 3):
        done = run(f"play trampoline --seat 2 --seed 5 --level {level} --out {level}.yaml")
        first |= set(saved(f"{level}.yaml"))
    assert len(first) > 1 and "3.yaml --level 3" in done.err
    assert run("play trampoline --level 4").code == 2


def test_a_game_with_a_file_is_saved_after_each_move():
    Path("start.yaml").write_text(LONGER)
    command = [*COMMAND, "play", "trampoline", "start.yaml", "--out", "game.yaml"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"2-b4\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"A new round is dealt" in line)
        process.kill()
    assert saved("game.yaml")[0] == "2.1-b4" and len(saved("game.yaml")) == 3
