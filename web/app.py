"""The routes, and what every answer has in common."""

import asyncio
import mimetypes
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ruleskit.text.messages import joined, say

from . import sockets
from .answers import ANSWERS
from .failures import Failure
from .pages import POLICY, STATIC
from .routes import classes, pages, referee, tables
from .routes.bodies import errors, kept_download
from .routes.waiting import long
from .site import Settings, Site, site_of
from .storage import Storage
from .unanswered import Unanswered, unanswered_for

_BETWEEN_WRITES, _BETWEEN_TIDYINGS = 2, 600  # seconds


def application(settings: Settings, storage: Storage) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say otherwise, and a module would not run
    routes = [
        # Each under its path in the source, so that the scripts import one another as they lie.
        *(Mount(f"/files/{top}/{path}", StaticFiles(packages=[(f"ruleskit.{top}", path)])) for top, path in STATIC),
        Route("/", pages.home),
        Route("/t/{table}", pages.table),
        Route("/t/{table}/qr.svg", pages.qr_code),
        Route("/ask/{game}", pages.ask),
        Route("/practise/{game}", pages.practise),
        Route("/learn/{game}", pages.learn),
        Route("/sprint", pages.sprint),
        Route("/box", pages.box),
        Route("/teach", pages.teach),
        Route("/c/{class}", pages.pupil),
        Route("/c/{class}/results", pages.results),
        Route("/c/{class}/qr.svg", pages.qr_code),
        Route("/downloads/{ticket}", kept_download),
        Route("/healthz", _health),
        Route("/api/tables", tables.new_table, methods=["POST"]),
        Route("/api/tables/{table}/seats", tables.new_seat, methods=["POST"]),
        Route("/api/tables/{table}/claims", tables.new_claim, methods=["POST"]),
        Route("/api/tables/{table}/record", tables.record),
        Route("/api/tables/{table}/frames", tables.frames),
        Route("/api/tables/{table}/review", long(tables.review)),
        WebSocketRoute("/api/tables/{table}/live", sockets.live),
        *(Route(path, long(referee.answer), methods=["POST"]) for path in ANSWERS),
        Route("/api/courses/{game}", referee.course),
        Route("/api/classes", long(classes.new_class), methods=["POST"]),
        Route("/api/classes/{class}", classes.delete_class, methods=["DELETE"]),
        Route("/api/classes/{class}", classes.rename, methods=["PATCH"]),
        Route("/api/classes/{class}/sets", long(classes.new_set), methods=["POST"]),
        Route("/api/classes/{class}/sets/{set}.pdf", long(classes.sheet)),
        Route("/api/classes/{class}/sets/{set}", classes.delete_set, methods=["DELETE"]),
        Route("/api/classes/{class}/pupils", classes.new_pupil, methods=["POST"]),
        Route("/api/classes/{class}/pupils", classes.resume),
        Route("/api/classes/{class}/pupils/{pupil}", classes.delete_pupil, methods=["DELETE"]),
        Route("/api/classes/{class}/puzzles/{puzzle}", classes.view),
        Route("/api/classes/{class}/answers", classes.answer, methods=["POST"]),
        Route("/api/classes/{class}/results", classes.results_so_far),
        Route("/api/classes/{class}/results.csv", long(classes.spreadsheet)),
        Route("/api/classes/{class}/results.xlsx", long(classes.spreadsheet)),
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(_Common, settings.prefix), Middleware(GZipMiddleware, compresslevel=4)],
        exception_handlers=dict.fromkeys(
            (Unanswered, HTTPException, Failure, ClientDisconnect, Exception), _unanswered
        ),
        lifespan=_tidying,
    )
    app.router.redirect_slashes = False
    app.state.site = Site(settings, storage)
    return app


async def _health(_: Request) -> Response:
    return JSONResponse({"ready": True})


@asynccontextmanager
async def _tidying(app: Starlette) -> AsyncIterator[None]:
    async def every(seconds: int, chore: Callable[[], None]) -> None:
        while True:
            await asyncio.sleep(seconds)
            with suppress(Failure):  # it is tried again
                chore()

    site: Site = app.state.site
    with suppress(Failure):
        site.tidy()
    chores = (_BETWEEN_TIDYINGS, site.tidy), (_BETWEEN_WRITES, site.storage.write_through)
    tasks = [asyncio.create_task(every(*each)) for each in chores]
    yield
    for task in tasks:
        task.cancel()
    site.work.close()


async def _unanswered(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException | ClientDisconnect):
        told = say("There is nothing like that at this address.")
        if "x-forwarded-for" in request.headers and not site_of(request).settings.public_url:
            told = joined(" ", [told, say("Behind a proxy, the server must be started with {option}.", option="--url")])
        error = Unanswered(getattr(error, "status_code", 400), told)
    error = unanswered_for(error)
    if request.url.path.startswith("/api/"):
        return errors(request, error)
    return pages.problem(request, error.status, error.faults[0].problem)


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
