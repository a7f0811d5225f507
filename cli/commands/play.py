"""`play`."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED, INTERRUPTED
from ruleskit.cli.saving import DOCUMENT_SUFFIXES, Destination
from ruleskit.cli.signals import HungUp
from ruleskit.cli.telling import tell
from ruleskit.cli.views.report import show
from ruleskit.engine.trampoline import bot
from ruleskit.engine.trampoline.game import Game, Turn
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.referee.trampoline import table as reports
from ruleskit.referee.trampoline.answers import Illegal
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.schemas.trampoline.questions import ReplayGame
from ruleskit.schemas.writing import as_yaml
from ruleskit.text.messages import say
from ruleskit.text.puzzles.wording import numbered
from ruleskit.text.trampoline import reasons, seats

_YOU = "you"  # the name that marks the user's seat in a saved game
_COMMANDS = say(
    "Type a jump such as {jump} (point.place-cell), or {commands}.",
    jump="2.1-b4",
    commands=["jumps", "hint", "undo", "save", "quit"],
)


class _Leave(Exception):
    pass


def run(call: Call) -> int:
    document = _document(call)
    park = document.park
    if not (park.players and park.round.known):
        raise refuse(say("a game to play needs players, and queues or stacks"), document.place)
    chosen = call.whole("seat", 1, len(park.players))
    mine = chosen - 1 if chosen else park.names.index(_YOU) if _YOU in park.names else 0
    names = tuple(
        (_YOU if seat == mine else "") if name in ("", _YOU) else name for seat, name in enumerate(park.names)
    )
    game = Game(park._replace(names=names))
    if foul := game.replay(document.moves):
        return tell(call, document, ReplayGame(), Illegal(foul, at=len(game.turns) + 1))
    table = _Table(call, replace(document, park=game.start, checks=(), label=None), game, mine)
    try:
        table.play()
    except _Leave:
        pass
    except (KeyboardInterrupt, HungUp):
        return INTERRUPTED
    finally:
        table.save_if_changed()
    return ANSWERED


def _document(call: Call) -> ParkDocument:
    game = call.game(("trampoline",))
    if file := call.text("FILE"):
        if call.has("players"):
            raise refuse(say("give {one} or {other}, not both", one="FILE", other="--players"))
        document = call.document(file, game)
    else:
        document = call.new_game(game)
    assert isinstance(document, ParkDocument)
    return document


class _Table:
    """Until the game ends, all that is shown comes from the user's view of it."""

    def __init__(self, call: Call, document: ParkDocument, game: Game, seat: int) -> None:
        self._call, self._screen, self._document, self._game, self._seat = call, call.screen, document, game, seat
        self._seed, self._destination = call.seed, call.destination("out", DOCUMENT_SUFFIXES)
        # The moves that are safe in a file. A resumed game starts out so, unless it is to go elsewhere.
        self._saved = None if self._destination or not document.place else game.moves

    def play(self) -> None:
        game, screen = self._game, self._screen
        screen.say(seats.welcome(game.view(self._seat)), style="bold")
        while not game.position.over():
            before = game.view(self._seat)
            if turn := self._ask() if before.turn == self._seat else self._play(self._advice()):
                show(screen, reports.move(before, turn.move, turn.dealt))
        names = tuple(screen.language(seats.seat(seat, self._seat)) for seat in range(len(game.start.players)))
        screen.gap()
        show(screen, reports.ending(game.position._replace(names=names), self._seat))

    def _advice(self) -> Move:
        """Seeded by the move's number, so that a bot answers the same after an undo."""
        return bot.choose(self._game.view(), Random(f"{self._seed}/{len(self._game.turns)}"))

    def _play(self, move: Move) -> Turn:
        played = self._game.play(move)
        if isinstance(played, Foul):
            raise refuse(reasons.reason(played))
        return played

    def _ask(self) -> Turn | None:
        """None after an undo."""
        screen, view = self._screen, self._game.view()
        screen.gap()
        show(screen, reports.turn(view))
        if view.diagram().can_jump():
            screen.say(_COMMANDS, style="dim")
        else:
            screen.say(say("You have no legal jump: type {skip}.", skip="pass"))
        while True:
            typed = screen.ask(say("Your move"))
            command, _, rest = (typed or "").partition(" ")
            try:
                match "quit" if typed is None else words.canonical(command):
                    case "quit":
                        raise _Leave
                    case "hint":
                        screen.say(say("A bot in your seat would play {move}.", move=self._advice()))
                    case "jumps" | "moves":
                        screen.gap()
                        show(screen, reports.jumps(view))
                    case "save":
                        self._save(rest.strip())
                    case "help" | "":
                        screen.say(_COMMANDS, style="dim")
                    case "undo":
                        if self._undo():
                            return None
                    case _:
                        if move := self._finished(move_in(view.diagram(), typed or "")):
                            return self._play(move)
            except InvalidInput as invalid:
                screen.say(*(fault.problem for fault in invalid.errors))

    def _finished(self, begun: Move) -> Move | None:
        """The throws are picked one landing at a time, so that no list is long. None if the jump is taken back."""
        move: Move | None = begun
        while move and (options := self._game.continuations(move)):
            move = self._pick(options) if len(options) > 1 else options[0]
        return move

    def _pick(self, options: list[Move]) -> Move | None:
        self._screen.say(*(numbered(number, self._shown(move)) for number, move in enumerate(options, 1)), indent=2)
        while (typed := self._screen.ask(say("Which"))) is not None and words.canonical(typed) != "quit":
            if words.canonical(typed) == "undo":
                return None
            if (number := words.fold(typed)) in map(str, range(1, len(options) + 1)):
                return options[int(number) - 1]
            self._screen.say(say("Give a number from 1 to {n}, or {undo}.", n=len(options), undo="undo"))
        raise _Leave

    def _shown(self, begun: Move) -> str:
        whole = begun
        while len(options := self._game.continuations(whole)) == 1:
            whole = options[0]
        return f"{begun} …" if options else str(whole)

    def _undo(self) -> bool:
        """Back to the user's last turn."""
        mine = [index for index, turn in enumerate(self._game.turns) if turn.before.round.turn == self._seat]
        while mine and len(self._game.turns) > mine[-1]:
            self._game.pop()
        self._screen.say(say("Your last move is taken back.") if mine else say("You have made no move to take back."))
        return bool(mine)

    def _record(self) -> ParkDocument:
        return replace(self._document, moves=self._game.moves)

    def _save(self, name: str = "") -> None:
        if name and not (self._destination and name == self._destination.name):
            self._destination = Destination(
                name, DOCUMENT_SUFFIXES, overwrite=self._call.has("overwrite"), about="save"
            )
        if not self._destination:
            free = next(path for number in count(1) if not (path := Path(f"trampoline-{number}.yaml")).exists())
            self._destination = Destination(str(free), DOCUMENT_SUFFIXES, overwrite=False, about="save")
        self._destination.save(self._record())
        self._saved = self._game.moves
        self._call.saved(self._destination)
        if not self._game.position.over():
            self._screen.note(say("To go on: {command}", command="ruleskit play trampoline " + self._destination.name))

    def save_if_changed(self) -> None:
        if self._saved == self._game.moves:
            return
        try:
            self._save()
        except InvalidInput:
            # The game is not lost with the file: it can be copied from the screen.
            self._screen.write(as_yaml(self._record()), is_file=True)
            raise
