"""Routes that take long. They stop when nobody waits, and can tell how far they have got."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse

from .errors import Unanswered
from .responses import EVENTS, body, refusal, wants_events
from .storage import Failure

Route = Callable[[Request], Awaitable[Response]]

_BETWEEN_EVENTS = 1  # second


def tell_progress(request: Request, done: int, total: int) -> None:
    request.state.progress = {"done": done, "total": total}


def long(route: Route) -> Route:
    async def waited_for(request: Request) -> Response:
        if request.method == "POST":
            await body(request)  # after which all that can come is the client's going
        tell_progress(request, 0, 0)
        if not wants_events(request):
            return await _while_wanted(request, route)
        return StreamingResponse(_events(request, route), media_type=EVENTS, headers={"X-Accel-Buffering": "no"})

    return waited_for


async def _while_wanted(request: Request, route: Route) -> Response:
    async def gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    doing, going = asyncio.ensure_future(route(request)), asyncio.create_task(gone())
    try:
        await asyncio.wait((doing, going), return_when=asyncio.FIRST_COMPLETED)
        if not doing.done():
            raise ClientDisconnect
        return doing.result()
    finally:
        doing.cancel()
        going.cancel()


async def _events(request: Request, route: Route) -> AsyncIterator[str]:
    """They keep coming, so no proxy gives up on them. The last has the answer."""
    doing = asyncio.ensure_future(route(request))
    try:
        while not (await asyncio.wait([doing], timeout=_BETWEEN_EVENTS))[0]:
            yield _event(request.state.progress)
        answer = doing.result()
    except (Unanswered, Failure) as error:
        answer = refusal(request, error)
    finally:
        doing.cancel()
    yield _event({"status": answer.status_code, "answer": json.loads(bytes(answer.body))})


def _event(data: object) -> str:
    return f"data: {json.dumps(data)}\n\n"
