"""What people and their editors do to a file that upsets YAML, and how each is put right."""

import re
from collections.abc import Iterator
from functools import lru_cache

INVISIBLE = "\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
DASHES = "\u2010-\u2015\u2212"
CURLY = "“”„‘’«»"
_SPACES = "\t\xa0\u2000-\u200a\u202f\u205f\u3000"
_BLANK = f"[ {_SPACES}{INVISIBLE}]"
_OPENS = rf"(?<![^\s\[{{,:{INVISIBLE}])"
_CRAMPED_KEY = r"\w++:(?=[^\s/])"
_UNTIDY = re.compile(rf"[^\n -~]|\\u[dD]|^```|^ *+(?:-[^\W\d]|(?:- )?{_CRAMPED_KEY})", re.MULTILINE)
_SLIPS = re.compile(
    rf"""^```\w*+$  # the fence round a file pasted from a chat
      | ^(?P<indent>{_BLANK}*+)(?=\S)
            (?P<bullet>[-{DASHES}•](?:{_BLANK}++|(?=[^\W\d])))?(?P<key>{_CRAMPED_KEY})?
      | {_OPENS}(?P<quoted>"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')
      | {_OPENS}[{CURLY}](?P<curly>[^{CURLY}\n]*+)[{CURLY}](?={_BLANK}*+(?:[,،:\]}}\#]|$))
      | (?P<space>[{_SPACES}]++) | (?P<comma>،) | [{INVISIBLE}]++""",
    re.MULTILINE | re.VERBOSE,
)
_SURROGATES = re.compile(r"\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)", re.IGNORECASE | re.ASCII)


def slips(text: str) -> Iterator[re.Match[str]]:
    """Also what looks like a slip but is within quotes, so that it is passed over whole."""
    return _SLIPS.finditer(text if _UNTIDY.search(text) else "")


def mended(slip: re.Match[str]) -> str:
    if slip["comma"]:
        return ","
    if slip["indent"] is not None:
        return _opening(*slip.group("indent", "bullet", "key"))
    if slip["quoted"]:  # JSON writes an emoji as two escapes, which YAML rejects
        return _SURROGATES.sub(_one_character, slip[0]) if slip[0][0] == '"' else slip[0]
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
