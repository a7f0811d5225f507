"""JSON from and to a client. Past here, each value that was sent has the type that its schema gives."""

import json
import unicodedata
from pathlib import Path
from typing import NoReturn, cast

from jsonschema import Draft202012Validator, ValidationError

from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import fold, visible
from ruleskit.text.language import harmless
from ruleskit.text.messages import Message, any_of, say

from . import limits
from .errors import Refused

_SCHEMAS = json.loads(Path(__file__).with_name("messages.schema.json").read_bytes())["$defs"]
_VALIDATORS = {name: Draft202012Validator(schema) for name, schema in _SCHEMAS.items()}
_TYPES = [name for name in _SCHEMAS if "/" not in name]
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))


def encoded(data: object) -> str:
    return _ENCODER.encode(data)


def message(text: str | None) -> Json:
    """`text` is None for a binary message."""
    data = _object(text or "")
    if data.get("type") not in _TYPES:
        raise Refused("bad-message", say("{key} must be {choices}.", key="type", choices=any_of(_TYPES)))
    return _checked(data, data["type"])


def body(sent: bytes, route: str, method: str = "POST") -> Json:
    return _checked(_object(sent), f"{method} {route}")


def tidy_name(typed: str, longest: int = limits.NAME) -> str:
    name = " ".join(visible(typed).split())
    if harmless(name) != name:
        raise Refused("bad-message", say("A name cannot hold control characters."))
    name = unicodedata.normalize("NFC", name)
    if not fold(name).strip():
        raise Refused("bad-message", say("Please give a name."))
    if len(name) > longest:
        raise Refused("limit", say("A name has at most {n} characters.", n=longest))
    return name


def _no_number(_: str) -> NoReturn:
    raise ValueError


_DECODER = json.JSONDecoder(parse_constant=_no_number)


def _object(sent: str | bytes) -> Json:
    try:
        data = _DECODER.decode(sent if isinstance(sent, str) else sent.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Refused("bad-message", say("This is not a JSON object."))
    return data


def _checked(data: Json, name: str) -> Json:
    for error in _VALIDATORS[name].iter_errors(data):
        raise Refused("bad-message", _complaint(error))
    return data


def _complaint(error: ValidationError) -> Message:
    key, schema = error.json_path.removeprefix("$").removeprefix("."), cast(Json, error.schema)
    if error.validator == "required":
        absent = next(each for each in schema["required"] if each not in cast(Json, error.instance))
        return say("{key} is missing", key=f"{key}.{absent}" if key else absent)
    if "enum" in schema or "maximum" in schema:
        choices = schema.get("enum") or range(schema["minimum"], schema["maximum"] + 1)
        return say("{key} must be {choices}.", key=key, choices=any_of(choices))
    if schema["type"] in ("array", "object", "boolean"):
        return say("{key} is not in the form that this route takes.", key=key)
    is_text = "string" in schema["type"]
    return say("{key} must be text.", key=key) if is_text else say("{key} must be a whole number, from 0.", key=key)
