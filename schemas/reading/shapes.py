"""The many ways to type a list, a mapping or a phrase, each brought to one."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from ruleskit.schemas import limits
from ruleskit.schemas.faults import refuse
from ruleskit.text.messages import clipped, say

from .nodes import Mapping, Node, Scalar, Sequence
from .schema import Schema
from .words import CURLY, match, visible

Splitter = Callable[[str], Iterable[str]]

_ITEM = re.compile(r"[^,;،؛\s][^,;،؛\n\u2028\u2029]*+")
_PAIR = re.compile(r"(.*?\S)(?:\s*[=:]\s*|\s+)([^\s=:]+)")
_CRAMPED_LIST = re.compile(r"([^:]+):\[(.*)\]")
AND = r"(?<!\S)(?i:and|و)(?!\S)"
_NUMBER_THEN_COMMA = re.compile(rf"""^["'{CURLY}]?(\d{{1,9}})["'{CURLY}]?\s*+[,;،؛]\s*+(?=\S)""")
_NUMBERED_LINES = re.compile(r"\d+[,;،؛].*\n\s*\d+[,;،؛]")
_AFTER_A_WORD = re.compile(r"(?<=\S)[\s)=]")
_NEXT_NUMBER = re.compile(r"\s(?=\d{1,9}[.)]\s)")


def by_commas(text: str) -> Iterator[str]:
    return (item[0].strip() for item in _ITEM.finditer(text))


def by_commas_and_words(text: str) -> Iterator[str]:
    """Names are never split so."""
    return by_commas(re.sub(AND, ",", visible(text)))


def numbers(text: str) -> Iterator[str]:
    return (number for part in by_commas_and_words(text) for number in part.split())


def numbered_items(text: str) -> Iterator[str]:
    """Each keeps its number, which may have a comma after it, or stand in the middle of a line."""
    for line in re.finditer(r"\S.*", visible(text)):
        items = by_commas(_NEXT_NUMBER.sub("\n", _NUMBER_THEN_COMMA.sub(r"\1) ", line[0])))
        yield from filter(None, (item.strip(f"\"' {CURLY}") for item in items))


def is_like(node: Node, test: Schema) -> bool:
    """Whether it has the shape that a schema's `if` asks for: a mapping, one word, or a long list that is flat."""
    if test["type"] == "object":
        return _has_pairs(node)
    if test["type"] == "string":
        return isinstance(node, Scalar) and len(node.text[: limits.PHRASE].split()) == 1
    is_long = isinstance(node, Sequence) and len(node.items) >= test["minItems"]
    return is_long and not any(isinstance(item, Sequence) for item in items(node, None))


def _has_pairs(node: Node) -> bool:
    """Whether it is a mapping, however it is written."""
    if isinstance(node, Sequence):
        return bool(node.items) and not isinstance(node.items[0], Sequence) and _has_pairs(node.items[0])
    if isinstance(node, Mapping):
        return True
    return bool(re.match(r"(?i).*[:=]|(?:[a-e]\d|red|yellow|blue|green)\s\w\w", visible(node.text[: limits.PHRASE])))


def phrase(node: Node) -> Scalar:
    """`lab: red` and `[yellow, black]` as the text that they stand for."""
    if isinstance(node, Scalar):
        return node
    if isinstance(node, Sequence):
        return Scalar(node.place, " ".join(phrase(item).text for item in node.items))
    return Scalar(node.place, " ".join(_joined(key, value).text for key, value in node.pairs))


def _joined(key: Scalar, value: Node) -> Scalar:
    said = phrase(value)
    return key if said.empty else Scalar(key.place, f"{key.text}={said.text}", said.end)


def items(node: Node, splitter: Splitter | None) -> Iterator[Node]:
    """The items of a list. With a splitter, each is a phrase, and one text may hold several."""
    if isinstance(node, Scalar):
        # YAML folds unquoted lines into one. With no commas between the items, the lines were the items.
        is_one_line = re.search("[,;،؛]", node.text) and not _NUMBERED_LINES.match(node.span)
        yield from _split(node, node.text if is_one_line else _lines_kept(node), splitter)
    elif isinstance(node, Mapping):
        for key, value in node.pairs if splitter else ():
            yield from _split(said := _joined(key, value), said.text, splitter)
        if not splitter:
            yield node
    else:
        for item in node.items:
            if splitter and not isinstance(item, Sequence):
                said = phrase(item)
                yield from _split(said, said.text, splitter)
            elif not (isinstance(item, Scalar) and not item.text):
                yield item


def lone_item(node: Node) -> Node:
    """YAML knows no Persian comma, so to it `[آوا، نیما]` is a list of one."""
    match node:
        case Sequence(items=[Scalar(quoted=False) as only]) if "،" in only.text:
            return only
    return node


def cramped(node: Scalar, keys: Collection[str]) -> Node | None:
    """Lines such as `colour:red`, as the mapping that they are meant for."""
    found: list[tuple[Scalar, Node]] = []
    for line in islice(_placed(node, map(str.strip, _lines_kept(node).splitlines())), len(keys) + 1):
        listed = _CRAMPED_LIST.fullmatch(line.text)
        key, _, value = (listed[1], ":", listed[2]) if listed else line.text.partition(":")
        if ":" not in line.text or not match(key, keys):
            return None
        found.append((Scalar(line.place, key), Scalar(line.find(value) or line.place, value, line.end)))
    return Mapping(node.place, found)


def rows(node: Node) -> Iterable[Node]:
    """The items of a list of lists."""
    if isinstance(node, Scalar):
        return _placed(node, (row[0] for row in re.finditer(r"[^;؛\s][^;؛\n]*+", _lines_kept(node))))
    return items(node, None)


def _lines_kept(node: Scalar) -> str:
    return node.span if not node.quoted and "\n" in node.span else node.text


def _split(node: Scalar, text: str, splitter: Splitter | None) -> Iterator[Scalar]:
    if node.empty:
        return iter(())
    return _placed(node, (splitter or by_commas)(text))


def _placed(whole: Scalar, parts: Iterable[str]) -> Iterator[Scalar]:
    place, cursor = whole.place, 0
    for part in parts:
        first_word = _AFTER_A_WORD.split(part[: limits.PHRASE].strip(), maxsplit=1)[0]
        if found := whole.find(first_word, cursor):
            place, cursor = found, found.offset + len(first_word)
        else:
            cursor = whole.end  # escapes hide it: look no further
        yield Scalar(place, part, min(whole.end, place.offset + len(part)), quoted=True)


def pairs(node: Node, *, of_lists: bool) -> Iterator[tuple[Scalar, Node]]:
    """The pairs of a mapping, of a list of one-key mappings, or, unless its values are lists, of `Ben 4, Ava 3`."""
    for item in _pairs_apart(node):
        if isinstance(item, Mapping):
            yield from item.pairs
            continue
        said = phrase(item)
        pair = (_CRAMPED_LIST if of_lists else _PAIR).fullmatch(said.text) if len(said.text) <= limits.PHRASE else None
        if not pair:
            problem = say('"{text}" should be a key, a colon and a value', text=clipped(said.text))
            raise refuse(problem, culprit=said.text)
        yield Scalar(said.place, pair[1]), Scalar(said.find(pair[2]) or said.place, pair[2])


def _pairs_apart(node: Node) -> Iterator[Node]:
    if isinstance(node, Scalar):
        return items(replace(node, text=node.text.strip("{} ")), None)
    only = lone_item(node)
    has_several = isinstance(only, Scalar) and all(part[-1].isdecimal() for part in by_commas(only.text))
    return items(only if has_several else node, None)
