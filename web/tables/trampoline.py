"""Trampoline Park at a table. Until a game is over, all that is told of it comes from a seat's View."""

from random import Random
from typing import Literal, NamedTuple

from ruleskit.engine.trampoline import bots, referee
from ruleskit.engine.trampoline.board import Board
from ruleskit.engine.trampoline.game import Game, Turn
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.setup import Box, new_game
from ruleskit.engine.trampoline.view import View
from ruleskit.pictures import tokens
from ruleskit.referee import scene_data
from ruleskit.referee.trampoline.answers import listed_jumps
from ruleskit.schemas import stored
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.schemas.writing import as_data
from ruleskit.text.language import Translation
from ruleskit.text.messages import say
from ruleskit.text.trampoline import reasons
from ruleskit.web.errors import Refused

from .seats import Seat, Seats

BOTS_PAUSE = 900  # after the move before, so that a person can follow each
RECENT = 4  # moves that a state tells of: enough to reach back to anyone's own
_HINTS_LEVEL = max(bots.LEVELS)


class Thought(NamedTuple):
    """What a bot has to think about. That is slow, so it is done elsewhere."""

    ply: int
    level: int
    view: View
    seed: int

    def move(self) -> Move:
        return bots.choose(self.view, self.level, Random(self.seed))


def replayed(opening: Json, moves: list[str]) -> Game:
    game = Game(stored.park(opening))
    for move in moves:
        if isinstance(game.play(stored.move(move)), Foul):
            raise ValueError(f"{move} is illegal")
    return game


