"""The report as one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from ruleskit.pictures.shapes import Picture
from ruleskit.pictures.svg import Sketchbook, font_faces
from ruleskit.referee.report import Figure, Pasted, Section
from ruleskit.referee.report_html import element, written
from ruleskit.text.language import Translation
from ruleskit.text.messages import say
from ruleskit.text.puzzles.wording import credit

from .contents import drawn


def as_html(title: object, sections: Iterable[Section], language: Translation) -> str:
    book = Sketchbook()
    fields = {
        "body": "\n".join(_section(section, book, language) for section in sections),
        "title": escape(language(title)),
        "footer": escape(language.sentence(credit(None))),
    }
    shared = book.define(book.drawing(Picture(0, 0, []))).as_svg(header="")
    return Template(Path(__file__).with_name("handout.html").read_text("utf-8")).substitute(
        fields,
        shared=shared,
        lang=language.code,
        direction="rtl" if language.right_to_left else "ltr",
        fonts=font_faces("".join(sorted(set("".join([shared, *fields.values()]))))),
    )


def _section(section: Section, book: Sketchbook, language: Translation) -> str:
    words = "".join(written(element(block, language)) for block in section if not isinstance(block, Figure | Pasted))
    label = escape(language(say("The position")))
    figures = "".join(
        f'<div role="img" aria-label="{label}">{book.drawing(drawn(block, language)).as_svg(header="")}</div>'
        for block in section
        if isinstance(block, Figure)
    )
    return f"<section><div>{words}</div>{figures}</section>"
