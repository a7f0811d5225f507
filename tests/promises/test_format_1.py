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
LAST_WITH_GUESSES = FOLDER.with_name("release-499ac71")
WHOLE = [path for path in sorted(FOLDER.parent.glob("format-1*/*")) if "guessed" not in path.name]


@pytest.mark.parametrize("path", WHOLE, ids=lambda path: path.name)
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


def test_what_was_saved_as_a_guess_is_left_out_and_the_rest_is_kept():
    ring, park = (run("show --json", FOLDER / f"guessed-{name}.yaml").json for name in ("ring", "park"))
    assert (ring["black"], len(ring["ring"])) == ({"red": "anticlockwise"}, 5)
    stored = yaml.safe_load((FOLDER / "guessed-park.yaml").read_text())
    kept = {key: value for key, value in stored.items() if key not in ("tiles", "rulings", "stacks", "guessed")}
    assert park == kept | {"queues": {"2": ["red 3"]}, "players": [stored["players"][0], {"colour": "green"}]}


def test_a_guess_that_was_changed_since_is_a_fact():
    text = (FOLDER / "guessed-park.yaml").read_text().replace("red A", "pink Z").replace("heaviest", "choice")
    park = run("show - --json", stdin=text.replace("stacks: {}", "stacks: {red: [2]}")).json
    assert (park["tiles"], park["rulings"], park["stacks"]) == ({"a1": "pink Z"}, {"throws": "choice"}, [{"red": [2]}])


@pytest.mark.parametrize(("name", "played"), [("played", ["6.1-a1"]), ("unplayed", [])])
def test_a_game_saved_on_guesses_goes_on(name, played):
    done = run("play trampoline --seed 1 --out on.yaml", LAST_WITH_GUESSES / f"{name}-on-guesses.yaml", stdin="4-e2\n")
    saved = yaml.safe_load(Path("on.yaml").read_text())
    assert done.code == 0 and saved["moves"][: len(played) + 1] == [*played, "4.1-e2"]
    assert saved["tiles"][0] == ["red A", "purple B", "green C"] and run("review on.yaml").code == 0


@pytest.mark.parametrize(
    ("name", "count"), [("checks-panic-lab", 15), ("checks-trampoline", 25), ("missed-on-guesses", 1)]
)
def test_checks_that_were_exported_still_pass(name, count):
    result = run("verify --json", LAST_WITH_GUESSES / f"{name}.yaml").json
    assert (result["passed"], result["failed"]) == (count, 0)


@pytest.mark.parametrize("kind", ["hidden", "defend"])
def test_a_saved_puzzle_that_needs_thought_is_still_proved_and_practised(kind):
    path = FOLDER.with_name("format-1-thinking") / f"{kind}.yaml"
    assert run("verify", path).code == 0 and "0 of 2 right" in run("practice", path, stdin="skip\n" * 2).out
