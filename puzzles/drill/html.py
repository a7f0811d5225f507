"""The drill: one HTML file that carries its pictures, answers and explanations as data, and no rules."""

import json
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from ruleskit.engine.panic_lab.cards import Amoeba
from ruleskit.pictures import cards
from ruleskit.pictures.shapes import Picture
from ruleskit.pictures.svg import Sketchbook, font_faces
from ruleskit.puzzles import pictures
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.puzzles.kinds.backtrack import Backtrack
from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.puzzles.wording import THEMES

_FOLDER = Path(__file__).parent


def _slot(name: str) -> Message:
    """A place that the script fills in."""
    return wordless("{{" + name + "}}")


_WORDS = {
    "progress": say("Puzzle {number} of {total}", number=_slot("number"), total=_slot("total")),
    "score": say(
        "{right} of {total} right, in {time}.", right=_slot("right"), total=_slot("total"), time=_slot("time")
    ),
    "right": say("Right!"),
    "wrong": say("Not right."),
    "skipped": say("Skipped."),
    "check": say("Check"),
    "hint": say("Hint"),
    "skip": say("Skip"),
    "next": say("Next"),
    "again": say("Try the missed ones again"),
    "restart": say("Start again"),
    "rules": say("The rules"),
    "card": say("Tap the card."),
    "pieces": say("Tap each piece that is thrown, then Check."),
    "jump": say("Tap a waiting piece to see its distances, then tap the tile."),
    "throws": say("Choose the throws."),
    "rule": say("Or choose the rule that forbids it:"),
}


def _inline(drawing: Any) -> str:
    return str(drawing.as_svg(header="", skip_js=True)).replace("\n", "")


class _Drill:
    def __init__(self, language: Translation) -> None:
        self.language = language
        self.book = Sketchbook()
        self.remarks: dict[str, int] = {"": 0}  # each once, since many wrong answers share one

    def _told(self, messages: Iterable[Message]) -> list[str]:
        return list(map(self.language.sentence, messages))

    def _remark(self, why: Message | None) -> int:
        return self.remarks.setdefault(self.language.sentence(why) if why else "", len(self.remarks))

    def _choice(self, puzzle: AnyPuzzle, key: str, label: Message) -> Json:
        choice = {"key": key, "label": self.language.sentence(label)}
        if isinstance(puzzle, Backtrack):
            drawn = cards.amoeba(Amoeba(*key.split()), puzzle.ring.edition)._replace(x=50, y=48)
            choice["picture"] = _inline(self.book.drawing(Picture(100, 96, [drawn])))
        return choice

    def puzzle(self, puzzle: AnyPuzzle) -> Json:
        language, how = self.language, puzzle.form()
        marks = {attempt: puzzle.mark(attempt) for attempt in how.attempts}
        return {
            "name": language(puzzle.heading()),
            "question": self._told(puzzle.wording.question),
            "rules": self._told(puzzle.wording.rules),
            "hints": self._told(puzzle.wording.hints),
            "answer": language(say("Answer: {answer}", answer=puzzle.wording.answer)),
            "explanation": self._told(puzzle.wording.explanation),
            "themes": [language.sentence(THEMES[theme]) for theme in puzzle.own_themes()],
            "picture": _inline(self.book.drawing(pictures.question(puzzle, language), tappable=bool(how.taps))),
            "solution": _inline(self.book.drawing(pictures.solution(puzzle, language))),
            "taps": how.taps,
            "numbers": self._told(how.numbers),
            "choices": [self._choice(puzzle, key, label) for key, label in how.choices.items()],
            "choiceFollowsNumbers": how.choice_follows_numbers,
            "throws": dict(how.throws),
            "right": [attempt for attempt, marked in marks.items() if marked.right],
            "wrong": {attempt: self._remark(marked.why) for attempt, marked in marks.items() if not marked.right},
        }


def as_html(puzzles: Iterable[AnyPuzzle], title: Message, seed: int, language: Translation) -> str:
    drill = _Drill(language)
    data: Json = {"puzzles": list(map(drill.puzzle, puzzles)), "remarks": list(drill.remarks)}
    data |= {
        "words": {name: language(words) for name, words in _WORDS.items()},
        "digits": language.number("0123456789"),
    }
    fields = {
        "title": escape(language(title)),
        "footer": escape(
            language(say("Seed {seed} · ruleskit, not affiliated with the game's publisher", seed=str(seed)))
        ),
        "sprites": _inline(drill.book.define(drill.book.drawing(Picture(0, 0, [])))),
        "data": json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        .replace("</", "<\\/")
        .replace("<!", "\\u003c!"),
    }
    html, css, js = ((_FOLDER / f"drill.{suffix}").read_text("utf-8") for suffix in ("html", "css", "js"))
    style = font_faces("".join(sorted(set("".join(fields.values()))))) + css
    direction = "rtl" if language.right_to_left else "ltr"
    return Template(html).substitute(fields, lang=language.code, direction=direction, style=style, script=js)
