"""Questions for the referee."""

from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.schemas.document import Defaults, Json
from ruleskit.web.questions import is_a_search
from ruleskit.web.site import asker, site_of
from ruleskit.web.unanswered import refused_as

from .bodies import body
from .waiting import Route, long


def answered_by(answer: Callable[[Json, Defaults, str], Json]) -> Route:
    async def route(request: Request) -> Response:
        site, asked = site_of(request), await body(request)
        with refused_as(400):
            lane = site.work.searches if is_a_search(asked) else site.work.questions
            task = partial(answer, asked, site.settings.defaults, site.language(request).code)
            return JSONResponse(await lane.do(asker(request), task))

    return long(route)
