"""Documents as data, and as YAML that reads back the same."""

import json
import re
from collections.abc import Iterable
from typing import Any

import yaml

from . import limits
from .document import Json
from .panic_lab.document import RingDocument
from .trampoline.document import ParkDocument

_ONE_A_LINE = ("ring", "deck", "moves")
# PyYAML leaves these bare, but other loaders take them for numbers or truths: 2e464090, 09, 0o17, N.
_NOT_TEXT = re.compile(r"[-+]?[\d_.]+([eE][-+]?\d+)?|0o\d+|[yYnN]")


def as_data(document: RingDocument | ParkDocument) -> Json:
    data: Json = {"game": document.game, "format": limits.FORMAT}
    data |= _given(title=document.title, source=document.source) | document.position_data()
    if guessed := document.guessed_data():
        data["guessed"] = guessed
    if tag := document.tag:
        data["puzzle"] = tag.as_data()
    if document.checks:
        data["checks"] = [
            _given(title=check.title)
            | check.citation.as_data()
            | check.asked()
            | {"expect": check.expect}
            | _given(erratum=check.erratum)
            for check in document.checks
        ]
    return data


def _given(**texts: str) -> Json:
    return {key: text for key, text in texts.items() if text}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # In quotes, a Persian comma or a colon is safe from the reader's tidying.
        is_simple = data.isascii() and data.isprintable() and ":" not in data and not _NOT_TEXT.fullmatch(data)
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if is_simple else '"')


_Dumper.add_representer(str, _Dumper.represent_str)


def _entry(key: str, value: Any) -> str:
    if key == "queues":
        value = {int(point): queue for point, queue in value.items()}
    is_block = key in _ONE_A_LINE or not isinstance(value, dict | list)
    style = False if is_block else None
    return yaml.dump(
        {key: value}, None, _Dumper, default_flow_style=style, allow_unicode=True, sort_keys=False, width=1 << 30
    )


def as_yaml(document: RingDocument | ParkDocument, comments: dict[str, str] | None = None) -> str:
    return data_as_yaml(as_data(document), comments)


def as_file(document: RingDocument | ParkDocument, suffix: str, comments: dict[str, str] | None = None) -> str:
    return json.dumps(as_data(document), indent=2) + "\n" if suffix == ".json" else as_yaml(document, comments)


def data_as_yaml(data: Json, comments: dict[str, str] | None = None) -> str:
    """`comments` go above the keys that they are filed under."""
    notes = comments or {}
    return "".join((f"# {notes[key]}\n" if key in notes else "") + _entry(key, value) for key, value in data.items())


def as_yaml_stream(documents: Iterable[RingDocument | ParkDocument]) -> str:
    return "---\n".join(map(as_yaml, documents))
