"""The drill: one HTML file that carries the board widget, its puzzles and their markings, and no rules."""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from ruleskit.pictures.board.art import park_art, ring_art
from ruleskit.pictures.board.sources import installed
from ruleskit.pictures.svg import font_faces
from ruleskit.puzzles import views
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message
from ruleskit.text.pages import board, practice
from ruleskit.text.puzzles.wording import credit

_STYLES = ("pictures/board/page.css", "pictures/board/board.css", "puzzles/drill/static/quiz.css")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)


def _source(path: str) -> str:
    return installed(path).read_text("utf-8")


def _bundled(entry: str) -> str:
    """A module and all that it imports as one script, since a page opened from a file may load no other."""
    bodies: dict[str, str] = {}
    wanted: dict[str, set[str]] = {entry: set()}

    def add(path: str) -> None:
        def required(found: re.Match[str]) -> str:
            other = os.path.normpath(Path(path).parent / found[2]).replace(os.sep, "/")
            wanted.setdefault(other, set()).update(re.findall(r"\w+", found[1]))
            if other not in bodies:
                add(other)
            return f'const {found[1]} = modules["{other}"];'

        bodies[path] = re.sub("^export ", "", _IMPORT.sub(required, _source(path)), flags=re.MULTILINE)

    add(entry)
    each = (
        f'modules["{path}"] = (() => {{\n{body}return {{ {", ".join(sorted(wanted[path]))} }};\n}})();\n'
        for path, body in bodies.items()
    )
    return '"use strict";\nconst modules = {};\n' + "".join(each)


def as_html(puzzles: Iterable[AnyPuzzle], title: Message, seed: int | None, language: Translation) -> str:
    sheet, art = ring_art(language)
    shown = [views.with_answers(puzzle, language) for puzzle in puzzles]
    data = {
        "set": hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:12],  # under which its progress is remembered
        "lang": language.code,
        "words": {name: language.template(message) for name, message in (board.WORDS | practice.WORDS).items()},
        "art": art,
        "park": park_art(language),
        "puzzles": shown,
    }
    fields = {
        "title": escape(language(title)),
        "footer": escape(language.sentence(credit(seed))),
        "sheet": sheet,
        "data": json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    }
    letters = "".join(sorted(set("".join(fields.values()) + language.number("0123456789") + "+×")))
    return Template(_source("puzzles/drill/drill.html")).substitute(
        fields,
        lang=language.code,
        direction="rtl" if language.right_to_left else "ltr",
        style=font_faces(letters) + "".join(map(_source, _STYLES)),
        script=_bundled("puzzles/drill/static/drill.js"),
    )
