"""`play`."""

import sys
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED, INTERRUPTED
from ruleskit.cli.levels import bots_level
from ruleskit.cli.saving import DOCUMENT_SUFFIXES, Destination
from ruleskit.cli.signals import HungUp
from ruleskit.cli.telling import tell
from ruleskit.cli.views.report import show
from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.referee.trampoline import review_report
from ruleskit.referee.trampoline import table as reports
from ruleskit.referee.trampoline.answers import Illegal
from ruleskit.referee.trampoline.review import review
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.schemas.trampoline.questions import ReplayGame
from ruleskit.schemas.writing import as_yaml
from ruleskit.text import house_rules
from ruleskit.text.messages import say
from ruleskit.text.puzzles.wording import numbered
from ruleskit.text.trampoline import advice, reasons, seats

_YOU = "you"  # the name that marks the user's seat in a saved game
_REVIEW_SECONDS = 15
_COMMANDS = say(
    "Type a jump such as {jump} (point.place-cell), or {commands}.",
    jump="2.1-b4",
    commands=["jumps", "board", "hint", "why", "undo", "save", "quit"],
)
_AFTERWARDS = say(
    "Type {review} to see where the game turned, {guesses} for the bots' guesses, or nothing to leave.",
    review="review",
    guesses="guesses",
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
    if game.position.over():
        table.look_back()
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
        self._level = bots_level(call)
        self._told = self._news_from = len(game.turns)  # counts of moves
        # The moves that are safe in a file. A resumed game starts out so, unless it is to go elsewhere.
        self._saved = None if self._destination or not document.place else game.moves

    def play(self) -> None:
        game, screen = self._game, self._screen
        screen.say(seats.welcome(game.view(self._seat)), style="bold")
        screen.say(*house_rules.of(self._document.rules))
        screen.say(_COMMANDS, style="dim")
        while not game.position.over():
            if game.position.round.turn == self._seat:
                self._ask()
            else:
                self._play(self._bots_move(self._level))
        self._tell_the_news()
        names = tuple(
            screen.language(seats.YOUR_SEAT if seat == self._seat else seats.seat(seat, None))
            for seat in range(len(game.start.players))
        )
        screen.gap()
        show(screen, reports.ending(game.position._replace(names=names), self._seat))

    def _tell_the_news(self) -> None:
        turns = self._game.turns
        self._news_from, self._told = min(self._told, len(turns)), len(turns)
        deals = [] if self._game.position.over() else [turn.dealt for turn in turns[self._news_from :]]
        self._screen.gap()
        last_deal = next(filter(None, reversed(deals)), [])
        show(self._screen, reports.news(self._game.view(self._seat), self._news_from, last_deal))

    def look_back(self) -> None:
        """Only a person is asked, since a script may be waiting for the game to end."""
        game, screen = self._game, self._screen
        if not game.turns:
            return
        if not (sys.stdin and sys.stdin.isatty()):
            name = self._destination.name if self._destination else self._call.text("FILE")
            screen.note(say("To see where it turned: {command}", command="ruleskit review " + str(name)))
            return
        screen.gap()
        screen.say(_AFTERWARDS)
        while (typed := words.canonical(screen.ask(say("Now")) or "")) not in ("", "quit"):
            if typed == "review":
                guessed = {guess.name for guess in self._document.guessed}
                show(screen, review_report.report(review(game.turns, _REVIEW_SECONDS), guessed))
            elif typed == "why":
                self._explain()
            elif typed != "guesses":
                screen.say(_AFTERWARDS)
            else:
                last = game.pop()
                show(screen, reports.guesses([game.view(seat) for seat in range(len(game.start.players))], self._seat))
                game.play(last)

    def _explain(self) -> None:
        since = max(min(self._news_from, len(self._game.turns) - 1), 0)
        show(self._screen, reports.why(self._game.view(self._seat), since))

    def _bots_move(self, level: int) -> Move:
        """Seeded by the move's number, so that a bot answers the same after an undo."""
        return bots.choose(self._game.view(), level, Random(f"{self._seed}/{len(self._game.turns)}"))

    def _play(self, move: Move) -> None:
        played = self._game.play(move)
        if isinstance(played, Foul):
            raise refuse(reasons.reason(played))

    def _ask(self) -> None:
        """Until a move is played or taken back."""
        screen, view = self._screen, self._game.view()
        self._tell_the_news()
        show(screen, reports.turn(view, compact=True))
        if not view.diagram().can_jump():
            screen.say(say("You have no legal jump: type {skip}.", skip="pass"))
        while True:
            typed = screen.ask(say("Your move"))
            command, _, rest = (typed or "").partition(" ")
            try:
                match "quit" if typed is None else words.canonical(command):
                    case "quit":
                        raise _Leave
                    case "hint":
                        screen.say(*advice.hint(view, self._bots_move(max(self._level, bots.DEFAULT_LEVEL))))
                    case "why":
                        self._explain()
                    case "review" | "guesses":
                        screen.say(say("That must wait until the game is over."))
                    case "board":
                        show(screen, reports.turn(view))
                    case "jumps" | "moves":
                        screen.gap()
                        show(screen, reports.jumps(view))
                    case "save":
                        self._save(rest.strip())
                    case "help" | "":
                        screen.say(_COMMANDS, style="dim")
                    case "undo":
                        if self._undo():
                            return
                    case _:
                        if move := self._finished(move_in(view.diagram(), typed or "")):
                            self._play(move)
                            return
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
            command = f"ruleskit play trampoline {self._destination.name}"
            command += f" --level {self._level}" * (self._level != bots.DEFAULT_LEVEL)
            self._screen.note(say("To go on: {command}", command=command))

    def save_if_changed(self) -> None:
        if self._saved == self._game.moves:
            return
        try:
            self._save()
        except InvalidInput:
            # The game is not lost with the file: it can be copied from the screen.
            self._screen.write(as_yaml(self._record()), is_file=True)
            raise
