"""A class's results, for the teacher's page and for a spreadsheet."""

import csv
import io
import json
import unicodedata
from collections import Counter
from datetime import UTC, datetime

from ruleskit.puzzles.kinds.puzzle import SKIPPED
from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import fold
from ruleskit.text.language import language
from ruleskit.text.puzzles.mistakes import MISTAKES
from ruleskit.text.puzzles.wording import heading

from .classes import Class

_COLUMNS = ("name", "pupil", "set", "number", "puzzle", "kind", "level", "answer", "right", "mistake", "time")


def _labels(class_: Class, set_: int | None = None) -> dict[str, Json]:
    before = sum(count for number, count in class_.sets().items() if number < (set_ or 0))
    puzzles = enumerate(class_.puzzles(set_), before + 1)
    return {each.id: each.data["puzzle"] | {"set": each.set, "number": n} for n, each in puzzles}


def as_json(lang: str, set_: int | None, class_: Class) -> str:
    """Of one set, or else of all."""
    pupils, answers, words = class_.pupils(), class_.answers(set_=set_), language(lang)
    names, given = Counter(fold(pupil.name) for pupil in pupils), {pupil.id: Json() for pupil in pupils}
    for pupil, puzzle, answer, mistake, _ in answers:
        given[pupil][puzzle] = {
            "answer": answer,
            "right": not mistake,
            "skipped": mistake == SKIPPED.mistake,
            "mistake": mistake and words(MISTAKES[mistake]),
        }
    mistakes = Counter(answer.mistake for answer in answers if answer.mistake not in (None, SKIPPED.mistake))
    results = {
        "sets": [{"set": number, "count": count} for number, count in class_.sets().items()],
        "puzzles": [
            each | {"name": words(heading(each["kind"], each["level"]))} for each in _labels(class_, set_).values()
        ],
        "pupils": [
            {"pupil": id_, "name": name, "repeated": names[fold(name)] > 1, "answers": given[id_]}
            for id_, name in pupils
        ],
        "mistakes": [{"mistake": words.sentence(MISTAKES[key]), "count": n} for key, n in mistakes.most_common()],
    }
    return json.dumps(results)


def _as_text(typed: str) -> str:
    """A spreadsheet would run what starts with one of these as a formula."""
    first = next(
        (each for each in unicodedata.normalize("NFKC", typed) if unicodedata.category(each) not in ("Cf", "Zs")), ""
    )
    return f"'{typed}" if first in ("=", "+", "-", "@") else typed


def as_csv(lang: str, class_: Class) -> str:
    """It starts with a byte order mark, without which a spreadsheet garbles Persian."""
    labels, names, text = _labels(class_), dict(class_.pupils()), io.StringIO()
    # Every text is quoted, so that a spreadsheet that splits at semicolons finds no formula after one.
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    text.write("\ufeff" + ",".join(_COLUMNS) + "\r\n")
    for pupil, puzzle, answer, mistake, at in class_.answers():
        label, when = labels[puzzle], datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M:%S")
        which = label["set"], label["number"], puzzle, label["kind"], label["level"]
        marked = str(not mistake).lower(), language(lang)(MISTAKES[mistake]) if mistake else ""
        rows.writerow([_as_text(names[pupil]), pupil, *which, _as_text(answer), *marked, when])
    return text.getvalue()
