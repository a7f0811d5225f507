"""The JSON Schemas, as an editor or another program would use them."""

import json
import re
import subprocess
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml
from jsonschema import Draft202012Validator
from support import EXAMPLES, ROOT, RULE_7, run

import ruleskit
from ruleskit.engine.trampoline.rules import READINGS
from ruleskit.puzzles.kinds import EVERY_KIND
from ruleskit.schemas.reading.schema import expanded
from ruleskit.schemas.trampoline import loading
from ruleskit.text.words import COLOURS


def printed(name):
    return json.loads(run(f"schema {name}").out)


@pytest.mark.parametrize("name", ["panic-lab", "trampoline", "results"])
def test_each_is_a_valid_schema_that_stands_alone(name):
    Draft202012Validator.check_schema(printed(name))
    assert ".schema.json" not in run(f"schema {name}").out


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
def test_every_key_is_described(game):
    assert all("description" in key for key in expanded(game)["properties"].values())


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
def test_what_we_write_is_canonical(game):
    validator = Draft202012Validator(printed(game))
    validator.validate(run(f"new {game} --players 2 --seed 1 --json").json)
    for document in run(f"generate {game} --count 8 --level 3 --seed 1 --json").json["puzzles"]:
        validator.validate(document)


@pytest.mark.parametrize("name", ["ring.yaml", "park.yaml", "game.yaml", "match.yaml", "win.yaml"])
def test_an_editor_accepts_the_examples(name):
    document = yaml.safe_load((EXAMPLES / name).read_bytes())
    Draft202012Validator(printed(document["game"])).validate(document)


def test_it_is_jsonschema_that_enforces_the_bounds():
    with (
        patch.dict(expanded("trampoline")["properties"]["referee"], maximum=2),
        pytest.raises(ruleskit.InvalidInput, match="from 1 to 2"),
    ):
        ruleskit.loads(RULE_7 + "referee: 3")


def test_the_schemas_and_the_code_list_the_same_words():
    rulings = expanded("trampoline", "rulings")["properties"]
    assert {name: tuple(rulings[name].get("enum", (True, False))) for name in READINGS} == READINGS
    for game in ("panic-lab", "trampoline"):
        kinds = expanded(game)["properties"]["puzzle"]["properties"]["kind"]["enum"]
        assert kinds == [name for name, kind in EVERY_KIND.items() if kind.game == game]
    assert set(COLOURS) <= set(yaml.safe_load((ROOT / "schemas/reading/vocabulary/fa.yaml").read_bytes()))


def test_titles_and_descriptions_are_only_for_people(monkeypatch):
    def retitled(part):
        if isinstance(part, dict):
            return {
                key: "text" if key == "title" and isinstance(value, str) else retitled(value)
                for key, value in part.items()
            }
        return list(map(retitled, part)) if isinstance(part, list) else part

    before, schema = ruleskit.loads(RULE_7), retitled(loading.expanded("trampoline"))
    monkeypatch.setattr(loading, "expanded", lambda name: schema)
    assert ruleskit.loads(RULE_7) == before


ORANGE = "game: panic-lab\nring: [lab green, orange stripes squid, blue dots slug]\nblack: {blue: ccw}"


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("new trampoline --players 4", ""),
        ("new panic-lab --players 10", ""),
        ("solve - --dice blue clockwise orange stripes squid", ORANGE),
        ("solve - --jump 2-b2 blue-a1", RULE_7.replace("sample", "{b2: red B}")),
        ("play trampoline - --seat 2", RULE_7 + "stacks: {red: [2]}"),
        ("generate trampoline --count 8 --level 3", ""),
        ("generate panic-lab --count 2 --ruling black=red:anticlockwise", ""),
    ],
)
def test_what_we_save_is_read_back_and_fits_the_schema_under_a_plain_loader(command, text):
    assert run(command, "--out", "saved.yaml", stdin=text).code == 0
    for document in yaml.safe_load_all(Path("saved.yaml").read_bytes()):
        Draft202012Validator(printed(document["game"])).validate(document)
    assert run("validate saved.yaml").code == 0


