"""A table's addresses: its page, making it, taking a seat, and what is kept of its matches."""

from functools import partial
from random import SystemRandom
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute

from ruleskit.schemas.document import Json
from ruleskit.schemas.writing import data_as_yaml
from ruleskit.text.messages import say
from ruleskit.web import limits
from ruleskit.web.errors import Unanswered, refused_as
from ruleskit.web.messages import tidy_name
from ruleskit.web.responses import body, download, page, pages_for, qr_code
from ruleskit.web.site import asker, site_of
from ruleskit.web.waiting import long, tell_progress

from . import reviews, sockets
from .live import NO_SUCH_TABLE, LiveTable, live_tables_of
from .setups import game_for
from .trampoline import Trampoline


def _live_table(request: Request) -> LiveTable:
    if live := live_tables_of(request).find(request.path_params["table"]):
        return live
    raise Unanswered(404, NO_SUCH_TABLE)


async def table_page(request: Request) -> Response:
    live = _live_table(request)
    return page(request, pages_for(request).table(live.id, live.table.game.name, live.table.game.rules))


async def invitation(request: Request) -> Response:
    return qr_code(request, f"/t/{_live_table(request).id}")


async def new_table(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    with refused_as(429):
        site.hold_to_the_rate(request)
    with refused_as(400):
        name = tidy_name(asked["name"])
        game = await run_in_threadpool(game_for, asked, site.settings.defaults, SystemRandom())
    with refused_as(429):
        live = live_tables_of(request).new(game)
    seat, key = live.seat(name)
    if "bot" in asked:
        live.seat_a_bot(key, int(asked["bot"]), site.language(request))
    return JSONResponse({"table": live.id, "url": site.link(request, f"/t/{live.id}"), "seat": seat, "key": key}, 201)


async def new_seat(request: Request) -> Response:
    asked = await body(request)
    live = _live_table(request)
    with refused_as(400):
        name = tidy_name(asked["name"])
    with refused_as(409):
        seat, key = live.seat(name, or_queue=asked.get("queue") is True)
    return JSONResponse({"seat": seat, "key": key}, 202 if seat is None else 201)


async def new_claim(request: Request) -> Response:
    asked = await body(request)
    live = _live_table(request)
    with refused_as(429):
        site_of(request).hold_to_the_rate(request)
    with refused_as(409):
        key, code = live.claim(asked["seat"])
    return JSONResponse({"key": key, "code": code}, 202)


def _match(request: Request, live: LiveTable) -> tuple[int, Json, list[Any]]:
    """The number, opening and turns of the one asked for, if they are no secret."""
    table, stored, asked = live.table, live_tables_of(request).stored, request.query_params.get("match")
    if asked is not None and not (asked.isdecimal() and len(asked) < 10):
        raise Unanswered(400, say("A match is given by its number, from 1."))
    if not table.match:
        raise Unanswered(409, say("The game has not started."))
    match = table.match if asked is None else int(asked)
    if not (opening := stored.opening(live.id, match)):
        raise Unanswered(404, say("This table has played matches 1 to {n}.", n=table.match))
    if isinstance(table.game, Trampoline) and match == table.match and table.phase != "over":
        raise Unanswered(409, say("That must wait until the game is over."))
    return match, opening, stored.turns(live.id, match)


async def record(request: Request) -> Response:
    live = _live_table(request)
    game, (match, opening, turns) = live.table.game, _match(request, live)
    site = site_of(request)
    if notes := live_tables_of(request).stored.notes(live.id, match):
        opening |= {"source": " ".join(site.language(request)(note.told()) for note in notes)}
    writing = run_in_threadpool(data_as_yaml, opening | {game.turns_key: turns})
    return await download(request, writing, "application/yaml; charset=utf-8", f"{game.name}-{match}.yaml", live.id)


def _park_match(request: Request) -> tuple[int, Json, list[str]]:
    live = _live_table(request)
    if not isinstance(live.table.game, Trampoline):
        raise Unanswered(404, say("Only a game of Trampoline Park has a review here."))
    return _match(request, live)


async def frames(request: Request) -> Response:
    _, opening, moves = _park_match(request)
    return JSONResponse(await site_of(request).work.quick.do(asker(request), partial(reviews.frames, opening, moves)))


async def review(request: Request) -> Response:
    site, (match, opening, moves) = site_of(request), _park_match(request)
    begun, left = live_tables_of(request).review_of(request.path_params["table"], match), limits.REVIEW
    async with site.work.long.job(asker(request)) as job, begun.lock:
        while not begun.result or (left > 0 and not begun.result["complete"]):
            begun.result, spent = await job.do(partial(reviews.further, opening, moves, begun.result))
            left -= spent
            tell_progress(request, sum(each["verdict"] != "unproved" for each in begun.result["moves"]), len(moves))
    return JSONResponse(begun.result)


ROUTES = [
    Route("/t/{table}", table_page),
    Route("/t/{table}/qr.svg", invitation),
    Route("/api/tables", new_table, methods=["POST"]),
    Route("/api/tables/{table}/seats", new_seat, methods=["POST"]),
    Route("/api/tables/{table}/claims", new_claim, methods=["POST"]),
    Route("/api/tables/{table}/record", record),
    Route("/api/tables/{table}/frames", frames),
    Route("/api/tables/{table}/review", long(review)),
    WebSocketRoute("/api/tables/{table}/live", sockets.live),
]
