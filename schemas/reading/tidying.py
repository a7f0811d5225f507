"""What people and their editors do to a file's layout that upsets YAML, and how each is put right.

Only the layout is mended. What is odd within a value is left to the vocabulary, and free text is left as it is.
"""

import io
import re
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache

import yaml

from . import syntax
from .words import CURLY, DASHES, INVISIBLE, canonical, visible

Mend = tuple[int, int, str]  # from where, to where, and what should stand there

_FREE_TEXT = ("title", "source", "where", "quote", "erratum", "name")
_OFTEN_FLUSH = ("ring", "deck", "moves")  # people do not indent the lines under these keys

_BLANK = rf"(?:[^\S\n]|[{INVISIBLE}])"
_MAY_BE_UNTIDY = re.compile(r"""[^\n -~]|\\u[dD]|:\S|: *\n\s*["'\w]|^ *(?:[`>*:]|-[^\s-])""", re.MULTILINE)
_LINE = re.compile(
    rf"""^(?:```\w*+$|>[ ]|>$)?  # what a chat puts round a file
    (?P<indent>{_BLANK}*+)
    (?P<bullet>[-{DASHES}•*]{_BLANK}++|[-{DASHES}•](?=[^\W\d]))?
    (?:(?P<key>\w[^\n:,#\[{{]{{0,40}}+):(?P<gap>{_BLANK}*+))?
    (?P<value>.*)""",
    re.MULTILINE | re.VERBOSE,
)
_QUOTED = re.compile(rf"""'[^']*+'|"(?:[^"\\]|\\.)*+"|[“„‘«][^{CURLY}]*: [^{CURLY}]*+[{CURLY}]""")
_IN_BRACKETS = re.compile(rf"(?<!\w)(?P<word>{_QUOTED.pattern}){_BLANK}*+|[]\[{{}},،:]{_BLANK}*+")
_AFTER_AN_ITEM = re.compile(rf"(?<=[\"'{CURLY}])[,،]?{_BLANK}*+$")
_BEFORE_A_COMMENT = re.compile(r"[^\S ](?=#)")
_ESCAPES = re.compile(r"\\\\|\\u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})", re.IGNORECASE | re.ASCII)


def tidied(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """The mended text; and, since errors point into what was typed, offsets in it with how far ahead `text` is."""
    result, offsets, shifts, at = io.StringIO(), array("l", [0]), array("l", [0]), 0
    for start, end, mended in _mends(text) if _is_untidy(text) else ():
        result.write(text[at:start] + mended)
        at = end
        if shorter := end - start - len(mended):
            shifts.append(shifts[-1] + shorter)
            offsets.append(at - shifts[-1])
    return result.getvalue() + text[at:], offsets, shifts


def _is_untidy(text: str) -> bool:
    """What looks like a slip is none if it lies within a value of valid YAML."""
    slips = (start for start, _, _ in _mends(text)) if _MAY_BE_UNTIDY.search(text) else iter(())
    if (slip := next(slips, None)) is None:
        return False
    try:
        for start, end in syntax.values(text):
            if slip is not None and slip < start:
                return True
            while slip is not None and slip < end:
                slip = next(slips, None)
    except (yaml.YAMLError, UnicodeError):
        return True
    return slip is not None


def _mends(text: str) -> Iterator[Mend]:
    return (mend for mend in _as_it_should_be(text) if text[mend[0] : mend[1]] != mend[2])


def _as_it_should_be(text: str) -> Iterator[Mend]:
    is_json = text.lstrip().startswith("{")
    open_key, column = "", 0  # whose value may go on in the lines below
    for line in _LINE.finditer(text):
        indent, bullet, key, _, value = line.groups()
        if open_key in _FREE_TEXT and (_width(indent) > column or not (bullet or key or value)):
            kept = indent if indent.startswith(" " * (column + 1)) else _opening(indent, None)
            yield line.start(), line.end("indent"), kept
            continue
        if is_json and value.startswith(":"):  # JSON lets a key's colon begin the next line
            yield line.start() - 1, line.start(), " "
        yield line.start(), line.end("bullet" if bullet else "indent"), _opening(indent, bullet)
        if key:
            open_key, column = canonical(key), len(_opening(indent, bullet))
            yield from _after_a_key(line, is_free_text=open_key in _FREE_TEXT)
            open_key = "" if value and open_key not in _FREE_TEXT else open_key
        elif open_key and not bullet and _lacks_its_dash(line, open_key):
            yield line.start("value"), line.start("value"), "- "
            yield line.start("value") + len(_AFTER_AN_ITEM.sub("", value)), line.end(), ""
        else:
            open_key = "" if bullet or (value and value[0] != "#") else open_key
            yield from _in_a_value(line)


def _width(blanks: str) -> int:
    """A tab is two spaces, so that it lines up with what follows a dash."""
    return len(visible(blanks)) + blanks.count("\t")


@lru_cache(maxsize=256)
def _opening(indent: str, bullet: str | None) -> str:
    return " " * _width(indent) + ("-".ljust(max(2, len(visible(bullet)))) if bullet else "")


def _after_a_key(line: re.Match[str], *, is_free_text: bool) -> Iterator[Mend]:
    key, gap, value = line.group("key", "gap", "value")
    is_odd = gap.strip(" ") and not (is_free_text and gap.startswith(" "))
    if is_odd or (value and not gap and _is_cramped(key, value)):
        yield *line.span("gap"), " "
    if not is_free_text or (_QUOTED.match if value[:1] in "\"'" else _QUOTED.fullmatch)(value.rstrip()):
        yield from _in_a_value(line)


def _is_cramped(key: str, value: str) -> bool:
    """`b2:blue 5` is, but not `Friday 19:30`, an address, or a name with a colon in it that is a key itself."""
    return len(key.partition(" ")[2]) < 2 and value[0] != "/" and (value[0] in "[{\"'" or ": " not in value)


def _lacks_its_dash(line: re.Match[str], key: str) -> bool:
    first, is_flush = line["value"][:1], key in _OFTEN_FLUSH and not _width(line["indent"])
    return first.isalnum() if is_flush else bool(first) and first in f"\"'{CURLY}" and ":" not in line["value"]


def _in_a_value(line: re.Match[str]) -> Iterator[Mend]:
    text, span = line.string, line.span("value")
    if not line["value"].startswith((*"[]{}\"'", *CURLY)):
        yield from ((*blank.span(), " ") for blank in _BEFORE_A_COMMENT.finditer(text, *span))
        return
    for found in _IN_BRACKETS.finditer(text, *span):
        word = found["word"] or found[0][0]
        is_cramped = word == ":" and text[found.end() : found.end() + 1] in "[{\"'"
        gap = found[0][len(word) :]
        yield *found.span(), _for_yaml(word) + (" " if gap.strip(" ") or (is_cramped and not gap) else gap)


def _for_yaml(word: str) -> str:
    """A sign, or text in quotes."""
    if word[0] in CURLY:  # its colon would end a key
        return "'" + word.replace("'", "''") + "'"
    if word[0] == '"':  # JSON may write an emoji as two escapes
        return _ESCAPES.sub(lambda two: bytes.fromhex(two[1] + two[2]).decode("utf-16-be") if two[1] else two[0], word)
    return "," if word == "،" else word
