"""The shipped font: measuring text in it, and breaking text into lines."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz

from ruleskit.text.language import END_DIRECTION, LEFT_TO_RIGHT, RIGHT_TO_LEFT_LETTER, Translation

from .shapes import DARK, Label, Picture

FAMILY = "Vazirmatn"
FONTS = {
    bold: Path(__file__).parent / "fonts" / f"{FAMILY}-{name}.ttf"
    for bold, name in ((False, "Regular"), (True, "Bold"))
}
LINE = 1.45  # of the type's size
_LONGEST_NOTATION = 44  # that is kept on one line
_WORD = re.compile(f"(?:{LEFT_TO_RIGHT}[^{END_DIRECTION}]{{0,{_LONGEST_NOTATION}}}{END_DIRECTION}|[^ ])+")
VOWEL_MARK = re.compile("[\u064b-\u0655\u0670]")
_PERSIAN_WORD = "[\u0620-\u065f\u0670-\u06d3\u200c]+"
_PERSIAN_RUN = re.compile(f"({RIGHT_TO_LEFT_LETTER.pattern}(?:[^A-Za-z|]*[\\d\u0600-\u06ff])?)")


@cache
def _font(bold: bool) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(FONTS[bold].read_bytes()))


def lacking(text: str) -> str:
    """The letters that the font cannot draw."""
    drawn = _font(False).get_nominal_glyph
    return "".join(dict.fromkeys(each for each in text if not drawn(ord(each)) and unicodedata.category(each) != "Cf"))


def drawable(text: str) -> str:
    """The text with a question mark for each letter that the font lacks, which would otherwise vanish unseen."""
    text = text.replace("\u0647\u0654", "\u06c0")  # the font joins this hamza to its letter, so it is no mark apart
    return text if text.isascii() else text.translate(dict.fromkeys(map(ord, lacking(text)), "?"))


def _shaped(word: str, bold: bool, **features: bool) -> Any:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, word)))
    buffer.cluster_level = uharfbuzz.BufferClusterLevel.CHARACTERS  # so that each glyph knows its own letter or mark
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(bold), buffer, features)
    return buffer


@lru_cache(maxsize=1 << 13)
def _ems(word: str, bold: bool) -> float:
    if not word:
        return 0
    return float(sum(glyph.x_advance for glyph in _shaped(word, bold).glyph_positions) / _font(bold).face.upem)


def vowel_marks(text: str, bold: bool) -> Iterator[tuple[str, float, float]]:
    """Each mark of a Persian line, with how far left of its right end and above its baseline it stands, in ems."""
    em = _font(bold).face.upem
    for word in re.finditer(_PERSIAN_WORD, text):
        if VOWEL_MARK.search(word[0]):
            buffer = _shaped(word[0], bold, ccmp=False)  # that feature would make one glyph of two marks
            pen = width(text[: word.end()], 1, bold=bold)
            for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
                if VOWEL_MARK.match(letter := word[0][glyph.cluster]):
                    yield letter, pen - place.x_offset / em, place.y_offset / em
                pen -= place.x_advance / em


def width(text: str, size: float, *, bold: bool = False) -> float:
    words = drawable(text).split(" ")
    return size * (sum(_ems(word, bold) for word in words) + _ems(" ", bold) * (len(words) - 1))


def fitted(label: Label, room: float) -> Label:
    """The label in smaller type, if it needs that to fit the room."""
    return label._replace(size=label.size * min(1, room / max(width(label.text, label.size, bold=label.bold), 1)))


def runs(label: Label) -> Iterator[Label]:
    """A left-to-right label in parts, since fpdf2 would jumble Persian words that have numbers among them."""
    parts = [label.text] if label.right_to_left else _PERSIAN_RUN.split(label.text)
    if len(parts) == 1:
        yield label
        return
    x = label.x - {"start": 0, "middle": 0.5, "end": 1}[label.anchor] * width(label.text, label.size, bold=label.bold)
    for at, part in enumerate(parts):
        if part:
            yield label._replace(x=x, text=part, anchor="start", right_to_left=at % 2 == 1)
        x += width(part, label.size, bold=label.bold)


def lines(text: str, size: float, room: float, *, bold: bool = False) -> list[str]:
    broken: list[str] = []
    for word in _WORD.findall(text):
        if broken and width(f"{broken[-1]} {word}", size, bold=bold) <= room:
            broken[-1] += f" {word}"
        else:
            broken.append(word)
    return broken


class Column:
    """Paragraphs one below another, set against the edge that the language starts from."""

    def __init__(self, language: Translation, room: float) -> None:
        self.language, self.room = language, room
        self.height = 0.0
        self.shapes: list[Label] = []

    def add(self, facts: Iterable[object], size: float, *, bold: bool = False, colour: str = DARK) -> "Column":
        rtl = self.language.right_to_left
        for fact in facts:
            for line in lines(self.language.sentence(fact), size, self.room, bold=bold):
                label = Label(
                    self.room if rtl else 0,
                    self.height + size,
                    line,
                    size,
                    colour,
                    bold,
                    "end" if rtl else "start",
                    rtl,
                )
                self.shapes.append(fitted(label, self.room))
                self.height += size * LINE
            self.height += size * 0.2
        return self

    def gap(self, height: float) -> "Column":
        self.height += height
        return self

    def picture(self) -> Picture:
        return Picture(self.room, self.height, self.shapes)


def captioned(picture: Picture, language: Translation, title: str, notes: Iterable[object]) -> Picture:
    size, margin = picture.width / 42, picture.width / 40
    above = Column(language, picture.width - 2 * margin).add([title] if title else [], size * 1.4, bold=True)
    below = Column(language, picture.width - 2 * margin).add(notes, size)
    top = above.height + margin if title else above.height
    shapes = [
        above.picture().placed(margin, margin, 1),
        picture.placed(0, top, 1),
        below.picture().placed(margin, top + picture.height, 1),
    ]
    return Picture(picture.width, top + picture.height + below.height + margin, shapes)
