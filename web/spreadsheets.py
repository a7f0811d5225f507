"""A class's results as CSV, for programs, and as a workbook, for the teacher."""

import csv
import io
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from xlsxwriter import Workbook

from ruleskit.text.language import language
from ruleskit.text.messages import say
from ruleskit.text.puzzles.mistakes import MISTAKES

from .classes import Class
from .results import labels, sets_data

_COLUMNS = ("name", "pupil", "set", "number", "puzzle", "kind", "level", "answer", "right", "mistake", "time")


def _as_text(typed: str) -> str:
    """A spreadsheet would run what starts with one of these as a formula."""
    first = next(
        (each for each in unicodedata.normalize("NFKC", typed) if unicodedata.category(each) not in ("Cf", "Zs")), ""
    )
    return f"'{typed}" if first in ("=", "+", "-", "@") else typed


def as_csv(lang: str, class_: Class) -> bytes:
    """It starts with a byte order mark, without which a spreadsheet garbles Persian."""
    words, text = language(lang), io.StringIO()
    puzzles, names = labels(class_, words), {pupil.id: pupil.name for pupil in class_.pupils()}
    # Every text is quoted, so that a spreadsheet that splits at semicolons finds no formula after one.
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(_COLUMNS) + "\r\n")
    for pupil, puzzle, answer, mistake, at in class_.answers():
        label, when = puzzles[puzzle], datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M:%S")
        which = label["set"], label["number"], puzzle, label["kind"], label["level"]
        marked = str(not mistake).lower(), words(MISTAKES[mistake]) if mistake else ""
        rows.writerow([_as_text(names[pupil]), pupil, *which, _as_text(answer), *marked, when])
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(lang: str, class_: Class) -> bytes:
    """A sheet of each pupil's right answers in each set, and one with a row for each answer."""
    words, file, answers = language(lang), io.BytesIO(), class_.answers()
    puzzles, sets = labels(class_, words), {each["set"]: each for each in sets_data(class_, words)}
    pupils = {pupil.id: pupil for pupil in class_.pupils()}
    rights = Counter((each.pupil, puzzles[each.puzzle]["set"]) for each in answers if not each.mistake)
    dates = {"default_date_format": "yyyy-mm-dd hh:mm", "remove_timezone": True}

    def add(name: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        sheet = book.add_worksheet(name)
        if words.right_to_left:
            sheet.right_to_left()
        sheet.freeze_panes(1, 1)
        sheet.set_column(0, len(headings) - 1, 20)
        sheet.add_write_handler(str, type(sheet).write_string)  # or {=…} would still be a formula
        sheet.write_row(0, 0, headings, book.add_format({"bold": True, "text_wrap": True}))
        for at, row in enumerate(rows, 1):
            sheet.write_row(at, 0, row)

    with Workbook(file, {"in_memory": True} | dates) as book:
        of_sets = [f"{each['name']} ({words(say('out of {n}', n=each['count']))})" for each in sets.values()]
        add(
            words(say("Results")),
            [words(say("Name")), words(say("Code")), *of_sets],
            ([name, code, *(rights[id_, number] for number in sets)] for id_, name, code in pupils.values()),
        )
        headings = say("Name"), say("Set"), say("Puzzle"), say("Kind"), say("Answer"), say("Right"), say("Mistake")
        add(
            words(say("Answers")),
            list(map(words, [*headings, say("Time (UTC)")])),
            (
                [
                    *(
                        pupils[pupil].name,
                        sets[puzzles[id_]["set"]]["name"],
                        puzzles[id_]["place"],
                        puzzles[id_]["name"],
                    ),
                    *(answer, int(not mistake), words(MISTAKES[mistake]) if mistake else ""),
                    datetime.fromtimestamp(at, UTC),
                ]
                for pupil, id_, answer, mistake, at in answers
            ),
        )
    return file.getvalue()
