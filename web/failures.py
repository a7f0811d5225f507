"""What can go wrong with the database, in plain words."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from time import time

from ruleskit.text.messages import Message, say

Failure = sqlite3.Error


class Damaged(sqlite3.DatabaseError):
    """What was stored cannot be read."""


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged) or code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


def reported(failure: Failure) -> Message:
    """Tells whoever runs the server, and returns the words for a player."""
    if is_damage(failure):
        told = say("The server's copy of this is damaged. Whoever runs the server can restore a backup.")
    else:
        told = say("The server could not store that. Its disk may be full.")
    _log(f"{told} ({failure})", minute=int(time() // 60))
    return told


@lru_cache(maxsize=16)
def _log(line: str, minute: int) -> None:
    """Once a minute, however many clients keep trying."""
    logging.getLogger(__name__).error("%s", line)


@contextmanager
def reading() -> Iterator[None]:
    """SQLite does not notice damage within a text."""
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise Damaged(repr(error)) from None