@pytest.mark.parametrize("name", ["panic-lab", "trampoline"])
def test_the_rulebooks_examples_fit_the_schemas(name):
    for document in yaml.safe_load_all((ROOT / f"referee/rulebooks/{name}.yaml").read_bytes()):
        Draft202012Validator(printed(name)).validate(document)


@pytest.mark.parametrize("command", ["new panic-lab", "new trampoline", "show -", "show trampoline", "show panic-lab"])
def test_a_document_printed_as_json_is_a_result_and_a_file(command):
    out = run(f"{command} --json", stdin=ORANGE).out
    Draft202012Validator(printed("results")).validate(json.loads(out))
    assert json.loads(run("show - --json", stdin=out).out) | {"warnings": []} == json.loads(out) | {"warnings": []}


def test_the_results_schema_does_not_take_just_anything():
    assert not any(map(Draft202012Validator(printed("results")).is_valid, [{}, {"game": "chess", "format": 1}]))


@pytest.mark.parametrize("text", ["2e464090", "12345678", "0899", "1e5", "0o17", "N"])
def test_text_that_some_loader_takes_for_a_number_or_a_truth_is_quoted(text):
    written = ruleskit.dumps(ruleskit.loads(RULE_7.replace("savings: 0", f"savings: 0, name: {text}")))
    assert re.search(f"name: ['\"]{text}['\"]", written)


AJV = "const Ajv = require('ajv/dist/2020'); new Ajv({strict: true}).compile(JSON.parse(require('fs').readFileSync(0)))"


@pytest.mark.parametrize("name", ["panic-lab", "trampoline", "results"])
@pytest.mark.slow
def test_a_strict_validator_compiles_each(name):
    done = subprocess.run(
        ["node", "-e", AJV], input=run(f"schema {name}").out, cwd=ROOT / "browser", text=True, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("check", "is_sound"),
    [
        ("{jump: 2.1-b2, expect: {outcomes: {some: {strikes: [{force: 5}], pieces: {a1: null}}}}}", True),
        ("{weight: 4, distance: 3, expect: {thrown: [blue 2, red 2]}}", True),
        ("{expect: {position: {tiles: sample, queues: {'2': {count: 2}}}}}", True),
        ("{jump: 2.1-b2, expect: {enrgy: 8}}", False),
        ("{jump: 2.1-b2, expect: {owners: {a1: red}}}", False),
        ("{jump: 2.1-b2, expect: {energy: [8]}}", False),
        ("{jump: 2.1-b2, expect: {outcomes: 35}}", False),
        ("{jump: 2.1-b2, expect: {outcomes: {count: -1}}}", False),
        ("{jump: 2.1-b2, expect: {outcomes: {any: {}}}}", False),
        ("{jump: 2.1-b2, expect: {outcomes: {}}}", False),
        ("{jump: 2.1-b2, expect: {outcomes: {some: {strikes: [{forse: 5}]}}}}", False),
        ("{jump: 2.1-b2, expect: {outcomes: {some: [5]}}}", False),
        ("{weight: 4, distance: 3, expect: {thrown: [2, 2]}}", False),
        ("{weight: 4, distance: 3, expect: {rule: dear}}", False),
        ("{weight: 4, distance: 3, expect: {warnings: []}}", False),
        ("{expect: {scores: [6, 7]}}", False),
        ("{expect: {owners: {z9: red}}}", False),
        ("{expect: {}}", False),
    ],
)
def test_validate_and_the_schema_agree_on_a_claim(check, is_sound):
    text = f"{RULE_7}checks: [{check}]"
    assert Draft202012Validator(printed("trampoline")).is_valid(yaml.safe_load(text)) == is_sound
    assert run("validate -", stdin=text).code == (not is_sound)


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_the_vectors_fit_the_schema(game):
    validator = Draft202012Validator(printed(game))
    assert all(map(validator.is_valid, run(f"vectors {game} --count 30 --seed 1 --json").json["vectors"]))
