"""The server's addresses for what stores nothing. The pocket site has the same pages and answers without them."""

from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ruleskit.schemas.document import GAMES, Json
from ruleskit.web.errors import refused_as
from ruleskit.web.responses import body, page, pages_for
from ruleskit.web.site import asker, site_of
from ruleskit.web.waiting import long
from ruleskit.web.work import Lane, Work

from .answers import ANSWERS, answerer
from .practice import course_of
from .questions import is_a_search


def _game_of(request: Request) -> str:
    if request.path_params["game"] not in GAMES:
        raise HTTPException(404)
    return str(request.path_params["game"])


async def home(request: Request) -> Response:
    return page(request, pages_for(request).home())


async def box(request: Request) -> Response:
    return page(request, pages_for(request).box(), site_of(request).work.quick)


async def ask(request: Request) -> Response:
    return page(request, pages_for(request).ask(_game_of(request)), site_of(request).work.quick)


async def practise(request: Request) -> Response:
    return page(request, pages_for(request).practise(_game_of(request)))


async def learn(request: Request) -> Response:
    return page(request, pages_for(request).learn(_game_of(request)))


async def sprint(request: Request) -> Response:
    return page(request, pages_for(request).sprint(), site_of(request).work.quick)


def _lane_for(path: str, asked: Json, work: Work) -> Lane:
    if path == "/api/puzzles":
        return work.short
    if path == "/api/sprints":
        return work.quick
    return work.long if is_a_search(asked) else work.quick


async def answer(request: Request) -> Response:
    site, asked, path = site_of(request), await body(request), request.scope["route"].path
    task = partial(answerer(path), asked, site.settings.defaults, site.language(request).code)
    with refused_as(400):
        return JSONResponse(await _lane_for(path, asked, site.work).do(asker(request), task))


async def course(request: Request) -> Response:
    site = site_of(request)
    asked = _game_of(request), site.language(request).code
    making = partial(site.work.short.do, asker(request), partial(course_of, *asked))
    return JSONResponse(await site.views.get(asked, making))


ROUTES = [
    Route("/", home),
    Route("/box", box),
    Route("/ask/{game}", ask),
    Route("/practise/{game}", practise),
    Route("/learn/{game}", learn),
    Route("/sprint", sprint),
    Route("/api/courses/{game}", course),
    *(Route(path, long(answer), methods=["POST"]) for path in ANSWERS),
]
