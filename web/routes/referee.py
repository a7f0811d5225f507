"""Questions for the referee."""

from collections.abc import Awaitable, Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.schemas.document import Defaults, Json
from ruleskit.web.questions import is_a_search
from ruleskit.web.site import site_of
from ruleskit.web.unanswered import refused_as

from .bodies import body, while_wanted


def answered_by(answer: Callable[[Json, Defaults, str], Json]) -> Callable[[Request], Awaitable[Response]]:
    async def route(request: Request) -> Response:
        site, asked = site_of(request), await body(request)
        with refused_as(400):
            task = partial(answer, asked, site.settings.defaults, site.language(request).code)
            if is_a_search(asked):
                return JSONResponse(await while_wanted(request, site.work.searches.do(task)))
            return JSONResponse(await site.work.questions.do(task))

    return route
