"""Bytes become text that YAML can read, without losing where anything stood."""

from __future__ import annotations

import codecs
import re
import sys
from array import array
from bisect import bisect_right
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ruleskit.schemas import limits
from ruleskit.schemas.faults import Fault, InvalidInput, unexamined
from ruleskit.schemas.messages import Message, say

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_EXCERPT = 100

INVISIBLE = "\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
DASHES = "\u2010-\u2015\u2212"
CURLY = "“”„‘’«»"
_SPACES = "\t\xa0\u2000-\u200a\u202f\u205f\u3000"
_BLANK = f"[ {_SPACES}{INVISIBLE}]"
_OPENS = rf"(?<![^\s\[{{,:{INVISIBLE}])"
_CRAMPED_KEY = r"\w++:(?=[^\s/])"
_UNTIDY = re.compile(rf"[^\n -~]|\\u[dD]|^ *+(?:-[^\W\d]|(?:- )?{_CRAMPED_KEY})", re.MULTILINE)
_SLIPS = re.compile(
    rf"""^(?P<indent>{_BLANK}*+)(?=\S)
            (?P<bullet>[-{DASHES}•](?:{_BLANK}++|(?=[^\W\d])))?(?P<key>{_CRAMPED_KEY})?
      | {_OPENS}(?P<quoted>"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')
      | {_OPENS}[{CURLY}](?P<curly>[^{CURLY}\n]*+)[{CURLY}](?={_BLANK}*+(?:[,،:\]}}\#]|$))
      | (?P<space>[{_SPACES}]++) | (?P<comma>،) | [{INVISIBLE}]++""",
    re.MULTILINE | re.VERBOSE,
)
_SURROGATES = re.compile(r"\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)", re.IGNORECASE | re.ASCII)


def _mended(slip: re.Match[str]) -> str:
    if slip["indent"] is not None:
        indent = re.sub(f"[{INVISIBLE}]", "", slip["indent"]).replace("\t", "  ")
        bullet = slip["bullet"] or ""
        bullet = bullet and "-".ljust(max(2, len(re.sub(f"[{INVISIBLE}]", "", bullet))))
        return " " * len(indent) + bullet + (f"{slip['key']} " if slip["key"] else "")
    if slip["quoted"]:  # JSON writes an emoji as two escapes, which YAML rejects
        return _SURROGATES.sub(_one_character, slip[0]) if slip[0][0] == '"' else slip[0]
    if slip["curly"] is not None:
        return "'" + slip["curly"].replace("'", "''") + "'"
    return " " * len(slip["space"]) if slip["space"] else "," if slip["comma"] else ""


def _one_character(pair: re.Match[str]) -> str:
    try:
        return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")
    except ValueError:
        return pair[0]


class Source:
    """A file or an option's value. `text` is `original` with what only upsets YAML put right."""

    def __init__(self, name: str, original: str, *, is_option: bool = False) -> None:
        self.name, self.is_option = name, is_option
        self.text = self.original = _LINE_END.sub("\n", original).rstrip("\x1a")
        # From each offset in `text` on, how far ahead `original` is.
        self._offsets, self._shifts = array("l", [0]), array("l", [0])
        self._counted = 0, 1  # the last place asked for, and its line
        if not is_option:
            if odd := _UNPRINTABLE.search(self.original):
                problem = say("this is not text: it holds the control character {code}", code=f"U+{ord(odd[0]):04X}")
                raise InvalidInput(Place(self, odd.start()).fault(problem))
            if _UNTIDY.search(self.original):
                self.text = _SLIPS.sub(self._mend, self.original)

    def _mend(self, slip: re.Match[str]) -> str:
        mended = _mended(slip)
        if len(mended) != len(slip[0]):
            self._shifts.append(self._shifts[-1] + len(slip[0]) - len(mended))
            self._offsets.append(slip.end() - self._shifts[-1])
        return mended

    def line_at(self, at: int) -> int:
        """Counted from the last place asked for, or a long file of checks would take quadratic time."""
        last, line = self._counted
        line += self.original.count("\n", last, at) - self.original.count("\n", at, last)
        self._counted = at, line
        return line

    def in_original(self, offset: int) -> int:
        return max(0, offset + self._shifts[bisect_right(self._offsets, offset) - 1])


class Place(NamedTuple):
    source: Source
    offset: int  # in the source's text

    @property
    def line(self) -> int:
        return self.source.line_at(self.source.in_original(self.offset))

    def fault(self, problem: Message) -> Fault:
        text = self.source.original
        at = min(self.source.in_original(self.offset), len(text))
        start = text.rfind("\n", 0, at) + 1
        shown = max(start, at - _EXCERPT)
        excerpt = text[shown : at + _EXCERPT].partition("\n")[0], at - shown
        if self.source.is_option:
            return Fault(problem, option=self.source.name, excerpt=excerpt)
        return Fault(problem, self.source.name, self.line, at - start + 1, excerpt=excerpt)


def read_file(path: str | PathLike[str]) -> Source:
    """`-` is standard input."""
    name = str(path)
    try:
        if path == "-":
            return decode("<stdin>", sys.stdin.buffer.read(limits.BYTES + 1) if sys.stdin else b"")
        with Path(path).open("rb") as file:
            data = file.read(limits.BYTES + 1)
    except FileNotFoundError:
        problem = say("there is no such file")
    except OSError as error:
        problem = say("this file cannot be read: {why}", why=error.strerror)
        if Path(path).is_dir():
            problem = say("this is a folder, not a file")
    else:
        return decode(name, data)
    raise InvalidInput(Fault(unexamined(problem), name))


def decode(name: str, data: bytes) -> Source:
    if len(data) > limits.BYTES:
        raise InvalidInput(
            Fault(unexamined(say("the file is larger than the limit of {n} MB", n=limits.MEGABYTES)), name)
        )
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    for encoding in marked or ("utf-8", "cp1256"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return Source(name, text)
    raise InvalidInput(Fault(say("this is not a text file; save it as plain text in UTF-8"), name))
