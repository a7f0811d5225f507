"""Every command and option, with its help. `app.py` builds the parser from this table.

Each value is taken as text and read by `schemas/`, so that it may be typed as in a file, and is refused in the same
words. A command's code is `run` in the module of its name under `commands/`.
"""

from typing import NamedTuple

from ruleskit.text.messages import Choice, Message, say, wordless
from ruleskit.text.puzzles.wording import KINDS, THEMES


class Option(NamedTuple):
    name: str
    value: str  # how its value is shown; empty for a switch
    help: Message
    choices: tuple[str, ...] = ()  # for shell completion
    repeats: bool = False

    @property
    def flag(self) -> str:
        return f"--{self.name}"


class Argument(NamedTuple):
    name: str
    help: Message
    choices: tuple[str, ...] = ()
    optional: bool = False
    repeats: bool = False


class Command(NamedTuple):
    help: Message
    examples: tuple[str, ...]
    arguments: tuple[Argument, ...] = ()
    options: tuple[Option, ...] = ()
    notes: tuple[Message, ...] = ()


BOX_VARIABLE = "RULESKIT_BOX"
_GAMES = ("panic-lab", "trampoline")

_GAME_OR_SET = Argument("GAME|FILE", say("A game, or a file of puzzles."), _GAMES)
_GAME = Argument("GAME", say("{most} or {last}", most=_GAMES[0], last=_GAMES[1]), _GAMES)
_FILE = Argument("FILE", say("A YAML or JSON file, or - for standard input."))
_MAYBE_FILE = _FILE._replace(optional=True)

_IN_ALL = (
    Option(
        "box",
        "FILE",
        say("Your own tiles, pieces, cards, rulings and house rules. Default: {name}.", name="$" + BOX_VARIABLE),
    ),
    Option("ruling", "NAME=VALUE", say("Set a ruling or a house rule. May be repeated."), repeats=True),
    Option("lang", "en|fa", say("The language. Default: the locale's."), ("en", "fa")),
)
_AND_JSON = (Option("json", "", say("Print the result as JSON.")), *_IN_ALL)
_PICK = Option("pick", "N", say("Which of the file's documents, from 1."))
_SEED = Option("seed", "N", say("The same seed gives the same result."))
_OVERWRITE = Option("overwrite", "", say("Replace the output file if it exists."))
_WORKERS = Option("workers", "N", say("Processes for a long run. Default: one for each core."))
_DICE = Option("dice", "DICE", say("A roll: lab, arrow, amoeba. A direction may stand for the arrow."))
_RING = Option(
    "ring", "CARDS", say("The ring, clockwise, in place of a file; or {book} for the rulebook's.", book="book")
)
_JUMP = Option(
    "jump", "MOVE", say("A jump such as {jump}, a move with its throws, or {skip}.", jump="2.1-b2", skip="pass")
)
_SAVINGS = Option("savings", "N", say("The mover's savings."))
_TRAMPOLINE = Argument("GAME", wordless("{game}", game="trampoline"), ("trampoline",))
_SEATS = Option("players", "N", say("Seats, from 2 to 4. Default: 2."))
_LEVEL = Option("level", "1|2|3", say("How well the bots play. Default: 2."), ("1", "2", "3"))
_CHOICE = (
    Option(
        "kind",
        "KIND",
        say("{kinds}. Default: the game's, mixed.", kinds=[Choice(*kind) for kind in KINDS.items()]),
        tuple(KINDS),
    ),
    Option("level", "N|N-M", say("From 1 to 5. A range rises through the set. Default: 1-5.")),
    Option(
        "theme",
        "THEME",
        say(
            "Only puzzles with this theme, such as {one} or {other}.",
            one=Choice("vent", THEMES["vent"]),
            other=Choice("centre", THEMES["centre"]),
        ),
        tuple(THEMES),
    ),
    Option("count", "N", say("How many puzzles, up to 1,000. Default: 10.")),
    _SEED,
)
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


def _out(what: Message) -> tuple[Option, Option]:
    return Option("out", "FILE", what), _OVERWRITE


def _files(what: Message, *, optional: bool) -> tuple[Argument]:
    return (Argument("FILE", what, optional=optional, repeats=True),)


_CHECKS = _files(say("Files or folders, or a game for its rulebook's examples. Default: both games."), optional=True)
_PAPER = Option("paper", "a4|letter", say("The size of the paper. Default: {name}.", name="a4"), ("a4", "letter"))

