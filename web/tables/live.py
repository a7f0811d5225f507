"""The tables in memory, each with its clients and its timer. A change is stored, and then told."""

import asyncio
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from math import inf
from random import SystemRandom

from starlette.requests import HTTPConnection

from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation
from ruleskit.text.messages import say
from ruleskit.web import limits
from ruleskit.web.errors import Refused, Unanswered
from ruleskit.web.messages import encoded
from ruleskit.web.rates import Bucket
from ruleskit.web.storage import Failure, Storage, digest, reading, reported
from ruleskit.web.work import Asker, Lane

from .clients import TOO_MANY_TABS, TRY_AGAIN, Client, clock
from .reviews import Begun
from .seats import Seats
from .states import own_state, shared_state
from .stored import StoredTables
from .table import AnyGame, Table
from .trampoline import Thought, Trampoline

NO_SUCH_TABLE = say("There is no such table. The link may be cut short, or the table may have been cleared away.")
_BEFORE_THINKING_AGAIN = 3  # seconds


class LiveTable:
    def __init__(self, id_: str, table: Table, live_tables: "LiveTables") -> None:
        self.id, self.table, self._tables = id_, table, live_tables
        self.clients: list[Client] = []
        self._stored: int | None = None  # the version
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = inf
        self._thinking: asyncio.Task[None] | None = None
        self._empty_since = clock()
        self._starts = Bucket(limits.MATCHES_A_MINUTE / 60, limits.MATCHES_A_MINUTE)

    def seat(self, name: str, *, or_queue: bool = False) -> tuple[int | None, str]:
        """A new seat's number, or None for a place in the queue, and its key."""
        key = secrets.token_urlsafe(18)
        with self._changing() as now:
            seat = self.table.join(name, digest(key), now, or_queue=or_queue)
        return self.table.seats.number(seat), key

    def seat_a_bot(self, hosts_key: str, level: int, language: Translation) -> None:
        with self._changing() as now:
            self.table.handle(digest(hosts_key), {"type": "bot", "level": level}, 0, language, now)

    def claim(self, seat: int) -> tuple[str, str]:
        """A key that will play that seat if the claim is granted, and the claim's code."""
        key = secrets.token_urlsafe(18)
        with self._changing():
            return key, self.table.claim(seat, digest(key)).code

    def enter(self, client: Client, typed: str | None) -> None:
        key = "" if typed is None else digest(typed)
        if key and not self.table.with_key(key):
            raise Refused("bad-key", say("That key opens no seat at this table."))
        alike = [other for other in self.clients if other.key == key]
        if not key and sum(not self.table.with_key(other.key) for other in self.clients) >= limits.WATCHERS:
            raise Refused("limit", say("A table has at most {n} watchers.", n=limits.WATCHERS))
        if not self.clients:
            self._tables.require_space()
        for oldest in alike[: 1 - limits.TABS] if key else ():
            oldest.close(TOO_MANY_TABS)
        with self._changing(newcomer=client) as now:
            client.key = key
            self.clients.append(client)
            self._attend(client, now)

    def leave(self, client: Client) -> None:
        if client in self.clients:
            with self._changing() as now:
                self.clients.remove(client)
                self._empty_since = now
                self._attend(client, now)

    def receive(self, client: Client, message: Json) -> None:
        allowance, client.heard_at = client.allowance, clock()
        self.listen_for(client)
        if message["type"] == "pong" and not client.pong(message["id"]):
            raise Refused("stale", say("No such ping is waiting for an answer."))
        if message["type"] == "pong" and client.allowance == allowance:
            return
        is_a_start = message["type"] == "start" and self.table.with_key(client.key) is self.table.seats.host
        if is_a_start and not self._starts.take():
            raise Refused("limit", say("A table may start {n} games a minute.", n=limits.MATCHES_A_MINUTE))
        with self._changing() as now:
            if message["type"] == "pong":
                self._attend(client, now)
            elif answer := self.table.handle(client.key, message, client.allowance, client.language, now):
                client.send(encoded(answer))

    def listen_for(self, client: Client) -> None:
        """A sleeping phone keeps its socket open, and only its page falls silent."""
        if client.is_silent != (clock() - client.heard_at > limits.SILENT * 1000):
            with self._changing() as now:
                client.is_silent = not client.is_silent
                self._attend(client, now)

    def settle(self) -> None:
        """Store it and set its timer, so that it leaves memory even if nobody comes."""
        with self._changing():
            pass

    def _attend(self, client: Client, now: int) -> None:
        if seat := self.table.with_key(client.key):
            awake = [each for each in self.clients if not each.is_silent]
            owners = [each.allowance for each in awake if each.key == seat.key]
            borrowers = [each.allowance for each in awake if each.key in seat.lent]
            self.table.attend(seat, max(owners or borrowers, default=None), now, by_its_owner=bool(owners))

    @contextmanager
    def _changing(self, newcomer: Client | None = None) -> Iterator[int]:
        """What was due happens first, and what the change makes due happens with it."""
        now = clock()
        if now >= self._rings_at:
            self._publish(now)
        try:
            yield now
        finally:
            self._publish(now, newcomer)
            self._set_timer(now)
            if not self._thinking and self._tables.holds(self) and (thought := self.table.thought()):
                self._thinking = asyncio.create_task(self._think(thought))

    async def _think(self, thought: Thought) -> None:
        move = None
        try:
            move = await self._tables.bots.do(Asker(self.id), thought.move)
        except Exception as error:  # the table must not be left waiting, so it is tried again
            if not isinstance(error, Unanswered):
                logging.getLogger(__name__).exception("A bot could not think.")
            await asyncio.sleep(_BEFORE_THINKING_AGAIN)
        self._thinking = None
        with suppress(Failure), self._changing():
            if move and isinstance(self.table.game, Trampoline):
                self.table.game.decide(thought, move)

    def _publish(self, now: int, newcomer: Client | None = None) -> None:
        self.table.tick(now)
        told = [newcomer] if newcomer else []
        if self.table.version != self._stored:
            self._store()
            told = self.clients
        shared = shared_state(self.table, now) if told else {}
        for client in told:
            client.send(encoded(shared | own_state(self.table, client.key, client.language, now)))

    def _store(self) -> None:
        try:
            self._tables.stored.save(self.id, self.table)
        except Failure as failure:
            # Nobody has been told, so the table is dropped. Its clients reconnect, and it is read again as stored.
            told = reported(failure)
            for client in self.clients:
                client.cut_off(told, TRY_AGAIN)
            self._forget()
            raise
        self._stored = self.table.version

    def _set_timer(self, now: int) -> None:
        self._tables.count(self)
        deadline = self.table.deadline()
        if not self.clients and deadline is None:
            deadline = self._empty_since + limits.KEPT_IN_MEMORY * 1000
        # One that rings too early does no harm, and most messages leave the deadline as it was.
        if deadline is not None and deadline < self._rings_at and self._tables.holds(self):
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(max(deadline - now, 1) / 1000, self._wake)
            self._rings_at = deadline

    def _wake(self) -> None:
        self._timer, self._rings_at = None, inf
        with suppress(Failure), self._changing() as now:
            is_idle = not self.clients and self.table.deadline() is None
            if is_idle and now >= self._empty_since + limits.KEPT_IN_MEMORY * 1000:
                self._forget()

    def _forget(self) -> None:
        for pending in (self._timer, self._thinking):
            if pending:
                pending.cancel()
        self.clients = []
        self._tables.forget(self)


