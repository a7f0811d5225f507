"""How an unusable input or call is reported: as text on standard error, and with `--json` as a result."""

from contextlib import suppress
from itertools import pairwise

import typer

from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Fault, InvalidInput
from ruleskit.schemas.reading.words import suggesting
from ruleskit.text.language import code_of, of_locale
from ruleskit.text.messages import Message, any_of, say

from .screen import Screen


def fault_json(fault: Fault) -> Json:
    return {"file": fault.file, "line": fault.line, "column": fault.column, "message": fault.message}


def report(error: Exception, args: list[str]) -> None:
    if isinstance(error, typer.TyperException):
        error = InvalidInput(Fault(_misuse(error)))
    if isinstance(error, OSError):
        error = InvalidInput(Fault(say("this call cannot be used: {why}", why=error)))
    if not isinstance(error, InvalidInput):
        raise error
    flags = dict(pairwise(part for arg in args for part in arg.split("=", 1)))
    screen = Screen(code_of(flags.get("--lang", "")) or of_locale())
    screen.faults(error.errors)
    if "--json" in args:
        with suppress(typer.Exit, InvalidInput):  # the output itself may be what failed
            screen.json({"errors": list(map(fault_json, error.errors))})


def _misuse(error: typer.TyperException) -> Message:
    """typer's own errors, in words that can be translated."""
    context, said = getattr(error, "ctx", None), error.format_message()
    flag, param = getattr(error, "option_name", ""), getattr(error, "param", None)
    commands = list(getattr(context and context.command, "commands", ()))
    if said.startswith("No such option") and context:
        flags = [name for param in context.command.params for name in param.opts if name.startswith("--")]
        problem = suggesting(say("there is no option {option}", option=flag), flag, flags)
    elif "requires an argument" in said:
        problem = say("{option} needs a value", option=flag)
    elif "does not take a value" in said:
        problem = say("{option} takes no value", option=flag)
    elif said.startswith("Missing") and param:
        problem = say("{key} is missing", key=param.metavar)
    elif said.startswith("Missing command"):
        problem = say("choose {choices}", choices=any_of(commands))
    elif said.startswith("No such command"):
        typed = said.partition("command ")[2].partition(". Did")[0].strip("'\".")
        problem = suggesting(
            say('"{text}" is not one of {choices}', text=typed, choices=any_of(commands)), typed, commands
        )
    elif "unexpected extra argument" in said:
        problem = say("there are too many arguments: {extra}", extra=said.rpartition(" (")[2].removesuffix(")"))
    else:
        problem = say("this call cannot be used: {why}", why=said)
    command = context.command_path if context else "ruleskit"
    return say("{problem} (see {help})", problem=problem, help=command + " --help")