RING_QUESTIONS = (
    _DICE,
    Option("touched", "N", say("Judge a touch on this card, or on several: {example}.", example="6,21"), repeats=True),
    Option("all", "", say("Every roll, and each card's odds.")),
)
PARK_QUESTIONS = (
    _JUMP,
    _SAVINGS,
    Option("win-in", "1|2", say("Find the sure wins within this many turns.")),
    Option("seconds", "N", say("When {option} gives up. Default: 60.", option="--win-in")),
    Option("weight", "N", say("With {option}: the sums, with no board.", option="--distance")),
    Option("distance", "N", say("How far the piece jumps.")),
    Option("ahead", "N", say("Pieces ahead of it in its queue.")),
    Option("onto", "PIECES", say("What it lands on, such as {example}.", example='"blue 2, red 2"')),
)
# `solve` is one command, with a page of help for each game.
SOLVE = {
    "panic-lab": Command(
        say("Trace an amoeba round a ring; with no ring given, round a built-in one."),
        ("solve panic-lab --dice yellow black red striped tentacled",),
        (_MAYBE_FILE,),
        (
            *RING_QUESTIONS,
            _RING,
            *_out(say("Save the ring, or a picture as {kinds}.", kinds=".png/.svg")),
            _PICK,
            *_AND_JSON,
        ),
        _CODES,
    ),
    "trampoline": Command(
        say("Show owners, scores and legal jumps; judge one jump; or find a forced win."),
        ("solve trampoline park.yaml --jump 2.1-b2", 'solve trampoline --weight 4 --distance 2 --onto "blue 2, red 3"'),
        (_MAYBE_FILE,),
        (
            *PARK_QUESTIONS,
            *_out(say("Save the position after the jump, or a picture as {kinds}.", kinds=".png/.svg")),
            _PICK,
            *_AND_JSON,
        ),
    ),
}

