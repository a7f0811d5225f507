"""A heading above a file's content is skipped with a warning, unless it may be a slip for something that counts."""

import re
from collections.abc import Iterator

from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.text.messages import clipped, say

from . import limits
from .document import GAMES
from .faults import refuse
from .panic_lab.phrases import is_near_a_card_word
from .reading import nodes, words
from .reading.schema import stored
from .reading.source import Place, Source

_LINE = re.compile(r"^ *+([^\s#].*)", re.MULTILINE)
_IS_YAML = re.compile(r"[-\[{%?!&|]|\.\.\.|[^#]*:(\s|$)")
_MOST_LINES = 3
_TAKE_ANY_WORDS = ("players", "title", "source", "referee", "format")
_MAY_BE_HEADINGS = ("game", "deck", "house_rules", "warnings")


def documents(source: Source) -> Iterator[nodes.Node]:
    """The documents of a file, with its heading skipped."""
    lines = _LINE.finditer(source.text)
    line = next(lines, None)
    for _ in range(_MOST_LINES):
        following = next(lines, None)
        if not (line and following and _is_a_title(source, line, following.start())):
            break
        source.skip(line.start(1), line.end(), say('"{text}" is taken for a title, and skipped', text=clipped(line[1])))
        line = following
    yield from nodes.documents(source)


def _is_a_title(source: Source, line: re.Match[str], rest: int) -> bool:
    if len(line[1]) > limits.PHRASE or _IS_YAML.match(line[1]):
        return False
    said = [
        token.word
        for token in words.tokens(line[1].partition(" #")[0])
        if token.word.isalnum() or "-" in token.word[1:]
    ]
    place, names = Place(source, line.start(1)), [word for word in said if not word.isdecimal()]
    if not names:
        return bool(said) or not nodes.is_plain_lines(source.text, rest)
    if 2 * sum(map(is_near_a_card_word, names)) >= len(names) and names[0] not in ("ring", "deck", "black"):
        if not nodes.has_keys(source.text, rest):
            return False
        raise refuse(say("this looks like part of the position, but it stands under no key"), place)
    if key := _key_behind(names):
        raise refuse(say('this looks like the key "{key}", which needs a colon and a value after it', key=key), place)
    return True


def _key_behind(names: list[str]) -> str | None:
    if any(words.closest(name, DIRECTIONS, 0.85) for name in names):
        return "black"
    key = words.closest(names[0], [key for game in GAMES for key in stored(game)["properties"]], 0.8)
    has_a_value = any(name in words.spellings().values() or is_near_a_card_word(name) for name in names[1:2])
    return key if has_a_value or key in _TAKE_ANY_WORDS or (len(names) == 1 and key not in _MAY_BE_HEADINGS) else None
