"""Reading a request's JSON, and answering with a file or with errors."""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Fault
from ruleskit.text.in_words import InWords
from ruleskit.text.language import Translation
from ruleskit.text.messages import say
from ruleskit.web import limits, messages
from ruleskit.web.site import site_of
from ruleskit.web.unanswered import Unanswered, refused_as

T = TypeVar("T")


async def body(request: Request) -> Json:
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
        return messages.body(bytes(sent), request.scope["route"].path)


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    """Gives it up if whoever asked goes away."""

    async def gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    doing, going = asyncio.ensure_future(work), asyncio.create_task(gone())
    try:
        await asyncio.wait((doing, going), return_when=asyncio.FIRST_COMPLETED)
        if not doing.done():
            raise ClientDisconnect
        return doing.result()
    finally:
        doing.cancel()
        going.cancel()


def download(content: str | bytes, media_type: str, name: str) -> Response:
    return Response(content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def fault_data(fault: Fault, language: Translation) -> Json:
    place = {"file": fault.file, "line": fault.line, "column": fault.column} if fault.file else {}
    problem = language.sentence(fault.problem)
    return {"message": fault.worded(language), "problem": problem} if fault.about else {"message": problem, **place}


def errors(request: Request, status: int, faults: Iterable[Fault]) -> Response:
    language = InWords(site_of(request).language(request))
    return JSONResponse({"errors": [fault_data(fault, language) for fault in faults]}, status)
