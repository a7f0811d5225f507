"""The one SQLite file. A change is committed here before anyone is told of it."""

import hashlib
import json
import logging
import sqlite3
from collections.abc import Container
from math import inf
from pathlib import Path
from time import time
from typing import Any

import msgspec

from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.text.messages import Message, Setting, say

from . import limits
from .failures import Damaged, is_damage, reading
from .tables.notes import Note
from .tables.table import Table

FILE = "ruleskit.sqlite3"


def encoded(data: object) -> str:
    """As JSON. Every client is sent each state whole, and Python's own encoder would take two fifths of a round."""
    return msgspec.json.encode(data).decode()


# Each takes the database one version on. Add to them; never change one.
_MIGRATIONS = (
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, state TEXT NOT NULL, expires REAL NOT NULL);
    CREATE TABLE matches (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        opening TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        match INTEGER NOT NULL,
        turn TEXT NOT NULL
    );
    CREATE INDEX turns_of_a_match ON turns (table_id, match);
    """,
    """
    CREATE TABLE classes (id TEXT PRIMARY KEY, key TEXT NOT NULL, expires REAL NOT NULL);
    CREATE TABLE puzzles (
        number INTEGER PRIMARY KEY,
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        set_number INTEGER NOT NULL,
        id TEXT NOT NULL,
        document TEXT NOT NULL,
        UNIQUE (class_id, id)
    );
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        UNIQUE (class_id, key)
    );
    CREATE TABLE answers (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        puzzle TEXT NOT NULL,
        answer TEXT NOT NULL,
        mistake TEXT,
        at REAL NOT NULL,
        PRIMARY KEY (pupil, puzzle)
    );
    """,
    "CREATE TABLE tidied (at REAL NOT NULL);",
    "ALTER TABLE matches ADD COLUMN notes TEXT NOT NULL DEFAULT '[]';",
    """
    ALTER TABLE classes ADD COLUMN name TEXT NOT NULL DEFAULT '';
    CREATE TABLE set_names (
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (class_id, number)
    );
    CREATE TABLE devices (id INTEGER PRIMARY KEY, pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, key TEXT);
    CREATE INDEX devices_of_a_pupil ON devices (pupil);
    ALTER TABLE pupils ADD COLUMN code TEXT;
    CREATE UNIQUE INDEX codes ON pupils (class_id, code);
    """
    # Again for the few whose code was taken.
    + "UPDATE OR IGNORE pupils SET code = 100000 + abs(random() % 900000) WHERE code IS NULL;" * 5,
    # Each date was one of expiry, and is now that of last use. Use was not noted before, so it counts from today.
    """
    DROP TABLE tidied;
    ALTER TABLE tables RENAME COLUMN expires TO used;
    ALTER TABLE classes RENAME COLUMN expires TO used;
    UPDATE tables SET used = max(used - 30 * 86400, CAST(strftime('%s') AS REAL));
    UPDATE classes SET used = max(used - 365 * 86400, CAST(strftime('%s') AS REAL));
    ALTER TABLE set_names ADD COLUMN stacks TEXT;
    CREATE TABLE server (url TEXT NOT NULL);
    """,
)


def _text(stored: bytes) -> str:
    with reading():
        return stored.decode()


def digest(key: str) -> str:
    """Only this is stored, so that a copy of the database opens no seat and no class."""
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
            if not beside_a_server or self._version() != len(_MIGRATIONS):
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
        """By a lock on a file of its own, so that the data can be backed up while the server runs."""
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
        if (version := self._version()) > len(_MIGRATIONS):
            raise _refused(say("{file} is from a later release of ruleskit; upgrade it", file=self.path))
        if self.db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged
        # With NORMAL a commit survives a killed server without waiting for the disk. Only a checkpoint waits, and
        # `write_through` keeps each one small.
        self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000"
        )
        self.db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        for number, script in enumerate(_MIGRATIONS[version:], version + 1):
            self.db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT")

    def refusal(self, error: Exception) -> InvalidInput:
        if is_damage(error):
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
        """So that what was deleted leaves no trace. It cannot be done while a backup is being read."""
        [(is_busy, _, _)] = self._impatient.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not is_busy

    def save(self, id_: str, table: Table) -> None:
        with self.db:
            self.db.execute(
                "INSERT INTO tables VALUES (:id, :state, :now) "
                "ON CONFLICT (id) DO UPDATE SET state = :state, used = max(used, :now)",
                {"id": id_, "state": encoded(table.as_data()), "now": time()},
            )
            if table.unsaved_opening:
                self.db.execute(
                    "INSERT INTO matches VALUES (?, ?, ?, '[]')", (id_, table.match, encoded(table.unsaved_opening))
                )
            if table.notes:
                noted = encoded(list(map(list, table.notes))), id_, table.match
                self.db.execute("UPDATE matches SET notes = ? WHERE table_id = ? AND number = ?", noted)
            for turn in table.game.unsaved:
                if turn is None:
                    last = "SELECT max(id) FROM turns WHERE table_id = ? AND match = ?"
                    self.db.execute(f"DELETE FROM turns WHERE id = ({last})", (id_, table.match))
                else:
                    self.db.execute("INSERT INTO turns VALUES (NULL, ?, ?, ?)", (id_, table.match, encoded(turn)))
        table.unsaved_opening, table.game.unsaved = None, []

    def table(self, id_: str) -> Json | None:
        return self._one("SELECT state FROM tables WHERE id = ?", id_)

    def opening(self, id_: str, match: int) -> Json | None:
        return self._one("SELECT opening FROM matches WHERE table_id = ? AND number = ?", id_, match)

    def notes(self, id_: str, match: int) -> list[Note]:
        notes = self._one("SELECT notes FROM matches WHERE table_id = ? AND number = ?", id_, match)
        with reading():
            return [Note(*note) for note in notes or ()]

    def turns(self, id_: str, match: int) -> list[Any]:
        rows = self.db.execute("SELECT turn FROM turns WHERE table_id = ? AND match = ? ORDER BY id", (id_, match))
        with reading():
            return [json.loads(turn) for (turn,) in rows]

    def _one(self, query: str, *values: object) -> Json | None:
        row = self.db.execute(query, values).fetchone()
        with reading():
            return json.loads(row[0]) if row else None

    def keep_url(self, url: str) -> None:
        """For the links that are printed while no server is asked."""
        with self.db:
            self.db.execute("DELETE FROM server")
            self.db.execute("INSERT INTO server VALUES (?)", (url,))

    def url(self) -> str | None:
        return next((url for (url,) in self.db.execute("SELECT url FROM server")), None)

    def forget_the_unused(self, after_days: int | None, but: Container[str]) -> None:
        """With no `after_days`, only tables that never started."""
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
