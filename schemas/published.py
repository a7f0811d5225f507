"""The JSON Schemas as others are given them: each in one file, and with nothing that a strict validator refuses."""

from typing import Any

from .reading.claims import RESULTS, claimable
from .reading.schema import Schema, expanded, is_sets_of_pieces, stored, type_of

_NULL = {"type": "null"}
_TYPES_OF = {
    "object": ("properties", "additionalProperties", "propertyNames", "required", "minProperties", "maxProperties"),
    "array": ("items", "minItems", "maxItems"),
    "string": ("pattern",),
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
}


def published(name: str) -> Schema:
    """`name` is a game's, or `results`."""
    schema: Schema = _strict(_of_results() if name == "results" else _of_a_game(name))
    return schema


def _of_results() -> Schema:
    schema = stored("results")
    definitions = {name: expanded("results", name) for name in schema["$defs"]}
    for name in (each["$ref"].removeprefix("#/$defs/") for each in schema["anyOf"]):
        keys = definitions[name].get("properties", {}) | {"warnings": {"$ref": "#/$defs/faults"}}
        definitions[name] = definitions[name] | {"properties": keys}
    return schema | {"$defs": definitions}


def _of_a_game(game: str) -> Schema:
    """A check's `expect` gets the shape of the result that answers its question."""
    definitions = dict(stored(game)["$defs"])
    claims: Schema = {}
    for question in reversed(RESULTS[game]):
        claim = _claim(claimable(game, question), f"claim.{question or 'position'}", definitions)
        expect = {"properties": {"expect": claim | {"minProperties": 1}}}
        asked = {"properties": {question: {"not": {"const": False}}}, "required": [question]}
        claims = {"if": asked, "then": expect, "else": claims} if question else expect
    definitions["check"] = definitions["check"] | claims
    return stored(game) | {"$defs": definitions}


def _claim(result: Schema, name: str, definitions: Schema) -> Schema:
    """What may be claimed of a value: some of a mapping's keys, each perhaps as absent; a list, or a matcher."""

    def inner(schema: Schema, key: str) -> Schema:
        return {"anyOf": [_claim(schema, f"{name}.{key}", definitions), _NULL]}

    if "else" in result:
        return {"anyOf": [_claim(result[way], f"{name}.{way}", definitions) for way in ("then", "else")]}
    if type_of(result) == "object":
        others = result.get("additionalProperties", True)
        return {key: result[key] for key in ("description", "propertyNames") if key in result} | {
            "type": "object",
            "properties": {key: inner(each, key) for key, each in result.get("properties", {}).items()},
            "additionalProperties": inner(others, "each") if isinstance(others, dict) else others,
        }
    if "items" not in result:
        return result
    definitions[name] = _claim(result["items"], f"{name}.item", definitions)
    item = {"$ref": f"#/$defs/{name}"}
    matchers = {"some": item, "every": item, "count": {"type": "integer", "minimum": 0}}
    return {
        "anyOf": [
            {"type": "array", "items": item},
            {"type": "object", "properties": matchers, "additionalProperties": False, "minProperties": 1},
            *([item] if is_sets_of_pieces(result) else []),
        ]
    }


def _strict(part: Any) -> Any:
    """Drops our own reader's hints, describes each required key, and gives each of a value's types its own branch."""
    if isinstance(part, list):
        return list(map(_strict, part))
    if not isinstance(part, dict):
        return part
    schema = {key: _strict(value) for key, value in part.items() if key != "x-is"}
    if undescribed := [key for key in schema.get("required", ()) if key not in schema.get("properties", ())]:
        others = schema.get("additionalProperties", True)
        schema["properties"] = schema.get("properties", {}) | dict.fromkeys(undescribed, others)
    if not isinstance(types := schema.get("type"), list) or len({*types} - {"null"}) == 1:
        return schema
    branches = [
        {"type": kind} | {key: schema[key] for key in _TYPES_OF.get(kind, ()) if key in schema} for kind in types
    ]
    return {key: value for key, value in schema.items() if not any(key in each for each in branches)} | {
        "anyOf": branches
    }
