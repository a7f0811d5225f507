"""Where text is laid out in columns: a terminal, or a string."""

import io
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from ruleskit.text.language import Translation
from ruleskit.text.messages import Message

WIDEST = 80


def rendered(renderable: RenderableType, like: Console, width: int | None) -> str:
    """The text that this console would write, so that a failed write is ours to handle. No width, no wrapping."""
    text = io.StringIO()
    colours: Any = None if like.legacy_windows else like.color_system
    console = Console(
        file=text,
        width=width or WIDEST,
        color_system=colours,
        no_color=like.no_color,
        markup=False,
        emoji=False,
        force_jupyter=False,
    )
    console.print(renderable, highlight=False, soft_wrap=width is None)
    return text.getvalue()


class Display(ABC):
    """Everything shown goes through here as Text, never as markup."""

    def __init__(self, language: Translation, console: Console) -> None:
        self.language, self._console = language, console
        self.width = min(console.width, WIDEST)

    @abstractmethod
    def write(self, text: str) -> None: ...

    def text(self, fact: object, style: str = "") -> Text:
        return Text(self.language(fact), style)

    def cell(self, fact: object, style: str = "") -> Text:
        return Text(self.language.in_column(self.language(fact)), style)

    def say(self, *messages: object, style: str = "", indent: int = 0) -> None:
        for message in messages:
            text = Text(self.language.sentence(message), style)
            self.show(Padding(text, (0, 0, 0, indent), expand=False))

    def gap(self) -> None:
        self.write("\n")

    def show(self, renderable: RenderableType) -> None:
        lines = rendered(renderable, self._console, self.width).splitlines()
        self.write("".join(f"{line.rstrip()}\n" for line in lines))

    def table(self, headings: Sequence[Message], rows: Iterable[Sequence[Text]], numbers: Sequence[int] = ()) -> None:
        """The columns in `numbers` are set to the right. With no headings, it is an indented list with a margin."""
        from rich.table import Table

        table = Table(box=None, pad_edge=False, header_style="bold underline")
        for index, heading in enumerate(headings):
            table.add_column(self.cell(heading), justify="right" if index in numbers else "left", overflow="fold")
        if not headings:
            table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
            table.add_column(min_width=7, no_wrap=True)
            table.add_column(overflow="fold")
        for row in rows:
            table.add_row(*row)
        self.show(table)


class Transcript(Display):
    """Keeps what a terminal of the usual width would show, without its colours."""

    def __init__(self, language: Translation) -> None:
        super().__init__(language, Console(file=io.StringIO(), width=WIDEST, color_system=None, force_jupyter=False))
        self.written = ""

    def write(self, text: str) -> None:
        self.written += text
