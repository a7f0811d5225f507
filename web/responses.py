"""What every route needs: a request's JSON, and answers that are a page, a QR code, a file or an error."""

from collections.abc import Awaitable
from io import BytesIO

import segno
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from ruleskit.schemas.document import Json
from ruleskit.text.messages import say

from . import limits, messages
from .downloads import File
from .errors import Unanswered, errors_data, refused_as
from .pages import Pages
from .site import LANGUAGE_COOKIE, site_of
from .storage import Failure, reported
from .work import Lane

EVENTS = "text/event-stream"
_A_YEAR = 365 * limits.DAY


async def body(request: Request) -> Json:
    if not hasattr(request.state, "asked"):
        request.state.asked = await _read(request)
    asked: Json = request.state.asked
    return asked


async def _read(request: Request) -> Json:
    if not site_of(request).is_own_page(request):
        told = say(
            "The server does not know this page's address as its own. Behind a proxy, start it with {option}.",
            option="--url",
        )
        raise Unanswered(403, told)
    sent = bytearray()
    async for chunk in request.stream():
        sent += chunk
        if len(sent) > limits.BODY:
            raise Unanswered(413, say("A request has at most {n} KB.", n=limits.BODY // 1024))
    with refused_as(400):
        return messages.body(bytes(sent), request.scope["route"].path, request.method)


async def download(
    request: Request, making: Awaitable[str | bytes], media_type: str, name: str, owner: str
) -> Response:
    """Answers with a file; or with `?link`, with an address that gives it for a few minutes and needs no key."""

    async def file() -> File:
        return File(await making, media_type, {"Content-Disposition": f'attachment; filename="{name}"'})

    site = site_of(request)
    if "link" in request.query_params or wants_events(request):
        return JSONResponse({"link": f"{site.settings.prefix}/downloads/{await site.downloads.keep(owner, file())}"})
    return _sent(await file())


async def kept_download(request: Request) -> Response:
    if not (file := site_of(request).downloads.file(request.path_params["ticket"])):
        raise Unanswered(404, say("That link has run out. Go back, and ask for the file again."))
    return _sent(file)


def _sent(file: File) -> Response:
    return Response(file.content, media_type=file.media_type, headers=file.headers)


def wants_events(request: Request) -> bool:
    return EVENTS in request.headers.get("accept", "")


def pages_for(request: Request) -> Pages:
    site = site_of(request)
    base, link = site.settings.prefix, site.link(request, request.url.path)
    return Pages(site.language(request), site.settings.defaults, base, base, link, "?lang={}".format)


def page(request: Request, html: str, will_need: Lane | None = None, status: int = 200) -> Response:
    """The workers that the page will need are started while it loads."""
    site = site_of(request)
    response = HTMLResponse(html, status, background=BackgroundTask(will_need.warm_up) if will_need else None)
    if "lang" in request.query_params:
        code, path = site.language(request).code, site.settings.prefix or "/"
        response.set_cookie(LANGUAGE_COOKIE, code, _A_YEAR, path=path, httponly=True)
    return response


def qr_code(request: Request, path: str) -> Response:
    picture = BytesIO()
    segno.make_qr(site_of(request).link(request, path)).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def refusal(request: Request, error: Exception) -> Response:
    """JSON for a program, and a page for a person."""
    if isinstance(error, Failure):
        error = Unanswered(503, reported(error))
    elif not isinstance(error, Unanswered):
        error = Unanswered(500, say("That went wrong in the server, through no fault of yours."))
    pages = pages_for(request)
    if request.url.path.startswith("/api/"):
        return JSONResponse(errors_data(error.faults, pages.language), error.status)
    problem = pages.language.sentence(error.faults[0].problem)
    return page(request, pages.render("shared/problem.html", problem=problem), status=error.status)
