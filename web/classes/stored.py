"""A class as it is stored: its puzzles, its pupils and their first answers."""

import json
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from time import time
from typing import NamedTuple

from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.schemas import stored
from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import fold, squash
from ruleskit.text.messages import say
from ruleskit.web import limits
from ruleskit.web.errors import Unanswered
from ruleskit.web.storage import Failure, digest, reading

_CODES = range(100_000, 1_000_000)
_BETWEEN_NOTES_OF_USE = 60  # seconds, since a teacher's page asks all the time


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


class NewSet(NamedTuple):
    name: str
    documents: list[Json]
    stacks: tuple[Stack, ...]  # for its sheet's worked examples


class Attempt(NamedTuple):
    pupil: int
    puzzle: str
    answer: str
    mistake: str | None  # None if it is right
    at: float


class Class:
    def __init__(self, db: sqlite3.Connection, id_: str) -> None:
        self.id, self._db = id_, db
        row = self._db.execute("SELECT key, name, used FROM classes WHERE id = ?", (id_,)).fetchone()
        if not row:
            raise Unanswered(
                404, say("There is no such class. The link may be cut short, or the class may have been deleted.")
            )
        self._teacher: str = row[0]
        self.name: str = row[1]
        self.used: float = row[2]

    @classmethod
    def new(cls, db: sqlite3.Connection, name: str, first: NewSet) -> tuple["Class", str]:
        """Returns the class and its teacher's key."""
        id_, key = secrets.token_hex(8), secrets.token_urlsafe(18)
        with db:
            db.execute("INSERT INTO classes VALUES (?, ?, ?, ?)", (id_, digest(key), time(), name))
            (made := cls(db, id_)).add_set(first)
        return made, key

    @classmethod
    def every(cls, db: sqlite3.Connection) -> list["Class"]:
        """The one that was last used first."""
        return [cls(db, id_) for (id_,) in db.execute("SELECT id FROM classes ORDER BY used DESC").fetchall()]

    def is_teachers(self, key: str) -> bool:
        return secrets.compare_digest(digest(key), self._teacher)

    def new_key(self) -> str:
        """The teacher's old one opens nothing any more."""
        key = secrets.token_urlsafe(18)
        with self._db:
            self._db.execute("UPDATE classes SET key = ? WHERE id = ?", (digest(key), self.id))
        self.note_use()
        return key

    def rename(self, name: str) -> None:
        with self._db:
            self._db.execute("UPDATE classes SET name = ? WHERE id = ?", (name, self.id))

    def note_use(self) -> None:
        """A clock that is slow moves nothing back. On a full disk, the class can still be read."""
        if (now := time()) > self.used + _BETWEEN_NOTES_OF_USE:
            with suppress(Failure), self._db:
                self._db.execute("UPDATE classes SET used = max(used, ?) WHERE id = ?", (now, self.id))

    def require_room_for_a_set(self) -> int:
        """Returns the number that it would have."""
        if len(sets := self.sets()) >= limits.SETS:
            raise Unanswered(409, say("A class has at most {n} sets.", n=limits.SETS))
        return sets[-1].set + 1 if sets else 1

    def add_set(self, new: NewSet) -> int:
        """A puzzle that the class has already is left out."""
        number = self.require_room_for_a_set()
        rows = ((self.id, number, each["puzzle"]["id"], json.dumps(each)) for each in new.documents)
        with self._db:
            if not self._db.executemany("INSERT OR IGNORE INTO puzzles VALUES (NULL, ?, ?, ?, ?)", rows).rowcount:
                raise Unanswered(409, say("The class has these puzzles already."))
            named = self.id, number, new.name, json.dumps(new.stacks)
            self._db.execute("INSERT INTO set_names VALUES (?, ?, ?, ?)", named)
        return number

    def delete_set(self, number: int) -> None:
        """Deletes the answers to it too."""
        if len(self.sets()) == 1:
            raise Unanswered(409, say("A class needs a set. Add another first, or delete the class."))
        which = {"class": self.id, "set": number}
        with self._db:
            self._db.execute(
                "DELETE FROM answers WHERE pupil IN (SELECT id FROM pupils WHERE class_id = :class) "
                "AND puzzle IN (SELECT id FROM puzzles WHERE class_id = :class AND set_number = :set)",
                which,
            )
            self._db.execute("DELETE FROM puzzles WHERE class_id = :class AND set_number = :set", which)
            self._db.execute("DELETE FROM set_names WHERE class_id = :class AND number = :set", which)

    def stacks_of(self, set_: int) -> tuple[Stack, ...] | None:
        """The stacks of the box that a set was made from, if that was noted."""
        row = self._db.execute("SELECT stacks FROM set_names WHERE class_id = ? AND number = ?", (self.id, set_))
        stacks, *_ = row.fetchone() or [None]
        with reading():
            return tuple((colour, tuple(weights)) for colour, weights in json.loads(stacks)) if stacks else None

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
            raise Unanswered(404, say("This class has no such puzzle. The teacher may have removed its set."))
        with reading():
            json.loads(row[-1])  # so that damage is told as such, and not as a fault in a file
        return StoredPuzzle(*row)

    def join(self, name: str) -> tuple[Pupil, str]:
        """Returns the new pupil and their key."""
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


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def is_a_code(typed: str) -> bool:
    digits = squash(typed)
    return digits.isdecimal() and len(digits) == len(str(_CODES[0]))


def likeness(name: str) -> str:
    """The same for names that differ only in spaces, half-spaces, case or letter forms."""
    return "".join(fold(name).split())


def read(form: Callable[[Class], bytes], path: Path, id_: str) -> bytes:
    """Puts a class into `form` on a connection of its own, so that a worker can do it."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN")  # so that the pupils and their answers are of one moment
        return form(Class(db, id_))


@lru_cache(maxsize=256)
def stored_puzzle(document: str) -> AnyPuzzle:
    return puzzle_of(stored.puzzle(json.loads(document)))
