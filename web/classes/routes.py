"""A class's routes, for its teacher and its pupils."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ruleskit.schemas.document import Json
from ruleskit.schemas.reading.words import squash
from ruleskit.text.in_words import InWords
from ruleskit.text.language import harmless
from ruleskit.text.messages import any_of, say
from ruleskit.text.pages.classes import PLAIN_HTTP, forgets
from ruleskit.web import limits
from ruleskit.web.ask.practice import count_of
from ruleskit.web.errors import Unanswered, refused_as
from ruleskit.web.messages import tidy_name
from ruleskit.web.responses import body, download, page, pages_for, qr_code
from ruleskit.web.site import asker, site_of
from ruleskit.web.waiting import long, tell_progress
from ruleskit.web.work import Lane

from . import homework, results, sets, spreadsheets
from .sets import Planned
from .stored import Class, NewSet, Pupil, Set, is_a_code, likeness, read

_TRIES_TO_WIPE = 100
_NOT_THE_TEACHER = say("That is not the key of this class's teacher. Whoever runs the server can give you a new link.")
_SPREADSHEETS = {
    "results.csv": (spreadsheets.as_csv, "text/csv; charset=utf-8"),
    "results.xlsx": (spreadsheets.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def _class_of(request: Request) -> Class:
    return Class(site_of(request).storage.db, request.path_params["class"])


def _key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Unanswered(401, say("Give your key in the header {header}.", header="Authorization: Bearer"))
    return key.strip()


def _as_teacher(request: Request) -> Class:
    if not (class_ := _class_of(request)).is_teachers(_key(request)):
        raise Unanswered(403, _NOT_THE_TEACHER)
    class_.note_use()
    return class_


def _as_pupil(request: Request) -> tuple[Class, Pupil]:
    class_ = _class_of(request)
    if not (pupil := class_.pupil(_key(request))):
        raise Unanswered(403, say("That is not the key of a pupil in this class."))
    class_.note_use()
    return class_, pupil


def _for_a_teacher(request: Request, template: str, **facts: object) -> str:
    """A teacher's page, with what they should know of this server."""
    site, pages = site_of(request), pages_for(request)
    cautions = [PLAIN_HTTP] if site.is_plain_http(request) else []
    if site.settings.forget_after:
        cautions.append(forgets(site.settings.forget_after))
    return pages.for_a_teacher(template, cautions=list(map(pages.language, cautions)), **facts)


async def teach_page(request: Request) -> Response:
    return page(request, _for_a_teacher(request, "class/teach.html"), site_of(request).work.short)


async def pupils_page(request: Request) -> Response:
    html = pages_for(request).render("class/pupil.html", class_id=_class_of(request).id)
    return page(request, html, site_of(request).work.quick)


async def results_page(request: Request) -> Response:
    id_ = _class_of(request).id
    link = site_of(request).link(request, f"/c/{id_}")
    return page(request, _for_a_teacher(request, "class/results.html", class_id=id_, link=link))


async def invitation(request: Request) -> Response:
    return qr_code(request, f"/c/{_class_of(request).id}")


async def _made(request: Request, asked: Json, name: str) -> tuple[NewSet, Planned]:
    site = site_of(request)
    with refused_as(429):
        site.hold_to_the_rate(request)
    with refused_as(400):
        if sets.is_written(asked):
            lane = site.work.long if asked.get("lesson") is None else site.work.short
            documents, plan = await lane.do(asker(request), partial(sets.written, asked, site.settings.defaults))
            return NewSet(name, documents, plan.stacks), plan
        count, documents = count_of(asked), []
        async with site.work.for_a_set(count).job(asker(request)) as job:
            plan = await job.do(partial(sets.planned, asked, site.settings.defaults))
            for batch in plan.batches:
                tell_progress(request, len(documents), count)
                seen = {each["puzzle"]["id"] for each in documents}
                documents += await job.do(partial(sets.made, batch, seen))
    return NewSet(name, documents, plan.stacks), plan


def _left_out(request: Request, plan: Planned, repeated: int = 0) -> Json:
    warnings = [*plan.warnings]
    if repeated:
        warnings.append(say("Left out, since the class has them already: {n}.", n=repeated))
    words = InWords(site_of(request).language(request))
    return {"left_out": plan.left_out + repeated, "warnings": list(map(words.sentence, warnings))}


def _title(typed: str | None) -> str:
    with refused_as(400):
        return tidy_name(typed, limits.TITLE) if typed and typed.strip() else ""


