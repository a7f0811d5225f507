"""YAML events become a tree of plain text with places. The schema, not YAML, decides what a scalar means."""

import json
import re
from collections import abc
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from ruleskit.schemas import limits
from ruleskit.schemas.faults import Fault, InvalidInput, refuse, unexamined
from ruleskit.text.messages import Setting, say

from .source import Place, Source
from .syntax import LOADER, likeliest_slip, too_deep
from .words import canonical, tokens, visible

_LATER_DASH = re.compile(r"\n *+(-)(?!\S)")
_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "seq", "map"))}


@dataclass(slots=True)
class Scalar:
    place: Place
    text: str
    end: int = 0  # of its span in the source
    quoted: bool = False

    @property
    def empty(self) -> bool:
        return not visible(self.text).strip() or (not self.quoted and self.text in ("~", "null", "Null", "NULL"))

    @property
    def span(self) -> str:
        return self.place.source.text[self.place.offset : self.end]

    def opens_its_line(self) -> bool:
        text, at = self.place.source.text, self.place.offset
        return bool(text) and not text[text.rfind("\n", 0, at) + 1 : at].strip(" -")

    def swallowed_dash(self) -> Place | None:
        """YAML takes an item whose dash is indented too far for more of the item above."""
        found = None if self.quoted else _LATER_DASH.search(self.span)
        return Place(self.place.source, self.place.offset + found.start(1)) if found else None

    def find(self, part: str, start: int = 0) -> Place | None:
        at = self.place.source.text.find(part, max(start, self.place.offset), self.end)
        return Place(self.place.source, at) if at >= 0 else None


@dataclass(slots=True)
class Sequence:
    place: Place
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    place: Place
    pairs: list[tuple[Scalar, "Node"]] = field(default_factory=list)


Node = Scalar | Sequence | Mapping


def value_of(about: Setting | str, text: str) -> Scalar:
    """One value that was typed outside any file."""
    source = Source("", text, about=about)
    return Scalar(Place(source, 0), source.text, len(source.text), quoted=True)


def of_data(data: object) -> Node:
    """Data that a program gave. It is no file, so nothing in it has a line."""
    nowhere = Place(Source("", ""), 0)

    def scalar(value: object) -> Scalar:
        if isinstance(value, str):  # JSON allows half of a character
            return Scalar(nowhere, value.encode(errors="replace").decode(), quoted=True)
        return Scalar(nowhere, json.dumps(value, default=repr))

    def node(value: object, depth: int) -> Node:
        if isinstance(value, str) or not isinstance(value, abc.Mapping | abc.Sequence):
            return scalar(value)
        if depth >= limits.NESTING:
            raise refuse(too_deep())
        if isinstance(value, abc.Sequence):
            return Sequence(nowhere, [node(item, depth + 1) for item in value])
        return Mapping(nowhere, [(scalar(key), node(inner, depth + 1)) for key, inner in value.items()])

    return node(data, 0)


def documents(source: Source) -> Iterator[Node]:
    """Each document of a file, one at a time, so that a long file is never held as a whole tree."""
    found = False
    for node in _documents(source):
        if not (isinstance(node, Scalar) and node.empty):
            found = True
            yield node
    if not found:
        raise InvalidInput(Fault(say("the file is empty"), source.name))


_COMMENT = re.compile(r"(?<!\S)#.*")
_STRUCTURE = re.compile(r"""^ *+(?:[-\[{%?!&]|".*\\|([^\n:#]*+):)""", re.MULTILINE)
_JSON_LINES = re.compile(r"\s*+(\{.*\}) *+\n\s*+\{")


def _documents(source: Source) -> Iterator[Node]:
    """The file's opening shows which of three forms it has."""
    if _is_json_lines(source.text):
        for line in re.finditer(r"\S.*", source.text):
            yield from _parse(source, line[0], line.start())
    elif is_plain_lines(source.text):
        # Plain lines are not YAML: it would fold them into one, and stumble on a comment between them.
        text = source.text
        yield Scalar(Place(source, 0), _COMMENT.sub("", text), len(text), quoted=True)
    else:
        yield from _parse(source, source.text, 0)


