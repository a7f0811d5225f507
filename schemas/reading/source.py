"""Bytes become text that YAML can read, without losing where anything stood."""

from __future__ import annotations

import re
import sys
from bisect import bisect_right
from math import inf
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ruleskit.schemas import limits
from ruleskit.schemas.faults import Fault, InvalidInput, unexamined
from ruleskit.text.messages import Message, Setting, say

from . import tidying

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1256", "cp1252"]
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x1c-\x1e\x85]")
_EXCERPT = 100


class Source:
    """A file or a setting's value. `text` is `original` tidied for YAML."""

    def __init__(self, name: str, original: str, *, about: Setting | str | None = None) -> None:
        """A text to be read. With `about`, it is no file but one value, which is taken as it is."""
        self.name, self.about, is_file = name, about, about is None
        self.original = _LINE_END.sub("\n", original.rstrip("\x1a"))
        self.text, self._offsets, self._shifts = tidying.tidied(self.original) if is_file else (self.original, [0], [0])
        self._warnings: list[Fault] = []
        self._counted = 0, 1  # the last place asked for, and its line
        if is_file and (odd := _UNPRINTABLE.search(self.text)):
            code = f"U+{ord(odd[0]):04X}"
            problem = say("this is not text: it holds the control character {code}", code=code)
            raise InvalidInput(Place(self, odd.start()).fault(problem))

    def warn(self, warning: Fault) -> None:
        self._warnings.append(warning)

    def skip(self, start: int, end: int, why: Message) -> None:
        self.warn(Place(self, start).fault(why))
        self.text = self.text[:start] + " " * (end - start) + self.text[end:]

    def take_warnings(self) -> list[Fault]:
        """They go with the first document, and are not given again."""
        taken, self._warnings = self._warnings, []
        return taken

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

    def fault(self, problem: Message | Fault) -> Fault:
        fault, text = problem if isinstance(problem, Fault) else Fault(problem), self.source.original
        if not self.source.name and self.source.about is None:  # a program's data, which has no lines
            return fault
        at = min(self.source.in_original(self.offset), len(text))
        start = text.rfind("\n", 0, at) + 1
        shown = max(start, at - _EXCERPT)
        excerpt = text[shown : at + _EXCERPT].partition("\n")[0], at - shown
        if self.source.about is not None:
            return fault._replace(about=self.source.about, excerpt=excerpt)
        return fault._replace(file=self.source.name, line=self.line, column=at - start + 1, excerpt=excerpt)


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
    raise InvalidInput(unexamined(problem, name))


def decode(name: str, data: bytes) -> Source:
    from charset_normalizer import from_bytes  # here, since a call that reads no file should not wait for it

    _hold_to_the_limit(name, data)
    # With any threshold it refuses some valid UTF-8, such as a ring in Persian or a short text with odd signs.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    # Its own favourite misreads UTF-8 that has only a short Persian name in it, as our saved games do.
    found = min(readings, key=lambda reading: not reading.encoding.startswith("utf"), default=None)
    if found is None or "\0" in str(found):
        raise InvalidInput(Fault(say("this is not a text file; save it as plain text in UTF-8"), name))
    source = Source(name, str(found))
    if not found.encoding.startswith("utf"):
        warning = say(
            "this file is not in Unicode, so it was read as {encoding}; if letters look wrong, save it as UTF-8",
            encoding=found.encoding.replace("cp", "Windows-"),
        )
        source.warn(Fault(warning, name))
    return source


def of_text(name: str, text: str) -> Source:
    """Typed text that a program has decoded already."""
    data = text.removeprefix("\ufeff").encode(errors="replace")
    _hold_to_the_limit(name, data)
    return Source(name, data.decode())


def _hold_to_the_limit(name: str, data: bytes) -> None:
    if len(data) > limits.BYTES:
        raise InvalidInput(unexamined(say("the file is larger than the limit of {n} MB", n=limits.MEGABYTES), name))