async def new_class(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    name, set_name = _title(asked.get("name")), _title(asked.get("set_name"))
    first, plan = await _made(request, asked, set_name)
    class_, key = Class.new(site.storage.db, name, first)
    made = {"class": class_.id, "name": name, "url": site.link(request, f"/c/{class_.id}"), "key": key}
    return JSONResponse(made | _left_out(request, plan), 201)


async def rename(request: Request) -> Response:
    name = _title((await body(request))["name"])
    _as_teacher(request).rename(name)
    return JSONResponse({"name": name})


async def new_set(request: Request) -> Response:
    asked = await body(request)
    _as_teacher(request).require_room_for_a_set()
    new, plan = await _made(request, asked, _title(asked.get("name")))
    number = (class_ := _as_teacher(request)).add_set(new)
    repeated = len(new.documents) - class_.sets()[-1].count
    return JSONResponse({"set": number, "name": new.name} | _left_out(request, plan, repeated), 201)


async def _read(request: Request, lane: Lane, form: Callable[[Class], bytes]) -> bytes:
    path, id_ = site_of(request).storage.path, request.path_params["class"]
    return await lane.do(asker(request), partial(read, form, path, id_))


async def _homework(request: Request, pupil: Pupil, key: str, status: int) -> Response:
    """A small class's is quick work, so that a class that has just come in waits for one pool's workers to start."""
    site, class_, is_brief = site_of(request), _class_of(request), "brief" in request.query_params
    class_.note_use()
    form = partial(homework.as_json, site.language(request).code, pupil, key, is_brief)
    is_small = sum(each.count for each in class_.sets()) <= limits.PUZZLES
    lane = site.work.quick if is_small else site.work.short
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
    asked, class_ = await body(request), _class_of(request)
    if asked.get("code") is not None or is_a_code(asked.get("name", "")):
        pupil = _with_code(request, class_, asked["name"] if asked.get("code") is None else str(asked["code"]))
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
    viewing = partial(site.work.quick.do, asker(request), partial(homework.view, *asked))
    return JSONResponse(await site.views.get(asked, viewing))


async def answer(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    class_, _ = _as_pupil(request)
    typed, document = harmless(str(asked["answer"])).strip(), class_.puzzle(asked["puzzle"]).document
    if len(typed) > limits.ANSWER:
        raise Unanswered(400, say("An answer has at most {n} characters.", n=limits.ANSWER))
    with refused_as(400):
        told, mistake = await site.work.quick.do(
            asker(request), partial(homework.mark, document, typed, site.language(request).code)
        )
    class_, pupil = _as_pupil(request)  # the teacher may have deleted them meanwhile, or the set
    counted, first = class_.note(pupil, class_.puzzle(asked["puzzle"]).id, typed, mistake)
    return JSONResponse(told | {"counted": counted, "first": {"answer": first.answer, "right": not first.mistake}})


def _set(class_: Class, typed: str) -> Set:
    every = class_.sets()
    if not (found := ({str(each.set): each for each in every} | {"last": every[-1]}).get(typed)):
        raise Unanswered(404, say("This class has no such set."))
    return found


async def results_so_far(request: Request) -> Response:
    site, class_, typed = site_of(request), _as_teacher(request), request.query_params.get("set")
    number = None if typed is None else _set(class_, typed).set
    form = partial(results.as_json, site.language(request).code, number, site.settings.forget_after)
    lane = site.work.short if typed else site.work.long
    return Response(await _read(request, lane, form), media_type="application/json")


async def spreadsheet(request: Request) -> Response:
    site, class_, name = site_of(request), _as_teacher(request), request.url.path.rpartition("/")[2]
    form, media_type = _SPREADSHEETS[name]
    making = _read(request, site.work.long, partial(form, site.language(request).code))
    return await download(request, making, media_type, name, class_.id)


async def sheet(request: Request) -> Response:
    site, class_, part = site_of(request), _as_teacher(request), request.query_params.get("part")
    if part not in (None, "sheet", "key"):
        raise Unanswered(400, say("{key} must be {choices}.", key="part", choices=any_of(["sheet", "key"])))
    number, count, name = _set(class_, request.path_params["set"])
    documents = [puzzle.document for puzzle in class_.puzzles(number)]
    paper = "letter" if request.query_params.get("paper") == "letter" else "a4"
    box = replace(site.settings.defaults, stacks=class_.stacks_of(number) or site.settings.defaults.stacks)
    task = partial(sets.sheet, documents, name, part, box, paper, site.language(request).code)
    making = site.work.for_a_set(count).do(asker(request), task)
    file_name = f"set-{number}-{part}.pdf" if part else f"set-{number}.pdf"
    return await download(request, making, "application/pdf", file_name, class_.id)


async def _deleted(request: Request, class_: Class) -> Response:
    site_of(request).downloads.withdraw(class_.id)
    for _ in range(_TRIES_TO_WIPE):
        if site_of(request).storage.wipe_the_log():
            break
        await asyncio.sleep(0.05)
    return JSONResponse({"deleted": True})


async def delete_pupil(request: Request) -> Response:
    class_ = _as_teacher(request)
    if not (found := [pupil for pupil in class_.pupils() if str(pupil.id) == request.path_params["pupil"]]):
        raise Unanswered(404, say("This class has no such pupil."))
    class_.delete(found[0])
    return await _deleted(request, class_)


async def delete_set(request: Request) -> Response:
    class_ = _as_teacher(request)
    class_.delete_set(_set(class_, request.path_params["set"]).set)
    return await _deleted(request, class_)


async def delete_class(request: Request) -> Response:
    (class_ := _as_teacher(request)).delete()
    return await _deleted(request, class_)


ROUTES = [
    Route("/teach", teach_page),
    Route("/c/{class}", pupils_page),
    Route("/c/{class}/results", results_page),
    Route("/c/{class}/qr.svg", invitation),
    Route("/api/classes", long(new_class), methods=["POST"]),
    Route("/api/classes/{class}", delete_class, methods=["DELETE"]),
    Route("/api/classes/{class}", rename, methods=["PATCH"]),
    Route("/api/classes/{class}/sets", long(new_set), methods=["POST"]),
    Route("/api/classes/{class}/sets/{set}.pdf", long(sheet)),
    Route("/api/classes/{class}/sets/{set}", delete_set, methods=["DELETE"]),
    Route("/api/classes/{class}/pupils", new_pupil, methods=["POST"]),
    Route("/api/classes/{class}/pupils", resume),
    Route("/api/classes/{class}/pupils/{pupil}", delete_pupil, methods=["DELETE"]),
    Route("/api/classes/{class}/puzzles/{puzzle}", view),
    Route("/api/classes/{class}/answers", answer, methods=["POST"]),
    Route("/api/classes/{class}/results", results_so_far),
    Route("/api/classes/{class}/results.csv", long(spreadsheet)),
    Route("/api/classes/{class}/results.xlsx", long(spreadsheet)),
]
