"""The entry point: from the arguments to an exit code."""

import atexit
import gc
import sys
from collections.abc import Sequence

from ruleskit.referee import environment

from .arguments import Arguments
from .exits import ANSWERED, INTERRUPTED
from .signals import HungUp, hang_ups_raise
from .warned import WARNED


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        # A command makes many objects and few cycles, so collecting often, or as it exits, only costs time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        environment.shield_workers()
    WARNED.clear()
    try:
        with hang_ups_raise():
            return _run(Arguments(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED
    except HungUp as hung_up:
        return hung_up.code


def _run(args: Arguments) -> int:
    import typer  # here, so that Ctrl-C is quiet from the first moment

    from .app import app
    from .usage import complete_for_a_named_shell, refuse_repeats

    commands = typer.main.get_command(app)
    try:
        complete_for_a_named_shell(commands, args)
        refuse_repeats(commands, args)
        return commands.main(args.for_typer, "ruleskit", standalone_mode=False, obj=args) or ANSWERED
    except Exception as error:
        from .errors import report

        return report(error, commands, args)
