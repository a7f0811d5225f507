"""Files that format 1 wrote open, whole, in every later release. Never change or remove one."""

import json
from pathlib import Path

import pytest
import yaml
from support import is_kept, run

from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import Faults
from ruleskit.schemas.files import read_each
from ruleskit.schemas.reading.source import read_file
from ruleskit.schemas.writing import as_data

FOLDER = Path(__file__).parent / "format-1"


@pytest.mark.parametrize("path", sorted(FOLDER.parent.glob("format-1*/*")), ids=lambda path: path.name)
def test_nothing_in_a_stored_file_is_lost(path):
    text = path.read_text("utf-8")
    stored = list(map(json.loads, text.splitlines()) if path.suffix == ".jsonl" else yaml.safe_load_all(text))
    read = [as_data(document) | {"format": 1} for document in read_each(read_file(path), Defaults(), Faults())]
    assert is_kept(json.loads(json.dumps(stored)), read)


def test_their_checks_still_hold_and_the_game_still_replays():
    assert run("verify --json", FOLDER).json["passed"] == 48
    assert run("replay --json", FOLDER / "saved-game.yaml").json["owners"] == {
        "a2": "black",
        "b4": "blue",
        "d4": "blue",
    }


def test_a_saved_lesson_is_still_proved_and_practised():
    for path in FOLDER.with_name("format-1-lessons").iterdir():
        assert run("verify", path).code == 0 and "0 of 5 right" in run("practice", path, stdin="skip\n" * 5).out
