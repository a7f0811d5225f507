"""The options and arguments that several commands have.

Values are read by `schemas/`, so that they may be typed as in a file, and are refused in the same words.
"""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from ruleskit.referee.workers import MOST_WORKERS
from ruleskit.schemas import limits
from ruleskit.text.language import SCRIPTS
from ruleskit.text.messages import Choice, Message, say
from ruleskit.text.puzzles.wording import KINDS, THEMES

from .help import GAME_PANELS, help_text

BOX_VARIABLE = "RULESKIT_BOX"
GAMES = tuple(GAME_PANELS)
MOST = limits.COUNT


def argument(name: str, about: Message, choices: Sequence[str] = ()) -> Any:
    return typer.Argument(metavar=name, help=help_text(about), autocompletion=lambda: list(choices))


def option(value: str, about: Message, choices: Sequence[str] = (), **more: Any) -> Any:
    return typer.Option(metavar=value, help=help_text(about), autocompletion=lambda: list(choices), **more)


def switch(flag: str, about: Message, **more: Any) -> Any:
    return typer.Option(flag, help=help_text(about), **more)


def number(about: Message, least: int, most: int | None = None) -> Any:
    def read(param: typer.CallbackParam, text: str | None) -> int | None:
        from ruleskit.schemas.settings import whole

        return whole(param.opts[0].removeprefix("--"), text, least, most)

    return option("N", about, parser=str, callback=read)


def a_file(about: Message) -> Any:
    return option("FILE", about)


def of_a_ring(value: str, about: Message) -> Any:
    return option(value, about, rich_help_panel=GAME_PANELS["panic-lab"])


def of_a_park(value: str, about: Message) -> Any:
    return option(value, about, rich_help_panel=GAME_PANELS["trampoline"])


Text = str | None
Texts = list[str] | None
Number = int | None

A_GAME = say("{most} or {last}", most=GAMES[0], last=GAMES[1])
A_FILE = say("A YAML or JSON file, or - for standard input.")
Game = Annotated[str, argument("GAME", A_GAME, GAMES)]
Trampoline = Annotated[str, argument("GAME", Message("trampoline"), ["trampoline"])]
GameOrSet = Annotated[str, argument("GAME|FILE", say("A game, or a file of puzzles."), GAMES)]
File = Annotated[str, argument("FILE", A_FILE)]
MaybeFile = Annotated[Text, argument("FILE", A_FILE)]
Checks = Annotated[
    Texts, argument("FILE", say("Files or folders, or a game for its rulebook's examples. Default: both games."), GAMES)
]

Box = Annotated[
    Text,
    option(
        "FILE",
        say("Your own tiles, pieces, cards, rulings and house rules. Default: {name}.", name="$" + BOX_VARIABLE),
        envvar=BOX_VARIABLE,
    ),
]
Rulings = Annotated[Texts, option("NAME=VALUE", say("Set a ruling or a house rule. May be repeated."))]
Lang = Annotated[Text, option("|".join(SCRIPTS), say("The language. Default: the locale's."), list(SCRIPTS))]
AsJson = Annotated[bool, switch("--json", say("Print the result as JSON."))]
Overwrite = Annotated[bool, switch("--overwrite", say("Replace the output file if it exists."))]
OnlyOurs = Annotated[
    bool, switch("--only-ours", say("Pass over the named files that are not ruleskit's, even if that leaves none."))
]
Pick = Annotated[Number, number(say("Which of the file's documents, from 1."), 1)]
Picks = Annotated[Text, option("N,N-M", say("Which puzzles of a saved set, from 1."))]
Seed = Annotated[Number, number(say("The same seed gives the same result."), 0)]
Workers = Annotated[Number, number(say("Processes for a long run. Default: one for each core."), 1, MOST_WORKERS)]
Paper = Annotated[str, option("a4|letter", say("The size of the paper. Default: {name}.", name="a4"), ["a4", "letter"])]
Picture = Annotated[Text, a_file(say("Draw it as {types}.", types=".svg / .png"))]

Dice = Annotated[Text, of_a_ring("DICE", say("A roll: lab, arrow, amoeba. A direction may stand for the arrow."))]
Ring = Annotated[
    Text, of_a_ring("CARDS", say("The ring, clockwise, in place of a file; or {book} for the rulebook's.", book="book"))
]
Jump = Annotated[
    Text,
    of_a_park("MOVE", say("A jump such as {jump}, a move with its throws, or {skip}.", jump="2.1-b2", skip="pass")),
]
Savings = Annotated[Text, of_a_park("N", say("The mover's savings."))]

DataFolder = Annotated[Text, option("DIR", say("Where tables and classes are kept. Default: your data folder."))]

Seats = Annotated[Number, number(say("Seats, from 2 to 4. Default: 2."), 2, 4)]
BotLevel = Annotated[Number, number(say("How well the bots play, from 1 to 3. Default: 2."), 1, 3)]

Kind = Annotated[
    Text,
    option(
        "KIND",
        say("{kinds}. Default: the game's, mixed.", kinds=[Choice(*kind) for kind in KINDS.items()]),
        list(KINDS),
    ),
]
Levels = Annotated[Text, option("N|N-M", say("From 1 to 5. A range rises through the set. Default: 1-5."))]
_THEMES = {"one": Choice("vent", THEMES["vent"]), "other": Choice("centre", THEMES["centre"])}
Theme = Annotated[
    Text, option("THEME", say("Only puzzles with this theme, such as {one} or {other}.", **_THEMES), list(THEMES))
]
Count = Annotated[Number, number(say("How many puzzles, up to 1,000. Default: 10."), 1, MOST)]
Course = Annotated[bool, switch("--course", say("The game's course, which teaches it from nothing."))]
Lesson = Annotated[Text, option("NAME", say("One lesson of the course, by its name or number."))]
