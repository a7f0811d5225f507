"""A report, laid out for the terminal."""

from collections.abc import Iterable

from rich.text import Text
from rich.tree import Tree

from ruleskit.pictures.scenes import ParkScene, RingScene
from ruleskit.referee.report import Block, Grid, Line, Pasted, Report, Tone
from ruleskit.text.language import Translation
from ruleskit.text.messages import Branch

from . import park, ring
from .display import Display, Transcript

_STYLES: dict[Tone, str] = {
    "plain": "",
    "strong": "bold",
    "heading": "bold reverse",
    "yes": "bold green",
    "no": "bold red",
    "doubt": "bold yellow",
    "aside": "dim",
    "quote": "italic",
}


def show(screen: Display, report: Report) -> None:
    for index, section in enumerate(filter(None, report.sections)):
        if index:
            screen.gap()
        for block in section:
            _show(screen, block)


def as_text(report: Report, language: Translation) -> str:
    show(transcript := Transcript(language), report)
    return transcript.written.rstrip("\n")


def _show(screen: Display, block: Block) -> None:
    match block:
        case Pasted():  # in one piece, however long
            screen.write(f"{'  ' * block.depth}{block.says}\n")
        case Line():
            screen.say(block.says, style=_STYLES[block.tone], indent=2 * block.depth)
        case Grid():
            screen.table(block.headings, ([_cell(screen, cell) for cell in row] for row in block.rows), block.numbers)
        case Branch():
            screen.show(_grown(screen, Tree(screen.cell(block.says), guide_style="dim"), block.then))
        case RingScene():
            ring.draw(screen, block)
        case ParkScene():
            park.draw(screen, block)


def _grown(screen: Display, parent: Tree, branches: Iterable[Branch]) -> Tree:
    for branch in branches:
        _grown(screen, parent.add(screen.cell(branch.says)), branch.then)
    return parent


def _cell(screen: Display, cell: object) -> Text:
    return screen.cell(cell.says, _STYLES[cell.tone]) if isinstance(cell, Line) else screen.cell(cell)
