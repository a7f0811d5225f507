"""The commands, as typer calls them. Each loads its code when it runs, so that help and completion are quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from ruleskit import __version__
from ruleskit.text.messages import Message, say

from .help import GAME_PANELS, Command, Group, help_text
from .options import (
    A_GAME,
    GAMES,
    MOST,
    AsJson,
    BotLevel,
    Box,
    Checks,
    Count,
    Course,
    DataFolder,
    Dice,
    File,
    Game,
    GameOrSet,
    Jump,
    Kind,
    Lang,
    Lesson,
    Levels,
    MaybeFile,
    Number,
    OnlyOurs,
    Overwrite,
    Paper,
    Pick,
    Picks,
    Picture,
    Ring,
    Rulings,
    Savings,
    Seats,
    Seed,
    Text,
    Texts,
    Theme,
    Trampoline,
    Workers,
    a_file,
    argument,
    number,
    of_a_park,
    of_a_ring,
    option,
    switch,
)
from .saving import Output

if TYPE_CHECKING:
    from .reader import Reader

app = typer.Typer(
    cls=Group,
    help=help_text(say("A referee and puzzle maker for Panic Lab and Trampoline Park.")),
    epilog="solve panic-lab --dice yellow white purple striped tentacled",
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)

_PLAYERS, _LEARNERS = say("For players"), say("For learners and teachers")
_EDITORS, _PROGRAMMERS = say("For editors and designers"), say("For programmers")
_CODES = (
    say("Cards have short codes. {codes}: the red, yellow and blue labs.", codes="Lr Ly Lb"),
    say("{codes}: the colour, shape and pattern rooms. {vent}: a vent.", codes="Mc Ms Mp", vent="v"),
    say(
        "An amoeba is three letters: {colour} for red or purple, {pattern} for stripes or dots, "
        "{shape} for tentacled or crawler.",
        colour="r/p",
        pattern="s/d",
        shape="t/c",
    ),
)


def _command(
    users: Message, about: Message, *examples: str, notes: tuple[Message, ...] = ()
) -> Callable[[Callable[..., int]], object]:
    return app.command(
        cls=Command,
        rich_help_panel=help_text(users),
        short_help=help_text(about),
        help=help_text(about, *notes),
        epilog="\n".join(examples),
    )


def _reader(lang: Text, box: Text, rulings: Texts, as_json: bool = False) -> "Reader":
    from .reader import Reader
    from .screen import Screen

    return Reader(Screen(lang, wants_json=as_json), box, rulings or ())


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"ruleskit {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def ruleskit(
    context: typer.Context,
    version: Annotated[bool, switch("--version", say("Print the version."), callback=_version, is_eager=True)] = False,
    lang: Lang = None,
) -> None:
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


@_command(
    _PLAYERS,
    say("Answer a question about a position, and say why."),
    "solve panic-lab --dice yellow white purple striped tentacled",
    "solve trampoline park.yaml --jump 2.1-b2",
    'solve trampoline --weight 4 --distance 2 --onto "blue 2, red 3"',
    notes=(say("A file that names its game needs no {game}.", game="GAME"), *_CODES),
)
def solve(
    game: Annotated[Text, argument("GAME", A_GAME, GAMES)] = None,
    file: MaybeFile = None,
    dice: Dice = None,
    touched: Annotated[
        Texts, of_a_ring("N", say("Judge a touch on this card, or on several: {example}.", example="6,21"))
    ] = None,
    every_roll: Annotated[
        bool, switch("--all", say("Every roll, and each card's odds."), rich_help_panel=GAME_PANELS["panic-lab"])
    ] = False,
    ring: Ring = None,
    jump: Jump = None,
    savings: Savings = None,
    win_in: Annotated[Text, of_a_park("1|2", say("Find the sure wins within this many turns."))] = None,
    seconds: Annotated[Text, of_a_park("N", say("When {option} gives up. Default: 60.", option="--win-in"))] = None,
    weight: Annotated[
        Text,
        of_a_park(
            "N",
            say(
                "With {option}: the sums, with no board. {example} gives the colour too.",
                option="--distance",
                example='"blue 4"',
            ),
        ),
    ] = None,
    distance: Annotated[Text, of_a_park("N", say("How far the piece jumps."))] = None,
    ahead: Annotated[Text, of_a_park("N", say("Pieces ahead of it in its queue."))] = None,
    onto: Annotated[
        Text, of_a_park("PIECES", say("What it lands on, such as {example}.", example='"blue 2, red 2"'))
    ] = None,
    board: Annotated[
        bool, switch("--board", say("Show the board with the answer."), rich_help_panel=GAME_PANELS["trampoline"])
    ] = False,
    out: Annotated[
        Text, a_file(say("Save the ring, the position after the jump, or a picture as {kinds}.", kinds=".png/.svg"))
    ] = None,
    overwrite: Overwrite = False,
    pick: Pick = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.solve import run
    from .positions import Dispute

    on_a_ring = {
        "dice": dice,
        "touched": ", ".join(touched) if touched else None,
        "all": "true" if every_roll else None,
    }
    in_a_park = {"jump": jump, "savings": savings, "win-in": win_in, "seconds": seconds}
    in_a_park |= {"weight": weight, "distance": distance, "ahead": ahead, "onto": onto}
    dispute = Dispute.of(game, file, pick, ring, on_a_ring, in_a_park)
    return run(_reader(lang, box, ruling, as_json), dispute, Output(out, overwrite), board=board)


@_command(
    _PLAYERS,
    say("Draw a position, in the terminal or as a picture."),
    "show park.yaml --jump 2.1-b2 --out park.png",
    "show panic-lab",
    notes=_CODES,
)
def show(
    game: Annotated[Text, argument("GAME", say("Alone, it shows the cards or the empty board."), GAMES)] = None,
    file: MaybeFile = None,
    dice: Dice = None,
    ring: Ring = None,
    jump: Jump = None,
    savings: Savings = None,
    at: Annotated[Number, number(say("Show a record after this many moves or rounds."), 0)] = None,
    out: Picture = None,
    overwrite: Overwrite = False,
    pick: Pick = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.show import run
    from .positions import Dispute

    dispute = Dispute.of(game, file, pick, ring, {"dice": dice}, {"jump": jump, "savings": savings})
    return run(_reader(lang, box, ruling, as_json), dispute, at, Output(out, overwrite))


@_command(_PLAYERS, say("Set up a game, as a commented file to edit."), "new trampoline --players 3 --out ours.yaml")
def new(
    game: Game,
    players: Annotated[Text, option("N", say("How many play."))] = None,
    seed: Seed = None,
    out: Annotated[Text, a_file(say("Save as {types}.", types=".yaml / .json"))] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.new import run

    return run(_reader(lang, box, ruling, as_json), game, players, seed, Output(out, overwrite))


@_command(_PLAYERS, say("Play Trampoline Park against bots."), "play trampoline --players 3")
def play(
    game: Trampoline,
    file: Annotated[Text, argument("FILE", say("A saved game to go on with."))] = None,
    players: Seats = None,
    level: BotLevel = None,
    bot: Annotated[Text, a_file(say("Play against your own bot. Its file is run as any Python is."))] = None,
    seat: Annotated[Text, option("N", say("Your seat. Default: 1, or yours in the saved game."))] = None,
    seed: Seed = None,
    out: Annotated[Text, a_file(say("Where to save. Default: a new file in this folder."))] = None,
    overwrite: Overwrite = False,
    pick: Pick = None,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.play import run

    return run(_reader(lang, box, ruling), game, file, pick, players, seat, level, bot, seed, Output(out, overwrite))


@_command(_PLAYERS, say("Referee a recorded game or match."), "replay game.yaml")
def replay(
    file: File, pick: Pick = None, as_json: AsJson = False, box: Box = None, ruling: Rulings = None, lang: Lang = None
) -> int:
    from .commands.replay import run

    return run(_reader(lang, box, ruling, as_json), file, pick)


@_command(
    _PLAYERS,
    say("Find where a recorded game turned, or why each touch was wrong."),
    "review game.yaml --out missed.yaml",
)
def review(
    file: File,
    seconds: Annotated[Text, option("N", say("When {option} gives up. Default: 60.", option="review"))] = None,
    out: Annotated[Text, a_file(say("Save the missed wins as puzzles, in {set}.", set=".yaml"))] = None,
    overwrite: Overwrite = False,
    pick: Pick = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.review import run

    return run(_reader(lang, box, ruling, as_json), file, pick, seconds, Output(out, overwrite))


@_command(_PLAYERS, say("Start the web app: the referee, practice, classes and private tables."), "serve --lan")
def serve(
    port: Annotated[Number, number(say("The port. Default: {name}.", name="8000"), 0, 65535)] = None,
    host: Annotated[
        Text, option("ADDRESS", say("The address to listen on. Default: {name}.", name="127.0.0.1"))
    ] = None,
    lan: Annotated[bool, switch("--lan", say("Let in phones on the same network."))] = False,
    opens: Annotated[bool, switch("--open", say("Open it in this computer's browser."))] = False,
    url: Annotated[
        Text, option("PUBLIC", say("The address that a reverse proxy gives it, which may have a path."))
    ] = None,
    data: DataFolder = None,
    forget_after: Annotated[
        Number, number(say("Delete the classes and tables that nobody has used for so many days."), 1, 36_500)
    ] = None,
    max_tables: Annotated[Number, number(say("Tables in use at once. Default: 5,000."), 1)] = None,
    rate: Annotated[
        Number, number(say("New tables and sets a minute from one address, or 0 for no limit. Default: 120."), 0)
    ] = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.serve import run

    return run(_reader(lang, box, ruling, as_json), port, host, lan, opens, url, data, forget_after, max_tables, rate)


@_command(_PLAYERS, say("List the web app's classes, or give a teacher a new private link."), "classes")
def classes(
    data: DataFolder = None,
    new_key: Annotated[
        Text, option("CLASS", say("Print a new private link for this class. The old one stops working."))
    ] = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> int:
    from .commands.classes import run
    from .screen import Screen

    return run(Screen(lang, wants_json=as_json), data, new_key)


@_command(_LEARNERS, say("Solve puzzles, with hints and explanations."), "practice trampoline --kind cost --level 1-3")
def practice(
    source: GameOrSet,
    kind: Kind = None,
    level: Levels = None,
    theme: Theme = None,
    count: Count = None,
    seed: Seed = None,
    course: Course = False,
    lesson: Lesson = None,
    mistakes: Annotated[Text, a_file(say("Save the missed puzzles as {set}.", set=".yaml"))] = None,
    overwrite: Overwrite = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.practice import run
    from .puzzle_sets import Wanted

    wanted = Wanted.of(source, kind, level, theme, count, seed).or_course(course, lesson)
    return run(_reader(lang, box, ruling), wanted, Output(mistakes, overwrite, "mistakes"))


@_command(
    _LEARNERS,
    say("Make practice puzzles, each with a proved answer."),
    "generate panic-lab --count 8 --out week.pdf --key key.pdf",
    "generate set.yaml --out drill.html",
    "generate trampoline --course --out booklet.pdf",
)
def generate(
    source: GameOrSet,
    kind: Kind = None,
    level: Levels = None,
    theme: Theme = None,
    count: Count = None,
    seed: Seed = None,
    course: Course = False,
    lesson: Lesson = None,
    out: Annotated[
        Text,
        a_file(
            say(
                "Puzzles as {set}, a sheet as {sheet}, a drill as {drill}, or a picture of each as {picture}.",
                set=".yaml",
                sheet=".pdf",
                drill=".html",
                picture=".svg/.png",
            )
        ),
    ] = None,
    overwrite: Overwrite = False,
    key: Annotated[Text, a_file(say("The answers as a {sheet} of their own.", sheet=".pdf"))] = None,
    paper: Paper = "a4",
    title: Annotated[Text, option("TEXT", say("A heading for the sheet or drill."))] = None,
    style: Annotated[
        Text,
        option(
            "sheet|book",
            say("Pages to hand out, or a book with chapters. Default: {name}.", name="sheet"),
            ["sheet", "book"],
        ),
    ] = None,
    solutions: Annotated[bool, switch("--solutions", say("Draw each solution, after the answers."))] = False,
    pick: Picks = None,
    workers: Workers = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.generate import Printing, run
    from .puzzle_sets import Wanted

    wanted = Wanted.of(source, kind, level, theme, count, seed).or_course(course, lesson).picking(pick)
    printing = Printing(Output(out, overwrite), Output(key, overwrite, "key"), paper, title, style, solutions)
    return run(_reader(lang, box, ruling, as_json), wanted, printing, workers)


@_command(
    _EDITORS,
    say("Run the rulebooks' examples, or your own checks, and report what they prove."),
    "verify trampoline --out checks.yaml",
    "verify checks.yaml --coverage --out report.pdf",
    'verify vectors.jsonl --program "python3 my_referee.py"',
)
def verify(
    files: Checks = None,
    coverage: Annotated[
        bool, switch("--coverage", say("Try every other value of each rule, to see what the checks leave open."))
    ] = False,
    out: Annotated[
        Text,
        a_file(
            say(
                "A report as {reports}, or a book's built-in checks as {checks}.",
                reports=".pdf/.html/.md",
                checks=".yaml",
            )
        ),
    ] = None,
    overwrite: Overwrite = False,
    paper: Paper = "a4",
    title: Annotated[Text, option("TEXT", say("The report's heading."))] = None,
    strict: Annotated[
        bool, switch("--strict", say("Exit with 1 for a warning, or a check that holds only if something is added."))
    ] = False,
    only_ours: OnlyOurs = False,
    program: Annotated[
        Text, option("COMMAND", say("Put the checks to your own program, a line of JSON each way."))
    ] = None,
    seconds: Annotated[Number, number(say("How long it has for each. Default: 10."), 1, 3600)] = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.verify import Checking, Saving, run, run_on_a_program

    checking = Checking(_reader(lang, box, ruling, as_json), files or (), strict, only_ours)
    saving = Saving(Output(out, overwrite), paper, title)
    if program is None and seconds is None:
        return run(checking, coverage, saving)
    return run_on_a_program(checking, coverage, saving, program, seconds)


@_command(_EDITORS, say("Report which unclear rules of Trampoline Park matter."), "rulings --games 5")
def rulings(
    files: Checks = None,
    games: Annotated[
        Number, number(say("Random games to sample, and five times as many between bots. Default: 20."), 1, MOST)
    ] = None,
    seed: Seed = None,
    workers: Workers = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.rulings import run

    return run(_reader(lang, box, ruling, as_json), files or (), games, seed, workers)


@_command(
    _EDITORS,
    say("Play many games, to learn what a variant changes, or if a seat is favoured."),
    "study trampoline --against energy=5,to_win=2 --out chart.png",
    "study panic-lab --against vanish_at=2 --against my-box.yaml",
)
def study(
    game: Game,
    players: Annotated[Text, option("N", say("How many play: 2 to 4, or in Panic Lab up to 10. Default: 2."))] = None,
    level: BotLevel = None,
    games: Annotated[Number, number(say("How many. Default: 200."), 1, 100_000)] = None,
    against: Annotated[
        Texts,
        option(
            "NAME=VALUE,…|FILE",
            say(
                "Also study these changes, or this box, on the same deals. "
                "A value may be a range, as in {example}. May be repeated.",
                example="energy=4..8",
            ),
        ),
    ] = None,
    seed: Seed = None,
    out: Annotated[
        Text, a_file(say("Draw a chart as {types}, or save each game as {table}.", types=".svg / .png", table=".csv"))
    ] = None,
    overwrite: Overwrite = False,
    workers: Workers = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.study import run

    return run(
        _reader(lang, box, ruling, as_json),
        game,
        players,
        level,
        games,
        against or (),
        seed,
        Output(out, overwrite),
        workers,
    )


@_command(
    _PROGRAMMERS,
    say("Let your own Trampoline Park bot play ours, and see which is the stronger."),
    "arena my_bot.py 2 --games 200 --out losses",
    notes=(say("A bot's file is run as any Python is, so run only those that you trust."),),
)
def arena(
    bots: Annotated[
        list[str],
        argument("BOT", say("Two to four: a level from 1 to 3, {random}, or a Python file.", random="random")),
    ],
    games: Annotated[Number, number(say("How many. Default: 100."), 1, 100_000)] = None,
    seed: Seed = None,
    seconds: Annotated[Text, option("N", say("The longest that one move may take. Default: 10."))] = None,
    out: Annotated[Text, option("DIR", say("Save each bot's faults, and some of its losses, as records."))] = None,
    overwrite: Overwrite = False,
    workers: Workers = None,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.arena import run

    return run(_reader(lang, box, ruling, as_json), bots, games, seed, seconds, Output(out, overwrite), workers)


@_command(_PROGRAMMERS, say("List every fault in some files."), "validate ring.yaml park.yaml")
def validate(
    files: Annotated[list[str], argument("FILE", say("Files or folders."))],
    strict: Annotated[bool, switch("--strict", say("Exit with 1 for a warning too."))] = False,
    only_ours: OnlyOurs = False,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.validate import run

    return run(_reader(lang, box, ruling, as_json), files, strict=strict, only_ours=only_ours)


@_command(
    _PROGRAMMERS,
    say("Write test cases for your own program, as {format}.", format="JSON Lines"),
    "vectors trampoline --seed 1 --out vectors.jsonl",
)
def vectors(
    game: Game,
    count: Annotated[Number, number(say("How many, up to 1,000. Default: 300."), 1, MOST)] = None,
    seed: Seed = None,
    out: Annotated[Text, a_file(say("Save as {types}.", types=".jsonl"))] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
    box: Box = None,
    ruling: Rulings = None,
    lang: Lang = None,
) -> int:
    from .commands.vectors import run

    return run(_reader(lang, box, ruling, as_json), game, count, seed, Output(out, overwrite))


@_command(
    _PROGRAMMERS,
    say("Print the {format} of a game's files, or of results.", format="JSON Schema"),
    "schema trampoline --out trampoline.schema.json",
    notes=(say("Save it under that name, and {command} points your editor at it.", command="ruleskit new"),),
)
def schema(
    game: Annotated[
        str, argument("GAME", say("{most} or {last}", most=list(GAMES), last="results"), [*GAMES, "results"])
    ],
    out: Annotated[Text, a_file(say("Save it as {types}.", types=".json"))] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
    lang: Lang = None,
) -> int:
    from .commands.schema import run
    from .screen import Screen

    return run(Screen(lang, wants_json=as_json), game, Output(out, overwrite))
