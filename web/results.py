"""A class's results, for the teacher's page and for a spreadsheet. A large class's are slow, so a worker reads them."""

import csv
import io
import json
import sqlite3
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from ruleskit.puzzles.kinds.puzzle import SKIPPED
from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import fold
from ruleskit.text.language import Translation, language
from ruleskit.text.puzzles.mistakes import MISTAKES
from ruleskit.text.puzzles.wording import heading

from .classes import Class

_COLUMNS = ("name", "pupil", "set", "number", "puzzle", "kind", "level", "answer", "right", "mistake", "time")


def _labels(class_: Class) -> dict[str, Json]:
    puzzles = enumerate(class_.puzzles(), 1)
    return {each.id: each.data["puzzle"] | {"set": each.set, "number": n} for n, each in puzzles}


def read(form: Callable[[Class, Translation], str], path: Path, id_: str, lang: str) -> str:
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN")  # so that the pupils and their answers are of one moment
        return form(Class(db, id_), language(lang))


def as_json(class_: Class, language: Translation) -> str:
    pupils, answers = class_.pupils(), class_.answers()
    names, given = Counter(fold(pupil.name) for pupil in pupils), {pupil.id: Json() for pupil in pupils}
    for pupil, puzzle, answer, mistake, _ in answers:
        given[pupil][puzzle] = {
            "answer": answer,
            "right": not mistake,
            "skipped": mistake == SKIPPED.mistake,
            "mistake": mistake and language(MISTAKES[mistake]),
        }
    mistakes = Counter(answer.mistake for answer in answers if answer.mistake not in (None, SKIPPED.mistake))
    results = {
        "puzzles": [
            each | {"name": language(heading(each["kind"], each["level"]))} for each in _labels(class_).values()
        ],
        "pupils": [
            {"pupil": id_, "name": name, "repeated": names[fold(name)] > 1, "answers": given[id_]}
            for id_, name in pupils
        ],
        "mistakes": [{"mistake": language.sentence(MISTAKES[key]), "count": n} for key, n in mistakes.most_common()],
    }
    return json.dumps(results)


def _as_text(typed: str) -> str:
    """A spreadsheet would run what starts with one of these as a formula."""
    first = next(
        (each for each in unicodedata.normalize("NFKC", typed) if unicodedata.category(each) not in ("Cf", "Zs")), ""
    )
    return f"'{typed}" if first in ("=", "+", "-", "@") else typed


def as_csv(class_: Class, language: Translation) -> str:
    """It starts with a byte order mark, without which a spreadsheet garbles Persian."""
    labels, names, text = _labels(class_), dict(class_.pupils()), io.StringIO()
    # Every text is quoted, so that a spreadsheet that splits at semicolons finds no formula after one.
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    text.write("\ufeff" + ",".join(_COLUMNS) + "\r\n")
    for pupil, puzzle, answer, mistake, at in class_.answers():
        label, when = labels[puzzle], datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M:%S")
        which = label["set"], label["number"], puzzle, label["kind"], label["level"]
        marked = str(not mistake).lower(), language(MISTAKES[mistake]) if mistake else ""
        rows.writerow([_as_text(names[pupil]), pupil, *which, _as_text(answer), *marked, when])
    return text.getvalue()
