"""A report's blocks as HTML elements, for a page and for a saved report alike.

An element is data, `[tag, attributes, *children]`, so that a page builds its nodes and never parses HTML.
"""

from collections.abc import Iterable
from html import escape
from typing import Any

from ruleskit.text.language import Translation, harmless, runs_right_to_left
from ruleskit.text.messages import Branch

from .report import Grid, Line, Verdict

Element = list[Any]


def element(block: Line | Grid | Branch, language: Translation) -> Element:
    def text(fact: object) -> str:
        return language.sentence(fact.says if isinstance(fact, Line) else fact)

    def item(branch: Branch) -> Element:
        return ["li", {}, text(branch.says), ["ul", {}, *map(item, branch.then)]]

    def row(tag: str, cells: Iterable[object]) -> Element:
        return ["tr", {}, *([tag, {}, text(cell)] for cell in cells)]

    match block:
        case Line(says, "heading"):
            return ["h2", {}, text(says)]
        case Line(says, "quote"):
            return ["blockquote", {"dir": "rtl" if runs_right_to_left(str(says)) else "ltr"}, harmless(str(says))]
        case Verdict(says, tone):
            return ["p", {"class": f"{tone} verdict"}, text(says)]
        case Line(says, tone, depth):
            return ["p", {"class": f"{tone} depth-{depth}"}, text(says)]
        case Grid(headings, rows):
            return ["table", {}, row("th", headings), *(row("td", cells) for cells in rows)]
    return ["ul", {"class": "tree"}, item(block)]


def written(node: Element | str) -> str:
    if isinstance(node, str):
        return escape(node)
    tag, attributes, *children = node
    opening = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{opening}>{''.join(map(written, children))}</{tag}>"
