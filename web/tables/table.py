"""A table: its seats, and the games played at it one after another."""

from random import Random
from typing import Any

from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation
from ruleskit.text.messages import say
from ruleskit.web import limits
from ruleskit.web.errors import Refused

from .guests import Claim, Guests
from .notes import Kind, Note
from .panic_lab import PanicLab
from .seats import GONE, Seat, Seats
from .trampoline import Thought, Trampoline

AnyGame = PanicLab | Trampoline
GAMES: dict[str, type[AnyGame]] = {PanicLab.name: PanicLab, Trampoline.name: Trampoline}

HOSTS = ("bot", "remove", "start", "cards", "end")  # the messages that only the host may send
_COUNTED = ("touch", "move", "landings", "hint", "undo", "agree", "decline")  # by a round, a ply or a claim's number
OWNERS = ("leave", "hint", "agree", "decline")  # the messages that a claimed key may not send
_BOT_LEVEL = 2


class Table:
    """`version` rises with each change that anyone is to be told of. A refused message changes nothing."""

    def __init__(self, game: AnyGame, seats: Seats) -> None:
        self.game, self.seats, self.guests = game, seats, Guests([])
        self.version, self.match, self.phase = 0, 0, "lobby"
        self.notes: list[Note] = []  # of the latest match
        self.unsaved_opening: Json | None = None  # of a new match's record
        self.held_at: int | None = None
        self._time_held = 0

    @property
    def is_playing(self) -> bool:
        return self.phase == "playing"

    @property
    def has_a_free_seat(self) -> bool:
        return not self.is_playing and len(self.seats.staying) < self.game.seat_counts[-1]

    def game_time(self, now: int) -> int:
        """It stands still while the game is held."""
        return (now if self.held_at is None else self.held_at) - self._time_held

    def with_key(self, digest: str) -> Seat | None:
        """A watcher's is empty, and opens nothing."""
        return (self.seats.with_key(digest) or self.guests.with_key(digest)) if digest else None

    def is_borrowed(self, digest: str) -> bool:
        return any(digest in seat.lent for seat in self.seats)

    def join(self, name: str, key: str, now: int, *, or_queue: bool = False) -> Seat:
        seat = Seat(name, key)
        if or_queue and not self.has_a_free_seat:
            self.guests.line_up(seat)
        else:
            self._seat(seat, now)
        self.version += 1
        return seat

    def _seat(self, seat: Seat, now: int) -> None:
        if self.is_playing:
            raise Refused("not-your-turn", say("A game is on. Seats can be taken when it is over."))
        if not self.has_a_free_seat:
            raise Refused("limit", say("The table is full: it has {n} seats.", n=self.game.seat_counts[-1]))
        self.seats.add(seat, now)

    def _seat_the_queue(self, now: int) -> None:
        for guest in self.guests.waiting():
            if self.has_a_free_seat:
                self.guests.queue.remove(guest)
                self._seat(guest, now)

    def making_room(self) -> list[tuple[Seat, Seat]]:
        """Who waits, and whose seat they get when the next game starts: a bot's, or else that of someone gone."""
        others = [] if self.is_playing else [seat for seat in self.seats.staying if seat is not self.seats.host]
        bots = [seat for seat in others if not seat.key]
        gone = [seat for seat in others if seat.key and (seat.level or not seat.is_awaited)]
        return list(zip(self.guests.waiting(), [*reversed(bots), *gone], strict=False))

    def _make_room(self, now: int) -> None:
        """Someone who is gone keeps their key, and waits for a seat in turn."""
        for guest, seat in self.making_room():
            self.guests.dismiss(guest)
            self.guests.drop_claims_on(seat)
            self.seats.remove(seat)
            self.seats.add(guest, now)
            if seat.key:
                self.guests.line_up(Seat(seat.name, seat.key))

    def _needs_no_consent(self, seat: Seat) -> bool:
        """Nobody could give it."""
        return seat is self.seats.alone_with_bots and len(self.seats) > 1

    def can_be_claimed(self, seat: Seat) -> bool:
        is_away = bool(seat.key) and not seat.owner_is_here
        return is_away and (self.seats.an_owner_is_here or self._needs_no_consent(seat))

    def claim(self, number: int, key: str) -> Claim:
        """Asks for a seat. Until another player agrees, the key only watches."""
        if not self.can_be_claimed(seat := self._numbered(number)):
            why = say("A seat can be asked for while its player is away, and another is here or only bots play.")
            raise Refused("not-your-turn", why)
        claim = self.guests.claim(self.version + 1, Seat(seat.name, key), seat)
        self.version += 1
        return claim

    def granted_at(self, claim: Claim) -> int | None:
        """When it is, with nobody's consent: once the seat has been empty for a while."""
        seat = claim.seat
        return (seat.seen_at or 0) + GONE if self._needs_no_consent(seat) and not seat.is_here else None

    def _settle(self, number: int, by: Seat, now: int, *, agrees: bool) -> None:
        if not (claim := self.guests.heard().get(number)):
            raise Refused("stale", say("The table has moved on since then."))
        if agrees:
            self._lend(claim, by.name, now)
        self.guests.dismiss(claim.guest)
        self.version += 1

    def _lend(self, claim: Claim, by: str, now: int) -> None:
        """Lends the seat, in place of any earlier loan."""
        guest, seat, _ = claim
        seat.lent, seat.was_lent_by = {guest.key: by}, [*seat.was_lent_by, by][-limits.CLAIMS :]
        self.guests.dismiss(guest)
        self._note("lent" if by else "taken", seat, by)
        self.attend(seat, guest.allowance, now, by_its_owner=False)
        self.version += 1

    def _revoke(self, seat: Seat, now: int) -> None:
        if not seat.lent:
            raise Refused("stale", say("The table has moved on since then."))
        seat.lent = {}
        self.attend(seat, None, now)
        self.version += 1

    def _note(self, kind: Kind, seat: Seat, by: str = "") -> None:
        if self.is_playing and (note := Note(kind, seat.name, by)) not in self.notes:
            self.notes.append(note)

    def attend(self, seat: Seat, allowance: int | None, now: int, *, by_its_owner: bool = True) -> None:
        """A seat's connections have changed, or a guest's. With none, it has no allowance."""
        before = seat.is_here, seat.owner_is_here
        self.seats.saw(seat, allowance, now, by_its_owner=by_its_owner)
        if (seat.is_here, seat.owner_is_here) == before:
            return
        if seat.is_here:
            seat.level = None
        if seat.owner_is_here:
            seat.lent = {}
            self.guests.drop_claims_on(seat)
            if not self.is_playing:
                self.seats.give_back(seat, now)
        self._seats_changed(now)

    def _seats_changed(self, now: int) -> None:
        self.version += 1
        if not self.seats.anyone_here:
            self._release(now)
        if self.is_playing:
            self.game.seats_changed(self.seats, self.game_time(now))
        self._seat_the_queue(now)

    def _require_the_right(self, key: str, message: Json) -> None:
        kind, seat, borrowed = message["type"], self.with_key(key), self.is_borrowed(key)
        if kind not in self.game.messages and any(kind in game.messages for game in GAMES.values()):
            raise Refused("bad-message", say("That message is for the other game."))
        if self.game.is_past(message) or (kind not in _COUNTED and message.get("version", self.version) < self.version):
            raise Refused("stale", say("The table has moved on since then."))
        is_of_their_seat = kind in ("remove", "revoke") and message["seat"] == self.seats.number(seat)
        if borrowed and (kind in OWNERS or (kind == "remove" and is_of_their_seat)):
            raise Refused("not-your-turn", say("That is only for the seat's owner."))
        gives_it_back = kind == "revoke" and borrowed and is_of_their_seat
        if kind in (*HOSTS, "revoke") and not (gives_it_back or self.seats.is_host(seat, borrowed=borrowed)):
            raise Refused("not-host", say("Only the host can do that."))

    def handle(self, key: str, message: Json, allowance: int, language: Translation, now: int) -> Json | None:
        """The message has been checked against its schema. Returns any answer that is for its sender alone."""
        self._require_the_right(key, message)
        kind, seat = message["type"], self.with_key(key)
        if seat and kind == "leave":
            self._vacate(seat, now)
        elif not (seat and seat in self.seats):
            raise Refused("not-your-turn", say("You are watching, and have no seat."))
        elif kind in ("agree", "decline"):
            self._settle(message["claim"], seat, now, agrees=kind == "agree")
        elif kind == "revoke":
            self._revoke(self._numbered(message["seat"]), now)
        elif kind == "end":
            if not self.may_end(seat):
                raise Refused("not-your-turn", say("Only a game that no other person is playing can be ended."))
            self._break_off(now)
        elif kind == "bot" and "seat" in message:
            self._stand_in(self._numbered(message["seat"]), int(message.get("level", _BOT_LEVEL)), now)
        elif kind in HOSTS:
            self._arrange(message, language, now)
        else:
            return self._play(seat, message, allowance, now)
        return None

    def _play(self, seat: Seat, message: Json, allowance: int, now: int) -> Json | None:
        kind = message["type"]
        if self.phase == "over":
            raise Refused("game-over", say("The game is over."))
        if not self.is_playing:
            raise Refused("not-your-turn", say("The game has not started."))
        if kind in ("hold", "hint", "undo") and seat is not self.seats.alone_with_bots:
            raise Refused("not-your-turn", say("That is only for someone who is alone with bots."))
        if kind == "landings" and isinstance(self.game, Trampoline):
            return self.game.landings(seat, message)
        if kind == "hold" and message["on"]:
            if self.held_at is None:
                self.version, self.held_at = self.version + 1, now
            return None
        if kind != "hold" and self.game.handle(seat, message, allowance, self.seats, self.game_time(now)):
            self._played(now)
        if kind in ("hint", "undo"):
            self._note(kind, seat)
        self._release(now)
        return None

    def _release(self, now: int) -> None:
        if self.held_at is not None:
            self.version, self._time_held, self.held_at = self.version + 1, self._time_held + now - self.held_at, None

    def _arrange(self, message: Json, language: Translation, now: int) -> None:
        """What the host does between games."""
        if self.is_playing:
            raise Refused("not-your-turn", say("That must wait until the game is over."))
        match message["type"]:
            case "bot":
                self._seat(Seat(language(say("Bot")), level=int(message.get("level", _BOT_LEVEL))), now)
            case "remove":
                self._vacate(self._numbered(message["seat"]), now)
            case "cards" if isinstance(self.game, PanicLab):
                self.game.choose_cards(int(message["cards"]))
            case "start":
                self._start(now, keeps_seats=message.get("keep_seats", False))
        self.version += 1

    def _numbered(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Refused("bad-message", say("There is no such seat."))
        return self.seats[int(number)]

    def _vacate(self, seat: Seat, now: int) -> None:
        if seat in self.seats:
            self.guests.drop_claims_on(seat)
            self.seats.vacate(seat, now, keep=self.is_playing)
        else:
            self.guests.dismiss(seat)
        self._seats_changed(now)
        if self.is_playing and not any(each.key for each in self.seats):
            self._break_off(now)  # nobody could ever come back to it

    def may_end(self, host: Seat) -> bool:
        return self.is_playing and not any(seat.is_awaited for seat in self.seats if seat is not host)

    def _break_off(self, now: int) -> None:
        self.game.break_off()
        self._finish(now)

    def _finish(self, now: int) -> None:
        for seat in self.seats:
            if seat.has_a_stand_in:
                self._note("finished", seat)
        self.phase = "over"
        self._release(now)
        self._seats_changed(now)

    def needs_a_stand_in(self, seat: Seat) -> bool:
        return self.is_playing and not (seat.is_here or seat.level)

    def _stand_in(self, seat: Seat, level: int, now: int) -> None:
        if not self.needs_a_stand_in(seat):
            raise Refused("not-your-turn", say("A bot can stand in only for someone who is away from a game."))
        seat.level = level
        self._note("stand-in", seat)
        self._seats_changed(now)

    def _start(self, now: int, *, keeps_seats: bool) -> None:
        if len(self.seats.staying) not in self.game.seat_counts:
            raise Refused("not-your-turn", say("A game needs another player. Invite a friend, or add a bot."))
        if self.match >= limits.MATCHES:
            raise Refused("limit", say("A table has at most {n} matches. Make a new one.", n=limits.MATCHES))
        if not keeps_seats:
            self._make_room(now)
        self.seats[:] = self.seats.staying
        self.unsaved_opening = self.game.start([seat.name for seat in self.seats], self.game_time(now))
        self.match, self.phase, self.notes = self.match + 1, "playing", []
        for seat in self.seats:
            seat.plays, seat.was_lent_by = True, list(seat.lent.values())
            if seat.has_a_stand_in:
                self._note("stand-in", seat)
            for by in seat.lent.values():
                self._note("lent" if by else "taken", seat, by)

    def deadline(self) -> int | None:
        """When `tick` next has something to do."""
        in_the_game = self.game.deadline(self.seats) if self.is_playing and self.held_at is None else None
        deadlines = [self.seats.deadline(), None if in_the_game is None else in_the_game + self._time_held]
        deadlines += map(self.granted_at, self.guests.heard().values())
        return min((deadline for deadline in deadlines if deadline is not None), default=None)

    def tick(self, now: int) -> None:
        for claim in self.guests.heard().values():
            if (due := self.granted_at(claim)) is not None and due <= now:
                self._lend(claim, "", now)
        if self.seats.tick(now):
            self.version += 1
        if self.is_playing and self.held_at is None and self.game.tick(self.seats, self.game_time(now)):
            self._played(now)

    def _played(self, now: int) -> None:
        self.version += 1
        if self.game.winners:
            self._finish(now)

    def thought(self) -> Thought | None:
        """What a bot needs to have thought about, and to be told by `game.decide`, before the game can go on."""
        return self.game.thought(self.seats) if self.is_playing and isinstance(self.game, Trampoline) else None

    def as_data(self) -> Json:
        """All that is stored, but for the records."""
        return {
            "game": self.game.name,
            "version": self.version,
            "match": self.match,
            "phase": self.phase,
            "host": self.seats.number(self.seats.host),
            "seats": [seat.as_data() for seat in self.seats],
            "queue": self.guests.as_data(),
            "notes": list(map(list, self.notes)),
            "play": self.game.as_data(),
        }

    @classmethod
    def of_data(cls, data: Json, opening: Json | None, turns: list[Any], rng: Random, now: int) -> "Table":
        """`opening` and `turns` are those of the latest match. Nobody is connected any more, so it is a new version."""
        seats = Seats([Seat(**seat) for seat in data["seats"]], data["host"], now)
        table = cls(GAMES[data["game"]].of_data(data["play"], opening, turns, rng), seats)
        table.version, table.match, table.phase = data["version"] + 1, data["match"], data["phase"]
        table.guests = Guests([Seat(**guest) for guest in data.get("queue", ())])
        table.notes = [Note(*note) for note in data.get("notes", ())]
        return table
