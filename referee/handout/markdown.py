"""The report as Markdown, for an issue or a pull request. Positions are told in words."""

import re
from collections.abc import Iterable, Iterator

from ruleskit.pictures.scenes import RingScene
from ruleskit.referee.report import Block, Caption, Figure, Grid, Line, Pasted, Section, Verdict
from ruleskit.referee.working import laid_out
from ruleskit.text.language import Translation
from ruleskit.text.messages import Branch, say, wordless
from ruleskit.text.panic_lab import names
from ruleskit.text.puzzles.wording import credit

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@!]|^[-+=]|(?<=\w):(?=//|\w+:)|(?<=www)\.")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def as_markdown(title: object, sections: Iterable[Section], language: Translation) -> str:
    paragraphs = [f"# {_text(title, language)}"]
    for section in sections:
        paragraphs += _section(section, language)
    paragraphs += "---", language(credit(None))
    if language.right_to_left:
        paragraphs = ['<div dir="rtl">', *paragraphs, "</div>"]
    return "\n\n".join(paragraphs) + "\n"


def _text(fact: object, language: Translation) -> str:
    """A user's words stay words."""
    said = language.sentence(fact.says if isinstance(fact, Line) else fact).strip()
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", said))


def _section(section: Section, language: Translation) -> Iterator[str]:
    """The position comes after the section's name and the line that follows it."""
    told = [_block(block, language) for block in section if not isinstance(block, Caption | Figure)]
    if type(name := section[0]) is Line and name.tone == "strong":
        told[0] = f"### {_text(name, language)}"
    figures = [block for block in section if isinstance(block, Figure)]
    yield from (*told[:2], *(_text(each, language) for figure in figures[:1] for each in _in_words(figure)), *told[2:])


def _block(block: Block, language: Translation) -> str:
    match block:
        case Pasted(says):
            fence = "`" * max(3, 1 + max(map(len, re.findall("`+", str(says))), default=0))
            opening = _text(say("In the file of checks, this line would pass:"), language)
            return f"{opening}\n\n{fence}yaml\n{says}\n{fence}"
        case Verdict() | Line(_, "strong"):
            return f"**{_text(block, language)}**"
        case Line(_, "heading"):
            return f"## {_text(block, language)}"
        case Line(_, "quote"):
            return f"> {_text(block, language)}"
        case Grid(headings, rows):
            cells = [[_text(cell, language) for cell in row] for row in (headings, *rows)]
            return "\n".join(f"| {' | '.join(row)} |" for row in (cells[0], ["---"] * len(headings), *cells[1:]))
        case Branch():
            return "\n".join(_items(block, 0, language))
    return _text(block, language)


def _items(branch: Branch, depth: int, language: Translation) -> Iterator[str]:
    yield f"{'  ' * depth}- {_text(branch.says, language)}"
    for each in branch.then:
        yield from _items(each, depth + 1, language)


def _in_words(figure: Figure) -> Iterable[object]:
    if not isinstance(figure, RingScene):
        return laid_out(figure)
    ring = figure.ring
    cards = [wordless("{n} {card}", n=n, card=names.card(ring.card(n), ring.edition)) for n in ring.numbers]
    return [say("The ring is {cards}.", cards=cards)]
