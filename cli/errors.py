"""How a call that fails is reported: as text on standard error, and with `--json` as a result."""

import sys
from contextlib import suppress
from typing import Any

import typer

from ruleskit.referee.workers import LostWorker
from ruleskit.schemas.faults import Fault, InvalidInput
from ruleskit.schemas.reading.words import suggesting
from ruleskit.text.messages import clipped, say

from . import languages
from .arguments import Arguments
from .exits import OUR_FAULT, UNUSABLE
from .screen import Screen, faults_json
from .usage import Misuse, called, misuse


def report(error: Exception, commands: Any, args: Arguments) -> int:
    """Returns the exit code."""
    command = called(commands, args)
    page = "ruleskit --help" if command is commands else f"ruleskit {command.name} --help"
    code, faults = _diagnosis(misuse(error, commands, args) if isinstance(error, typer.TyperException) else error, page)
    if code == OUR_FAULT and sys.flags.dev_mode:
        raise error
    screen = Screen(languages.or_the_locales(args.lang))
    screen.faults(faults)
    if args.wants_json:
        with suppress(typer.Exit, InvalidInput):  # the output itself may be what failed
            screen.json({"errors": faults_json(faults)})
    return code


def _diagnosis(error: Exception, page: str) -> tuple[int, list[Fault]]:
    match error:
        case InvalidInput():
            return UNUSABLE, list(error.errors)
        case Misuse():
            problem = suggesting(error.problem, error.typed, error.choices)
            return UNUSABLE, [Fault(say("{problem} (see {help})", problem=problem, help=page))]
        case OSError():
            return UNUSABLE, [Fault(say("this call cannot be used: {why}", why=error))]
        case LostWorker():
            problem = say("a worker was lost, perhaps for lack of memory; try {option}", option="--workers 1")
            return OUR_FAULT, [Fault(problem)]
    return OUR_FAULT, [
        Fault(say("this is a fault in ruleskit, not in your input: {why}", why=clipped(repr(error), 200)))
    ]
