"""The features' routes joined into one app, what every answer has in common, and the chores."""

import asyncio
import mimetypes
import re
from collections.abc import Callable
from contextlib import suppress

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ruleskit.text.messages import joined, say

from .ask import routes as ask
from .classes import routes as classes
from .errors import Unanswered
from .pages import POLICY, STATIC
from .responses import kept_download, refusal
from .site import Site, site_of
from .storage import Failure
from .tables import routes as tables
from .tables.live import LiveTables

_BETWEEN_WRITES, _BETWEEN_TIDYINGS = 2, 600  # seconds


def application(site: Site) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say otherwise, and a module would not run
    routes = [
        *(Mount(f"/files/{top}/{path}", StaticFiles(packages=[(f"ruleskit.{top}", path)])) for top, path in STATIC),
        Route("/healthz", _health),
        Route("/downloads/{ticket}", kept_download),
        *tables.ROUTES,
        *classes.ROUTES,
        *ask.ROUTES,
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(_Common, site.settings.prefix), Middleware(GZipMiddleware, compresslevel=4)],
        exception_handlers=dict.fromkeys(
            (Unanswered, HTTPException, Failure, ClientDisconnect, Exception), _unanswered
        ),
    )
    app.router.redirect_slashes = False
    app.state.site = site
    app.state.live_tables = LiveTables(site.storage, site.work.short, site.settings.most_tables)
    return app


async def _health(_: Request) -> Response:
    return JSONResponse({"ready": True})


async def do_the_chores(app: Starlette) -> None:
    """Goes on until it is cancelled."""
    site: Site = app.state.site

    def tidy() -> None:
        site.forget_rested_rates()
        app.state.live_tables.forget_the_unused(site.settings.forget_after)

    async def every(seconds: int, chore: Callable[[], None]) -> None:
        while True:
            with suppress(Failure):  # it is tried again
                chore()
            await asyncio.sleep(seconds)

    await asyncio.gather(every(_BETWEEN_TIDYINGS, tidy), every(_BETWEEN_WRITES, site.storage.write_through))


async def _unanswered(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException | ClientDisconnect):
        told = say("There is nothing like that at this address.")
        if "x-forwarded-for" in request.headers and not site_of(request).settings.public_url:
            told = joined(" ", [told, say("Behind a proxy, the server must be started with {option}.", option="--url")])
        error = Unanswered(getattr(error, "status_code", 400), told)
    return refusal(request, error)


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
                headers["Content-Security-Policy"] = f"frame-ancestors 'none'; {POLICY}{sockets_}"
                headers["X-Content-Type-Options"], headers["Referrer-Policy"] = "nosniff", "same-origin"
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await self._app(scope, receive, guarded if scope["type"] == "http" else send)
