"""Who sits at a table, and who is its host."""

from dataclasses import dataclass, field
from itertools import count

from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import fold

HOST_AWAY = 30_000
GONE = 60_000  # away for so long, a person no longer keeps the others from ending the game


@dataclass(eq=False)
class Seat:
    name: str
    key: str = ""  # its digest; empty for a bot, and for someone who has left
    level: int | None = None  # of the bot that plays it, for good or until its person is back
    left: bool = False  # in the middle of a game, so the seat is kept until the next
    plays: bool = False  # in the present or the latest game
    lent: dict[str, str] = field(default_factory=dict)  # a claimed key, with who agreed to it, if anyone was asked
    was_lent_by: list[str] = field(default_factory=list)  # who agreed to each loan since this game began
    allowance: int | None = None  # for its slowest connection; None while it has none
    owner_is_here: bool = False  # by the first key, and not only by a claimed one
    seen_at: int | None = None  # when anyone was last in it
    gone_at: int | None = None  # when its person, who is away, will count as gone; None once they do

    @property
    def is_here(self) -> bool:
        """Whether a person is."""
        return self.allowance is not None

    @property
    def is_awaited(self) -> bool:
        return bool(self.key) and (self.is_here or self.gone_at is not None)

    @property
    def has_a_stand_in(self) -> bool:
        return bool(self.level and (self.key or self.left))

    def as_data(self) -> Json:
        stored = {
            name: getattr(self, name) for name in ("name", "key", "level", "left", "plays", "lent", "was_lent_by")
        }
        return stored | {"seen_at": None if self.is_here else self.seen_at}


class Seats(list[Seat]):
    def __init__(self, seats: list[Seat], host: int | None, now: int) -> None:
        super().__init__(seats)
        self.host = None if host is None else seats[host]
        self._host_seen = now
        for seat in seats:
            seat.gone_at, seat.seen_at = now + GONE, now if seat.seen_at is None else min(seat.seen_at, now)

    @property
    def anyone_here(self) -> bool:
        return any(seat.is_here for seat in self)

    @property
    def an_owner_is_here(self) -> bool:
        return any(seat.owner_is_here for seat in self)

    @property
    def staying(self) -> list[Seat]:
        return [seat for seat in self if not seat.left]

    @property
    def alone_with_bots(self) -> Seat | None:
        """The only person, if bots play every other seat and nobody can come back to one."""
        others = [seat for seat in self if seat.key or not seat.level]
        return others[0] if len(others) == 1 else None

    def number(self, seat: Seat | None) -> int | None:
        return self.index(seat) if seat and seat in self else None

    def playing_as(self, name: str | None) -> Seat | None:
        return next((seat for seat in self if seat.plays and seat.name == name), None)

    def with_key(self, digest: str) -> Seat | None:
        return next((seat for seat in self if seat.key == digest or digest in seat.lent), None)

    def add(self, seat: Seat, now: int) -> Seat:
        """Equal names are told apart by a number. They are compared as a record's reader compares them."""
        self[:] = self.staying
        taken = {fold(each.name) for each in self}
        names = (f"{seat.name} {number}" if number > 1 else seat.name for number in count(1))
        seat.name = next(each for each in names if fold(each) not in taken)
        seat.gone_at, seat.seen_at = now + GONE, now
        self.append(seat)
        if seat.key and not self.host:
            self.host, self._host_seen = seat, now
        return seat

    def vacate(self, seat: Seat, now: int, *, keep: bool) -> None:
        seat.key, seat.lent, seat.left, seat.allowance, seat.owner_is_here = "", {}, True, None, False
        if seat is self.host:
            self._pass_host(now)
        if not keep:
            self.remove(seat)

    def saw(self, seat: Seat, allowance: int | None, now: int, *, by_its_owner: bool) -> None:
        if seat is self.host and seat.owner_is_here:
            self._host_seen = now
        if seat.is_here:
            seat.gone_at, seat.seen_at = now + GONE, now
        seat.allowance, seat.owner_is_here = allowance, by_its_owner and allowance is not None

    def is_host(self, seat: Seat | None, *, borrowed: bool) -> bool:
        """Someone on a claimed key stands in for the host only while nobody is here in their own seat."""
        return seat is not None and seat is self.host and not (borrowed and self.an_owner_is_here)

    def give_back(self, seat: Seat, now: int) -> None:
        """Makes them host if they sat down before every other person, as the table's maker did."""
        if seat is next((each for each in self if each.key), None):
            self.host, self._host_seen = seat, now

    def _away(self) -> list[Seat]:
        """The seats that are away, and are still awaited by someone."""
        return [seat for seat in self if seat.is_awaited and not seat.is_here] if self.anyone_here else []

    def deadline(self) -> int | None:
        return min(filter(None, (self._host_deadline(), *(seat.gone_at for seat in self._away()))), default=None)

    def _host_deadline(self) -> int | None:
        if not self.host or self.host.owner_is_here:
            return None
        has_a_successor = self.an_owner_is_here or (self.anyone_here and not self.host.is_here)
        return self._host_seen + HOST_AWAY if has_a_successor else None

    def tick(self, now: int) -> bool:
        """Whether the host has changed, or someone has come to count as gone."""
        if (deadline := self.deadline()) is None or now < deadline:
            return False
        for seat in self._away():
            if seat.gone_at and seat.gone_at <= now:
                seat.gone_at = None
        if (deadline := self._host_deadline()) and deadline <= now:
            self._pass_host(now)
        return True

    def _pass_host(self, now: int) -> None:
        """Makes the next person who is connected the host; failing that, the next person."""
        at = (self.number(self.host) or 0) + 1
        people = [seat for seat in self[at:] + self[:at] if seat.key]
        self.host = max(people, key=lambda seat: (seat.owner_is_here, seat.is_here), default=None)
        self._host_seen = now
