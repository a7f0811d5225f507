"""The pages of `--help`, in the user's language."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from typer.core import TyperCommand, TyperGroup

from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, joined, say

from . import languages

_WIDEST_NAME = 24
_MESSAGES: dict[str, Message] = {}


def help_text(*sentences: Message) -> str:
    """typer holds help as English text. The message is kept, to say it in another language."""
    message = joined(" ", sentences)
    _MESSAGES[str(message)] = message
    return str(message)


GAME_PANELS = {"panic-lab": help_text(say("Panic Lab")), "trampoline": help_text(say("Trampoline Park"))}
_ARGUMENTS, _OPTIONS = help_text(say("Arguments")), help_text(say("Options"))
# The options that typer adds.
_TYPERS = {
    "help": ("-h, --help", help_text(say("Show this page."))),
    "install_completion": ("--install-completion [SHELL]", help_text(say("Install completion for your shell."))),
    "show_completion": ("--show-completion [SHELL]", help_text(say("Print the completion script for your shell."))),
}


class _Help:
    """A command's `epilog` has its examples. If a game is named, those of the other are left out, with its options."""

    def format_help(self, context: Any, formatter: Any) -> None:
        command, args = context.command, context.obj
        language = languages.of_output(languages.or_the_locales(args.lang))
        width = min(max(shutil.get_terminal_size().columns, 50), 80)
        named = GAME_PANELS.keys() & args.words
        others = GAME_PANELS.keys() - named if named else set()
        examples = [each for each in command.epilog.splitlines() if not others & set(each.split())]
        examples = examples or command.epilog.splitlines()
        panels = _panels(context)
        arguments = [name for name, _ in panels.get(_ARGUMENTS, ())] if context.parent else ["COMMAND"]
        parts = [
            [language(say("Usage: {call}", call=" ".join([context.command_path, *arguments, "[OPTIONS]"])))],
            wrap(language(_MESSAGES[command.help]), width),
            [
                language(say("Examples") if examples[1:] else say("Example")) + ":",
                *(f"  ruleskit {each}" for each in examples),
            ],
            *(
                [f"{language(_MESSAGES[heading])}:", *_table(rows, language, width)]
                for heading, rows in panels.items()
                if heading not in map(GAME_PANELS.get, others)
            ),
        ]
        formatter.write("\n\n".join(map("\n".join, parts)))


class Command(_Help, TyperCommand): ...


class Group(_Help, TyperGroup): ...


def _panels(context: Any) -> dict[str, list[tuple[str, str]]]:
    """Each heading, with its names and their help."""
    panels = defaultdict(list)
    for name, command in getattr(context.command, "commands", {}).items():
        panels[command.rich_help_panel].append((name, command.short_help or command.help))
    for param in context.command.get_params(context):
        if param.param_type_name == "argument":
            name = param.metavar if param.nargs == 1 else f"{param.metavar}..."
            panels[_ARGUMENTS].append((name if param.required else f"[{name}]", param.help))
        else:
            row = _TYPERS.get(param.name, (f"{param.opts[0]} {param.metavar or ''}".strip(), param.help))
            panels[param.rich_help_panel or _OPTIONS].append(row)
    return panels


def _table(rows: Sequence[tuple[str, str]], language: Translation, width: int) -> Iterator[str]:
    margin = min(max(len(name) for name, _ in rows), _WIDEST_NAME) + 4
    for name, about in rows:
        lines = wrap(language(_MESSAGES[about]), width - margin, break_on_hyphens=False)
        if len(name) > _WIDEST_NAME:
            lines.insert(0, "")
        for index, line in enumerate(lines):
            yield (("" if index else f"  {name}").ljust(margin) + language.in_column(line)).rstrip()
