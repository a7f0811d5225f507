"""The entry point: from the arguments to an exit code."""

import atexit
import gc
import os
import re
import sys
from collections.abc import Sequence

from .exits import ANSWERED, INTERRUPTED
from .signals import HungUp, hang_ups_raise

_PHRASE_OPTIONS = ("--dice", "--jump", "--ring", "--onto")
# Told by its look alone, so that no file in the folder can change what a call means.
_FLAG_OR_FILE = re.compile(r"^-(-?[a-z]|$)|\.[a-zA-Z]{2,}$|^\.\.?[/\\]|^/.*/|^[A-Za-z]:[/\\]")


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        # A command makes many objects and few cycles, so collecting often, or as it exits, only costs time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        os.environ["PYTHONSAFEPATH"] = "1"  # or a worker would import a `copy.py` that lies in the current folder
    try:
        with hang_ups_raise():
            return _run(_rejoined(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED
    except HungUp as hung_up:
        return hung_up.code


def _run(args: list[str]) -> int:
    import typer  # here, so that Ctrl-C is quiet from the first moment

    from .app import app
    from .usage import complete_for_a_named_shell, refuse_repeats

    commands = typer.main.get_command(app)
    try:
        complete_for_a_named_shell(commands, args)
        refuse_repeats(commands, args)
        return commands.main(args, "ruleskit", standalone_mode=False, obj=args) or ANSWERED
    except Exception as error:
        from .errors import report

        return report(error, commands, args)


def _rejoined(argv: Sequence[str]) -> list[str]:
    """Dice and moves need no quotes, and `--lang` and `--json` may come before the command."""
    args: list[str] = []
    for arg in argv:
        if _goes_on(*_last_option(args), arg) and not _FLAG_OR_FILE.search(arg):
            args[-1] += f" {arg}"
        else:
            args.append(arg)
    leading = 0
    while leading < len(args) and args[leading].partition("=")[0] in ("--lang", "--json"):
        leading += 2 if args[leading] == "--lang" else 1
    return args[leading:] + args[:leading]


def _last_option(args: list[str]) -> tuple[str, str]:
    """The flag and the value that these end with, if they do."""
    flag, equals, value = args[-1].partition("=") if args else ("", "", "")
    return (flag, value) if equals and flag.startswith("--") else (args[-2], args[-1]) if args[1:] else ("", "")


def _goes_on(flag: str, value: str, arg: str) -> bool:
    """Whether a word is more of the value that follows this flag."""
    if flag == "--touched":
        return arg.rstrip(",،").isdecimal() or arg in ("and", "و")
    if flag == "--weight":
        return value.isalpha() and arg.isdecimal()
    return not arg.isascii() if flag in ("--kind", "--theme", "--lesson") else flag in _PHRASE_OPTIONS
