"""The drill: one HTML file that carries the board widget, its puzzles and their markings, and no rules."""

import hashlib
import json
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template

from ruleskit.pictures.art import park_art, ring_art
from ruleskit.pictures.svg import font_faces
from ruleskit.puzzles import views
from ruleskit.puzzles.courses import lessons_of
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message
from ruleskit.text.pages import board, practice
from ruleskit.text.pages.site import CANNOT_RUN, TOO_OLD
from ruleskit.text.puzzles.wording import credit

_STYLES = ("shared/page.css", "board/board.css", "quiz/quiz.css")
_SCRIPT = "quiz/drill.min.js"  # `make format` joins the scripts, since a page opened from a file may load no other


def _source(path: str) -> str:
    return files("ruleskit.browser").joinpath(path).read_text("utf-8")


def as_html(
    puzzles: Iterable[AnyPuzzle], title: Message, seed: int | None, language: Translation, is_course: bool
) -> str:
    sheet, art = ring_art(language)
    if is_course:
        each = ((lesson.example.game, views.whole_lesson(lesson, language)) for lesson in lessons_of(puzzles))
    else:
        each = ((puzzle.game, views.with_answers(puzzle, language)) for puzzle in puzzles)
    games, shown = zip(*each, strict=True)
    data = {
        "set": hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:12],  # under which its progress is remembered
        "lang": language.code,
        "words": {name: language.template(message) for name, message in (board.WORDS | practice.WORDS).items()},
        "art": art,
        "park": park_art(language),
        "lessons" if is_course else "puzzles": shown,
    }
    fields = {
        "title": escape(language(title)),
        "footer": escape(language.sentence(credit(seed))),
        "cannot_run": escape(language(CANNOT_RUN)),
        "too_old": escape(language(TOO_OLD)),
        "sheet": sheet,
        "data": json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    }
    letters = "".join(sorted(set("".join(fields.values()) + language.number("0123456789") + "+×")))
    return Template(_source("quiz/drill.html")).substitute(
        fields,
        game=games[0],
        lang=language.code,
        direction="rtl" if language.right_to_left else "ltr",
        style=font_faces(letters) + "".join(map(_source, _STYLES)),
        script=_source(_SCRIPT),
    )
