"""The one SQLite file. A change is committed here before anyone is told of it."""

import hashlib
import logging
import sqlite3
from collections.abc import Container, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import inf
from pathlib import Path
from time import time

import platformdirs

from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.text.messages import Message, Setting, say

from . import limits
from .migrations import MIGRATIONS

FILE = "ruleskit.sqlite3"

Failure = sqlite3.Error


class Damaged(sqlite3.DatabaseError):
    """What was stored cannot be read."""


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged) or code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


def reported(failure: Failure) -> Message:
    """Tells whoever runs the server, and returns the words for a player."""
    if _is_damage(failure):
        told = say("The server's copy of this is damaged. Whoever runs the server can restore a backup.")
    else:
        told = say("The server could not store that. Its disk may be full.")
    _log(f"{told} ({failure})", minute=int(time() // 60))
    return told


@lru_cache(maxsize=16)
def _log(line: str, minute: int) -> None:
    """Logs a line once a minute, however many clients keep trying."""
    logging.getLogger(__name__).error("%s", line)


@contextmanager
def reading() -> Iterator[None]:
    """Raises `Damaged` if a stored text cannot be parsed, since SQLite does not notice damage within one."""
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise Damaged(repr(error)) from None


def _text(stored: bytes) -> str:
    with reading():
        return stored.decode()


def digest(key: str) -> str:
    """Only a key's digest is stored, so that a copy of the database opens no seat and no class."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


class Storage:
    """It holds its folder until it is closed, or its process dies. `beside_a_server`, it does so only to upgrade it."""

    def __init__(self, folder: Path, *, beside_a_server: bool = False) -> None:
        self.path = folder / FILE
        self._connections: list[sqlite3.Connection] = []
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.db = self._connect(self.path, timeout=1)
            self._impatient = self._connect(self.path, timeout=0)  # a checkpoint must not wait for a backup
            if not beside_a_server or self._version() != len(MIGRATIONS):
                self._hold(folder)
                self._migrate()
        except (OSError, sqlite3.Error, InvalidInput) as error:
            self.close()
            raise error if isinstance(error, InvalidInput) else self.refusal(error) from None

    def _connect(self, path: Path, timeout: float) -> sqlite3.Connection:
        self._connections.append(sqlite3.connect(path, timeout))
        self._connections[-1].text_factory = _text
        return self._connections[-1]

    def _hold(self, folder: Path) -> None:
        """Holds the folder by a lock on a file of its own, so that the data can be backed up while the server runs."""
        lock = self._connect(folder / "lock", timeout=0)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise _refused(say("another ruleskit server is using {folder}", folder=folder)) from None

    def _version(self) -> int:
        [(version,)] = self.db.execute("PRAGMA user_version")
        return int(version)

    def _migrate(self) -> None:
        if (version := self._version()) > len(MIGRATIONS):
            raise _refused(say("{file} is from a later release of ruleskit; upgrade it", file=self.path))
        if self.db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged
        # With NORMAL a commit survives a killed server without waiting for the disk. Only a checkpoint waits, and
        # `write_through` keeps each one small.
        self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000"
        )
        self.db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self.db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT")

    def refusal(self, error: Exception) -> InvalidInput:
        if _is_damage(error):
            return _refused(say("{file} is damaged; restore a backup, or move it away to start afresh", file=self.path))
        why = error.strerror if isinstance(error, OSError) else error
        return _refused(say("{file} cannot be written: {why}", file=self.path.parent, why=why))

    def close(self) -> None:
        while self._connections:
            self._connections.pop().close()

    def write_through(self) -> None:
        """Moves the log into the file. Not in a thread: beside a write, SQLite before 3.51.3 can corrupt the file."""
        self._impatient.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def wipe_the_log(self) -> bool:
        """Empties the log, so that what was deleted leaves no trace. It cannot be done while a backup is being read."""
        [(is_busy, _, _)] = self._impatient.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not is_busy

    def keep_url(self, url: str) -> None:
        """Stores the server's address, for the links that are printed while no server is asked."""
        with self.db:
            self.db.execute("DELETE FROM server")
            self.db.execute("INSERT INTO server VALUES (?)", (url,))

    def url(self) -> str | None:
        return next((url for (url,) in self.db.execute("SELECT url FROM server")), None)

    def forget_the_unused(self, after_days: int | None, but: Container[str]) -> None:
        """Deletes what was unused for so long. With no `after_days`, that is only tables that never started."""
        since = {
            "unstarted": time() - limits.KEPT_UNSTARTED,
            "any": time() - after_days * limits.DAY if after_days else -inf,
        }
        unused = "used < :any OR (used < :unstarted AND id NOT IN (SELECT table_id FROM matches))"
        with self.db:
            tables = [
                row for row in self.db.execute(f"SELECT id FROM tables WHERE {unused}", since) if row[0] not in but
            ]
            self.db.executemany("DELETE FROM tables WHERE id = ?", tables)
            classes = self.db.execute("DELETE FROM classes WHERE used < :any", since).rowcount
        if tables or classes:
            logging.getLogger(__name__).warning("Deleted as unused: tables %d, classes %d.", len(tables), classes)
            self.wipe_the_log()


def _refused(problem: Message) -> InvalidInput:
    return refuse(problem, about=Setting("data"))


def data_folder(given: str | None) -> Path:
    return Path(given or platformdirs.user_data_dir("ruleskit", appauthor=False))
