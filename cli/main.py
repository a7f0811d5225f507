"""The entry point: from the arguments to an exit code."""

import atexit
import gc
import os
import re
import sys
from collections.abc import Sequence

from .exits import ANSWERED, INTERRUPTED, UNUSABLE

_REPEATABLE = ("--ruling", "--json", "--overwrite", "--help")
_PHRASE_OPTIONS = ("--dice", "--jump", "--ring", "--onto")


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        # A command makes many objects and few cycles, so collecting often, or as it exits, only costs time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
    try:
        return _run(_rejoined(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(args: list[str]) -> int:
    import typer  # here, so that Ctrl-C is quiet from the first moment

    from .app import app

    try:
        _refuse_repeats(args)
        code: int | None = typer.main.get_command(app).main(args, "ruleskit", standalone_mode=False)
    except (typer.TyperException, ValueError, OSError) as error:
        from .failing import report

        report(error, args)
        return UNUSABLE
    return code or ANSWERED


def _refuse_repeats(args: list[str]) -> None:
    """typer would keep the last, and drop the first without a word."""
    flags = [arg.partition("=")[0] for arg in args if re.match("--[a-z]", arg)]
    for flag in flags:
        if flags.count(flag) > 1 and flag not in _REPEATABLE:
            from ruleskit.schemas.faults import refuse
            from ruleskit.text.messages import say

            raise refuse(say("{key} is given twice", key=flag))


def _rejoined(argv: Sequence[str]) -> list[str]:
    """Dice and moves need no quotes, and `--lang` and `--json` may come before the command."""
    args: list[str] = []
    for arg in argv:
        if len(args) > 1 and args[-2] in _PHRASE_OPTIONS and not _is_flag_or_file(arg):
            args[-1] += f" {arg}"
        else:
            args.append(arg)
    leading = 0
    while leading < len(args) and args[leading].partition("=")[0] in ("--lang", "--json"):
        leading += 2 if args[leading] == "--lang" else 1
    return args[leading:] + args[:leading]


def _is_flag_or_file(arg: str) -> bool:
    is_file = os.path.exists(arg) and not os.path.isdir(arg)  # noqa: PTH110, PTH112 (these never raise)
    return is_file or bool(re.search(r"^-(-?[a-z]|$)|\.[a-zA-Z]{2,}$", arg))
