"""Calls that do not fit the usage, in our own words and the user's language."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import typer
from typer.completion import install_callback, show_callback

from ruleskit.text.messages import Message, any_of, say

_SHELLS = ("bash", "zsh", "fish", "powershell", "pwsh")


class Misuse(Exception):
    """`typed` is a word that should have been one of `choices`."""

    def __init__(self, problem: Message, typed: str = "", choices: Sequence[str] = ()) -> None:
        self.problem, self.typed, self.choices = problem, typed, choices


def _not_one_of(typed: str, choices: Sequence[str]) -> Misuse:
    return Misuse(say('"{text}" is not one of {choices}', text=typed, choices=any_of(choices)), typed, choices)


def called(commands: Any, args: Sequence[str]) -> Any:
    """The command, or the whole group if none is named."""
    return commands.commands.get(args[0] if args else "", commands)


def _options(command: Any) -> dict[str, Any]:
    return {name: param for param in command.params for name in param.opts if name.startswith("--")}


def refuse_repeats(commands: Any, args: Sequence[str]) -> None:
    """typer would silently keep the last."""
    given = Counter(arg.partition("=")[0] for arg in args)
    for flag, option in _options(called(commands, args)).items():
        if given[flag] > 1 and not (option.multiple or option.is_flag):
            raise Misuse(say("{key} is given twice", key=flag))


def complete_for_a_named_shell(commands: Any, args: Sequence[str]) -> None:
    """typer's two options take no shell's name. Ours always have, so their callbacks are called with it, and exit."""
    match [part for arg in args for part in arg.split("=", 1)]:
        case ["--install-completion" | "--show-completion" as flag, shell]:
            if shell not in _SHELLS:
                raise _not_one_of(shell, _SHELLS)
            with typer.Context(commands, info_name="ruleskit") as context:
                (show_callback if "show" in flag else install_callback)(context, _options(commands)[flag], shell)


def misuse(error: typer.TyperException, commands: Any, args: Sequence[str]) -> Misuse:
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
        return _not_one_of(args[0], list(commands.commands))
    return Misuse(say("there are too many arguments; a value with spaces needs quotes"))