def _is_json_lines(text: str) -> bool:
    """Whether each line is a document. A first line may also end in a brace of one long document's free text."""
    if not (opening := _JSON_LINES.match(text)):
        return False
    try:
        return any(isinstance(event, yaml.DocumentEndEvent) for event in yaml.parse(opening[1], LOADER))
    except (yaml.YAMLError, UnicodeError):
        return False


def is_plain_lines(text: str, start: int = 0) -> bool:
    return all(_names_a_card(found[1]) for found in _STRUCTURE.finditer(text, start))


def has_keys(text: str, start: int) -> bool:
    return any(found[1] and not _names_a_card(found[1]) for found in _STRUCTURE.finditer(text, start))


def _names_a_card(key: str | None) -> bool:
    first = tokens(key[: limits.PHRASE])[:1] if key else ()
    return any(token.word.isdecimal() or token.word in ("lab", "room", "amoeba") for token in first)


def _parse(source: Source, text: str, base: int) -> Iterator[Node]:
    events = yaml.parse(text, LOADER)
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield _Builder(source, base, events).node(next(events), 0)
    except yaml.MarkedYAMLError as error:
        problem, mark = likeliest_slip(error)
        raise refuse(problem, Place(source, base + (mark.index if mark else 0))) from None
    except (yaml.YAMLError, UnicodeError):
        raise refuse(say("this holds a character that cannot be read"), Place(source, base)) from None


class _Builder:
    """Builds one document, and counts towards the limits as the events come."""

    def __init__(self, source: Source, base: int, events: Iterator[yaml.Event]) -> None:
        self._source, self._base, self._events = source, base, events
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its values and its levels
        self._values = self._deepest = 0

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark and event.end_mark
        place = Place(self._source, self._base + event.start_mark.index)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise refuse(say("no anchor above is named {name}", name="&" + str(event.anchor)), place)
            node, values, levels = self._anchors[event.anchor]
            self._count(values, depth + levels, place)
            return node
        if getattr(event, "tag", None) not in _HARMLESS_TAGS:
            raise refuse(say("YAML tags are not read: remove it, or put the text in quotes"), place)

        values, deepest, self._deepest = self._values, self._deepest, 0
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, depth, place)
            node = Scalar(place, event.value, self._base + event.end_mark.index, bool(event.style))
        else:
            self._count(1, depth + 1, place)
            items = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                items.append(self.node(inner, depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Sequence(place, items) if is_list else _paired(place, items)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._deepest - depth
        self._deepest = max(self._deepest, deepest)
        return node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        if self._values > limits.VALUES:
            raise refuse(unexamined(say("this document has more values than the limit of {n}", n=limits.VALUES)), place)
        if depth > limits.NESTING:
            raise refuse(too_deep(), place)
        self._deepest = max(self._deepest, depth)


def _paired(place: Place, items: list[Node]) -> Mapping:
    mapping, merged = Mapping(place), list[Node]()
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise refuse(say("a key must be a word, not a list or a mapping"), key.place)
        if key.text == "<<" and not key.quoted:
            merged += value.items if isinstance(value, Sequence) else [value]
        else:
            mapping.pairs.append(_parted(key, value))
    taken = {canonical(key.text) for key, _ in mapping.pairs} if merged else set()
    for other in merged:  # its own keys win, and then the earlier mapping's
        if not isinstance(other, Mapping):
            raise refuse(say("<< merges a mapping into this one, and this is no mapping"), other.place)
        mapping.pairs += [pair for pair in other.pairs if canonical(pair[0].text) not in taken]
        taken.update(canonical(key.text) for key, _ in other.pairs)
    return mapping


def _parted(key: Scalar, value: Node) -> tuple[Scalar, Node]:
    """Parts a key from its value: to YAML, `{Ben:8}` has the key `Ben:8`, and no value."""
    has_value = not isinstance(value, Scalar) or value.text or value.quoted
    if has_value or key.quoted or ":" not in key.text:
        return key, value
    name, _, rest = key.text.partition(":")
    colon = key.place.offset + len(name)
    return Scalar(key.place, name, colon), Scalar(Place(key.place.source, colon + 1), rest, key.end)
