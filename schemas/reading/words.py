"""One vocabulary for files, options and answers: any spelling of a word becomes the canonical one."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from ruleskit.schemas import limits
from ruleskit.schemas.faults import refuse
from ruleskit.text.messages import Message, any_of, clipped, say

from .syntax import LOADER

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
INVISIBLE = f"{DIRECTION_MARKS}\u200b\u2060\ufeff"
DASHES = "\u2010-\u2015\u2212"
CURLY = "“”„‘’«»"

_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_ROUND_A_NAME = re.compile(
    rf"\A[{DIRECTION_MARKS}][{DIRECTION_MARKS} ]*|(?<![{DIRECTION_MARKS} ]) *[{DIRECTION_MARKS}]+\Z"
)
_VOWEL_MARKS = "\u0300-\u036f\u064b-\u065f\u0670"
_TOKEN = re.compile(rf"""(?:[^\W\d_]|[{_VOWEL_MARKS}])++|\d++|->|[^\s\u200c\u200d"'{CURLY}{INVISIBLE}]""")
_DASH = re.compile(f"->|[{DASHES}→>]")
_JOINS = re.compile(rf"""[-_\s"'{DASHES}{CURLY}]""")
_ARABIC_FORMS = str.maketrans("يىېےكةەہھ٫،؛", "ییییکهههه.,;", "ـ")
_DECIMAL = re.compile(r"[-+]?(\d{1,15}(\.\d+)?|\.\d+)(e[-+]?0?\d)?")  # JSON may write 10 as 1e1
_LONGEST_SPELLING = 4  # in tokens


class Token(NamedTuple):
    word: str  # canonical if the vocabulary has it, else folded
    typed: str


def fold(text: str) -> str:
    """The text without the differences of case, Arabic letter form, vowel marks and digits."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_ARABIC_FORMS)
    kept = (letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return "".join(str(unicodedata.decimal(letter, letter)) for letter in kept)


def visible(text: str) -> str:
    """Persian's half-space stays."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def given_name(text: str) -> str:
    """The name without the direction marks that come round a pasted one."""
    return _ROUND_A_NAME.sub("", text)


def squash(text: str) -> str:
    """Folded, and without whatever joins the words of `Panic Lab`, `win-in` or `queue_force`."""
    return _JOINS.sub("", fold(text[: limits.PHRASE]))


@cache
def spellings() -> dict[str, str]:
    known: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / "vocabulary").glob("*.yaml")):
        entries = yaml.load(path.read_bytes(), LOADER)
        for word, others in entries.items():
            known |= {squash(spelling): word for spelling in (word, *others)}
    return known


@lru_cache(maxsize=1 << 12)
def tokens(text: str) -> tuple[Token, ...]:
    """Words, numbers and signs. A word may be typed in parts, as Persian often is."""
    if len(text) > limits.PHRASE:
        raise refuse(say("this is too long for one item: put a comma or a new line between items"))
    parts = list(_TOKEN.finditer(text))
    folded = ["-" if _DASH.fullmatch(part[0]) else fold(part[0]) for part in parts]
    found, at = [], 0
    while at < len(parts):
        ends = range(min(len(parts), at + _LONGEST_SPELLING), at, -1)
        end = next((end for end in ends if _spelt(folded[at:end]) in spellings()), at + 1)
        spelling = _spelt(folded[at:end])
        if spelling:
            typed = text[parts[at].start() : parts[end - 1].end()]
            found.append(Token(spellings().get(spelling, spelling), typed))
        at = end
    return tuple(found)


def _spelt(parts: list[str]) -> str:
    """A hyphen within a word, as in one-eyed, is no part of it."""
    return "".join(part for at, part in enumerate(parts) if part != "-" or at in (0, len(parts) - 1))


def canonical(text: str) -> str:
    """The word that a whole text spells; if it is not in the vocabulary, the text squashed."""
    spelling = squash(text)
    return spellings().get(spelling, spelling)


def match(text: str, choices: Collection[str]) -> str | None:
    """The choice that the text spells, if any."""
    if text in choices:
        return text
    meant = canonical(text)
    return next((choice for choice in choices if canonical(choice) == meant), None)


def choose(text: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    if chosen := match(text, choices):
        return chosen
    problem = say('"{text}" is not one of {choices}', text=clipped(text), choices=any_of(choices))
    raise refuse(suggesting(problem, text, choices))


def closest(text: str, choices: Iterable[str], likeness: float = 0.65) -> str | None:
    """The likeliest word behind a slip, in whichever language it was typed."""
    from difflib import get_close_matches  # only an error needs it

    meanings = {squash(choice): choice for choice in choices}
    meanings |= {
        spelling: meanings[squash(meant)] for spelling, meant in spellings().items() if squash(meant) in meanings
    }
    return next((meanings[near] for near in get_close_matches(squash(text[:40]), meanings, 1, likeness)), None)


def suggesting(problem: Message, text: str, choices: Iterable[str]) -> Message:
    near = closest(text, choices)
    return say('{problem}; did you mean "{word}"?', problem=problem, word=near) if near else problem


def whole_number(text: str) -> int:
    """Always decimal, in any digits."""
    digits = _DASH.sub("-", fold(text[: limits.PHRASE])).strip().strip(CURLY)
    if not (_DECIMAL.fullmatch(digits) and float(digits).is_integer()):
        raise refuse(say('"{text}" is not a whole number', text=clipped(text)))
    return int(float(digits))


def numbers_in(text: str) -> list[int]:
    """The numbers among the words of an answer. A dash joins two of them, unless it stands as a sign."""
    return [int(digits) for digits in re.findall(r"(?:(?<!\w)-)?\d{1,15}", _DASH.sub("-", fold(text[: limits.PHRASE])))]


def number(text: str) -> float:
    digits = fold(text[: limits.PHRASE]).strip().strip(CURLY)
    return float(digits) if _DECIMAL.fullmatch(digits) and not float(digits).is_integer() else whole_number(text)
