"""People who have a key but no seat yet: those who queue for the next game, and those who claim their seat back."""

import secrets
from itertools import count
from typing import NamedTuple

from ruleskit.schemas.document import Json
from ruleskit.text.messages import say
from ruleskit.web import limits
from ruleskit.web.errors import Refused

from .seats import Seat

_CODES = range(1_000, 10_000)


class Claim(NamedTuple):
    guest: Seat
    seat: Seat
    code: str  # which the asker and whoever agrees both see, so that they can tell one claim from another


class Guests:
    """The people who wait for a seat. Those who are away keep their place, but are neither shown nor seated."""

    def __init__(self, queue: list[Seat]) -> None:
        self.queue = queue
        self.claims: dict[int, Claim] = {}  # by a number that the table never uses again

    def with_key(self, digest: str) -> Seat | None:
        everyone = (*self.queue, *(claim.guest for claim in self.claims.values()))
        return next((guest for guest in everyone if guest.key == digest), None)

    def waiting(self) -> list[Seat]:
        return [guest for guest in self.queue if guest.is_here]

    def line_up(self, guest: Seat) -> None:
        if len(self.waiting()) >= limits.QUEUE:
            raise Refused("limit", say("{n} people are waiting already.", n=limits.QUEUE))
        if len(self.queue) >= limits.QUEUE:
            self.dismiss(next(each for each in self.queue if not each.is_here))
        self.queue.append(guest)

    def heard(self) -> dict[int, Claim]:
        return {number: claim for number, claim in self.claims.items() if claim.guest.is_here}

    def claim_of(self, guest: Seat | None) -> Claim | None:
        return next((claim for claim in self.claims.values() if claim.guest is guest), None)

    def claim(self, number: int, guest: Seat, seat: Seat) -> Claim:
        if len(self.heard()) >= limits.CLAIMS:
            raise Refused("limit", say("{n} people are waiting already.", n=limits.CLAIMS))
        if len(self.claims) >= limits.CLAIMS:
            self.dismiss(next(each.guest for each in self.claims.values() if not each.guest.is_here))
        taken, codes = {each.code for each in self.claims.values()}, (str(secrets.choice(_CODES)) for _ in count())
        self.claims[number] = Claim(guest, seat, next(code for code in codes if code not in taken))
        return self.claims[number]

    def drop_claims_on(self, seat: Seat) -> None:
        for claim in [each for each in self.claims.values() if each.seat is seat]:
            self.dismiss(claim.guest)

    def dismiss(self, guest: Seat) -> None:
        self.queue = [each for each in self.queue if each is not guest]
        self.claims = {number: claim for number, claim in self.claims.items() if claim.guest is not guest}

    def as_data(self) -> list[Json]:
        """A claim is not kept: it can be made again."""
        return [guest.as_data() for guest in self.queue]
