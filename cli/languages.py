"""Which language the terminal is spoken to in."""

import sys
from typing import TextIO

from ruleskit.text.language import Translation, code_of, language, of_locale


def or_the_locales(typed: str) -> str:
    return code_of(typed) or of_locale()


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
