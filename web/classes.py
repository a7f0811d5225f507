"""A class as it is stored: its puzzles, its pupils and their first answers."""

import json
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from time import time
from typing import NamedTuple

from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import fold
from ruleskit.text.messages import say

from . import limits
from .failures import reading
from .storage import digest
from .unanswered import Unanswered

_CODES = range(100_000, 1_000_000)


class StoredPuzzle(NamedTuple):
    id: str
    set: int
    document: str  # as JSON, with its answer

    @property
    def data(self) -> Json:
        with reading():
            data: Json = json.loads(self.document)
        return data


class Pupil(NamedTuple):
    id: int
    name: str
    code: str  # with which they go on, on another device


class Set(NamedTuple):
    set: int
    count: int  # type: ignore[assignment]
    name: str


class Attempt(NamedTuple):
    pupil: int
    puzzle: str
    answer: str
    mistake: str | None  # None if it is right
    at: float


class Class:
    def __init__(self, db: sqlite3.Connection, id_: str) -> None:
        self.id, self._db = id_, db
        row = self._db.execute("SELECT key, name FROM classes WHERE id = ?", (id_,)).fetchone()
        if not row:
            raise Unanswered(
                404, say("There is no such class. The link may be cut short, or the class may have been deleted.")
            )
        self._teacher: str = row[0]
        self.name: str = row[1]

    @classmethod
    def new(
        cls, db: sqlite3.Connection, documents: list[Json], name: str = "", set_name: str = ""
    ) -> tuple["Class", str]:
        """With the teacher's key."""
        id_, key = secrets.token_hex(8), secrets.token_urlsafe(18)
        with db:
            db.execute("INSERT INTO classes VALUES (?, ?, 0, ?)", (id_, digest(key), name))
            (made := cls(db, id_)).add_set(documents, set_name)
        return made, key

    def is_teachers(self, key: str) -> bool:
        return secrets.compare_digest(digest(key), self._teacher)

    def require_room_for_a_set(self) -> int:
        """Returns the number that it would have."""
        query = "SELECT coalesce(max(set_number), 0) + 1 FROM puzzles WHERE class_id = ?"
        number: int = self._db.execute(query, (self.id,)).fetchone()[0]
        if number > limits.SETS:
            raise Unanswered(409, say("A class has at most {n} sets.", n=limits.SETS))
        return number

    def add_set(self, documents: list[Json], name: str) -> int:
        """A puzzle that the class has already is left out."""
        number = self.require_room_for_a_set()
        rows = ((self.id, number, each["puzzle"]["id"], json.dumps(each)) for each in documents)
        with self._db:
            if not self._db.executemany("INSERT OR IGNORE INTO puzzles VALUES (NULL, ?, ?, ?, ?)", rows).rowcount:
                raise Unanswered(409, say("The class has these puzzles already."))
            self._db.execute("INSERT INTO set_names VALUES (?, ?, ?)", (self.id, number, name))
            self._db.execute("UPDATE classes SET expires = ? WHERE id = ?", (time() + limits.KEPT_CLASS, self.id))
        return number

    def sets(self) -> list[Set]:
        names = dict(self._db.execute("SELECT number, name FROM set_names WHERE class_id = ?", (self.id,)))
        query = "SELECT set_number, count(*) FROM puzzles WHERE class_id = ? GROUP BY 1 ORDER BY 1"
        return [Set(number, count, names.get(number, "")) for number, count in self._db.execute(query, (self.id,))]

    def puzzles(self, set_: int | None = None) -> list[StoredPuzzle]:
        query = (
            "SELECT id, set_number, document FROM puzzles "
            "WHERE class_id = ? AND set_number = coalesce(?, set_number) ORDER BY number"
        )
        return [StoredPuzzle(*row) for row in self._db.execute(query, (self.id, set_))]

    def puzzle(self, id_: str) -> StoredPuzzle:
        query = "SELECT id, set_number, document FROM puzzles WHERE class_id = ? AND id = ?"
        if not (id_.isascii() and (row := self._db.execute(query, (self.id, id_)).fetchone())):
            raise Unanswered(404, say("This class has no such puzzle."))
        with reading():
            json.loads(row[-1])  # so that damage is told as such, and not as a fault in a file
        return StoredPuzzle(*row)

    def join(self, name: str) -> tuple[Pupil, str]:
        """With the pupil's key."""
        if len(taken := {pupil.code for pupil in self.pupils()}) >= limits.PUPILS:
            raise Unanswered(409, say("A class has at most {n} pupils.", n=limits.PUPILS))
        key, codes = secrets.token_urlsafe(18), (str(secrets.choice(_CODES)) for _ in count())
        code = next(each for each in codes if each not in taken)
        with self._db:
            row = self._db.execute("INSERT INTO pupils VALUES (NULL, ?, ?, ?, ?)", (self.id, digest(key), name, code))
        return Pupil(row.lastrowid or 0, name, code), key

    def another_key(self, pupil: Pupil) -> str:
        """Their first always works, and so do the latest of these."""
        key, latest = secrets.token_urlsafe(18), "SELECT id FROM devices WHERE pupil = ? ORDER BY id DESC LIMIT ?"
        with self._db:
            self._db.execute("INSERT INTO devices VALUES (NULL, ?, ?)", (pupil.id, digest(key)))
            self._db.execute(
                f"DELETE FROM devices WHERE pupil = ? AND id NOT IN ({latest})", (pupil.id, pupil.id, limits.DEVICES)
            )
        return key

    def pupil(self, key: str) -> Pupil | None:
        query = (
            "SELECT id, name, code FROM pupils WHERE class_id = :class "
            "AND (key = :key OR :key IN (SELECT key FROM devices WHERE pupil = pupils.id))"
        )
        row = self._db.execute(query, {"class": self.id, "key": digest(key)}).fetchone()
        return Pupil(*row) if row else None

    def pupils(self) -> list[Pupil]:
        query = "SELECT id, name, code FROM pupils WHERE class_id = ? ORDER BY id"
        return [Pupil(*row) for row in self._db.execute(query, (self.id,))]

    def note(self, pupil: Pupil, puzzle: str, answer: str, mistake: str | None) -> tuple[bool, Attempt]:
        """Whether it counts, as only the first try does; and the one that does."""
        with self._db:
            row = pupil.id, puzzle, answer, mistake, time()
            counts = bool(self._db.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?)", row).rowcount)
        [first] = self._db.execute("SELECT * FROM answers WHERE pupil = ? AND puzzle = ?", row[:2])
        return counts, Attempt(*first)

    def answers(self, pupil: Pupil | None = None, set_: int | None = None) -> list[Attempt]:
        query = (
            "SELECT answers.* FROM pupils CROSS JOIN puzzles USING (class_id) "
            "CROSS JOIN answers ON pupil = pupils.id AND puzzle = puzzles.id "
            "WHERE class_id = ? AND pupils.id = coalesce(?, pupils.id) AND set_number = coalesce(?, set_number) "
            "ORDER BY pupils.id, at"
        )
        return [Attempt(*row) for row in self._db.execute(query, (self.id, pupil and pupil.id, set_))]

    def delete(self, pupil: Pupil | None = None) -> None:
        """A pupil, or else the class."""
        with self._db:
            if pupil:
                self._db.execute("DELETE FROM pupils WHERE id = ?", (pupil.id,))
            else:
                self._db.execute("DELETE FROM classes WHERE id = ?", (self.id,))


def likeness(name: str) -> str:
    """The same for names that differ only in spaces, half-spaces, case or letter forms."""
    return "".join(fold(name).split())


def read(form: Callable[[Class], bytes], path: Path, id_: str) -> bytes:
    """For a worker, since a large class is slow to read."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN")  # so that the pupils and their answers are of one moment
        return form(Class(db, id_))
