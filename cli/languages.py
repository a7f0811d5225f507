"""Which language the terminal is spoken to in."""

import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import TextIO

from ruleskit.text.language import Translation, code_of, language, of_locale


def asked_for(args: Sequence[str]) -> str:
    """Found without the parser, since help and the parser's own errors need it too."""
    following = dict(pairwise(part for arg in args for part in arg.split("=", 1)))
    return code_of(following.get("--lang", "")) or of_locale()


def encoding_of(stream: TextIO | None) -> str:
    return getattr(stream, "encoding", None) or "utf-8"


def is_unicode(stream: TextIO | None) -> bool:
    return encoding_of(stream).lower().startswith("utf")


def with_flags(code: str) -> Translation:
    """A language in which a setting is spelt as its flag."""
    return language(code, "--")


def of_output(code: str) -> Translation:
    """English, if standard output cannot hold the language's letters."""
    return with_flags(code if is_unicode(sys.stdout) else "en")
