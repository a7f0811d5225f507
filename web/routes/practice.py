"""For someone alone: a course, a puzzle and a sprint. The server keeps nothing of them."""

from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.web import puzzle_tasks
from ruleskit.web.site import asker, site_of
from ruleskit.web.unanswered import refused_as

from .bodies import body
from .pages import game_of


async def next_puzzle(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    with refused_as(400):
        task = partial(puzzle_tasks.next_puzzle, asked, site.settings.defaults, site.language(request).code)
        return JSONResponse(await site.work.puzzles.do(asker(request), task))


async def sprint(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    with refused_as(400):
        task = partial(puzzle_tasks.new_sprint, asked, site.settings.defaults, site.language(request).code)
        return JSONResponse(await site.work.quick.do(asker(request), task))


async def course(request: Request) -> Response:
    site = site_of(request)
    asked = game_of(request), site.language(request).code
    making = partial(site.work.puzzles.do, asker(request), partial(puzzle_tasks.course_of, *asked))
    return JSONResponse(await site.views.get(asked, making))
