"""The JSON Schemas, as an editor or another program would use them."""

import json
from unittest.mock import patch

import pytest
import yaml
from jsonschema import Draft202012Validator
from support import EXAMPLES, ROOT, RULE_7, run

import ruleskit
from ruleskit.engine.trampoline.board import READINGS
from ruleskit.puzzles.kinds import KINDS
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
    document = json.loads(json.dumps(yaml.safe_load((EXAMPLES / name).read_bytes())))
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
        assert kinds == [name for name, kind in KINDS.items() if kind.game == game]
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
