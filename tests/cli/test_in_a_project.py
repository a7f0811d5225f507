"""`validate` and `verify` in someone's folder, their pytest and their pre-commit."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from support import COMMAND, EXAMPLES, PUBLISHERS_RING, ROOT, RULE_7, run

BOOK = (
    RULE_7
    + """checks:
  - {title: the cost, jump: 2-b2, expect: {energy: 8}}
  - {title: the force, jump: 2-b2, expect: {force: 4}}
  - {title: the cost, jump: 2.2-b2, expect: {energy: 7}}
"""
)
OTHERS = {
    "mkdocs.yml": "site_name: Rules\nemoji: !!python/name:material.emoji\nnav: [index.md]",
    "package.json": '{"name": "rules", "title": "Rules"}',
    "chess.yaml": "game: chess\nplayers: [Ava, Ben]\nmoves: [e4]",
    "list.yaml": "- id: one\n- id: two",
    "empty.yaml": "",
    "notes.txt": "Ask the printer about the red cards.\nThey were too dark.",
    "requirements.txt": "rich\nruff\npytest",
    "colours.txt": "red\nblue\nyellow",
    "night.yaml": "title: Chess night\nplayers: [Ann, Bo]\nrounds: 3",
    "health.yaml": "checks: [{name: http, interval: 10s}]",
    "template.yaml": "a: {{ x }",
    "log.txt": "\x1b[31mfailed",
}
ODD_RING = "game: panic-lab\nring: Lr rst\nblack: clockwise\nchecks: [{dice: red black rst, expect: {card: 2}}]"


def folder(**files):
    Path("book").mkdir()
    for name, text in (OTHERS | files).items():
        Path("book", name).write_text(text)


def test_files_that_are_not_ours_are_passed_over_and_counted():
    folder(**{"book.yaml": BOOK, "ring.txt": "Our ring\n" + PUBLISHERS_RING.replace(" ", "\n")})
    assert run("schema trampoline --out book/trampoline.schema.json").code == 0
    done = run("validate book")
    assert done.code == 0 and "Valid: 2 documents. Passed over 13 files" in done.said
    result = run("verify book --json").json
    assert (result["passed"], result["failed"], len(result["passed_over"])) == (2, 1, 13)
    assert run("validate book/mkdocs.yml").code == 1


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", BOOK + "  - {unclosed"),
        ("a.yaml", BOOK.replace("trampoline", "trampolin")),
        ("a.yaml", BOOK.replace("game: trampoline", "")),
        ("a.yaml", BOOK.replace("game:", "gaem:")),
        ("a.yaml", "بازی: ترامپولین\nمهره‌ها: {b9: [آبی ۵]}"),
        ("a.json", '{\n  "game": "trampoline",\n  "pieces": {'),
        ("a.txt", PUBLISHERS_RING.replace("rdt", "rdq")),
    ],
)
def test_a_file_of_ours_with_a_slip_in_it_is_not_passed_over(name, text):
    folder(**{name: text})
    done = run("validate book --json")
    assert done.code == 1 and {each["file"] for each in done.json["errors"]} == {str(Path("book", name))}


def test_installed_packages_are_not_read():
    folder(**{"book.yaml": RULE_7})
    for name in ("node_modules/a/a.yaml", "env/pyvenv.cfg", "env/lib/a.yaml"):
        Path("book", name).parent.mkdir(parents=True, exist_ok=True)
        Path("book", name).write_text("game: trampoline\npieces: 7")
    assert run("validate book").code == 0


@pytest.mark.parametrize(
    ("command", "text", "says"),
    [
        ("validate", ODD_RING, "1 warning"),
        ("verify", ODD_RING, "1 warning"),
        ("verify", "game: trampoline\nchecks: [{weight: 5, distance: 3, expect: {legal: true}}]", "<stdin>:2"),
    ],
)
def test_strict(command, text, says):
    assert run(f"{command} -", stdin=text).code == 0
    done = run(f"{command} - --strict", stdin=text)
    assert done.code == 1 and says in done.err.splitlines()[-1]


def test_our_own_books_are_strict():
    assert run("verify --strict").code == 0


@pytest.mark.parametrize(
    "command", ["solve - --all", "show -", "verify -", "validate -", "replay -", "solve - --dice yellow black rst"]
)
def test_every_result_carries_its_warnings(command):
    [warning] = run(f"{command} --json", stdin=ODD_RING + "\nplayers: [A, B]").json["warnings"]
    assert (warning["file"], warning["line"]) == ("<stdin>", 2)
    assert run("generate panic-lab --count 1 --json").json["warnings"] == []


def test_new_points_an_editor_at_a_saved_schema():
    assert "$schema" not in run("new trampoline").out
    run("schema trampoline --out trampoline.schema.json")
    Path("games").mkdir()
    run("new trampoline --out games/ours.yaml")
    assert Path("games/ours.yaml").read_text().startswith("# yaml-language-server: $schema=../trampoline.schema.json\n")
    assert run("validate games").code == 0 and "$schema" not in run("new panic-lab").out


def test_a_program_may_import_its_own_second_file():
    Path("sums.py").write_text("ENERGY = 8")
    Path("mine.py").write_text(
        "import sys, sums\nfor _ in sys.stdin: print('{\"energy\": %d}' % sums.ENERGY, flush=True)"
    )
    Path("book.yaml").write_text(BOOK)
    program = shlex.join([sys.executable, "mine.py"])
    done = subprocess.run([*COMMAND, "verify", "book.yaml", "--json", "--program", program], capture_output=True)
    assert json.loads(done.stdout)["passed"] == 1


def in_pytest(*args):
    return subprocess.run([sys.executable, "-m", "pytest", "-q", *args], capture_output=True, text=True)


@pytest.mark.slow
def test_pytest_collects_each_check():
    folder(**{"book.yaml": BOOK})
    done = in_pytest("--ruleskit", "book", "--junitxml=out.xml", "-o", "junit_family=legacy")
    assert (
        "1 failed, 2 passed" in done.stdout and "print 5 in place of 4" in done.stdout and "book.yaml:13" in done.stdout
    )
    cases = [(each.get("name"), each.get("line")) for each in ElementTree.parse("out.xml").iter("testcase")]
    assert cases == [("the cost", "11"), ("the force", "12"), ("the cost (2)", "13")]
    assert "1 failed" in (last := in_pytest("--ruleskit", "book", "--lf").stdout) and "passed" not in last
    assert "2 passed, 1 deselected" in in_pytest("--ruleskit", "book/book.yaml", "-k", "cost").stdout
    assert "mkdocs.yml:2" in in_pytest("--ruleskit", "book/mkdocs.yml").stdout


@pytest.mark.slow
def test_pytest_puts_them_to_a_program():
    run("vectors panic-lab --count 30 --seed 1 --out vectors.jsonl")
    program = shlex.join([sys.executable, str(EXAMPLES / "my_referee.py")])
    said = in_pytest("--ruleskit", "vectors.jsonl", "--ruleskit-program", program).stdout
    assert "8 failed, 22 passed" in said and 'but the program answers "found"' in said


@pytest.mark.slow
def test_without_the_flag_the_plugin_imports_nothing_of_ours():
    folder(**{"book.yaml": BOOK})
    Path("book/test_it.py").write_text(
        "import sys\ndef test_it(): assert 'pytest_ruleskit' in sys.modules and 'ruleskit' not in sys.modules"
    )
    assert "1 passed" in in_pytest("book").stdout


@pytest.mark.parametrize(
    "hook", yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes()), ids=lambda hook: hook["id"]
)
def test_a_hook_is_given_any_files_and_minds_only_ours(hook):
    folder(**{"bad.yaml": BOOK + "turn: red", "ring.yaml": (EXAMPLES / "ring.yaml").read_text()})
    command, others = hook["entry"].removeprefix("ruleskit "), [f"book/{name}" for name in OTHERS]
    assert run(command, *others).code == run(command, *others, "book/ring.yaml").code == 0
    assert run(command, *others, "book/bad.yaml").code
