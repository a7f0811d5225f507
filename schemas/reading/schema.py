"""The JSON Schema files, and jsonschema's verdicts in the games' own words."""

import json
from collections.abc import Iterator
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from ruleskit.schemas.faults import Fault, unexamined
from ruleskit.text.messages import Message, say

Schema = dict[str, Any]
KeyPath = tuple[str | int, ...]

_FOLDER = Path(__file__).parent.parent


@cache
def stored(name: str) -> Schema:
    schema: Schema = json.loads((_FOLDER / f"{name}.schema.json").read_bytes())
    # JSON Schema cannot join two closed objects, so one that `x-joins` others is given their keys here.
    for definition in schema["$defs"].values():
        if parts := definition.pop("x-joins", None):
            definition["additionalProperties"] = False
            definition["properties"] = {
                key: {"$ref": f"#/$defs/{part}/properties/{key}"}
                for part in parts
                for key in schema["$defs"][part]["properties"]
            }
    return schema


@cache
def expanded(name: str, definition: str = "") -> Schema:
    """A schema, or one of its definitions, with each reference replaced by what it refers to."""

    def expand(part: Any) -> Any:
        if isinstance(part, list):
            return [expand(item) for item in part]
        if not isinstance(part, dict):
            return part
        own = {key: expand(value) for key, value in part.items() if key not in ("$ref", "$defs")}
        if isinstance(own.get("$schema"), str):  # the keyword, and not a document's key of that name
            del own["$schema"]
        if "$ref" not in part:
            return own
        file, _, target = part["$ref"].partition("#/$defs/")
        return expanded(file.removesuffix(".schema.json") or name, target) | own

    schema: Schema = expand(reduce(getitem, ["$defs", *definition.split("/")] if definition else [], stored(name)))
    return schema


def violations(schema: Schema, data: object, base: KeyPath) -> Iterator[tuple[KeyPath, Message | Fault]]:
    """What jsonschema finds. A missing key is reported at the path that it should have had."""
    for error in Draft202012Validator(schema).iter_errors(data):
        path = tuple(error.absolute_path)
        if error.validator == "required":
            assert isinstance(error.validator_value, list) and isinstance(error.instance, dict)
            for key in error.validator_value:
                if key not in error.instance:
                    yield (*path, key), say("{key} is missing", key=key)
        else:
            yield path, _worded(error, _name_of((*base, *path)))


def _name_of(path: KeyPath) -> str:
    return next((key for key in reversed(path) if isinstance(key, str)), "")


def too_many(key: str, most: object) -> Fault:
    return unexamined(say("{key} has more items than the limit of {n}", key=key, n=most))


def wrong_tiles() -> Message:
    return say("the park has 19 tiles, in five rows of 3, 4, 5, 4 and 3")


def _worded(error: ValidationError, key: str) -> Message | Fault:
    assert isinstance(error.schema, dict)
    schema, value = error.schema, error.instance
    held, bound, what = holds(schema), error.validator_value, schema.get("title", key)
    match error.validator:
        case "minItems" | "maxItems" if held == "players":
            return say("a game has {least} to {most} players", least=schema["minItems"], most=schema["maxItems"])
        case "minItems" | "maxItems" if held in ("tiles", "row"):
            return wrong_tiles()
        case "maxItems" | "maxProperties":
            return too_many(key, bound)
        case "minItems" | "minProperties":
            return say("{key} is empty", key=key)
        case "minimum" | "maximum" if "maximum" in schema:
            least, most = schema["minimum"], schema["maximum"]
            return say(
                "{key} must be from {least} to {most}, not {value}", key=what, least=least, most=most, value=value
            )
        case "minimum":
            return say("{key} must be {least} or more, not {value}", key=what, least=bound, value=value)
    return say('"{value}" is not allowed for {key}', value=value, key=key)


def type_of(schema: Schema) -> str:
    """The canonical type, which a schema lists first."""
    kind = schema.get("type", "string")
    return str(kind[0] if isinstance(kind, list) else kind)


def holds(schema: Schema) -> str:
    """What the value is in the games' words, such as a piece or a move, if the reader needs to know."""
    return str(schema.get("x-is", ""))


def is_sets_of_pieces(schema: Schema) -> bool:
    return holds(schema.get("items", {}).get("items", {})) == "piece"


def keys_within(schema: Schema) -> set[str]:
    """The keys that a schema names, at any depth."""
    inner = [*schema.get("properties", {}).values(), schema.get("items"), schema.get("additionalProperties")]
    return set(schema.get("properties", ())).union(*(keys_within(each) for each in inner if isinstance(each, dict)))
