"""Questions for the referee, and a course, a puzzle or a sprint for someone alone. Nothing of them is stored."""

from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.web import puzzle_tasks
from ruleskit.web.answers import answerer
from ruleskit.web.questions import is_a_search
from ruleskit.web.site import asker, site_of
from ruleskit.web.unanswered import refused_as

from .bodies import body
from .pages import game_of


async def answer(request: Request) -> Response:
    site, asked, path = site_of(request), await body(request), request.scope["route"].path
    with refused_as(400):
        own_lanes = {"/api/puzzles": site.work.puzzles, "/api/sprints": site.work.quick}
        lane = own_lanes.get(path) or (site.work.searches if is_a_search(asked) else site.work.questions)
        task = partial(answerer(path), asked, site.settings.defaults, site.language(request).code)
        return JSONResponse(await lane.do(asker(request), task))


async def course(request: Request) -> Response:
    site = site_of(request)
    asked = game_of(request), site.language(request).code
    making = partial(site.work.puzzles.do, asker(request), partial(puzzle_tasks.course_of, *asked))
    return JSONResponse(await site.views.get(asked, making))
