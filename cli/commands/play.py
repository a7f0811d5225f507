"""`play`."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from ruleskit.cli.exits import ANSWERED, INTERRUPTED
from ruleskit.cli.saving import DOCUMENT_SUFFIXES, Destination
from ruleskit.cli.views import table as view
from ruleskit.cli.views.trampoline import jumps as list_jumps
from ruleskit.engine.trampoline import bot, referee
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.view import View
from ruleskit.referee.trampoline import asking as questions
from ruleskit.referee.trampoline.answers import Illegal
from ruleskit.schemas.faults import InvalidInput, Refusal, refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline import phrases
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_yaml
from ruleskit.text.messages import say, word

from . import Call, one_of, seed_of, whole
from .new import seats, set_up
from .solve import tell_of_park

_YOU = "you"  # the name that marks the user's seat in a saved game


class _Leave(Exception):
    pass


def run(
    call: Call, game: str, file: str | None, players: str | None, seat: str | None, seed: str | None, out: str | None
) -> int:
    game, drawn = one_of("GAME", game, ("trampoline",)), seed_of(seed)
    if file is not None and players is not None:
        raise refuse(say("give {one} or {other}, not both", one="FILE", other="--players"))
    document = call.document(file, game) if file else set_up(call, game, seats(game, players), drawn)
    assert isinstance(document, ParkDocument)
    park = document.park
    if not (park.players and park.round.known):
        raise refuse(say("a game to play needs players, and queues or stacks"), document.place)
    if isinstance(replayed := questions.replay(document), Illegal):
        return tell_of_park(call, document, replayed)
    chosen = whole("--seat", seat, 1, len(park.players))
    mine = chosen - 1 if chosen else park.names.index(_YOU) if _YOU in park.names else 0
    names = tuple(name if name not in ("", _YOU) else _YOU * (index == mine) for index, name in enumerate(park.names))
    document = replace(document, park=park._replace(names=names), checks=(), label=None)
    table = _Table(call, document, mine, drawn, call.destination(out, DOCUMENT_SUFFIXES))
    try:
        with _hang_ups_interrupt():
            table.play()
    except _Leave:
        pass
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        table.save_if_changed()
    return ANSWERED


@contextmanager
def _hang_ups_interrupt() -> Iterator[None]:
    """A closed window saves the game as Ctrl-C does."""
    signals = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    before = [signal.signal(number, signal.default_int_handler) for number in signals]
    try:
        yield
    finally:
        for number, handler in zip(signals, before, strict=True):
            signal.signal(number, handler)


class _Table:
    def __init__(
        self, call: Call, document: ParkDocument, seat: int, seed: int, destination: Destination | None
    ) -> None:
        self._call, self._screen, self._document = call, call.screen, document
        self._seat, self._seed, self._destination = seat, seed, destination
        self._played: list[Outcome] = []
        for move in document.moves:
            outcome = referee.play(self._park, move)
            assert not isinstance(outcome, referee.Foul)
            self._played.append(outcome)
        # The moves that are safe in a file. A resumed game starts out so, unless it is to go elsewhere.
        self._saved = None if destination or not document.place else list(self._played)

    @property
    def _park(self) -> Park:
        return self._played[-1][1] if self._played else self._document.park

    def play(self) -> None:
        self._screen.say(
            say(
                "You have seat {seat}. Your secret colour is {colour}.",
                seat=self._seat + 1,
                colour=word(self._park.players[self._seat]),
            ),
            style="bold",
        )
        while not self._park.over():
            before = self._park
            outcome = self._ask() if before.round.turn == self._seat else self._advice()
            if outcome:
                self._played.append(outcome)
                view.move(self._screen, before, *outcome, self._seat)
        view.ending(self._screen, self._park, self._seat)

    def _advice(self) -> Outcome:
        """Seeded by the move's number, so that a bot answers the same after an undo."""
        move = bot.choose(View.of(self._park, self._park.round.turn), Random(f"{self._seed}/{len(self._played)}"))
        outcome = referee.play(self._park, move)
        assert not isinstance(outcome, referee.Foul)
        return outcome

    def _ask(self) -> Outcome | None:
        """None after an undo."""
        view.turn(self._screen, self._park)
        while True:
            typed = self._screen.ask(say("Your move"))
            command, _, rest = (typed or "").partition(" ")
            try:
                match "quit" if typed is None else words.canonical(command):
                    case "quit":
                        raise _Leave
                    case "hint":
                        self._screen.say(say("A bot in your seat would play {move}.", move=self._advice()[0]))
                    case "jumps" | "moves":
                        list_jumps(self._screen, questions.position(self._park))
                    case "save":
                        self._save(rest.strip())
                    case "help" | "":
                        view.commands(self._screen)
                    case "undo":
                        if self._undo():
                            return None
                    case _:
                        if outcome := self._finish(phrases.read_move(typed or "", self._park.board.tiles)):
                            return outcome
            except Refusal as refusal:
                self._screen.say(refusal.problem)
            except InvalidInput as invalid:
                self._screen.say(*(fault.problem for fault in invalid.errors))

    def _finish(self, call: Move) -> Outcome | None:
        """The throws are picked one landing at a time, so that no list is long."""
        answer = questions.jump(self._park, call)
        if isinstance(answer, Illegal):
            raise Refusal(answer.reason)
        outcomes = list(answer.outcomes)
        for depth in count():
            if len(outcomes) == 1:
                break
            branches: dict[Move, list[Outcome]] = {}
            for outcome in outcomes:
                move = outcome[0]
                begun = Move(move.jump, move.throw[: depth + 1], move.second[: max(depth + 1 - len(move.throw), 0)])
                branches.setdefault(begun, []).append(outcome)
            if not (outcomes := self._pick(branches)):
                return None
        return outcomes[0]

    def _pick(self, branches: dict[Move, list[Outcome]]) -> list[Outcome]:
        """Empty if the user takes the jump back."""
        options = list(branches.values())
        if len(options) == 1:
            return options[0]
        view.options(
            self._screen, [str(alike[0][0]) if len(alike) == 1 else f"{begun} …" for begun, alike in branches.items()]
        )
        while (typed := self._screen.ask(say("Which"))) is not None and words.canonical(typed) != "quit":
            if words.canonical(typed) == "undo":
                return []
            if (number := words.fold(typed)) in map(str, range(1, len(options) + 1)):
                return options[int(number) - 1]
            self._screen.say(say("Give a number from 1 to {n}, or {undo}.", n=len(options), undo="undo"))
        raise _Leave

    def _undo(self) -> bool:
        """Back to the user's last turn."""
        before = [self._document.park, *(park for _, park in self._played)][:-1]
        turns = [index for index, park in enumerate(before) if park.round.turn == self._seat]
        if turns:
            del self._played[turns[-1] :]
        self._screen.say(say("Your last move is taken back.") if turns else say("You have made no move to take back."))
        return bool(turns)

    def _record(self) -> ParkDocument:
        return replace(self._document, moves=tuple(move for move, _ in self._played))

    def _save(self, name: str = "") -> None:
        if name and not (self._destination and name == self._destination.name):
            self._destination = self._call.destination(name, DOCUMENT_SUFFIXES, "save")
        if not self._destination:
            free = next(path for number in count(1) if not (path := Path(f"trampoline-{number}.yaml")).exists())
            self._destination = Destination(str(free), DOCUMENT_SUFFIXES, overwrite=False, option="save")
        self._destination.save(self._record())
        self._saved = list(self._played)
        self._call.saved(self._destination)
        if not self._park.over():
            self._screen.note(say("To go on: {command}", command="ruleskit play trampoline " + self._destination.name))

    def save_if_changed(self) -> None:
        if self._saved == self._played:
            return
        try:
            self._save()
        except InvalidInput:
            # The game is not lost with the file: it can be copied from the screen.
            self._screen.write(as_yaml(self._record()), is_file=True)
            raise
