"""`verify --program`."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from support import EXAMPLES, PUBLISHERS_RING, run

RING = f"game: panic-lab\nring: {PUBLISHERS_RING}\n"
CHECKS = RING + "checks:\n" + "".join(f"- {{dice: {lab} white pdc, expect: {{card: 6}}}}\n" for lab in ("red", "blue"))
# Its first run does what a test puts in, and its later ones answer.
SCRIPT = """
import os, sys, time
for line in sys.stdin:
    with open("heard", "a") as heard:
        heard.write(line)
    if os.path.exists("misbehaved"):
        print('{{"card": 6}}', flush=True)
    else:
        open("misbehaved", "w").close()
        {first}
"""


def verify(source, checks=CHECKS, *more):
    Path("my program.py").write_text(source)
    return run("verify - --program", shlex.join([sys.executable, "my program.py"]), *more, stdin=checks)


def test_the_example_fails_by_its_planted_mistake_alone():
    vectors, source = run("vectors panic-lab --count 45 --seed 3").out, (EXAMPLES / "my_referee.py").read_text()
    planted = verify(source, vectors)
    assert planted.code == 1 and "vanishing: 3 of 3 failed" in planted.out and "19 cards" not in planted.out
    assert 'the file claims "vanish", but the program answers "mutate"' in planted.said
    assert verify(source.replace("mutations > 4", "mutations == 4"), vectors, "--json").json["passed"] == 45


@pytest.mark.parametrize(
    ("first", "told"),
    [
        ("sys.exit(7)", "exit code 7"),
        ("time.sleep(600)", "no answer in 3 seconds"),
        ("os.close(1); time.sleep(600)", "gave no answer"),
        ("print('thinking'); print('{}', flush=True)", 'wrote "thinking"'),
        ("print('[6]', flush=True)", "not a JSON object"),
        ("print('{\"card\": NaN}', flush=True)", "not a JSON object"),
        ("print('[' * 100_000, flush=True)", "not a JSON object"),
        (r"os.write(1, b'\xff\x1b[2J\n')", "not a JSON object"),
    ],
)
@pytest.mark.slow
def test_trouble_fails_one_check_and_the_program_is_started_again(first, told):
    done = verify(SCRIPT.format(first=first), CHECKS, "--json", "--seconds", 3)
    failed, passed = done.json["checks"]
    assert (done.code, failed["passed"], passed["passed"]) == (1, False, True)
    assert told in failed["problem"] and "problem" not in passed


def test_it_is_started_once_and_is_sent_the_ruling_but_not_the_answer():
    checks = CHECKS + "- {dice: red black pdc, ruling: {black: anticlockwise}, expect: {card: 6}}\nblack: clockwise"
    source = "open('starts', 'a').write('x'); open('misbehaved', 'w')" + SCRIPT.format(first="pass")
    assert verify(source, checks).code == 0 and Path("starts").read_text() == "x"
    first, _, last = map(json.loads, Path("heard").read_text().splitlines())
    assert first["question"] == {"dice": "red white purple spotted crawler"} and "checks" not in first["document"]
    assert (first["document"]["black"], last["document"]["black"]) == ("clockwise", "anticlockwise")


def test_a_crash_is_no_proof_of_an_erratum():
    assert verify("", RING + "checks: [{dice: red white pdc, expect: {card: 1}, erratum: wrong}]").code == 1


@pytest.mark.parametrize("value", [[], [[1]], [{"card": {}}], {"card": 1}, "text", 5, None])
def test_a_result_of_any_shape_is_only_a_failure(value):
    claims = ["touched: {card: 6}", "steps: {some: {card: 6}}", "steps: {every: {card: 6}}", "steps: [{card: 6}]"]
    checks = RING + "checks:\n" + "".join(f"- {{dice: red white pdc, touched: 6, expect: {{{c}}}}}\n" for c in claims)
    result = json.dumps({"touched": value, "steps": value})
    assert "0 passed, 4 failed." in verify(f"while input(): print({result!r}, flush=True)", checks).out


def test_the_smallest_failure_comes_first():
    check = "checks: [{dice: red white pdc, expect: {card: 2}}]\n"
    documents = f"{RING}title: large\n{check}---\ngame: panic-lab\nring: Lr pdc\ntitle: small\n{check}"
    told = verify("while input(): print('{}', flush=True)", documents).out
    assert told.index("small: 1 of 1 failed") < told.index("large: 1 of 1 failed")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--program ./nowhere", "cannot be started"),
        ("--program '\"open'", "not closed"),
        ("--program ' '", "a value is needed"),
        ("--seconds 3", "needs --program"),
    ],
)
def test_a_bad_call(options, told):
    done = run(f"verify {options}")
    assert done.code == 2 and told in done.err
