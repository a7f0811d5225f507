"""Practice: a puzzle for someone alone, and a class's routes for its teacher and its pupils."""

import asyncio
from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.schemas.document import Json
from ruleskit.text.language import harmless
from ruleskit.text.messages import say
from ruleskit.web import homework, limits, puzzle_tasks, results
from ruleskit.web.classes import Class, Pupil, read
from ruleskit.web.site import asker, site_of
from ruleskit.web.tables.seats import tidy_name
from ruleskit.web.unanswered import Unanswered, refused_as
from ruleskit.web.work import Lane

from .bodies import body, download
from .waiting import tell_progress

_TRIES_TO_WIPE = 100


async def next_puzzle(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    with refused_as(400):
        task = partial(puzzle_tasks.next_puzzle, asked, site.settings.defaults, site.language(request).code)
        return JSONResponse(await site.work.puzzles.do(asker(request), task))


def class_of(request: Request) -> Class:
    return Class(site_of(request).storage.db, request.path_params["class"])


def _key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Unanswered(401, say("Give your key in the header {header}.", header="Authorization: Bearer"))
    return key.strip()


def _as_teacher(request: Request) -> Class:
    if not (class_ := class_of(request)).is_teachers(_key(request)):
        raise Unanswered(403, say("That is not the key of this class's teacher."))
    return class_


def _as_pupil(request: Request) -> tuple[Class, Pupil]:
    class_ = class_of(request)
    if not (pupil := class_.pupil(_key(request))):
        raise Unanswered(403, say("That is not the key of a pupil in this class."))
    return class_, pupil


async def _made(request: Request, asked: Json) -> list[Json]:
    site = site_of(request)
    with refused_as(429):
        site.hold_to_the_rate(request)
    documents: list[Json] = []
    with refused_as(400):
        count = puzzle_tasks.count_of(asked)
        async with site.work.for_a_set(count).job(asker(request)) as job:
            for batch in await job.do(partial(puzzle_tasks.batches, asked, site.settings.defaults)):
                tell_progress(request, len(documents), count)
                seen = {each["puzzle"]["id"] for each in documents}
                documents += await job.do(partial(puzzle_tasks.made, batch, seen))
    return documents


async def new_class(request: Request) -> Response:
    site = site_of(request)
    class_, key = Class.new(site.storage.db, await _made(request, await body(request)))
    return JSONResponse({"class": class_.id, "url": site.link(request, f"/c/{class_.id}"), "key": key}, 201)


async def new_set(request: Request) -> Response:
    asked = await body(request)
    _as_teacher(request).require_room_for_a_set()
    documents = await _made(request, asked)
    return JSONResponse({"set": _as_teacher(request).add_set(documents)}, 201)


async def _read(request: Request, lane: Lane, form: Callable[[Class], str]) -> bytes:
    path, id_ = site_of(request).storage.path, request.path_params["class"]
    return await lane.do(asker(request), partial(read, form, path, id_))


async def _homework(request: Request, pupil: Pupil, key: str, status: int) -> Response:
    site, is_brief = site_of(request), "brief" in request.query_params
    form = partial(homework.as_json, site.language(request).code, pupil, key, is_brief)
    return Response(await _read(request, site.work.classes, form), status, media_type="application/json")


async def new_pupil(request: Request) -> Response:
    asked, class_ = await body(request), class_of(request)
    with refused_as(400):
        name = tidy_name(asked["name"])
    with refused_as(429):
        site_of(request).hold_to_the_rate(request, class_.id)
    return await _homework(request, *class_.join(name), 201)


async def resume(request: Request) -> Response:
    return await _homework(request, _as_pupil(request)[1], _key(request), 200)


async def view(request: Request) -> Response:
    site, (class_, _) = site_of(request), _as_pupil(request)
    asked = class_.puzzle(request.path_params["puzzle"]).document, site.language(request).code
    viewing = partial(site.work.quick.do, asker(request), partial(puzzle_tasks.view, *asked))
    return JSONResponse(await site.views.get(asked, viewing))


async def answer(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    class_, _ = _as_pupil(request)
    typed, document = harmless(str(asked["answer"])).strip(), class_.puzzle(asked["puzzle"]).document
    if len(typed) > limits.ANSWER:
        raise Unanswered(400, say("An answer has at most {n} characters.", n=limits.ANSWER))
    with refused_as(400):
        told, mistake = await site.work.quick.do(
            asker(request), partial(puzzle_tasks.mark, document, typed, site.language(request).code)
        )
    class_, pupil = _as_pupil(request)  # the teacher may have deleted them meanwhile
    return JSONResponse(told | {"counted": class_.note(pupil, asked["puzzle"], typed, mistake)})


def _set(class_: Class, typed: str) -> int:
    sets = {str(number): number for number in class_.sets()}
    if typed not in (*sets, "last"):
        raise Unanswered(404, say("This class has no such set."))
    return sets.get(typed) or max(sets.values())


async def results_so_far(request: Request) -> Response:
    site, class_, typed = site_of(request), _as_teacher(request), request.query_params.get("set")
    form = partial(results.as_json, site.language(request).code, None if typed is None else _set(class_, typed))
    lane = site.work.classes if typed else site.work.whole_classes
    return Response(await _read(request, lane, form), media_type="application/json")


async def spreadsheet(request: Request) -> Response:
    site, _ = site_of(request), _as_teacher(request)
    text = await _read(request, site.work.whole_classes, partial(results.as_csv, site.language(request).code))
    return download(request, text, "text/csv; charset=utf-8", "results.csv")


async def sheet(request: Request) -> Response:
    site, class_ = site_of(request), _as_teacher(request)
    number = _set(class_, request.path_params["set"])
    documents = [puzzle.document for puzzle in class_.puzzles(number)]
    paper = "letter" if request.query_params.get("paper") == "letter" else "a4"
    task = partial(puzzle_tasks.sheet, documents, site.settings.defaults, paper, site.language(request).code)
    pdf = await site.work.for_a_set(len(documents)).do(asker(request), task)
    return download(request, pdf, "application/pdf", f"set-{number}.pdf")


async def _deleted(request: Request, class_: Class, pupil: Pupil | None = None) -> Response:
    class_.delete(pupil)
    for _ in range(_TRIES_TO_WIPE):
        if site_of(request).storage.wipe_the_log():
            break
        await asyncio.sleep(0.05)
    return JSONResponse({"deleted": True})


async def delete_pupil(request: Request) -> Response:
    class_ = _as_teacher(request)
    if not (found := [pupil for pupil in class_.pupils() if str(pupil.id) == request.path_params["pupil"]]):
        raise Unanswered(404, say("This class has no such pupil."))
    return await _deleted(request, class_, found[0])


async def delete_class(request: Request) -> Response:
    return await _deleted(request, _as_teacher(request))
