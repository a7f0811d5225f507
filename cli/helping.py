"""A page of `--help`, laid out from `usage.py` in the user's language."""

import shutil
from collections.abc import Iterator, Sequence
from textwrap import wrap

from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, say

from .usage import COMMANDS, RULESKIT, Argument, Command

_WIDEST_NAME = 24


def page(path: str, command: Command, language: Translation) -> str:
    width = min(max(shutil.get_terminal_size().columns, 50), 80)
    arguments = ["COMMAND"] if command is RULESKIT else list(map(_spelt, command.arguments))
    options = [(f"{option.flag} {option.value}".strip(), option.help) for option in command.options]
    tables = (
        (say("Commands"), [(name, each.help) for name, each in COMMANDS.items() if command is RULESKIT]),
        (say("Arguments"), [(argument.name, argument.help) for argument in command.arguments]),
        (say("Options"), [*options, ("-h, --help", say("Show this page."))]),
    )
    examples = say("Examples") if len(command.examples) > 1 else say("Example")
    parts = [
        [language(say("Usage: {call}", call=" ".join([path, *arguments, "[OPTIONS]"])))],
        wrap(language(command.help), width),
        [f"{language(examples)}:", *(f"  ruleskit {example}" for example in command.examples)],
        *([f"{language(heading)}:", *_table(rows, language, width)] for heading, rows in tables if rows),
        wrap(" ".join(map(language, command.notes)), width),
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _spelt(argument: Argument) -> str:
    name = f"{argument.name}..." if argument.repeats else argument.name
    return f"[{name}]" if argument.optional else name


def _table(rows: Sequence[tuple[str, Message]], language: Translation, width: int) -> Iterator[str]:
    margin = min(max(len(name) for name, _ in rows), _WIDEST_NAME) + 4
    for name, told in rows:
        lines = wrap(language(told), width - margin, break_on_hyphens=False)
        if len(name) > _WIDEST_NAME:
            lines.insert(0, "")
        for index, line in enumerate(lines):
            yield (("" if index else f"  {name}").ljust(margin) + language.in_column(line)).rstrip()
