"""A class's results as CSV, for programs, and as a workbook, for the teacher."""

import csv
import io
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache

from xlsxwriter import Workbook

from ruleskit.puzzles.answers_in_words import answer_in_words
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.puzzles.kinds.puzzle import Form
from ruleskit.text.language import Translation, language
from ruleskit.text.messages import say
from ruleskit.text.puzzles import mistakes

from .results import labels, sets_data
from .stored import Attempt, Class, stored_puzzle

Row = list[object]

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
        marked = str(not mistake).lower(), words(mistakes.named(mistake)) if mistake else ""
        rows.writerow([_as_text(names[pupil]), pupil, *which, _as_text(answer), *marked, when])
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(lang: str, class_: Class) -> bytes:
    """A sheet of each pupil's right answers in each set, and one with a row for each answer."""
    words, file, answers = language(lang), io.BytesIO(), class_.answers()
    options = {"in_memory": True, "default_date_format": "yyyy-mm-dd hh:mm", "remove_timezone": True}
    with Workbook(file, options) as book:
        for name, rows in ((say("Results"), _totals), (say("Answers"), _each_answer)):
            sheet, (headings, *others) = book.add_worksheet(words(name)), rows(class_, answers, words)
            if words.right_to_left:
                sheet.right_to_left()
            sheet.freeze_panes(1, 1)
            sheet.set_column(0, len(headings) - 1, 20)
            sheet.add_write_handler(str, type(sheet).write_string)  # or {=…} would still be a formula
            sheet.write_row(0, 0, headings, book.add_format({"bold": True, "text_wrap": True}))
            for at, row in enumerate(others, 1):
                sheet.write_row(at, 0, row)
    return file.getvalue()


def _totals(class_: Class, answers: list[Attempt], words: Translation) -> Iterator[Row]:
    """A set that was not begun is blank."""
    sets, set_of = sets_data(class_, words), {puzzle.id: puzzle.set for puzzle in class_.puzzles()}
    rights = defaultdict[tuple[int, int], int](int)
    for each in answers:
        rights[each.pupil, set_of[each.puzzle]] += not each.mistake
    of_sets = [say("{set} (out of {n})", set=each["name"], n=each["count"]) for each in sets]
    yield list(map(words, [say("Name"), say("Code"), *of_sets]))
    for id_, name, code in class_.pupils():
        yield [name, code, *(rights.get((id_, each["set"])) for each in sets)]


def _each_answer(class_: Class, answers: list[Attempt], words: Translation) -> Iterator[Row]:
    puzzles, sets = labels(class_, words), {each["set"]: each["name"] for each in sets_data(class_, words)}
    names = {pupil.id: pupil.name for pupil in class_.pupils()}

    @cache
    def posed(id_: str) -> tuple[AnyPuzzle, Form]:
        return (puzzle := stored_puzzle(class_.puzzle(id_).document)), puzzle.form()

    @cache
    def in_words(id_: str, typed: str) -> str:
        puzzle, form = posed(id_)
        told = answer_in_words(puzzle, form, typed)
        return told if isinstance(told, str) else puzzle.in_words(words)(told)

    headings = say("Name"), say("Set"), say("Puzzle"), say("Kind"), say("Answer"), say("Right"), say("Mistake")
    yield list(map(words, [*headings, say("Time (UTC)")]))
    for pupil, id_, typed, mistake, at in answers:
        label, why = puzzles[id_], words(mistakes.named(mistake)) if mistake else ""
        which = sets[label["set"]], label["place"], label["name"]
        yield [names[pupil], *which, in_words(id_, typed), int(not mistake), why, datetime.fromtimestamp(at, UTC)]
