"""People who have a key but no seat yet: those who queue for the next game, and those who claim their seat back."""

from typing import NamedTuple

from ruleskit.schemas.document import Json
from ruleskit.text.messages import say
from ruleskit.web import limits

from .refusal import Refused
from .seats import Seat


class Claim(NamedTuple):
    guest: Seat
    seat: Seat


class Guests:
    """Those who are away keep their place, but are neither shown nor seated."""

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

    def is_claimed(self, seat: Seat) -> bool:
        return any(claim.seat is seat for claim in self.heard().values())

    def claim(self, number: int, claim: Claim) -> None:
        """One at a time for a seat, so that whoever agrees knows to whom."""
        self.drop_claims_on(claim.seat)
        self.claims[number] = claim

    def drop_claims_on(self, seat: Seat) -> None:
        for claim in [each for each in self.claims.values() if each.seat is seat]:
            self.dismiss(claim.guest)

    def dismiss(self, guest: Seat) -> None:
        guest.key = ""
        self.queue = [each for each in self.queue if each is not guest]
        self.claims = {number: claim for number, claim in self.claims.items() if claim.guest is not guest}

    def as_data(self) -> list[Json]:
        """A claim is not kept: it can be made again."""
        return [guest.as_data() for guest in self.queue]
