"""The JSON routes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.writing import data_as_yaml
from ruleskit.text.messages import Message, say

from . import limits, messages
from .rooms import Room
from .setups import game_for
from .site import NO_SUCH_TABLE, site_of
from .tables.refusal import Refused
from .tables.seats import tidy_name


class Unanswered(Exception):
    def __init__(self, status: int, *problems: Message) -> None:
        self.status, self.problems = status, problems


def errors(request: Request, status: int, problems: Iterable[Message]) -> Response:
    language = site_of(request).language(request)
    return JSONResponse({"errors": [{"message": language.sentence(problem)} for problem in problems]}, status)


@contextmanager
def _refused_as(status: int) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise Unanswered(status, refused.reason) from None
    except InvalidInput as invalid:
        raise Unanswered(status, *(fault.problem for fault in invalid.errors)) from None


async def _body(request: Request, route: str) -> Json:
    if not site_of(request).is_own_page(request):
        raise Unanswered(403, say("Another site's page may not do that."))
    sent = bytearray()
    async for chunk in request.stream():
        sent += chunk
        if len(sent) > limits.BODY:
            raise Unanswered(413, say("A request has at most {n} KB.", n=limits.BODY // 1024))
    with _refused_as(400):
        return messages.body(bytes(sent), route)


def room_of(request: Request) -> Room:
    if room := site_of(request).rooms.find(request.path_params["table"]):
        return room
    raise Unanswered(404, NO_SUCH_TABLE)


async def new_table(request: Request) -> Response:
    site, asked = site_of(request), await _body(request, "/api/tables")
    with _refused_as(429):
        site.count_a_new_table(request)
    with _refused_as(400):
        name, game = (
            tidy_name(asked["name"]),
            await run_in_threadpool(game_for, asked, site.settings.defaults, Random()),
        )
    with _refused_as(429):
        room = site.rooms.new(game)
    seat, key = room.seat(name)
    return JSONResponse({"table": room.id, "url": site.link(request, room.id), "seat": seat, "key": key}, 201)


async def new_seat(request: Request) -> Response:
    asked = await _body(request, "/api/tables/{table}/seats")
    room = room_of(request)
    with _refused_as(400):
        name = tidy_name(asked["name"])
    with _refused_as(409):
        seat, key = room.seat(name)
    return JSONResponse({"seat": seat, "key": key}, 201)


async def record(request: Request) -> Response:
    room, storage, asked = room_of(request), site_of(request).rooms.storage, request.query_params.get("match")
    if asked is not None and not (asked.isdecimal() and len(asked) < 10):
        raise Unanswered(400, say("A match is given by its number, from 1."))
    if not room.table.match:
        raise Unanswered(409, say("The game has not started."))
    match = room.table.match if asked is None else int(asked)
    if not (opening := storage.opening(room.id, match)):
        raise Unanswered(404, say("This table has played matches 1 to {n}.", n=room.table.match))
    text = await run_in_threadpool(data_as_yaml, opening | {"rounds": storage.turns(room.id, match)})
    saved_as = f'attachment; filename="{room.table.game.name}-{match}.yaml"'
    return Response(text, media_type="application/yaml; charset=utf-8", headers={"Content-Disposition": saved_as})


async def health(_: Request) -> Response:
    return JSONResponse({"ready": True})
