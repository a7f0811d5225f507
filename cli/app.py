"""The commands and their flags. Each loads its own code when it is run, so that `--help` is quick."""

from typing import Annotated

import typer
from typer.core import TyperGroup

from ruleskit import __version__

from . import options as o
from .options import Text, argument, option, switch


class _SolveFirst(TyperGroup):
    def list_commands(self, ctx: object) -> list[str]:
        return sorted(self.commands, key=lambda name: name != "solve")


app = typer.Typer(
    cls=_SolveFirst,
    name="ruleskit",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
solve = typer.Typer(rich_markup_mode=None)
app.add_typer(solve, name="solve")


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"ruleskit {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def ruleskit(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_version, is_eager=True)
    ] = False,
) -> None:
    """A referee and puzzle maker for Panic Lab and Trampoline Park.

    \b
    Example:
      ruleskit solve panic-lab --dice yellow black red striped tentacled
    """
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


@solve.callback()
def solve_either() -> None:
    """Answer a question about a position, and say why.

    \b
    Examples:
      ruleskit solve panic-lab --dice yellow black red striped tentacled
      ruleskit solve trampoline --weight 4 --distance 2
    """


@solve.command("panic-lab")
def solve_panic_lab(
    file: o.OptionalFile = None,
    dice: o.Dice = None,
    touched: Annotated[Text, option("--touched", "N", "Judge a touch on this card.")] = None,
    every: Annotated[bool, switch("--all", "Every roll, and each card's odds.")] = False,
    ring: Annotated[Text, option("--ring", "CARDS", 'The ring in place of a file: "Ly Mp pdt v ...".')] = None,
    pick: o.Pick = None,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Trace an amoeba round a ring; with no ring given, round a built-in one.

    \b
    Example:
      ruleskit solve panic-lab --dice yellow black red striped tentacled
    """
    from .commands import Call, solve

    asked = {"dice": dice, "touched": touched, "all": "true" if every else None}
    return solve.panic_lab(Call(lang, json, box, ruling, pick), file, ring, asked)


@solve.command("trampoline")
def solve_trampoline(
    file: o.OptionalFile = None,
    jump: o.Jump = None,
    savings: o.Savings = None,
    out: Annotated[Text, option("--out", "FILE", "Save the position after --jump.")] = None,
    overwrite: o.Overwrite = False,
    win_in: Annotated[Text, option("--win-in", "1|2", "Find the sure wins within this many turns.")] = None,
    seconds: Annotated[Text, option("--seconds", "N", "When --win-in gives up. Default: 60.")] = None,
    weight: Annotated[Text, option("--weight", "N", "With --distance: the sums, with no board.")] = None,
    distance: Annotated[Text, option("--distance", "N", "How far the piece jumps.")] = None,
    ahead: Annotated[Text, option("--ahead", "N", "Pieces ahead of it in its queue.")] = None,
    onto: Annotated[Text, option("--onto", "PIECES", 'What it lands on: "blue 2, red 2".')] = None,
    pick: o.Pick = None,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Show owners, scores and legal jumps; judge one jump; or find a forced win.

    \b
    Examples:
      ruleskit solve trampoline park.yaml --jump 2.1-b2
      ruleskit solve trampoline --weight 4 --distance 2 --onto "blue 2, red 3"
    """
    from .commands import Call, solve

    asked = {"jump": jump, "savings": savings, "win-in": win_in, "seconds": seconds}
    asked |= {"weight": weight, "distance": distance, "ahead": ahead, "onto": onto}
    return solve.trampoline(Call(lang, json, box, ruling, pick, overwrite), file, out, asked)


@app.command()
def replay(
    file: o.File,
    pick: o.Pick = None,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Referee a recorded game or match.

    \b
    Example:
      ruleskit replay game.yaml
    """
    from .commands import Call, solve

    return solve.replay(Call(lang, json, box, ruling, pick), file)


@app.command()
def show(
    file: o.File,
    dice: o.Dice = None,
    jump: o.Jump = None,
    savings: o.Savings = None,
    out: Annotated[Text, option("--out", "FILE", "Draw it as .svg or .png.")] = None,
    overwrite: o.Overwrite = False,
    pick: o.Pick = None,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Draw a position, in the terminal or as a picture.

    \b
    Example:
      ruleskit show park.yaml --jump 2.1-b2 --out park.png
    """
    from .commands import Call, show

    return show.run(Call(lang, json, box, ruling, pick, overwrite), file, out, dice, jump, savings)


@app.command()
def new(
    game: o.Game,
    players: Annotated[Text, option("--players", "N", "How many play.")] = None,
    seed: o.Seed = None,
    out: Annotated[Text, option("--out", "FILE", "Save it as .yaml or .json.")] = None,
    overwrite: o.Overwrite = False,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Set up a game, as a commented file to edit.

    \b
    Example:
      ruleskit new trampoline --players 3 --out ours.yaml
    """
    from .commands import Call, new

    return new.run(Call(lang, json, box, ruling, overwrite=overwrite), game, players, seed, out)


@app.command()
def validate(
    files: Annotated[list[str], argument("FILE...", "The files to examine.")],
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """List every fault in some files.

    \b
    Example:
      ruleskit validate ring.yaml park.yaml
    """
    from .commands import Call, verify

    return verify.validate(Call(lang, json, box, ruling), files)


@app.command()
def verify(
    files: Annotated[
        list[str] | None, argument("FILE...", "Files or folders. Default: the rulebooks' examples.")
    ] = None,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Run the rulebooks' examples, or your own checks.

    \b
    Example:
      ruleskit verify
    """
    from .commands import Call, verify

    return verify.verify(Call(lang, json, box, ruling), files or [])


@app.command()
def generate(
    game: o.Game,
    kind: o.Kind = None,
    level: o.Level = None,
    theme: o.Theme = None,
    count: o.Count = None,
    seed: o.Seed = None,
    out: Annotated[Text, option("--out", "FILE", "Puzzles as .yaml, a sheet as .pdf, or a drill as .html.")] = None,
    key: Annotated[Text, option("--key", "FILE", "The answers as a .pdf of their own.")] = None,
    paper: Annotated[Text, option("--paper", "a4|letter", "The sheet's paper. Default: a4.", "a4", "letter")] = None,
    title: Annotated[Text, option("--title", "TEXT", "A heading for the sheet or drill.")] = None,
    overwrite: o.Overwrite = False,
    workers: o.Workers = None,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Make practice puzzles, each with one proved answer.

    \b
    Example:
      ruleskit generate panic-lab --count 8 --out week.pdf --key key.pdf
    """
    from .commands import Call, generate

    choice = generate.Choice(kind, level, theme, count, seed, workers)
    return generate.run(Call(lang, json, box, ruling, overwrite=overwrite), game, choice, out, key, paper, title)


@app.command()
def practice(
    source: Annotated[str, argument("GAME|FILE", "A game, or a file of puzzles.", "panic-lab", "trampoline")],
    kind: o.Kind = None,
    level: o.Level = None,
    theme: o.Theme = None,
    count: o.Count = None,
    seed: o.Seed = None,
    mistakes: Annotated[Text, option("--mistakes", "FILE", "Save the missed puzzles as .yaml.")] = None,
    overwrite: o.Overwrite = False,
    box: o.Box = None,
    ruling: o.Ruling = None,
    lang: o.Lang = None,
) -> int:
    """Solve puzzles, with hints and explanations.

    \b
    Example:
      ruleskit practice trampoline --kind cost --level 1-3
    """
    from .commands import Call, generate, practice

    choice = generate.Choice(kind, level, theme, count, seed, None)
    return practice.run(Call(lang, False, box, ruling, overwrite=overwrite), source, choice, mistakes)


@app.command()
def play(
    game: Annotated[str, argument("GAME", "trampoline.", "trampoline")],
    file: Annotated[Text, argument("FILE", "A saved game to go on with.")] = None,
    players: Annotated[Text, option("--players", "N", "Seats, from 2 to 4. Default: 2.")] = None,
    seat: Annotated[Text, option("--seat", "N", "Your seat. Default: 1, or yours in the saved game.")] = None,
    seed: o.Seed = None,
    out: Annotated[Text, option("--out", "FILE", "Where to save. Default: a new file in this folder.")] = None,
    overwrite: o.Overwrite = False,
    pick: o.Pick = None,
    box: o.Box = None,
    ruling: o.Ruling = None,
    lang: o.Lang = None,
) -> int:
    """Play Trampoline Park against bots.

    \b
    Example:
      ruleskit play trampoline --players 3
    """
    from .commands import Call, play

    return play.run(Call(lang, False, box, ruling, pick, overwrite), game, file, players, seat, seed, out)


@app.command()
def rulings(
    files: Annotated[
        list[str] | None, argument("FILE...", "Files of checks. Default: the rulebook's examples.")
    ] = None,
    games: Annotated[Text, option("--games", "N", "Random games to sample. Default: 20.")] = None,
    seed: o.Seed = None,
    workers: o.Workers = None,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Report which unclear rules of Trampoline Park matter.

    \b
    Example:
      ruleskit rulings --games 5
    """
    from .commands import Call, rulings

    return rulings.run(Call(lang, json, box, ruling), files or [], games, seed, workers)


@app.command()
def vectors(
    game: o.Game,
    count: Annotated[Text, option("--count", "N", "How many, up to 1,000. Default: 300.")] = None,
    seed: o.Seed = None,
    out: Annotated[Text, option("--out", "FILE", "Save them as .jsonl.")] = None,
    overwrite: o.Overwrite = False,
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Write test cases for your own program, as JSON Lines.

    \b
    Example:
      ruleskit vectors trampoline --seed 1 --out vectors.jsonl
    """
    from .commands import Call, vectors

    return vectors.run(Call(lang, json, box, ruling, overwrite=overwrite), game, count, seed, out)


@app.command()
def schema(
    name: Annotated[str, argument("GAME", "panic-lab, trampoline, or results.", "panic-lab", "trampoline", "results")],
    box: o.Box = None,
    ruling: o.Ruling = None,
    json: o.Json = False,
    lang: o.Lang = None,
) -> int:
    """Print the JSON Schema of a game's files, or of results.

    \b
    Example:
      ruleskit schema trampoline
    """
    from .commands import Call, schema

    return schema.run(Call(lang, json), name)
