"""What people and their editors do to a file that upsets YAML, and how each is put right."""

import io
import re
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache

INVISIBLE = "\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
DASHES = "\u2010-\u2015\u2212"
CURLY = "“”„‘’«»"
_SPACES = "\t\xa0\u2000-\u200a\u202f\u205f\u3000"
_BLANK = f"[ {_SPACES}{INVISIBLE}]"
_OPENS = rf"(?<![^\s\[{{,:{INVISIBLE}])"
_CRAMPED_KEY = r"\w[\w-]*+(?: [A-Za-z])?:(?=[^\s/])"
_CRAMPED_IN_BRACES = r"""[{,،] *+\w[\w -]{0,40}+:(?=[\[{"'])"""  # before any other sign, `nodes.py` parts the two
_QUOTED_LINE = rf"""{_BLANK}*+["'{CURLY}][^\n:#"'{CURLY}]*+["'{CURLY}],?{_BLANK}*+(?:\n|\Z)"""
_UNTIDY = re.compile(
    rf"""[^\n -~]|\\u[dD]|{_CRAMPED_IN_BRACES}|^(?:```|>|(?i:ring|deck|moves): *+\n+\w)"""
    rf"""|:\n +['"]|^ *+(?:-[^\W\d]|\* |:|(?:- )?{_CRAMPED_KEY})""",
    re.MULTILINE,
)
_SLIPS = re.compile(
    rf"""^```\w*+$  # the fence round a file pasted from a chat
      | ^(?P<prose>(?:title|source):[ ][|>].*+\n(?:[ ].*+\n?)++)  # free text, which is left as it is
      | (?<=:\n)(?P<lines>(?:(?={_BLANK}){_QUOTED_LINE}){{2,}}+)  # a list of quoted lines, with no dashes
      | ^(?P<reply>>(?:[ ]|$))?(?P<indent>{_BLANK}*+)(?=\S|(?(reply)|(?!)))
            (?P<bullet>[-{DASHES}•](?:{_BLANK}++|(?=[^\W\d]))|\*{_BLANK}++)?(?P<key>(?-x:{_CRAMPED_KEY}))?
      | (?P<braced>(?-x:{_CRAMPED_IN_BRACES}))
      | {_OPENS}(?P<quoted>"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')(?P<gap>[ \t]*+\n\s*+:)?
      | {_OPENS}[{CURLY}](?P<curly>[^{CURLY}\n]*+)[{CURLY}](?={_BLANK}*+(?:[,،:\]}}\#]|$))
      | (?P<space>[{_SPACES}]++) | (?P<comma>،) | [{INVISIBLE}]++""",
    re.MULTILINE | re.VERBOSE,
)
# A ring or a record whose lines are not indented under its key.
_FLUSH_LIST = re.compile(r"(?i:ring|deck|moves|حلقه|حرکت.?ها): *+(?:\n++\w[^\n:]*+(?=\n|\Z))++")
_LOOKED_BACK = 400  # characters, for an opening brace
_SURROGATES = re.compile(r"\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)", re.IGNORECASE | re.ASCII)


def tidied(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """Also offsets in the result, and from each on how far ahead `text` is: an error must point into what was typed."""
    result, offsets, shifts, at = io.StringIO(), array("l", [0]), array("l", [0]), 0
    for slip, mended in _slips(text):
        result.write(text[at : slip.start()] + mended)
        at = slip.end()
        if shorter := len(slip[0]) - len(mended):
            shifts.append(shifts[-1] + shorter)
            offsets.append(at - shifts[-1])
    return result.getvalue() + text[at:], offsets, shifts


def _slips(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each, with what it should be. Also what looks like a slip but is within quotes, so that it is passed over."""
    list_ends = 0
    for slip in _SLIPS.finditer(text if _UNTIDY.search(text) else ""):
        if slip["indent"] is None:
            yield slip, _mended(slip)
        elif slip.start() < list_ends:
            yield slip, " " + _mended(slip)
        else:
            list_ends = flush.end() if (flush := _FLUSH_LIST.match(text, slip.start())) else 0
            yield slip, _mended(slip)


def _mended(slip: re.Match[str]) -> str:
    if slip["comma"]:
        return ","
    if slip["indent"] is not None:
        return _opening(*slip.group("indent", "bullet", "key"))
    if slip["lines"]:
        return re.sub(f"[\"'{CURLY}]|{_BLANK}", " ", slip["lines"]).replace("،", ",")
    if slip["braced"]:
        line = slip.string[max(slip.start() - _LOOKED_BACK, 0) : slip.end()].rpartition("\n")[2]
        return slip["braced"].replace("،", ",") + (" " if "{" in line or len(line) > _LOOKED_BACK else "")
    if slip["prose"]:
        return slip[0]
    if quoted := slip["quoted"]:
        # JSON may write an emoji as two escapes, and a key's colon on the next line. YAML rejects both.
        colon = ":".ljust(len(slip["gap"])) if slip["gap"] else ""
        return (_SURROGATES.sub(_one_character, quoted) if quoted[0] == '"' else quoted) + colon
    if slip["curly"] is not None:
        return "'" + slip["curly"].replace("'", "''") + "'"
    return " " * len(slip["space"]) if slip["space"] else ""


@lru_cache(maxsize=256)
def _opening(indent: str, bullet: str | None, key: str | None) -> str:
    """A tab is two spaces, so that it lines up with what follows a dash."""

    def width(part: str) -> int:
        return len(re.sub(f"[{INVISIBLE}]", "", part))

    dash = "-".ljust(max(2, width(bullet))) if bullet else ""
    return " " * width(indent.replace("\t", "  ")) + dash + (f"{key} " if key else "")


def _one_character(pair: re.Match[str]) -> str:
    try:
        return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")
    except ValueError:
        return pair[0]
