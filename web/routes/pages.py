"""The pages' addresses. A page that will need a worker has one started meanwhile."""

from io import BytesIO

import segno
from starlette.background import BackgroundTask, BackgroundTasks
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from ruleskit.schemas.document import GAMES
from ruleskit.text.messages import Message
from ruleskit.text.pages.classes import PLAIN_HTTP, forgets
from ruleskit.web import limits
from ruleskit.web.pages import Pages
from ruleskit.web.site import LANGUAGE_COOKIE, site_of
from ruleskit.web.work import Lane

from .classes import class_of
from .tables import live_table_of

_A_YEAR = 365 * limits.DAY


def _pages(request: Request) -> Pages:
    site = site_of(request)
    base, link = site.settings.prefix, site.link(request, request.url.path)
    return Pages(site.language(request), site.settings.defaults, base, base, link, "?lang={}".format)


def _sent(request: Request, html: str, *warm_up: Lane, status: int = 200) -> Response:
    site = site_of(request)
    response = HTMLResponse(
        html, status, background=BackgroundTasks([BackgroundTask(lane.warm_up) for lane in warm_up])
    )
    if "lang" in request.query_params:
        code, path = site.language(request).code, site.settings.prefix or "/"
        response.set_cookie(LANGUAGE_COOKIE, code, _A_YEAR, path=path, httponly=True)
    return response


def game_of(request: Request) -> str:
    if request.path_params["game"] not in GAMES:
        raise HTTPException(404)
    return str(request.path_params["game"])


async def home(request: Request) -> Response:
    return _sent(request, _pages(request).home())


async def box(request: Request) -> Response:
    return _sent(request, _pages(request).box(), site_of(request).work.questions)


async def table(request: Request) -> Response:
    live = live_table_of(request)
    return _sent(request, _pages(request).table(live.id, live.table.game.name, live.table.game.rules))


async def ask(request: Request) -> Response:
    return _sent(request, _pages(request).ask(game_of(request)), site_of(request).work.questions)


async def practise(request: Request) -> Response:
    return _sent(request, _pages(request).practise(game_of(request)))


async def learn(request: Request) -> Response:
    return _sent(request, _pages(request).learn(game_of(request)))


async def sprint(request: Request) -> Response:
    return _sent(request, _pages(request).sprint(), site_of(request).work.quick)


def _for_a_teacher(request: Request, template: str, **facts: object) -> str:
    """With what they should know of this server."""
    site, pages = site_of(request), _pages(request)
    cautions = [PLAIN_HTTP] if site.is_plain_http(request) else []
    if site.settings.forget_after:
        cautions.append(forgets(site.settings.forget_after))
    return pages.for_a_teacher(template, cautions=list(map(pages.language, cautions)), **facts)


async def teach(request: Request) -> Response:
    return _sent(request, _for_a_teacher(request, "teach.html"), site_of(request).work.small_sets)


async def pupil(request: Request) -> Response:
    return _sent(
        request, _pages(request).render("pupil.html", class_id=class_of(request).id), site_of(request).work.quick
    )


async def results(request: Request) -> Response:
    id_ = class_of(request).id
    link = site_of(request).link(request, f"/c/{id_}")
    return _sent(request, _for_a_teacher(request, "results.html", class_id=id_, link=link))


async def qr_code(request: Request) -> Response:
    path = f"/t/{live_table_of(request).id}" if "table" in request.path_params else f"/c/{class_of(request).id}"
    segno.make_qr(site_of(request).link(request, path)).save(
        picture := BytesIO(), kind="svg", light="#fff", omitsize=True
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")


def problem(request: Request, status: int, what: Message) -> Response:
    pages = _pages(request)
    return _sent(request, pages.render("problem.html", problem=pages.language.sentence(what)), status=status)
