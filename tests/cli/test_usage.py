"""Help, completion, and calls that do not fit."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from rich.cells import cell_len
from support import COMMAND, RULE_7, run

from ruleskit.cli.app import app
from ruleskit.schemas import folders

PAGES = ["", *(each.callback.__name__ for each in app.registered_commands), "solve panic-lab", "solve trampoline"]


@pytest.mark.parametrize("page", PAGES)
def test_help_speaks_persian_and_fits(page):
    english, persian = (run(f"{page} --help --lang {code}").out for code in ("en", "fa"))
    assert not re.search(r"\b(the|a|of|or|Default|Usage|Options|Example)\b", persian)
    assert re.findall("^  (--[a-z-]+)", persian, re.MULTILINE) == re.findall("^  (--[a-z-]+)", english, re.MULTILINE)
    assert max(map(cell_len, (english + persian).splitlines())) <= 80


def test_help_explains_the_rings_codes():
    said = run("solve panic-lab --help").said
    assert "Lr Ly Lb: the red, yellow and blue labs" in said and "s/d for stripes or dots" in said
    assert "--jump" not in said


def test_help_is_english_where_persian_cannot_be_written():
    assert "Usage" in run("--help --lang fa", encoding="cp1252").out


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("solve panic-lab --dce x", 'there is no option --dce; did you mean "--dice"?'),
        ("solve panic-lab --dice", "--dice needs a value"),
        ("solve panic-lab --all=3", "--all takes no value"),
        ("solve panic-lab --all --jump 1-a2", "--jump: this option is not for panic-lab"),
        ("solve panic-lub --all", 'did you mean "panic-lab"?'),
        ("slove", 'did you mean "solve"?'),
        ("-x", "there is no option -x"),
        ("replay", "FILE is missing"),
        ("replay a b", "too many arguments"),
        ("replay a --pick 1 --pick 2", "--pick is given twice"),
        ("--show-completion tcsh", "is not one of bash, zsh"),
    ],
)
def test_a_call_that_does_not_fit_is_told_in_our_words(command, says):
    done = run(command)
    assert done.code == 2 and says in done.err


def test_solve_needs_no_game_when_the_file_names_one():
    assert run("solve - --jump 2-b2 --json", stdin=RULE_7).json["energy"] == 8
    assert run("solve --json - --dice red black rst", stdin="Lr pst rst").json["card"] == 3
    assert "say which game" in run("solve -", stdin="pieces: {}").err


@pytest.mark.parametrize(
    ("shell", "mark"), [("zsh", "#compdef ruleskit"), ("bash", "COMPREPLY"), ("fish", "complete --command")]
)
def test_the_completion_script_is_that_of_the_shell_named(shell, mark):
    assert (
        mark
        in subprocess.run([*COMMAND, "--show-completion", shell], capture_output=True, text=True, check=True).stdout
    )


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("ruleskit ge", "generate"),
        ("ruleskit generate trampoline --kind s", "score"),
        ("ruleskit solve tr", "trampoline"),
    ],
)
def test_completion(words, offered):
    asked = {"_RULESKIT_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
    assert subprocess.run(
        COMMAND, capture_output=True, text=True, env=os.environ | asked, check=True
    ).stdout.split() == [offered]


def test_wildcards_are_expanded_where_the_shell_leaves_them(monkeypatch):
    for name in ("a.yaml", "b.yaml"):
        Path(name).write_text(RULE_7)
    assert run("validate *.yaml").code == 2
    monkeypatch.setattr(folders, "_SHELL_EXPANDS", False)
    assert "Valid: 2 documents" in run("validate *.yaml").out


@pytest.mark.parametrize("dice", ["--dice yellow", "--dice=yellow"])
def test_no_file_in_the_folder_changes_what_a_call_means(dice):
    Path("red").write_text("Ly rst")
    assert run(f"solve panic-lab {dice} black red striped tentacled --json").json["dice"].startswith("yellow black red")
    assert run(f"solve {dice} clockwise red striped tentacled ./red --json").json["card"] == 2


def test_a_folders_hidden_files_are_not_read():
    for name, text in {".ours/ring.yaml": "Lr rst", ".ours/._ring.yaml": "\0", ".ours/.git/x.json": "{"}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    assert run("validate .ours").said == "Valid: 1 document."
