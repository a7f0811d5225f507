"""The parser, built with typer from `usage.py`. A command's code is loaded when it runs, so that help is quick."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from ruleskit import __version__
from ruleskit.text.messages import Message, any_of, say

from . import helping, languages
from .usage import COMMANDS, RULESKIT, SHELLS, SOLVE, Command, Option

Given = dict[str, list[str]]  # the values of each argument and option, by its name; a switch's is "true"


_SETTINGS = {"help_option_names": ["--help", "-h"]}


class Misuse(Exception):
    """A call that does not fit the usage. `typed` is a word that should have been one of `choices`."""

    def __init__(self, problem: Message, path: str, typed: str = "", choices: Sequence[str] = ()) -> None:
        self.problem, self.path, self.typed, self.choices = problem, path, typed, choices


def run(args: list[str]) -> int | None:
    """Building commands takes time, so only those that the call needs are built."""
    named = args[0] if args and args[0] in COMMANDS else None
    app = typer.Typer(cls=_Root, rich_markup_mode=None, add_completion=not named, context_settings=_SETTINGS)
    if not named:
        app.callback(invoke_without_command=True)(_with_no_command)
    for name in [named] if named else () if args and args[0] in ("--help", "-h", "--version") else COMMANDS:
        app.command(name, cls=_Command, help=str(COMMANDS[name].help))(_declaration(COMMANDS[name]))
    path, rest = (f"ruleskit {named}", args[1:]) if named else ("ruleskit", args)
    code: int | None = typer.main.get_command(app).main(rest, path, standalone_mode=False, obj=args)
    return code


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"ruleskit {__version__}")
        raise typer.Exit


def _with_no_command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", callback=_version, is_eager=True)] = False,
    lang: Annotated[str | None, typer.Option("--lang")] = None,
) -> None:
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


class _Root(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return helping.page(ctx.command_path, RULESKIT, languages.of_output(languages.asked_for(ctx.obj)))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        match [part for arg in args for part in arg.split("=", 1)]:
            case ["--install-completion" | "--show-completion" as flag, shell]:  # typer's take no value
                _one_of(shell, SHELLS, ctx)
                option: Any = next(option for option in self.params if flag in option.opts)
                option.callback(ctx, option, shell)
        with _in_our_words(ctx):
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if not ctx.resilient_parsing:
            _one_of(args[0], list(COMMANDS), ctx)
        return super().resolve_command(ctx, args)


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        path, command = ctx.command_path, COMMANDS[str(self.name)]
        if self.name == "solve" and (game := next((arg for arg in ctx.obj if arg in SOLVE), None)):
            path, command = f"{path} {game}", SOLVE[game]
        return helping.page(path, command, languages.of_output(languages.asked_for(ctx.obj)))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Every value is text, so typer's converters, which are slow to load, are left out."""
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        with _in_our_words(ctx):
            ctx.params, _, _ = self.make_parser(ctx).parse_args(args)
        return []

    def invoke(self, ctx: Any) -> int:
        if ctx.params.get("help"):
            typer.echo(self.get_help(ctx))
            raise typer.Exit
        given = _given(COMMANDS[str(self.name)], ctx.params, ctx.command_path)
        from .call import Call

        code: int = import_module(f".commands.{self.name}", __package__).run(Call(given))
        return code


def _one_of(typed: str, choices: Sequence[str], ctx: Any) -> None:
    if typed not in choices:
        problem = say('"{text}" is not one of {choices}', text=typed, choices=any_of(choices))
        raise Misuse(problem, ctx.command_path, typed, choices)


@contextmanager
def _in_our_words(ctx: Any) -> Iterator[None]:
    """typer's errors name the option, and what is wrong with it follows from what kind of option it is."""
    try:
        yield
    except typer.TyperException as error:
        flag, params = getattr(error, "option_name", ""), ctx.command.get_params(ctx)
        options = {name: param for param in params for name in param.opts if name.startswith("--")}
        if flag not in options:
            raise Misuse(
                say("there is no option {option}", option=flag), ctx.command_path, flag, list(options)
            ) from None
        if options[flag].is_flag:
            raise Misuse(say("{option} takes no value", option=flag), ctx.command_path) from None
        raise Misuse(say("{option} needs a value", option=flag), ctx.command_path) from None


def _declaration(command: Command) -> Callable[..., None]:
    """typer learns a command's options from the signature of a function. `_Command` never calls it."""

    def function(**_: object) -> None: ...

    words = typer.Argument(autocompletion=_completion(command.arguments[0].choices if command.arguments else ()))
    declared: dict[str, Any] = {"words": Annotated[list[str] | None, words]}
    for option in command.options:
        told = typer.Option(option.flag, help=str(option.help), autocompletion=_completion(option.choices))
        declared[_identifier(option)] = Annotated[list[str] | None, told] if option.value else Annotated[bool, told]
    parameters = [
        Parameter(key, Parameter.KEYWORD_ONLY, default=None, annotation=kind) for key, kind in declared.items()
    ]
    function.__dict__["__signature__"], function.__annotations__ = Signature(parameters), declared
    return function


def _identifier(option: Option) -> str:
    return option.name.replace("-", "_")


def _completion(choices: Sequence[str]) -> Callable[[], list[str]] | None:
    return (lambda: list(choices)) if choices else None


def _given(command: Command, parsed: dict[str, Any], path: str) -> Given:
    given, words = Given(), list(parsed.get("words") or ())
    for argument in command.arguments:
        if not (words or argument.optional):
            raise Misuse(say("{key} is missing", key=argument.name), path)
        given[argument.name], words = (words, []) if argument.repeats else (words[:1], words[1:])
    if words:
        raise Misuse(say("there are too many arguments: {extra}", extra=" ".join(words)), path)
    for option in command.options:
        value = parsed.get(_identifier(option))
        given[option.name] = ["true"] if value is True else value or []
        if len(given[option.name]) > 1 and not option.repeats:
            raise Misuse(say("{key} is given twice", key=option.flag), path)
    return given
