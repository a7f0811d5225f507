"""A table: its seats, and the games played at it one after another."""

from random import Random
from typing import Any

from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation
from ruleskit.text.messages import say

from .panic_lab import PanicLab
from .refusal import Refused
from .seats import Seat, Seats
from .trampoline import Thought, Trampoline

AnyGame = PanicLab | Trampoline
GAMES: dict[str, type[AnyGame]] = {PanicLab.name: PanicLab, Trampoline.name: Trampoline}

_HOSTS = ("bot", "remove", "start", "cards", "end")
_BOT_LEVEL = 2


class Table:
    """`version` rises with each change that anyone is to be told of. A refused message changes nothing."""

    def __init__(self, game: AnyGame, seats: Seats) -> None:
        self.game, self.seats = game, seats
        self.version, self.match, self.phase = 0, 0, "lobby"
        self.unsaved_opening: Json | None = None  # of a new match's record

    @property
    def _is_playing(self) -> bool:
        return self.phase == "playing"

    def join(self, name: str, key: str, now: int) -> Seat:
        self._require_a_free_seat()
        return self._seat(name, now, key=key)

    def _require_a_free_seat(self) -> None:
        if self._is_playing:
            raise Refused("not-your-turn", say("A game is on. Seats can be taken when it is over."))
        if len(self._staying()) >= self.game.seat_counts[-1]:
            raise Refused("limit", say("The table is full: it has {n} seats.", n=self.game.seat_counts[-1]))

    def _staying(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    def _seat(self, name: str, now: int, *, key: str = "", level: int | None = None) -> Seat:
        self.seats[:] = self._staying()
        self.version += 1
        return self.seats.add(name, now, key=key, level=level)

    def attend(self, seat: Seat, allowance: int | None, now: int) -> None:
        """A seat's connections have changed. With none, it has no allowance."""
        was_here = seat.is_here
        self.seats.saw(seat, allowance, now)
        if seat.is_here != was_here:
            seat.level = None if seat.is_here else seat.level
            if seat.is_here and not self._is_playing:
                self.seats.give_back(seat, now)
            self._seats_changed(now)

    def _seats_changed(self, now: int) -> None:
        self.version += 1
        if self._is_playing:
            self.game.seats_changed(self.seats, now)

    def handle(self, seat: Seat | None, message: Json, allowance: int, language: Translation, now: int) -> Json | None:
        """The message has been checked against its schema. Returns any answer that is for its sender alone."""
        kind = message["type"]
        if kind not in self.game.messages and any(kind in game.messages for game in GAMES.values()):
            raise Refused("bad-message", say("That message is for the other game."))
        is_counted = kind in ("touch", "move", "landings")  # by its round or ply
        if self.game.is_past(message) or (not is_counted and message.get("version", self.version) < self.version):
            raise Refused("stale", say("The table has moved on since then."))
        if kind in _HOSTS and not (seat and seat is self.seats.host):
            raise Refused("not-host", say("Only the host can do that."))
        if not seat:
            raise Refused("not-your-turn", say("You are watching, and have no seat."))
        if kind == "leave":
            self._vacate(seat, now)
        elif kind == "end":
            if not self._may_end(seat):
                raise Refused("not-your-turn", say("Only a game that no other person is playing can be ended."))
            self._break_off()
        elif kind == "bot" and "seat" in message:
            self._stand_in(self._numbered(message["seat"]), int(message.get("level", _BOT_LEVEL)), now)
        elif kind in _HOSTS:
            self._arrange(message, language, now)
        elif self.phase == "over":
            raise Refused("game-over", say("The game is over."))
        elif not self._is_playing:
            raise Refused("not-your-turn", say("The game has not started."))
        elif kind == "landings" and isinstance(self.game, Trampoline):
            return self.game.landings(seat, message)
        elif self.game.handle(seat, message, allowance, self.seats, now):
            self._played()
        return None

    def _arrange(self, message: Json, language: Translation, now: int) -> None:
        """What the host does between games."""
        if self._is_playing:
            raise Refused("not-your-turn", say("That must wait until the game is over."))
        match message["type"]:
            case "bot":
                self._require_a_free_seat()
                self._seat(language(say("Bot")), now, level=int(message.get("level", _BOT_LEVEL)))
            case "remove":
                self._vacate(self._numbered(message["seat"]), now)
            case "cards" if isinstance(self.game, PanicLab):
                self.game.choose_cards(int(message["cards"]))
                self.version += 1
            case "start":
                self._start(now)

    def _numbered(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Refused("bad-message", say("There is no such seat."))
        return self.seats[int(number)]

    def _vacate(self, seat: Seat, now: int) -> None:
        self.seats.vacate(seat, now, keep=self._is_playing)
        self._seats_changed(now)
        if self._is_playing and not any(each.key for each in self.seats):
            self._break_off()  # nobody could ever come back to it

    def _may_end(self, host: Seat) -> bool:
        return self._is_playing and not any(seat.is_awaited for seat in self.seats if seat is not host)

    def _break_off(self) -> None:
        self.version, self.phase = self.version + 1, "over"
        self.game.break_off()

    def _needs_a_stand_in(self, seat: Seat) -> bool:
        return self._is_playing and not (seat.is_here or seat.level)

    def _stand_in(self, seat: Seat, level: int, now: int) -> None:
        if not self._needs_a_stand_in(seat):
            raise Refused("not-your-turn", say("A bot can stand in only for someone who is away from a game."))
        seat.level = level
        self._seats_changed(now)

    def _start(self, now: int) -> None:
        if len(self._staying()) not in self.game.seat_counts:
            raise Refused("not-your-turn", say("A game needs another player. Invite a friend, or add a bot."))
        self.seats[:] = self._staying()
        for seat in self.seats:
            seat.plays = True
        self.unsaved_opening = self.game.start([seat.name for seat in self.seats], now)
        self.version, self.match, self.phase = self.version + 1, self.match + 1, "playing"

    def deadline(self) -> int | None:
        """When `tick` next has something to do."""
        deadlines = self.seats.deadline(), self.game.deadline(self.seats) if self._is_playing else None
        return min((deadline for deadline in deadlines if deadline is not None), default=None)

    def tick(self, now: int) -> None:
        if self.seats.tick(now):
            self.version += 1
        if self._is_playing and self.game.tick(self.seats, now):
            self._played()

    def _played(self) -> None:
        self.version += 1
        self.phase = "over" if self.game.winners else "playing"

    def thought(self) -> Thought | None:
        """What a bot needs to have thought about, and to be told by `game.decide`, before the game can go on."""
        return self.game.thought(self.seats) if self._is_playing and isinstance(self.game, Trampoline) else None

    def shared_state(self, now: int) -> Json:
        """What everyone may know, watchers too."""
        seats = [
            {
                "name": seat.name,
                "bot": bool(seat.level),
                "connected": seat.is_here or bool(seat.level),
                "level": seat.level,
                "left": seat.left,
            }
            for seat in self.seats
        ]
        winners = (self.seats.number(self.seats.playing_as(name)) for name in self.game.winners)
        return {
            "type": "state",
            "game": self.game.name,
            "version": self.version,
            "phase": self.phase,
            "match": self.match,
            "host": self.seats.number(self.seats.host),
            "seats": seats,
            "winners": [seat for seat in winners if seat is not None],
            **self.game.shared_state(self.seats, now, self.phase),
        }

    def own_state(self, seat: Seat | None, language: Translation) -> Json:
        own = self.game.own_state(seat, language, self.phase)
        return {"you": self.seats.number(seat), "may": self._may(seat), **own}

    def _may(self, seat: Seat | None) -> list[str]:
        """What a page should offer."""
        if self._is_playing:
            may = ["leave", *self.game.may(seat, self.seats)] if seat else []
            if seat and seat is self.seats.host:
                may += ["end"] * self._may_end(seat) + ["stand-in"] * any(map(self._needs_a_stand_in, self.seats))
            return may
        staying = len(self._staying())
        has_room = staying < self.game.seat_counts[-1]
        if not (seat and seat is self.seats.host):
            return ["leave"] if seat else ["sit"] * has_room
        choices = [kind for kind in self.game.messages if kind in _HOSTS]
        return ["leave", "remove", *choices, *["bot"] * has_room, *["start"] * (staying in self.game.seat_counts)]

    def as_data(self) -> Json:
        """All that is stored, but for the records."""
        return {
            "game": self.game.name,
            "version": self.version,
            "match": self.match,
            "phase": self.phase,
            "host": self.seats.number(self.seats.host),
            "seats": [seat.as_data() for seat in self.seats],
            "play": self.game.as_data(),
        }

    @classmethod
    def of_data(cls, data: Json, opening: Json | None, turns: list[Any], rng: Random, now: int) -> "Table":
        """`opening` and `turns` are those of the latest match. Nobody is connected any more, so it is a new version."""
        seats = Seats([Seat(**seat) for seat in data["seats"]], data["host"], now)
        table = cls(GAMES[data["game"]].of_data(data["play"], opening, turns, rng), seats)
        table.version, table.match, table.phase = data["version"] + 1, data["match"], data["phase"]
        return table