class Trampoline:
    name = "trampoline"
    messages = ("move", "landings", "hint", "undo")
    turns_key = "moves"

    def __init__(self, box: Box, rng: Random) -> None:
        self._box, self._rng = box, rng
        self.seat_counts = range(2, min(len(box.stacks), 4) + 1)
        self._empty = Park(Board(box.tiles, box.rules), round=Round(stacks=box.stacks))
        self._game: Game | None = None
        self._players: list[str] = []
        self._first_ply = 0
        self._moved_at = 0
        self._decided: Move | None = None  # by the bot whose turn it is, or as a hint
        self._hint: Literal["wanted", "given"] | None = None
        self._jumps: list[Json] | None = None  # the mover's
        self.unsaved: list[str | None] = []  # moves; None takes the last back

    @property
    def rules(self) -> Rules:
        return self._box.rules

    @property
    def ply(self) -> int:
        return self._first_ply + (len(self._game.turns) if self._game else 0)

    @property
    def winners(self) -> list[str]:
        if not self._game:
            return []
        park = self._game.position
        return [self._players[park.players.index(colour)] for colour in park.winners()]

    def start(self, players: list[str], now: int) -> Json:
        """Returns the opening of the match's record. Each rematch is started by the next seat."""
        starter = (self._game.start.round.starter + 1) % len(players) if self._game else 0
        park = new_game(self._rng, self._box, len(players))
        park = park._replace(round=park.round._replace(turn=starter, starter=starter), names=tuple(players))
        self._first_ply, self._game, self._players = self.ply, Game(park), players
        self._next_turn(now)
        return as_data(ParkDocument(park))

    def _next_turn(self, now: int) -> None:
        self._moved_at, self._decided, self._hint, self._jumps = now, None, None, None

    def _view(self) -> View:
        assert self._game
        return View.of(self._game.position, self._game.position.round.turn)

    def _is_the_mover(self, seat: Seat | None) -> bool:
        return bool(self._game and seat and seat.name == self._players[self._game.position.round.turn])

    def is_past(self, message: Json) -> bool:
        return bool(message["type"] in self.messages and message["ply"] < self.ply)

    def _require_the_turn(self, seat: Seat, message: Json) -> None:
        if message["ply"] != self.ply or not self._is_the_mover(seat):
            raise Refused("not-your-turn", say("It is not your turn."))

    def _called(self, seat: Seat, message: Json) -> tuple[Park, Move]:
        """Reads the move against the park as the mover sees it, so that no refusal can tell a secret."""
        self._require_the_turn(seat, message)
        park = self._view().alone()
        try:
            return park, move_in(park, message["move"])
        except InvalidInput as invalid:
            raise Refused("bad-message", invalid.first.problem) from None

    def landings(self, seat: Seat, message: Json) -> Json:
        landings = list(scene_data.landings(*self._called(seat, message)).values())
        return {"type": "landings", "ply": self.ply, "move": message["move"], "landings": landings}

    def handle(self, seat: Seat, message: Json, allowed: int, seats: Seats, now: int) -> bool:
        if message["type"] == "undo":
            self._undo(seat, now)
        elif message["type"] == "hint":
            self._require_the_turn(seat, message)
            self._hint = self._hint or "wanted"
        elif isinstance(outcome := referee.play(*self._called(seat, message)), Foul):
            raise Refused(outcome.rule, reasons.reason(outcome))
        else:
            self._play(outcome[0], now)
        return True

    def _to_take_back(self, seat: Seat) -> int:
        """The seat's last move, and those since."""
        movers = (self._players[turn.before.round.turn] for turn in reversed(self._game.turns if self._game else ()))
        return next((count for count, name in enumerate(movers, 1) if name == seat.name), 0)

    def _undo(self, seat: Seat, now: int) -> None:
        if not (self._game and (count := self._to_take_back(seat))):
            raise Refused("not-your-turn", say("You have no move to take back."))
        for _ in range(count):
            self._game.pop()
            self.unsaved.append(None)
        self._first_ply += count + 1  # plies only rise
        self._next_turn(now)

    def _play(self, move: Move, now: int) -> None:
        assert self._game
        self._game.play(move)
        self.unsaved.append(str(move))
        self._next_turn(now)

    def _bot_to_move(self, seats: Seats) -> int | None:
        """Its level. Bots do not play on alone."""
        mover = next(filter(self._is_the_mover, seats), None)
        return mover.level if mover and seats.anyone_here else None

    def thought(self, seats: Seats) -> Thought | None:
        level = _HINTS_LEVEL if self._hint else self._bot_to_move(seats)
        if self._decided or not (self._game and level):
            return None
        return Thought(self.ply, level, self._game.view(), self._rng.getrandbits(64))

    def decide(self, thought: Thought, move: Move) -> None:
        if thought.ply == self.ply:
            self._decided = move

    def seats_changed(self, seats: Seats, now: int) -> None:
        """A bot's pause does not start again, or a bad line could keep it from ever moving."""

    def deadline(self, seats: Seats) -> int | None:
        if self._decided and self._hint == "wanted":
            return self._moved_at
        return self._moved_at + BOTS_PAUSE if self._decided and self._bot_to_move(seats) else None

    def tick(self, seats: Seats, now: int) -> bool:
        if (deadline := self.deadline(seats)) is None or now < deadline:
            return False
        assert self._decided
        if self._hint == "wanted":
            self._hint = "given"
        else:
            self._play(self._decided, now)
        return True

    def break_off(self) -> None:
        """The ply is not used again, so that what was meant for it is stale."""
        self._first_ply += 1

    def shared_state(self, seats: Seats, now: int, phase: str) -> Json:
        game = self._game
        view = View.of(game.position if game else self._empty, None)
        park, recent = view.diagram(), [self._told(turn, seats) for turn in game.turns[-RECENT:]] if game else []
        return {
            "ply": self.ply,
            "turn": self._seat_of(view.turn, seats),
            "starter": self._seat_of(view.starter, seats),
            "position": scene_data.position(park),
            "shapes": tokens.outlines(self._empty),
            "owners": park.owners(),
            "undealt": len(view.unseen or ()),
            "savings": self._by_seat(view.savings, seats, 0),
            "moves": list(map(str, game.moves)) if game else [],
            "last": recent[-1] if recent else None,
            "recent": recent,
            **(self._ending(game.position, seats) if game and phase == "over" else {}),
        }

    def _told(self, turn: Turn, seats: Seats) -> Json:
        mover, flights = turn.before.round.turn, scene_data.flights(View.of(turn.before, None).diagram(), turn.move)
        return {"seat": self._seat_of(mover, seats), "name": self._players[mover], "flights": flights}

    def standings(self) -> dict[str, Json]:
        assert self._game
        scores = zip(self._players, self._game.position.scores().items(), strict=True)
        return {name: {"colour": colour, "points": points} for name, (colour, points) in scores}

    def _ending(self, park: Park, seats: Seats) -> Json:
        return {
            "colours": self._by_seat(park.players, seats, None),
            "points": self._by_seat(tuple(park.scores().values()), seats, None),
            "decided_by": park.leaders()[1] if park.over() else None,
            "triple": [CELLS[cell] for cell in park.winning_cells()],
        }

    def _seat_of(self, player: int, seats: Seats) -> int | None:
        """The seat that a player has now, since seats may be given up and taken after a game."""
        return seats.number(seats.playing_as(self._players[player])) if self._players else None

    def _by_seat(self, by_player: tuple[object, ...], seats: Seats, otherwise: object) -> list[object]:
        return [by_player[self._players.index(seat.name)] if seat.plays else otherwise for seat in seats]

    def own_state(self, seat: Seat | None, language: Translation, phase: str) -> Json:
        if not (self._game and seat and seat.plays):
            return {"colour": None}
        own: Json = {"colour": self._game.start.players[self._players.index(seat.name)]}
        if phase != "playing" or not self._is_the_mover(seat):
            return own
        if self._jumps is None:
            self._jumps = [each.as_json() for each in listed_jumps(self._view().alone())]
        return own | {"jumps": self._jumps} | ({"hint": str(self._decided)} if self._hint == "given" else {})

    def may(self, seat: Seat, seats: Seats) -> list[str]:
        is_the_mover, is_alone = self._is_the_mover(seat), seat is seats.alone_with_bots
        may = ["move", "landings"] if is_the_mover else []
        if is_alone and is_the_mover:
            may.append("hint")
        if is_alone and self._to_take_back(seat):
            may.append("undo")
        return may

    def as_data(self) -> Json:
        return {"box": as_data(ParkDocument(self._empty)), "players": self._players, "first_ply": self._first_ply}

    @classmethod
    def of_data(cls, data: Json, opening: Json | None, moves: list[str], rng: Random) -> "Trampoline":
        empty = stored.park(data["box"])
        game = cls(Box(empty.board.tiles, empty.board.rules, empty.round.stacks), rng)
        game._game = replayed(opening, moves) if opening else None
        game._players, game._first_ply = data["players"], data["first_ply"]
        return game
