"""A table's WebSocket."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from ruleskit.schemas.document import Json
from ruleskit.text.language import code_of, language
from ruleskit.text.messages import say
from ruleskit.web import limits, messages
from ruleskit.web.errors import Refused
from ruleskit.web.site import site_of
from ruleskit.web.storage import Failure, reported

from .clients import NO_TABLE, PAST_A_LIMIT, TOO_BIG, TRY_AGAIN, Client
from .live import NO_SUCH_TABLE, LiveTable, live_tables_of

_TO_SAY_GOODBYE = 2  # seconds, for what is still unsent when a client is cut off


async def live(socket: WebSocket) -> None:
    if not site_of(socket).is_own_page(socket):
        await socket.close()
        return
    await socket.accept()
    visit = _Visit(socket)
    client = visit.client
    reading, writing = asyncio.create_task(visit.read()), asyncio.create_task(visit.write())
    others = [asyncio.create_task(visit.keep_time()), asyncio.create_task(client.closing.wait())]
    try:
        done, _ = await asyncio.wait([reading, writing, others[1]], return_when=asyncio.FIRST_COMPLETED)
        reading.cancel()
        visit.leave()
        if client.closing.is_set():
            await asyncio.wait([writing], timeout=_TO_SAY_GOODBYE)
        for task in done:
            task.result()
    finally:
        for task in (reading, writing, *others):
            task.cancel()
        visit.leave()


class _Visit:
    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._tables = socket, live_tables_of(socket)
        self.client = Client(language("en"))
        self._live: LiveTable | None = None

    async def read(self) -> None:
        while not self.client.closing.is_set():
            event = await self._socket.receive()
            if event["type"] == "websocket.disconnect":
                return
            try:
                self._receive(event.get("text"), event.get("bytes"))
            except Refused as refused:
                self.client.refuse(refused)
            except Failure as failure:
                self.client.cut_off(reported(failure), TRY_AGAIN)

    def _receive(self, text: str | None, data: bytes | None) -> None:
        if len(data or (text or "").encode()) > limits.MESSAGE:
            return self.client.cut_off(say("A message has at most {n} KB.", n=limits.MESSAGE // 1024), TOO_BIG)
        if not self.client.talking.take():
            return self.client.cut_off(
                say("A client may send {n} messages a second.", n=limits.MESSAGES_A_SECOND), PAST_A_LIMIT
            )
        message = messages.message(text)
        if (message["type"] == "hello") == bool(self._live):
            raise Refused("bad-message", say("The first message is {hello}, and only the first.", hello="hello"))
        return self._live.receive(self.client, message) if self._live else self._hello(message)

    def _hello(self, message: Json) -> None:
        self.client.language = language(code_of(message.get("lang", "")) or "en")
        live = self._tables.find(self._socket.path_params["table"])
        if not live:
            self.client.refuse(Refused("bad-key", NO_SUCH_TABLE))
            self.client.close(NO_TABLE)
            return
        try:
            live.enter(self.client, message.get("key"))
        except Refused as refused:
            if refused.rule != "limit":
                raise
            self.client.cut_off(refused.reason, TRY_AGAIN)
        else:
            self._live = live
            self.client.ping()

    async def write(self) -> None:
        outbox, has_mail = self.client.outbox, self.client.has_mail
        with suppress(WebSocketDisconnect, OSError, RuntimeError):  # the last, if the server has closed it already
            while await has_mail.wait():
                while outbox:
                    if not isinstance(next_ := outbox.popleft(), str):
                        await self._socket.close(next_.code)
                        return
                    await self._socket.send_text(next_)
                has_mail.clear()

    async def keep_time(self) -> None:
        deadline = asyncio.get_running_loop().call_later(limits.TO_SAY_HELLO, self._require_hello)
        try:
            while True:
                await asyncio.sleep(limits.BETWEEN_PINGS)
                if self._live:
                    self.client.ping()
                    with suppress(Failure):
                        self._live.listen_for(self.client)
        finally:
            deadline.cancel()

    def _require_hello(self) -> None:
        if not self._live:
            late = say("A client has {n} seconds to say {hello}.", n=limits.TO_SAY_HELLO, hello="hello")
            self.client.cut_off(late, PAST_A_LIMIT)

    def leave(self) -> None:
        if self._live:
            with suppress(Failure):
                self._live.leave(self.client)
