"""Pages of shapes as a PDF."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from math import ceil

from fpdf import FPDF

from .lettering import FAMILY, FONTS, VOWEL_MARK, drawable, runs, vowel_marks, width
from .shapes import Circle, Group, Ink, Label, Path, Picture, Shape

# A fixed date, so that a sheet made twice is the same file.
_CREATED = datetime(2000, 1, 1, tzinfo=UTC)


@cache
def _rgb(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:], 16)


class _Pen:
    def __init__(self, title: str, code: str) -> None:
        self.pdf = pdf = FPDF(unit="pt")
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or {nb} in a title would become the number of pages
        pdf.c_margin = 0
        pdf.set_creation_date(_CREATED)
        pdf.set_creator("ruleskit")
        pdf.set_title(title)
        pdf.set_lang(code)
        for bold, path in FONTS.items():
            pdf.add_font(FAMILY, "B" if bold else "", path)

    def page(self, page: Picture) -> None:
        self.pdf.add_page(format=(page.width, page.height))
        with self.pdf.local_context(stroke_join_style="round", stroke_cap_style="round"):
            self._draw(page.shapes, 0, 0, 1)

    def _draw(self, shapes: Iterable[Shape], x: float, y: float, scale: float) -> None:
        for shape in shapes:
            match shape:
                case Group():
                    self._draw(shape.shapes, x + shape.x * scale, y + shape.y * scale, scale * shape.scale)
                case Circle():
                    self.pdf.circle(
                        x + shape.x * scale, y + shape.y * scale, shape.radius * scale, self._dip(shape.ink, scale)
                    )
                case Path():
                    points = [(x + px * scale, y + py * scale) for px, py in shape.points]
                    self.pdf.polyline(points, polygon=shape.closed, style=self._dip(shape.ink, scale))
                case Label() if shape.text:
                    for run in runs(shape):
                        self._write(run, x + run.x * scale, y + run.y * scale, run.size * scale)

    def _dip(self, ink: Ink, scale: float) -> str:
        if ink.fill:
            self.pdf.set_fill_color(*_rgb(ink.fill))
        if ink.line:
            self.pdf.set_draw_color(*_rgb(ink.line))
            self.pdf.set_line_width(ink.width * scale)
            self.pdf.set_dash_pattern(ink.dash * scale)
        return ("D" if ink.line else "") + ("F" if ink.fill else "")

    def _write(self, label: Label, x: float, y: float, size: float) -> None:
        # fpdf2 would part a vowel mark from its letter, and break the word there. So the marks are written afterwards.
        label = label._replace(text=drawable(label.text))
        pdf, text = self.pdf, VOWEL_MARK.sub("", label.text)
        pdf.set_font(FAMILY, "B" if label.bold else "", ceil(10 * size - 0.001) / 10)
        pdf.set_text_color(*_rgb(label.colour))
        is_plain = text.isascii() or text.isdecimal()  # shaping is slow, and these have nothing to join or reorder
        pdf.set_text_shaping(not is_plain, direction="rtl" if label.right_to_left else "ltr")
        share = {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        if is_plain:
            pdf.text(x - share * pdf.get_string_width(text), y, text)
        else:
            # A cell of no height has its baseline 0.3 of the type's size below its top.
            pdf.set_xy(x - share, y - 0.3 * pdf.font_size)
            pdf.cell(1, 0, text, align={0: "L", 0.5: "C", 1: "R"}[share])
        if VOWEL_MARK.search(label.text):
            right = x + (1 - share) * width(label.text, size, bold=label.bold)
            pdf.set_text_shaping(False)
            for mark, leftwards, upwards in vowel_marks(label.text, label.bold):
                pdf.text(right - leftwards * size, y - upwards * size, mark)


def as_pdf(pages: Iterable[Picture], title: str, code: str) -> bytes:
    pen = _Pen(title, code)
    for page in pages:
        pen.page(page)
    return bytes(pen.pdf.output())
