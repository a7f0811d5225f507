"""A tree of typed text becomes canonical data, led by the JSON Schema.

A part of the schema says with `x-is` what it holds. A phrase (a card, a piece, a move) goes to the game's own reader.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from ruleskit.schemas import limits
from ruleskit.schemas.faults import Fault, Faults, InvalidInput, refuse
from ruleskit.text.messages import Message, any_of, clipped, say

from . import shapes, words
from .nodes import Mapping, Node, Scalar, Sequence
from .schema import KeyPath, Schema, holds, keys_within, too_many, type_of, violations
from .source import Place

_PARTED_BY_DASHES = ("card", "deck-card", "piece")
_READ_DESPITE_LIMIT = 1_000  # items of a list that is too long, so that their faults are shown too


@dataclass
class Readers:
    """How a game's phrases are read, by the `x-is` in its schema."""

    phrases: dict[str, Callable[[str], object]] = field(default_factory=dict)
    splitters: dict[str, shapes.Splitter] = field(default_factory=dict)  # one text of several phrases
    shorthands: dict[str, Callable[[Scalar], Node]] = field(default_factory=dict)  # a word for a mapping


class Warned(NamedTuple):
    """What a phrase's reader gives if the user should know how it was read."""

    value: object
    warning: Message


class Draft:
    """A document being read: the place of each value, and the faults so far. An unreadable value is None."""

    def __init__(self, readers: Readers) -> None:
        self.readers = readers
        self.faults = Faults()
        self.warnings: list[Fault] = []
        self.places: dict[KeyPath, Place] = {}
        self.key_places: dict[KeyPath, Place] = {}
        self._schema: Schema = {}
        self._refused_keys: set[Place] = set()
        self._faulty: set[KeyPath] = set()
        self._tainted: set[KeyPath] = set()  # these, or something within them

    def place(self, path: KeyPath) -> Place:
        return self.places.get(path) or self.place(path[:-1])

    def fault(self, path: KeyPath, problem: Message | Fault, place: Place | None = None) -> None:
        self._blame(path)
        self.faults.add([(place or self.place(path)).fault(problem)])

    def warn(self, path: KeyPath, problem: Message) -> None:
        self.warnings.append((self.key_places.get(path) or self.place(path)).fault(problem))

    def sound(self, *path: str | int) -> bool:
        return path not in self._tainted

    def settle(self) -> None:
        self.faults.sort(key=lambda fault: (fault.line or 0, fault.column or 0))
        self.faults.settle()

    def _blame(self, path: KeyPath) -> None:
        self._faulty.add(path)
        self._tainted.update(path[:length] for length in range(len(path) + 1))

    def validated(self, node: Node, schema: Schema, path: KeyPath = ()) -> Any:
        self._schema = schema
        data = self.read(node, schema, path)
        for within, problem in violations(schema, plain(data), path):
            at = (*path, *within)
            # What is missing is not told where a key has just been refused, which was probably meant for it.
            if at not in self.places and self.place(at) in self._refused_keys:
                self._blame(at)
            elif at not in self._faulty:
                self.fault(at, problem)
        return data

    def read(self, node: Node, schema: Schema, path: KeyPath) -> Any:
        self.places[path] = node.place
        while "else" in schema:
            schema = schema["then" if shapes.is_like(node, schema["if"]) else "else"]
        try:
            match type_of(schema):
                case "object":
                    return self._object(node, schema, path)
                case "array":
                    return self._array(node, schema, path)
            value = self._scalar(node, schema)
        except InvalidInput as invalid:
            self._refused(path, invalid, node)
            return None
        if isinstance(value, Warned):
            self.warnings.append(node.place.fault(value.warning))
            return value.value
        return value

    def _refused(self, path: KeyPath, invalid: InvalidInput, node: Node) -> None:
        """A phrase's reader knows what is wrong, and here it is known where."""
        if len(invalid.errors) > 1:
            raise invalid  # the limit on faults is reached
        if invalid.first.line:  # it has its place
            self._blame(path)
            self.faults.add(invalid.errors)
            return
        culprit = invalid.first.culprit
        found = node.find(culprit) if isinstance(node, Scalar) and culprit else None
        self.fault(path, invalid.first, found or node.place)

    def _scalar(self, node: Node, schema: Schema) -> object:
        if read_phrase := self.readers.phrases.get(holds(schema)):
            said = shapes.phrase(node).text
            return read_phrase(said if holds(schema) == "name" else words.visible(said))
        if not isinstance(node, Scalar):
            raise refuse(say("one value is needed here, not a list or a mapping; put text in quotes"))
        match type_of(schema):
            case "integer":
                return words.whole_number(node.text)
            case "number":
                return words.number(node.text)
            case "boolean":
                return words.choose(node.text, ("true", "false")) == "true"
        if holds(schema) == "given-name":
            return _given_name(node)
        return words.choose(node.text, filter(None, schema["enum"])) if "enum" in schema else node.text

    def _array(self, node: Node, schema: Schema, path: KeyPath) -> object:
        each, held = schema["items"], holds(schema["items"])
        splitter = self.readers.splitters.get(held) if type_of(each) != "object" or isinstance(node, Scalar) else None
        if not splitter and (held in self.readers.phrases or type_of(each) == "integer"):
            splitter = shapes.numbers if type_of(each) == "integer" else shapes.by_commas_and_words
        if held not in _PARTED_BY_DASHES:
            for item in node.items if isinstance(node, Sequence) else [node]:
                _refuse_swallowed_dash(item)
        if isinstance(node, Mapping) and splitter:
            self._refuse_repeats(node, path)
        most = max(schema.get("maxItems", limits.VALUES), _READ_DESPITE_LIMIT)
        if holds(schema) == "players":
            node = shapes.lone_item(node)
        found = shapes.rows(node) if type_of(each) == "array" else shapes.items(node, splitter)
        nodes = list(islice(found, most + 1))
        if len(nodes) > most:
            raise refuse(too_many(".".join(map(str, path)), schema.get("maxItems", most)))
        return [self.read(item, each, (*path, index)) for index, item in enumerate(nodes)]

    def _refuse_repeats(self, node: Mapping, path: KeyPath) -> None:
        seen = set()
        for key, _ in node.pairs:
            if (spelling := words.canonical(key.text)) in seen:
                self.fault(path, say("{key} is given twice; write a list instead", key=key.text), key.place)
            seen.add(spelling)

    def _object(self, node: Node, schema: Schema, path: KeyPath) -> object:
        shorthand = self.readers.shorthands.get(holds(schema))
        if shorthand and isinstance(node, Scalar) and not node.empty:
            node = shapes.cramped(node, schema.get("properties", ())) or shorthand(node)
        if holds(schema) == "claim":  # its meaning depends on its neighbours
            return Unread(node)
        data = {}
        for key, value in self._entries(node, schema, path):
            inner = schema.get("properties", {}).get(key) or schema["additionalProperties"]
            if holds(inner) != "ignored" and not self.is_absent(
                value, inner, named=key in schema.get("properties", ())
            ):
                data[key] = self.read(value, inner, (*path, key))
        return data

    def is_absent(self, node: Node, schema: Schema, *, named: bool) -> bool:
        """A key with nothing after it is as good as left out, but for a mapping, which is empty."""
        if not (isinstance(node, Scalar) and node.empty and named) or holds(schema) == "claim":
            return False
        if holds(schema) in ("text", "given-name"):  # a player may be called Null
            return not node.text
        return type_of(schema) != "object" or "minProperties" in schema

    def _entries(self, node: Node, schema: Schema, path: KeyPath) -> Iterator[tuple[str, Node]]:
        values = schema.get("additionalProperties")
        of_lists = isinstance(values, dict) and type_of(values) == "array"
        for typed, value in islice(shapes.pairs(node, of_lists=of_lists), limits.VALUES):
            try:
                key = self._key(typed, schema, path)
            except InvalidInput as invalid:
                self._refused((*path, typed.text), invalid, typed)
                self._refused_keys.add(typed.place)
                continue
            if first := self.key_places.get((*path, key)):
                problem = say("{key} is given twice, first on line {line}", key=key, line=first.line)
                if not first.source.name:
                    problem = say("{key} is given twice", key=key)
                self.fault((*path, key, "again"), problem, typed.place)
            else:
                self.key_places[*path, key] = typed.place
                yield key, value

    def _key(self, typed: Scalar, schema: Schema, path: KeyPath) -> str:
        if "propertyNames" in schema:
            return str(self._scalar(typed, schema["propertyNames"]))
        if key := words.match(typed.text, schema["properties"]):
            return key
        known = [key for key in schema["properties"] if key not in ("$schema", "warnings")]
        if typed.place.source.about is not None:
            return words.choose(typed.text, known)
        problem = say('"{key}" is not a key here', key=clipped(typed.text))
        if near := words.closest(typed.text, known):
            self._blame((*path, near))  # so that it is not also reported missing
            raise refuse(words.suggesting(problem, typed.text, known))
        if words.match(typed.text, self._schema.get("properties", {}).get("house_rules", {}).get("properties", ())):
            raise refuse(say("{problem}; it belongs under {key}", problem=problem, key="house_rules"))
        if typed.opens_its_line() and self._belongs_elsewhere(typed.text):
            raise refuse(
                say("{problem}; check its indentation, or use {choices}", problem=problem, choices=any_of(known))
            )
        raise refuse(say("{problem}; use {choices}", problem=problem, choices=any_of(known)))

    def _belongs_elsewhere(self, key: str) -> bool:
        for kind in ("cell", "point", "colour", "lab"):
            with suppress(InvalidInput):
                if kind in self.readers.phrases and self.readers.phrases[kind](key):
                    return True
        return words.match(key, keys_within(self._schema)) is not None


def _given_name(node: Scalar) -> str:
    _refuse_swallowed_dash(node)
    return words.given_name(node.text)


def _refuse_swallowed_dash(node: Node) -> None:
    if isinstance(node, Scalar) and (dash := node.swallowed_dash()):
        raise refuse(say("this dash is indented too far, so its item is joined to the one above"), dash)


@dataclass
class Unread:
    node: Node


def plain(data: Any) -> Any:
    """The data as JSON: pieces, rolls and moves in their canonical words."""
    if isinstance(data, dict):
        return {key: plain(value) for key, value in data.items()}
    if isinstance(data, list):
        return [plain(item) for item in data]
    if isinstance(data, Unread):
        return {}
    return data if data is None or isinstance(data, str | int | float) else str(data)
