"""A table as it is stored: its state, and each match's opening, turns and notes."""

import json
import sqlite3
from time import time
from typing import Any

from ruleskit.schemas.document import Json
from ruleskit.web.messages import encoded
from ruleskit.web.storage import reading

from .notes import Note
from .table import Table


class StoredTables:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def save(self, id_: str, table: Table) -> None:
        with self._db:
            self._db.execute(
                "INSERT INTO tables VALUES (:id, :state, :now) "
                "ON CONFLICT (id) DO UPDATE SET state = :state, used = max(used, :now)",
                {"id": id_, "state": encoded(table.as_data()), "now": time()},
            )
            if table.unsaved_opening:
                self._db.execute(
                    "INSERT INTO matches VALUES (?, ?, ?, '[]')", (id_, table.match, encoded(table.unsaved_opening))
                )
            if table.notes:
                noted = encoded(list(map(list, table.notes))), id_, table.match
                self._db.execute("UPDATE matches SET notes = ? WHERE table_id = ? AND number = ?", noted)
            for turn in table.game.unsaved:
                if turn is None:
                    last = "SELECT max(id) FROM turns WHERE table_id = ? AND match = ?"
                    self._db.execute(f"DELETE FROM turns WHERE id = ({last})", (id_, table.match))
                else:
                    self._db.execute("INSERT INTO turns VALUES (NULL, ?, ?, ?)", (id_, table.match, encoded(turn)))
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
        rows = self._db.execute("SELECT turn FROM turns WHERE table_id = ? AND match = ? ORDER BY id", (id_, match))
        with reading():
            return [json.loads(turn) for (turn,) in rows]

    def _one(self, query: str, *values: object) -> Json | None:
        row = self._db.execute(query, values).fetchone()
        with reading():
            return json.loads(row[0]) if row else None
