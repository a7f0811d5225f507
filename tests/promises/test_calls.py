"""Calls give what they gave when they were released. One changes only by an upgrade step of the changelog."""

import subprocess
from pathlib import Path

import pytest
from support import COMMAND, EXAMPLES, RULE_7, is_kept, recordings, run, unworded


@pytest.mark.parametrize("recorded", recordings("calls"), ids=lambda recorded: recorded["call"])
def test_the_exit_code_and_the_json(recorded):
    done = run(recorded["call"], "--json", stdin=recorded["input"])
    assert done.code == run(recorded["call"], stdin=recorded["input"]).code == recorded["exit"]
    assert is_kept(recorded["result"], unworded(done.json))


def test_the_defaults_of_the_commands_that_shuffle():
    labels = [puzzle["puzzle"] for puzzle in run("generate panic-lab --seed 1 --json").json["puzzles"]]
    assert [label["level"] for label in labels] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert len(run("vectors panic-lab --seed 1").out.splitlines()) == 300
    ring, park = (run(f"new {game} --json").json for game in ("panic-lab", "trampoline"))
    assert (ring["black"], len(ring["ring"]), ring["format"], "players" in ring) == ("anticlockwise", 25, 1, False)
    assert (len(park["players"]), park["rulings"]["throws"], park["format"]) == (2, "heaviest", 1)
    assert run("rulings --games 1 --json").json["seed"] == 1


@pytest.mark.parametrize(
    ("call", "name", "opening"),
    [
        ("new trampoline --out", "a.json", b"{"),
        ("new panic-lab --out", "a.yml", b"game:"),
        ("show - --out", "a.png", b"\x89PNG"),
        ("show - --out", "a.svg", b"<?xml"),
        ("generate panic-lab --count 1 --out", "a.yaml", b"game:"),
        ("generate panic-lab --count 1 --out", "a.html", b"<!doctype"),
        ("generate panic-lab --count 1 --key", "a.pdf", b"%PDF"),
        ("vectors panic-lab --count 1 --out", "a.jsonl", b'{"game"'),
    ],
)
def test_the_files_that_can_be_written(call, name, opening):
    assert run(call, name, stdin=RULE_7).code == 0
    assert Path(name).read_bytes().startswith(opening)
    assert run(call, name, stdin=RULE_7).code == 2


def test_the_box_may_be_named_in_the_environment(monkeypatch):
    monkeypatch.setenv("RULESKIT_BOX", str(EXAMPLES / "box.yaml"))
    assert run("new panic-lab --json").json["black"] == "anticlockwise"


def test_the_ways_to_call():
    assert run("--json --lang=fa solve trampoline --weight=2 --distance=1").json["energy"] == 3
    assert run("").code == run("-h").code == run("solve -h").code == run("show -h").code == 0
    assert {"--version", "--install-completion", "--show-completion"} <= set(run("--help").out.split())
    assert subprocess.run([*COMMAND, "--version"], capture_output=True, check=True).stdout.startswith(b"ruleskit 0.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1256", "cp1252"])
def test_the_encodings(encoding):
    names = ["Jörg", "Søren"] if encoding == "cp1252" else ["سارا", "محمدرضا"]
    record = f"game: panic-lab\r\nring: Lr rst\r\nplayers: [{', '.join(names)}]\r\n"
    assert list(run("replay - --json", stdin=record.encode(encoding)).json["tokens"]) == names
