"""A class's routes, for its teacher and its pupils."""

import asyncio
from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import squash
from ruleskit.text.language import harmless
from ruleskit.text.messages import any_of, say
from ruleskit.web import homework, limits, puzzle_tasks, results, spreadsheets
from ruleskit.web.classes import Class, Pupil, Set, likeness, read
from ruleskit.web.site import asker, site_of
from ruleskit.web.tables.seats import tidy_name
from ruleskit.web.unanswered import Unanswered, refused_as
from ruleskit.web.work import Lane

from .bodies import body, download
from .waiting import tell_progress

_TRIES_TO_WIPE = 100
_SPREADSHEETS = {
    "results.csv": (spreadsheets.as_csv, "text/csv; charset=utf-8"),
    "results.xlsx": (spreadsheets.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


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
        if puzzle_tasks.is_written(asked):
            lane = site.work.searches if asked.get("lesson") is None else site.work.puzzles
            return await lane.do(asker(request), partial(puzzle_tasks.written, asked, site.settings.defaults))
        count = puzzle_tasks.count_of(asked)
        async with site.work.for_a_set(count).job(asker(request)) as job:
            for batch in await job.do(partial(puzzle_tasks.batches, asked, site.settings.defaults)):
                tell_progress(request, len(documents), count)
                seen = {each["puzzle"]["id"] for each in documents}
                documents += await job.do(partial(puzzle_tasks.made, batch, seen))
    return documents


def _title(typed: str | None) -> str:
    with refused_as(400):
        return tidy_name(typed, limits.TITLE) if typed and typed.strip() else ""


async def new_class(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    names = _title(asked.get("name")), _title(asked.get("set_name"))
    class_, key = Class.new(site.storage.db, await _made(request, asked), *names)
    link = site.link(request, f"/c/{class_.id}")
    return JSONResponse({"class": class_.id, "name": class_.name, "url": link, "key": key}, 201)


async def new_set(request: Request) -> Response:
    asked = await body(request)
    _as_teacher(request).require_room_for_a_set()
    name, documents = _title(asked.get("name")), await _made(request, asked)
    number = (class_ := _as_teacher(request)).add_set(documents, name)
    return JSONResponse({"set": number, "name": name, "left_out": len(documents) - class_.sets()[-1].count}, 201)


async def _read(request: Request, lane: Lane, form: Callable[[Class], bytes]) -> bytes:
    path, id_ = site_of(request).storage.path, request.path_params["class"]
    return await lane.do(asker(request), partial(read, form, path, id_))


async def _homework(request: Request, pupil: Pupil, key: str, status: int) -> Response:
    """A small class's is quick work, so that a class that has just come in waits for one pool's workers to start."""
    site, is_brief = site_of(request), "brief" in request.query_params
    form = partial(homework.as_json, site.language(request).code, pupil, key, is_brief)
    is_small = sum(each.count for each in class_of(request).sets()) <= limits.PUZZLES
    lane = site.work.quick if is_small else site.work.classes
    return Response(await _read(request, lane, form), status, media_type="application/json")


def _with_code(request: Request, class_: Class, typed: str) -> Pupil:
    tries = site_of(request).tries_at_a_code(request, class_.id)
    if not all(bucket.has_one() for bucket in tries):
        raise Unanswered(429, say("There have been too many wrong codes. Wait a minute, and try again."))
    if pupil := next((each for each in class_.pupils() if each.code == squash(typed)), None):
        return pupil
    for bucket in tries:
        bucket.take()
    raise Unanswered(403, say("Nobody in this class has that code. Your teacher can tell you yours."))


async def new_pupil(request: Request) -> Response:
    asked, class_ = await body(request), class_of(request)
    if asked.get("code") is not None:
        pupil = _with_code(request, class_, str(asked["code"]))
        return await _homework(request, pupil, class_.another_key(pupil), 200)
    with refused_as(400):
        name = tidy_name(asked.get("name", ""))
    if asked.get("unique") is True and likeness(name) in (likeness(pupil.name) for pupil in class_.pupils()):
        twice = say(
            "This class has a {name} already. Add the first letter of your family name. Or, if that is you, give "
            "your code.",
            name=name,
        )
        raise Unanswered(409, twice)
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
    counted, first = class_.note(pupil, asked["puzzle"], typed, mistake)
    return JSONResponse(told | {"counted": counted, "first": {"answer": first.answer, "right": not first.mistake}})


def _set(class_: Class, typed: str) -> Set:
    sets = class_.sets()
    if not (found := ({str(each.set): each for each in sets} | {"last": sets[-1]}).get(typed)):
        raise Unanswered(404, say("This class has no such set."))
    return found


async def results_so_far(request: Request) -> Response:
    site, class_, typed = site_of(request), _as_teacher(request), request.query_params.get("set")
    form = partial(results.as_json, site.language(request).code, None if typed is None else _set(class_, typed).set)
    lane = site.work.classes if typed else site.work.whole_classes
    return Response(await _read(request, lane, form), media_type="application/json")


async def spreadsheet(request: Request) -> Response:
    site, _, name = site_of(request), _as_teacher(request), request.url.path.rpartition("/")[2]
    form, media_type = _SPREADSHEETS[name]
    content = await _read(request, site.work.whole_classes, partial(form, site.language(request).code))
    return download(request, content, media_type, name)


async def sheet(request: Request) -> Response:
    site, class_, part = site_of(request), _as_teacher(request), request.query_params.get("part")
    if part not in (None, "sheet", "key"):
        raise Unanswered(400, say("{key} must be {choices}.", key="part", choices=any_of(["sheet", "key"])))
    number, count, name = _set(class_, request.path_params["set"])
    documents = [puzzle.document for puzzle in class_.puzzles(number)]
    paper = "letter" if request.query_params.get("paper") == "letter" else "a4"
    task = partial(
        puzzle_tasks.sheet, documents, name, part, site.settings.defaults, paper, site.language(request).code
    )
    pdf = await site.work.for_a_set(count).do(asker(request), task)
    return download(request, pdf, "application/pdf", f"set-{number}{f'-{part}' if part else ''}.pdf")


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