class LiveTables:
    def __init__(self, storage: Storage, bots: Lane, most: int) -> None:
        self._storage, self.bots, self._most = storage, bots, most
        self.stored = StoredTables(storage.db)
        self.review_of = lru_cache(limits.REVIEWS_KEPT)(lambda table, match: Begun())
        self._tables: dict[str, LiveTable] = {}
        self._attended: set[str] = set()  # those with someone connected

    def new(self, game: AnyGame) -> LiveTable:
        self.require_space()
        id_ = secrets.token_hex(8)
        self._tables[id_] = LiveTable(id_, Table(game, Seats([], None, clock())), self)
        return self._tables[id_]

    def find(self, id_: str) -> LiveTable | None:
        if id_ not in self._tables and (data := self.stored.table(id_)):
            with reading():
                opening, turns = self.stored.opening(id_, data["match"]), self.stored.turns(id_, data["match"])
                table = Table.of_data(data, opening, turns, SystemRandom(), clock())
            self._tables[id_] = LiveTable(id_, table, self)
            self._tables[id_].settle()
        return self._tables.get(id_)

    def require_space(self) -> None:
        if len(self._attended) >= self._most:
            raise Refused("limit", say("This server is at its limit of {n} tables. Try again later.", n=self._most))

    def holds(self, live: LiveTable) -> bool:
        return self._tables.get(live.id) is live

    def count(self, live: LiveTable) -> None:
        (self._attended.add if live.clients else self._attended.discard)(live.id)

    def forget(self, live: LiveTable) -> None:
        self.count(live)
        self._tables.pop(live.id, None)

    def forget_the_unused(self, after_days: int | None) -> None:
        self._storage.forget_the_unused(after_days, but=self._tables)


def live_tables_of(request: HTTPConnection) -> LiveTables:
    tables: LiveTables = request.app.state.live_tables
    return tables
