"""One connection to a table: what waits to be sent to it, how fast it may talk, and how slow it is."""

import asyncio
import json
import secrets
from collections import deque
from time import monotonic, time
from typing import NamedTuple

from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, say
from ruleskit.web import limits
from ruleskit.web.errors import Refused
from ruleskit.web.rates import Bucket

from . import race

_ROUND_TRIPS_KEPT = 5
_AT_ZERO = time() - monotonic()


def clock() -> int:
    """The time in ms. It never jumps, and after a restart it goes on from about where it was."""
    return round((_AT_ZERO + monotonic()) * 1000)


class Close(NamedTuple):
    code: int


# A page reconnects after any close but the last two.
PAST_A_LIMIT, TOO_BIG, TRY_AGAIN, NO_TABLE, TOO_MANY_TABS = map(Close, (1008, 1009, 1013, 4404, 4409))


class Client:
    """Nothing here waits for the network, so a client that reads slowly delays nobody else."""

    def __init__(self, language: Translation) -> None:
        self.language = language
        self.key = ""  # its digest; empty for a watcher
        self.outbox = deque[str | Close]()
        self.has_mail = asyncio.Event()
        self.closing = asyncio.Event()
        self.talking = Bucket(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        self.allowance = race.allowance(())
        self.heard_at, self.is_silent = clock(), False
        self._pings = deque[tuple[int, int]](maxlen=_ROUND_TRIPS_KEPT)
        self._round_trips = deque[int](maxlen=_ROUND_TRIPS_KEPT)

    def send(self, text: str) -> None:
        if len(self.outbox) >= limits.UNSENT and not self.closing.is_set():
            self.outbox.clear()  # a state is whole, so it loses nothing by coming back
            self.cut_off(say("This connection was reading too slowly."), TRY_AGAIN)
        elif not self.closing.is_set():
            self.outbox.append(text)
            self.has_mail.set()

    def close(self, how: Close) -> None:
        if not self.closing.is_set():
            self.closing.set()
            self.outbox.append(how)
            self.has_mail.set()

    def refuse(self, refused: Refused) -> None:
        self.send(json.dumps({"type": "error", "rule": refused.rule, "reason": self.language.sentence(refused.reason)}))

    def cut_off(self, reason: Message, how: Close) -> None:
        self.refuse(Refused("limit", reason))
        self.close(how)

    def ping(self) -> None:
        id_ = secrets.randbits(31)
        self._pings.append((id_, clock()))
        self.send(json.dumps({"type": "ping", "id": id_}))

    def pong(self, id_: int) -> bool:
        """Whether it answers a ping."""
        ping = next((ping for ping in self._pings if ping[0] == id_), None)
        if ping:
            self._pings.remove(ping)
            self._round_trips.append(clock() - ping[1])
            self.allowance = race.allowance(self._round_trips)
        return ping is not None
