"""Calls that do not fit the usage, in our own words and the user's language."""

from collections.abc import Sequence
from typing import Any

import typer
from typer.completion import install_callback, show_callback

from ruleskit.text.messages import Message, any_of, say

from .arguments import Arguments

_SHELLS = ("bash", "zsh", "fish", "powershell", "pwsh")


class Misuse(Exception):
    """`typed` is a word that should have been one of `choices`."""

    def __init__(self, problem: Message, typed: str = "", choices: Sequence[str] = ()) -> None:
        self.problem, self.typed, self.choices = problem, typed, choices


def _not_one_of(typed: str, choices: Sequence[str]) -> Misuse:
    return Misuse(say('"{text}" is not one of {choices}', text=typed, choices=any_of(choices)), typed, choices)


def called(commands: Any, args: Arguments) -> Any:
    """The command, or the whole group if none is named."""
    return commands.commands.get(args.command, commands)


def _options(command: Any) -> dict[str, Any]:
    return {name: param for param in command.params for name in param.opts if name.startswith("--")}


def refuse_repeats(commands: Any, args: Arguments) -> None:
    """typer would silently keep the last."""
    for flag, option in _options(called(commands, args)).items():
        if args.flags.count(flag) > 1 and not (option.multiple or option.is_flag):
            raise Misuse(say("{key} is given twice", key=flag))


def complete_for_a_named_shell(commands: Any, args: Arguments) -> None:
    """typer only guesses the shell. If one is named, its callbacks are called with that, and they exit."""
    match args.words:
        case ["--install-completion" | "--show-completion" as flag, shell]:
            if shell not in _SHELLS:
                raise _not_one_of(shell, _SHELLS)
            with typer.Context(commands, info_name="ruleskit") as context:
                (show_callback if "show" in flag else install_callback)(context, _options(commands)[flag], shell)


def misuse(error: typer.TyperException, commands: Any, args: Arguments) -> Misuse:
    """typer's error names the option or the argument, and what is wrong follows from what kind it is."""
    command = called(commands, args)
    options, flag, missing = _options(command), getattr(error, "option_name", ""), getattr(error, "param", None)
    if flag in options:
        is_a_switch = options[flag].is_flag
        return Misuse(
            say("{option} takes no value", option=flag) if is_a_switch else say("{option} needs a value", option=flag)
        )
    if flag:
        return Misuse(say("there is no option {option}", option=flag), flag, [*options, "--help"])
    if missing:
        return Misuse(say("{key} is missing", key=missing.metavar))
    if command is commands:
        return _not_one_of(args.command, list(commands.commands))
    return Misuse(say("there are too many arguments; a value with spaces needs quotes"))
