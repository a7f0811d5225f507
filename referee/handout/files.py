"""The report in the format that a file's name asks for."""

from collections.abc import Iterable

from ruleskit.referee.report import Section
from ruleskit.text.language import Translation

SUFFIXES = (".pdf", ".html", ".md")


def content(suffix: str, title: object, sections: Iterable[Section], language: Translation, paper: str) -> bytes:
    """Each writer is loaded when it is needed, since that of PDF is slow to load."""
    if suffix == ".md":
        from .markdown import as_markdown

        return as_markdown(title, sections, language).encode()
    if suffix == ".html":
        from .html import as_html

        return as_html(title, sections, language).encode()
    from .pdf import as_report

    return as_report(title, sections, language, paper)
