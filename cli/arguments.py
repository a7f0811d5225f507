"""The one look at the arguments before typer parses them. Help, and typer's own errors, need some of them too."""

import re
from collections.abc import Sequence
from itertools import pairwise

_PHRASE_OPTIONS = ("--dice", "--jump", "--ring", "--onto")
# Told by its look alone, so that no file in the folder can change what a call means.
_FLAG_OR_FILE = re.compile(r"^-(-?[a-z]|$)|\.[a-zA-Z]{2,}$|^\.\.?[/\\]|^/.*/|^[A-Za-z]:[/\\]")


class Arguments:
    def __init__(self, typed: Sequence[str]) -> None:
        self.for_typer = _command_first(_rejoined(typed))
        # With `--flag=value` as two words.
        self.words = [word for arg in self.for_typer for word in (arg.split("=", 1) if arg[:2] == "--" else [arg])]
        self.command = self.for_typer[0] if self.for_typer else ""
        self.flags = [arg.partition("=")[0] for arg in self.for_typer if arg.startswith("--")]
        self.lang = dict(pairwise(self.words)).get("--lang", "")
        self.wants_json = "--json" in self.for_typer


def _rejoined(argv: Sequence[str]) -> list[str]:
    """Joins the words of a value, so that dice and moves need no quotes."""
    args: list[str] = []
    for arg in argv:
        if _goes_on(*_last_option(args), arg) and not _FLAG_OR_FILE.search(arg):
            args[-1] += f" {arg}"
        else:
            args.append(arg)
    return args


def _command_first(args: list[str]) -> list[str]:
    """`--lang` and `--json` may come before the command."""
    leading = 0
    while leading < len(args) and args[leading].partition("=")[0] in ("--lang", "--json"):
        leading += 2 if args[leading] == "--lang" else 1
    return args[leading:] + args[:leading]


def _last_option(args: list[str]) -> tuple[str, str]:
    """The flag and the value that these end with, if they do."""
    flag, equals, value = args[-1].partition("=") if args else ("", "", "")
    if equals and flag.startswith("--"):
        return flag, value
    return (args[-2], args[-1]) if len(args) > 1 else ("", "")


def _goes_on(flag: str, value: str, arg: str) -> bool:
    """Whether a word is more of the value that follows this flag."""
    if flag == "--touched":
        return arg.rstrip(",،").isdecimal() or arg in ("and", "و")
    if flag == "--weight":
        return value.isalpha() and arg.isdecimal()
    return not arg.isascii() if flag in ("--kind", "--theme", "--lesson") else flag in _PHRASE_OPTIONS
