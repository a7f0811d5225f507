"""Running the command in this process, and the positions that many tests start from."""

import io
import json
import shlex
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from jsonschema import Draft202012Validator

import ruleskit
from ruleskit.cli.main import main
from ruleskit.schemas.published import published

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
COMMAND = [sys.executable, "-m", "ruleskit"]

PUBLISHERS_RING = "Lb rsc pst rdt psc pdc rst pdt v Ly pdc Mp rdc rsc Mc v rdc Lr pst rdt pdt rst Ms psc v"
CLOCKWISE = "\nblack: clockwise\n"
# The book's example of rule 7.
RULE_7 = """\
game: trampoline
tiles: sample
pieces:
  b2: [blue 5]
  c3: [yellow 2, green 2]
queues:
  2: [black 5, red 3]
players:
  - {colour: black, savings: 2}
  - {colour: green, savings: 0}
"""
# 1-b2 has about a million outcomes.
CROWDED = """\
game: trampoline
tiles: sample
stacks: {}
pieces:
  b2: [blue 5, green 2, yellow 2, red 2, orange 2]
  c3: [black 1, green 1, yellow 1, red 1, orange 1]
queues: {1: [black 20]}
players: [{colour: black, savings: 20}, {colour: green, savings: 0}]
"""


@cache
def _results():
    return Draft202012Validator(published("results"))


@dataclass
class Done:
    code: int
    out: str
    err: str

    @property
    def json(self):
        """Every result that a test looks at is held to the published schema."""
        result = json.loads(self.out)
        _results().validate(result)
        return result

    @property
    def said(self):
        """Standard output, with its line breaks undone."""
        return " ".join(self.out.split())


def run(command, *more, stdin="", encoding="utf-8"):
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode() if isinstance(stdin, str) else stdin), "utf-8")
    with patch.multiple(sys, stdin=typed, stdout=out, stderr=err):
        code = main([*shlex.split(command), *map(str, more)])
    return Done(code, *(stream.buffer.getvalue().decode(encoding) for stream in (out, err)))


def park(text):
    """On the sample tiles, with no savings and no stacks but those given."""
    tiles = "" if "tiles:" in text else "tiles: sample\n"
    stacks = "stacks: {}\n" if "queues:" in text and "stacks:" not in text else ""
    return ruleskit.loads("game: trampoline\n" + tiles + stacks + text)._replace(unknown_savings=frozenset())


def ring(cards, more=""):
    """Black is clockwise, unless `more` says how it lies."""
    return ruleskit.loads(f"game: panic-lab\nring: {cards}\n{more if 'black' in more else more + CLOCKWISE}")


def moves(position, jump=""):
    return sorted(str(move) for move, _ in position.moves() if str(move).startswith(jump))


def piles(position):
    tiles = position.graph().nodes(data="pieces")
    return {cell: pieces for cell, pieces in tiles if pieces}


def refusal(text):
    with pytest.raises(ruleskit.InvalidInput) as caught:
        ruleskit.loads(text)
    return caught.value.errors


def is_kept(stored, read):
    """Later releases may add keys."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return all(key in read and is_kept(value, read[key]) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(read, list):
        return len(stored) == len(read) and all(map(is_kept, stored, read))
    return (type(stored), stored) == (type(read), read)


def recordings(name):
    """What each release answered."""
    paths = sorted((ROOT / "tests/promises").glob(f"release-*/{name}.jsonl"))
    assert paths
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]


def unworded(result):
    """The wording of a reason or a message may change."""
    if isinstance(result, dict):
        return {key: "" if key in ("reason", "message") else unworded(value) for key, value in result.items()}
    return list(map(unworded, result)) if isinstance(result, list) else result


def right_answer(task):
    """Of a course's task, as it is typed, by the claims that are written in its file."""
    checks = task["checks"]
    claim = checks[0]["expect"]
    match task["puzzle"]["kind"]:
        case "match" | "chase":
            return str(claim["card"])
        case "tokens":
            return str(claim["tokens"]["You"])
        case "owner":
            return next(iter(claim["owners"]))
        case "goal":
            return claim["wins"][0]["move"][-2:]
        case "allowed":
            return next(each["jump"][-2:] for each in checks if each["expect"].get("legal"))
        case "energy":
            return f"{claim['energy']} {claim['savings']}"
        case "throw":
            return ", ".join(claim["outcomes"]["every"]["strikes"]["some"]["thrown"]) or "nothing"
        case "winner":
            return [*claim["outcomes"][0]["winners"], "nothing"][0]
        case "win":
            return claim["wins"][0]["move"]
    return "{red} {blue} ".format_map(claim["scores"]) + claim["winners"][0]