COMMANDS = {
    "solve": Command(
        say("Answer a question about a position, and say why."),
        ("solve panic-lab --dice yellow black red striped tentacled", "solve park.yaml --jump 2.1-b2"),
        (_GAME._replace(optional=True), _MAYBE_FILE),
        (
            *RING_QUESTIONS,
            _RING,
            *PARK_QUESTIONS,
            *_out(say("Save the ring, the position after the jump, or a picture as {kinds}.", kinds=".png/.svg")),
            _PICK,
            *_AND_JSON,
        ),
        (say("A file that names its game needs no {game}.", game="GAME"), *_CODES),
    ),
    "replay": Command(say("Referee a recorded game or match."), ("replay game.yaml",), (_FILE,), (_PICK, *_AND_JSON)),
    "review": Command(
        say("Find where a recorded game turned, or why each touch was wrong."),
        ("review game.yaml --out missed.yaml",),
        (_FILE,),
        (
            Option("seconds", "N", say("When {option} gives up. Default: 60.", option="review")),
            *_out(say("Save the missed wins as puzzles, in {set}.", set=".yaml")),
            _PICK,
            *_AND_JSON,
        ),
    ),
    "show": Command(
        say("Draw a position, in the terminal or as a picture."),
        ("show park.yaml --jump 2.1-b2 --out park.png", "show panic-lab"),
        (Argument("GAME", say("Alone, it shows the cards or the empty board."), _GAMES, optional=True), _MAYBE_FILE),
        (
            _DICE,
            _RING,
            _JUMP,
            _SAVINGS,
            Option("at", "N", say("Show a record after this many moves or rounds.")),
            *_out(say("Draw it as {types}.", types=".svg / .png")),
            _PICK,
            *_AND_JSON,
        ),
        _CODES,
    ),
    "new": Command(
        say("Set up a game, as a commented file to edit."),
        ("new trampoline --players 3 --out ours.yaml",),
        (_GAME,),
        (
            Option("players", "N", say("How many play.")),
            _SEED,
            *_out(say("Save as {types}.", types=".yaml / .json")),
            *_AND_JSON,
        ),
    ),
    "validate": Command(
        say("List every fault in some files."),
        ("validate ring.yaml park.yaml",),
        _files(say("Files or folders."), optional=False),
        _AND_JSON,
    ),
    "verify": Command(
        say("Run the rulebooks' examples, or your own checks, and report what they prove."),
        (
            "verify trampoline --out checks.yaml",
            "verify checks.yaml --coverage --out report.pdf",
            'verify vectors.jsonl --program "python3 my_referee.py"',
        ),
        _CHECKS,
        (
            Option("coverage", "", say("Try every other value of each rule, to see what the checks leave open.")),
            *_out(
                say(
                    "A report as {print} or {page}, or a book's built-in checks as {checks}.",
                    print=".pdf",
                    page=".html",
                    checks=".yaml",
                )
            ),
            _PAPER,
            Option("program", "COMMAND", say("Put the checks to your own program, a line of JSON each way.")),
            Option("seconds", "N", say("How long it has for each. Default: 10.")),
            *_AND_JSON,
        ),
    ),
    "generate": Command(
        say("Make practice puzzles, each with one proved answer."),
        ("generate panic-lab --count 8 --out week.pdf --key key.pdf", "generate set.yaml --out drill.html"),
        (_GAME_OR_SET,),
        (
            *_CHOICE,
            *_out(
                say(
                    "Puzzles as {set}, a sheet as {sheet}, or a drill as {drill}.",
                    set=".yaml",
                    sheet=".pdf",
                    drill=".html",
                )
            ),
            Option("key", "FILE", say("The answers as a {sheet} of their own.", sheet=".pdf")),
            _PAPER,
            Option("title", "TEXT", say("A heading for the sheet or drill.")),
            _WORKERS,
            *_AND_JSON,
        ),
    ),
    "practice": Command(
        say("Solve puzzles, with hints and explanations."),
        ("practice trampoline --kind cost --level 1-3",),
        (_GAME_OR_SET,),
        (
            *_CHOICE,
            Option("mistakes", "FILE", say("Save the missed puzzles as {set}.", set=".yaml")),
            _OVERWRITE,
            *_IN_ALL,
        ),
    ),
    "play": Command(
        say("Play Trampoline Park against bots."),
        ("play trampoline --players 3",),
        (
            _TRAMPOLINE,
            Argument("FILE", say("A saved game to go on with."), optional=True),
        ),
        (
            _SEATS,
            _LEVEL,
            Option("seat", "N", say("Your seat. Default: 1, or yours in the saved game.")),
            _SEED,
            *_out(say("Where to save. Default: a new file in this folder.")),
            _PICK,
            *_IN_ALL,
        ),
    ),
    "serve": Command(
        say("Start the web app: the referee, practice, classes and private tables."),
        ("serve --lan",),
        options=(
            Option("port", "N", say("The port. Default: {name}.", name="8000")),
            Option("host", "ADDRESS", say("The address to listen on. Default: {name}.", name="127.0.0.1")),
            Option("lan", "", say("Let in phones on the same network.")),
            Option("url", "PUBLIC", say("The address that a reverse proxy gives it, which may have a path.")),
            Option("data", "DIR", say("Where tables and classes are kept. Default: your data folder.")),
            Option("max-tables", "N", say("Tables in use at once. Default: 5,000.")),
            Option("rate", "N", say("New tables and sets a minute from one address, or 0 for no limit. Default: 120.")),
            *_AND_JSON,
        ),
    ),
    "study": Command(
        say("Let bots play many games, to learn if a seat is favoured or a ruling matters."),
        ("study trampoline --games 50 --against reach=near-side",),
        (_TRAMPOLINE,),
        (
            _SEATS,
            _LEVEL,
            Option("games", "N", say("How many. Default: 200.")),
            Option(
                "against",
                "NAME=VALUE",
                say("Also study this ruling or house rule, on the same deals. May be repeated."),
                repeats=True,
            ),
            _SEED,
            *_out(say("Draw it as {types}.", types=".svg / .png")),
            _WORKERS,
            *_AND_JSON,
        ),
    ),
    "rulings": Command(
        say("Report which unclear rules of Trampoline Park matter."),
        ("rulings --games 5",),
        _CHECKS,
        (
            Option("games", "N", say("Random games to sample, and five times as many between bots. Default: 20.")),
            _SEED,
            _WORKERS,
            *_AND_JSON,
        ),
    ),
    "vectors": Command(
        say("Write test cases for your own program, as {format}.", format="JSON Lines"),
        ("vectors trampoline --seed 1 --out vectors.jsonl",),
        (_GAME,),
        (
            Option("count", "N", say("How many, up to 1,000. Default: 300.")),
            _SEED,
            *_out(say("Save as {types}.", types=".jsonl")),
            *_AND_JSON,
        ),
    ),
    "schema": Command(
        say("Print the {format} of a game's files, or of results.", format="JSON Schema"),
        ("schema trampoline",),
        (Argument("GAME", say("{most} or {last}", most=list(_GAMES), last="results"), (*_GAMES, "results")),),
        _AND_JSON,
    ),
}

SHELLS = ("bash", "zsh", "fish", "powershell", "pwsh")
RULESKIT = Command(
    say("A referee and puzzle maker for Panic Lab and Trampoline Park."),
    ("solve panic-lab --dice yellow black red striped tentacled",),
    options=(
        Option("version", "", say("Print the version.")),
        Option("install-completion", "[SHELL]", say("Install completion for your shell."), SHELLS),
        Option("show-completion", "[SHELL]", say("Print the completion script for your shell."), SHELLS),
    ),
)
