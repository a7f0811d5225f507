"""The options that several commands share.

Every value is taken as text and read at the border, so that it may be typed as in a file, and is refused in
the same words.
"""

from typing import Annotated, Any

import typer


def option(flag: str, metavar: str, help: str, *choices: str, **more: Any) -> Any:
    """`choices` are offered by shell completion."""
    completion = (lambda: list(choices)) if choices else None
    return typer.Option(flag, metavar=metavar, help=help, autocompletion=completion, show_default=False, **more)


def switch(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help)


def argument(metavar: str, help: str, *choices: str) -> Any:
    completion = (lambda: list(choices)) if choices else None
    return typer.Argument(metavar=metavar, help=help, autocompletion=completion, show_default=False)


Text = str | None

Game = Annotated[str, argument("GAME", "panic-lab or trampoline.", "panic-lab", "trampoline")]
File = Annotated[str, argument("FILE", "A YAML or JSON file, or - for standard input.")]
OptionalFile = Annotated[Text, argument("FILE", "A YAML or JSON file, or - for standard input.")]

Json = Annotated[bool, switch("--json", "Print the result as JSON.")]
Lang = Annotated[Text, option("--lang", "en|fa", "The language. Default: the locale's.", "en", "fa")]
Box = Annotated[Text, option("--box", "FILE", "Your own tiles, rulings, stacks and arrows.", envvar="RULESKIT_BOX")]
Ruling = Annotated[list[str] | None, option("--ruling", "NAME=VALUE", "Override a ruling. May be repeated.")]
Pick = Annotated[Text, option("--pick", "N", "Which of the file's documents, from 1.")]
Seed = Annotated[Text, option("--seed", "N", "The same seed gives the same bytes.")]
Overwrite = Annotated[bool, switch("--overwrite", "Replace the output file if it exists.")]
Workers = Annotated[Text, option("--workers", "N", "Processes for a long run. Default: one a core.")]

Dice = Annotated[Text, option("--dice", "DICE", "A roll: lab, arrow, amoeba.")]
Jump = Annotated[Text, option("--jump", "MOVE", "A jump (2.1-b2), a move with its throws, or pass.")]
Savings = Annotated[Text, option("--savings", "N", "The mover's savings.")]

KINDS = ("chase", "backtrack", "cost", "throw", "score", "win")
Kind = Annotated[Text, option("--kind", "KIND", f"{', '.join(KINDS)}. Default: the game's, mixed.", *KINDS)]
Level = Annotated[Text, option("--level", "N|N-M", "From 1 to 5. A range rises through the set. Default: 1-5.")]
Theme = Annotated[Text, option("--theme", "THEME", "Only puzzles with this theme, such as vent or centre.")]
Count = Annotated[Text, option("--count", "N", "How many puzzles, up to 1,000. Default: 10.")]
