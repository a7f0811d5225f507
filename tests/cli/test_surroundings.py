"""Output survives its surroundings, and files survive failures."""

import errno
import os
import signal
import subprocess
from pathlib import Path
from unittest.mock import Mock

import pytest
from rich.cells import cell_len
from support import COMMAND, EXAMPLES, RULE_7, run

import ruleskit

HOSTILE = r'"[bold]x[/nope] \e[31m\x9b\u202e <script>&amp;"'
SCREENS = [
    "solve panic-lab --dice yellow black red spotted crawler",
    "solve panic-lab --all",
    f"solve trampoline {EXAMPLES / 'park.yaml'}",
    f"solve trampoline {EXAMPLES / 'park.yaml'} --jump 2-b2",
    f"replay {EXAMPLES / 'match.yaml'}",
    "generate trampoline --count 4 --level 3 --seed 1",
    "verify",
]
SAVE = "solve trampoline - --jump 2-b2 blue-a1 --out"


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize("columns", [40, 80, 200])
@pytest.mark.parametrize("command", SCREENS)
def test_every_screen_fits_and_cuts_nothing_off(monkeypatch, command, columns, code):
    monkeypatch.setenv("COLUMNS", str(columns))
    out = run(f"{command} --lang {code}").out
    assert 0 < max(map(cell_len, out.splitlines())) <= min(columns, 80)
    assert "…" not in out


def test_the_widest_tile_keeps_the_hexagons_in_line():
    out = run("show -", stdin="game: trampoline\npieces: {c5: " + "turquoise 99 " * 6 + "}").out
    assert out.count("99") == 6
    assert {line.rindex("|") for line in out.splitlines() if line.startswith("|")} == {70}


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize("command", SCREENS)
def test_a_narrow_encoding_gets_plain_signs(command, encoding):
    done = run(command, encoding=encoding)
    assert done.code == 0 and "\\u" not in done.out


def test_persian_falls_back_to_english_there_and_says_so():
    done = run("solve trampoline - --lang fa", stdin=RULE_7 + "title: آوا", encoding="cp1252")
    assert "Savings" in done.out and "\\u0622" in done.out and "PYTHONUTF8" in done.err


def test_colour_is_used_on_a_terminal_unless_no_color_is_set(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    assert "38;5" in run(SCREENS[0]).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "38;5" not in run(SCREENS[0]).out


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("solve trampoline -", RULE_7.replace("savings: 0", f"savings: 0, name: {HOSTILE}") + f"title: {HOSTILE}"),
        ("replay -", f"game: panic-lab\nring: Lr\nplayers: [{HOSTILE}, B]"),
        ("verify -", RULE_7 + f"checks: [{{title: {HOSTILE}, erratum: {HOSTILE}, expect: {{over: true}}}}]"),
        ("validate -", RULE_7 + f"turn: {HOSTILE}"),
    ],
)
def test_a_users_text_stays_text(command, text):
    done = run(command, stdin=text)
    assert "[bold]x[/nope]" in done.out + done.err
    assert not set("\x1b\x9b\u202e") & set(done.out + done.err)


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "verify"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_an_error_in_our_own_words():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*COMMAND, "verify"], stdout=full, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (2, b"error: the output cannot be written: No space left on device\n")


def test_ctrl_c_ends_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "practice", "panic-lab"], **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize("name", ["next.yaml", "next.json"])
def test_out_saves_the_next_position(name):
    assert run(SAVE, name, stdin=RULE_7).code == 0
    assert ruleskit.load(name) == ruleskit.play(ruleskit.loads(RULE_7), "2-b2 blue-a1")


def test_out_replaces_a_file_only_when_told_to():
    Path("next.yaml").write_text("mine")
    assert "--overwrite" in run(SAVE, "next.yaml", stdin=RULE_7).err
    assert Path("next.yaml").read_text() == "mine"
    assert run(SAVE, "next.yaml", "--overwrite", stdin=RULE_7).code == 0


@pytest.mark.parametrize(("failure", "code"), [(OSError(28, "No space left on device"), 2), (KeyboardInterrupt(), 130)])
def test_a_failed_or_interrupted_write_leaves_the_old_file_whole(monkeypatch, failure, code):
    def fail(_):
        raise failure

    Path("next.yaml").write_text("mine")
    monkeypatch.setattr(os, "fsync", fail)
    assert run(SAVE, "next.yaml", "--overwrite", stdin=RULE_7).code == code
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("next.yaml", "mine")]


@pytest.mark.parametrize(
    ("name", "says"),
    [("gone/next.yaml", "no folder gone"), (".", "is a folder"), ("x" * 300 + ".yaml", "cannot be written")],
)
def test_an_unwritable_out_is_explained(name, says):
    done = run(SAVE, name, stdin=RULE_7)
    assert done.code == 2 and says in done.err


@pytest.mark.parametrize(
    ("args", "unwanted"),
    [
        ("--help", "networkx"),
        ("solve panic-lab --all", "drawsvg"),
        ("solve panic-lab --all", "fpdf"),
        ("solve panic-lab --all", "starlette"),
        ("serve --help", "uvicorn"),
    ],
)
@pytest.mark.slow
def test_libraries_load_only_on_use(args, unwanted):
    done = subprocess.run(
        [COMMAND[0], "-X", "importtime", *COMMAND[1:], *args.split()], capture_output=True, text=True, check=True
    )
    assert "typer" in done.stderr and unwanted not in done.stderr


@pytest.mark.parametrize("columns", ["0", "1", "-5", "wide"])
def test_a_senseless_width_hides_nothing(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    assert "Touch card" in run(SCREENS[0]).said
    assert "no such file" in run("replay gone.yaml").err
    assert "Example" in run("replay --help").out


def test_forced_colour_leaves_piped_json_and_progress_alone(monkeypatch):
    plain = run("verify --json")
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert run("verify --json") == plain


def test_a_closed_pipe_on_windows_ends_quietly_too():
    code = (
        "import io, sys\nfrom ruleskit.cli.main import main\n"
        "class Closed(io.FileIO):\n    def write(self, data): raise OSError(22, 'Invalid argument')\n"
        "sys.stdout = io.TextIOWrapper(Closed(1, 'w'), 'utf-8')\nsys.exit(main(['verify']))"
    )
    done = subprocess.run([COMMAND[0], "-c", code], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_file_that_appears_meanwhile_is_left_alone_and_ours_is_kept_beside_it(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: Path("next.yaml").write_text("mine"))
    done = run(SAVE, "next.yaml", stdin=RULE_7)
    assert done.code == 2 and "saved as next-1.yaml" in done.err
    assert Path("next.yaml").read_text() == "mine" and ruleskit.load("next-1.yaml").owners()["a1"] == "blue"
    assert len(list(Path().iterdir())) == 2


def test_a_fault_of_ours_is_one_line_and_exit_70(monkeypatch):
    monkeypatch.setattr("ruleskit.referee.trampoline.answers.listed_jumps", lambda park: 1 // 0)
    done = run("solve trampoline - --json", stdin=RULE_7)
    assert (done.code, len(done.err.splitlines())) == (70, 1)
    assert "a fault in ruleskit" in done.json["errors"][0]["message"]


def test_a_sheet_and_its_key_are_both_written_or_neither(monkeypatch):
    for name in ("sheet.pdf", "key.pdf"):
        Path(name).write_text("old")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=[None, OSError(errno.ENOSPC, "No space left on device")]))
    done = run("generate panic-lab --count 1 --out sheet.pdf --key key.pdf --overwrite")
    assert done.code == 2 and "No space left" in done.err
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"sheet.pdf": b"old", "key.pdf": b"old"}
