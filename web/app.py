"""The routes, and what every answer has in common."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ruleskit.pictures.lettering import FONTS
from ruleskit.text.messages import say

from . import api, pages, sockets
from .rooms import NOT_STORED, Rooms
from .site import Settings, Site
from .storage import Failure, Storage

_BETWEEN_TIDYINGS = 600  # seconds
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)


def application(settings: Settings, storage: Storage) -> Starlette:
    routes = [
        Route("/", pages.home),
        Route("/t/{table}", pages.table),
        Route("/t/{table}/qr.svg", pages.qr_code),
        Route("/healthz", api.health),
        Route("/api/tables", api.new_table, methods=["POST"]),
        Route("/api/tables/{table}/seats", api.new_seat, methods=["POST"]),
        Route("/api/tables/{table}/record", api.record),
        WebSocketRoute("/api/tables/{table}/live", sockets.live),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        Mount("/fonts", StaticFiles(directory=FONTS[True].parent)),
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(_Common, settings.prefix), Middleware(GZipMiddleware, compresslevel=4)],
        exception_handlers=dict.fromkeys((api.Unanswered, HTTPException, Failure, ClientDisconnect), _unanswered),
        lifespan=_tidying,
    )
    app.router.redirect_slashes = False
    app.state.site = Site(settings, Rooms(storage, settings.most_tables))
    return app


@asynccontextmanager
async def _tidying(app: Starlette) -> AsyncIterator[None]:
    async def tidy() -> None:
        while True:
            await asyncio.sleep(_BETWEEN_TIDYINGS)
            with suppress(Failure):  # it is tried again
                app.state.site.tidy()

    task = asyncio.create_task(tidy())
    yield
    task.cancel()


async def _unanswered(request: Request, error: Exception) -> Response:
    if isinstance(error, Failure):
        error = api.Unanswered(503, NOT_STORED)
    elif not isinstance(error, api.Unanswered):
        error = api.Unanswered(getattr(error, "status_code", 400), say("There is nothing like that at this address."))
    if request.url.path.startswith("/api/"):
        return api.errors(request, error.status, error.problems)
    return pages.problem(request, error.status, error.problems[0])


class _Common:
    """Takes off the public address's path, if the proxy has not, and adds the headers that guard a page."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app, self._prefix = app, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._prefix and f"{scope.get('path')}/".startswith(f"{self._prefix}/"):
            scope = {**scope, "path": scope["path"].removeprefix(self._prefix) or "/"}

        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Some browsers do not count a page's own sockets as 'self'.
                host = Headers(scope=scope).get("host", "")
                sockets_ = f" ws://{host} wss://{host}" if re.fullmatch(r"[a-zA-Z0-9.-]+(:\d+)?", host) else ""
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = _POLICY + sockets_
                headers["X-Content-Type-Options"], headers["Referrer-Policy"] = "nosniff", "same-origin"
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await self._app(scope, receive, guarded if scope["type"] == "http" else send)
