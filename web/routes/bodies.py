"""Reading a request's JSON, and answering with a file or with errors."""

from collections.abc import Awaitable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.schemas.document import Json
from ruleskit.text.messages import say
from ruleskit.web import limits, messages
from ruleskit.web.answers import errors_data
from ruleskit.web.downloads import File
from ruleskit.web.site import site_of
from ruleskit.web.unanswered import Unanswered, refused_as

EVENTS = "text/event-stream"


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
    """With `?link`, the answer is an address that gives the file for a few minutes, and needs no key."""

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


def errors(request: Request, error: Unanswered) -> Response:
    return JSONResponse(errors_data(error.faults, site_of(request).language(request)), error.status)
