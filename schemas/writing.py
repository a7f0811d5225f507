"""Documents as data, and as YAML that reads back the same."""

import json
import re
from collections.abc import Iterable
from itertools import starmap
from typing import Any

import yaml

from . import limits
from .document import Json
from .panic_lab.document import RingDocument
from .trampoline.document import ParkDocument

_ONE_A_LINE = ("ring", "deck", "moves")
# PyYAML leaves these bare, but other loaders take them for numbers or truths: 2e464090, 09, 0o17, N.
_NOT_TEXT = re.compile(r"[-+]?[\d_.]+([eE][-+]?\d+)?|0o\d+|[yYnN]")
_PLAIN_NAME = re.compile(r"\w(?:[\w\u200c .'-]{0,60}\w)?")  # no sign in it could be taken for the end of the name


def as_data(document: RingDocument | ParkDocument) -> Json:
    data: Json = {"game": document.game, "format": limits.FORMAT}
    data |= _given(title=document.title, source=document.source) | document.position_data()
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


def safe_to_sort(data: Json) -> Json:
    """The data with lists for the mappings whose order has a meaning, since many tools sort a file's keys."""
    listed = dict(data)
    if stacks := data.get("stacks"):
        listed["stacks"] = [{colour: weights} for colour, weights in stacks.items()]
    if rounds := data.get("rounds"):
        listed["rounds"] = [each | {"touches": list(starmap(_touch, each["touches"].items()))} for each in rounds]
    return listed


def _touch(name: str, card: int) -> str | Json:
    return f"{name} {card}" if _PLAIN_NAME.fullmatch(name) else {name: card}


def _given(**texts: str) -> Json:
    return {key: text for key, text in texts.items() if text}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # In quotes, a Persian comma divides nothing, and right-to-left text keeps to its place.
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


def as_a_line(key: str, value: Any) -> str:
    """One entry, to be pasted into a file."""
    flowed = yaml.dump(
        [value], None, _Dumper, default_flow_style=True, allow_unicode=True, sort_keys=False, width=1 << 30
    )
    return f"{key}: {flowed.strip()[1:-1]}"


def as_yaml(document: RingDocument | ParkDocument, comments: dict[str, str] | None = None) -> str:
    return data_as_yaml(safe_to_sort(as_data(document)), comments)


def as_file(document: RingDocument | ParkDocument, suffix: str, comments: dict[str, str] | None = None) -> str:
    if suffix == ".json":
        return json.dumps(safe_to_sort(as_data(document)), indent=2) + "\n"
    return as_yaml(document, comments)


def data_as_yaml(data: Json, comments: dict[str, str] | None = None) -> str:
    """`comments` go above the keys that they are filed under."""
    notes = comments or {}
    return "".join((f"# {notes[key]}\n" if key in notes else "") + _entry(key, value) for key, value in data.items())


def as_yaml_stream(documents: Iterable[RingDocument | ParkDocument]) -> str:
    return "---\n".join(map(as_yaml, documents))
