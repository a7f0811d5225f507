"""The turns of a game: the user's prompts, and the bots' moves."""

from collections.abc import Sequence

from ruleskit.cli.screen import Screen
from ruleskit.cli.views.report import show
from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.referee.trampoline import seat_reports as reports
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.text.messages import Message, say
from ruleskit.text.puzzles.wording import numbered
from ruleskit.text.trampoline import advice, reasons, seats

from .record import Record
from .rivals import Rivals

_COMMANDS = say(
    "Type a jump such as {jump} (point.place-cell), or {commands}.",
    jump="2.1-b4",
    commands=["jumps", "board", "hint", "why", "undo", "save", "quit"],
)


class Leave(Exception):
    pass


class Turns:
    """Until the game ends, all that is shown comes from the user's view of it."""

    def __init__(self, screen: Screen, game: Game, seat: int, rivals: Rivals, record: Record) -> None:
        self._screen, self._game, self._seat, self._rivals, self._record = screen, game, seat, rivals, record
        self._told = self._news_from = len(game.turns)  # counts of moves

    def play(self, rules: Sequence[Message]) -> None:
        game, screen = self._game, self._screen
        screen.say(seats.welcome(game.view(self._seat)), style="bold")
        screen.say(*rules)
        screen.say(_COMMANDS, style="dim")
        while not game.position.over():
            if game.position.round.turn == self._seat:
                self._ask()
            else:
                self._play(self._rivals.move(game))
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

    def explain(self) -> None:
        since = max(min(self._news_from, len(self._game.turns) - 1), 0)
        show(self._screen, reports.why(self._game.view(self._seat), since))

    def _play(self, move: Move) -> None:
        played = self._game.play(move)
        if isinstance(played, Foul):
            raise refuse(reasons.reason(played))
        self._record.keep_up()

    def _ask(self) -> None:
        """Prompts until a move is played or taken back."""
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
                        raise Leave
                    case "hint":
                        adviser = self._rivals._replace(level=max(self._rivals.level, bots.DEFAULT_LEVEL), file=None)
                        screen.say(*advice.hint(view, adviser.move(self._game)))
                    case "why":
                        self.explain()
                    case "review" | "guesses":
                        screen.say(say("That must wait until the game is over."))
                    case "board":
                        show(screen, reports.turn(view))
                    case "jumps" | "moves":
                        screen.gap()
                        show(screen, reports.jumps(view))
                    case "save":
                        self._record.save(rest.strip())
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
        raise Leave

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
        self._record.keep_up()
        self._screen.say(say("Your last move is taken back.") if mine else say("You have made no move to take back."))
        return bool(mine)
