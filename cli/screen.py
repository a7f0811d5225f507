"""Standard output and standard error, whatever they turn out to be: narrow, colourless, ASCII or closed."""

import errno
import json
import os
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO, TypeVar

import typer
from rich.console import Console
from rich.text import Text

from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.text.language import SCRIPTS, code_of, harmless, of_locale
from ruleskit.text.messages import Message, Setting, any_of, say, say_n

from . import languages
from .exits import CLOSED_PIPE
from .languages import encoding_of, is_unicode
from .views.display import WIDEST, Display, rendered
from .warned import WARNED

T = TypeVar("T")

_NARROWEST = 20
# For an output that is not Unicode: our own signs in ASCII, and no direction marks.
_PLAIN = str.maketrans(
    "─━│┃┊╭╮╰╯├└▶◀▼▲×−–·█\ufffd", "--|#:++++++><v^x---#?", "\u200c\u200e\u200f\u202a\u202b\u202c"
) | {ord("…"): "..."}


def _encoded(text: str, stream: TextIO | None) -> bytes:
    return (text if is_unicode(stream) else text.translate(_PLAIN)).encode(encoding_of(stream), "backslashreplace")


def _console_on(stream: TextIO | None) -> Console:
    console = Console(file=stream)
    console.width = max(console.width or WIDEST, _NARROWEST)  # some terminals report a width of 0
    return console


def _is_terminal(stream: TextIO | None) -> bool:
    """Whatever FORCE_COLOR says."""
    return bool(stream and stream.isatty())


def faults_json(faults: Iterable[Fault]) -> list[Json]:
    return [fault.as_json(languages.with_flags("en")) for fault in faults]


class Screen(Display):
    def __init__(self, lang: str | None, *, wants_json: bool = False) -> None:
        if not (code := of_locale() if lang is None else code_of(lang)):
            raise refuse(
                say('"{text}" is not one of {choices}', text=lang, choices=any_of(SCRIPTS)), about=Setting("lang")
            )
        super().__init__(languages.of_output(code), _console_on(sys.stdout))
        self.wants_json = wants_json
        self.page_language = languages.with_flags(code)  # of files, which are always UTF-8
        self._must_explain = self.language.code != code
        self._errors = _console_on(sys.stderr)

    def json(self, result: Json) -> None:
        """A document is to be saved as it is, so it has `warnings` only if there are some."""
        if WARNED or "format" not in result:
            result = result | {"warnings": faults_json(WARNED)}
        self.write(json.dumps(result, indent=2 if _is_terminal(sys.stdout) else None) + "\n", is_file=True)

    def write(self, text: str, *, is_file: bool = False) -> None:
        """A file's text is UTF-8 wherever it goes."""
        if self._must_explain and not is_file:
            self._must_explain = False
            self.note(
                say("This output cannot hold Persian letters, so it is in English. Set PYTHONUTF8=1 to change that.")
            )
        if sys.stdout is None:
            return
        try:
            sys.stdout.flush()
            sys.stdout.buffer.write(text.encode(errors="backslashreplace") if is_file else _encoded(text, sys.stdout))
            sys.stdout.buffer.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
            if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows reports a closed pipe
                raise typer.Exit(CLOSED_PIPE) from None
            raise refuse(say("the output cannot be written: {why}", why=error.strerror)) from None

    def note(self, message: Message) -> None:
        self._aside(self.text(message))

    def trace(self, text: str) -> None:
        """A traceback of the user's own code."""
        for line in text.splitlines():
            self._aside(Text(harmless(line)))

    def saved(self, name: str) -> None:
        self.note(say("Saved {file}.", file=name))

    def warn(self, *warnings: Fault, most_shown: int | None = None) -> None:
        WARNED.extend(warnings)
        for warning in warnings[:most_shown]:
            self._fault(warning, self.text(say("warning"), "bold yellow"))

    def fails_if_strict(self) -> bool:
        """Whether anything was warned of. If so, it says that this is why."""
        if WARNED:
            self.note(
                say_n(
                    "{option}: there is {n} warning.",
                    "{option}: there are {n} warnings.",
                    n=len(WARNED),
                    option="--strict",
                )
            )
        return bool(WARNED)

    def faults(self, errors: Iterable[Fault]) -> None:
        for error in errors:
            self._fault(error, self.text(say("error"), "bold red"))
            if error.excerpt:
                self._excerpt(*error.excerpt)

    def _fault(self, fault: Fault, kind: Text) -> None:
        where = Text(f"{harmless(fault.where)}: " if fault.where else "", "bold")
        self._aside(Text.assemble(where, kind, ": ", fault.worded(self.language)))

    def _excerpt(self, line: str, at: int) -> None:
        room = max(self._errors.width - 8, 12)
        start = max(0, at - room // 2) if len(line) > room else 0
        before = ("…" if start else "") + harmless(line[start:at])
        after = harmless(line[at : start + room]) + ("…" if len(line) > start + room else "")
        if (before + after).strip():
            self._aside(Text.assemble("    ", before, after, "\n    ", " " * Text(before).cell_len, ("^", "bold red")))

    def _aside(self, text: Text) -> None:
        try:
            sys.stderr.write(_encoded(rendered(text, self._errors, None), sys.stderr).decode(encoding_of(sys.stderr)))
            sys.stderr.flush()
        except (OSError, AttributeError):
            pass  # there is nowhere left to complain

    def progress(self, items: Iterable[T], total: int | None, doing: Message) -> Iterator[T]:
        """A bar on standard error, if that is a terminal."""
        if not _is_terminal(sys.stderr):
            yield from items
            return
        from rich.progress import Progress

        with Progress(console=self._errors, transient=True, redirect_stdout=False, redirect_stderr=False) as bar:
            yield from bar.track(items, total, description=self.language(doing))

    def ask(self, prompt: Message) -> str | None:
        """A line of input, or None at its end."""
        self.write(f"{self.language(prompt)} > ")
        if sys.stdin is None:
            return None
        typed = sys.stdin.buffer.readline(1 << 16).decode(encoding_of(sys.stdin), "replace")
        if not (typed and sys.stdin.isatty()):
            self.write(harmless(typed.strip()) + "\n")
        return typed.strip().lstrip("\ufeff") if typed else None
