"""Practice: a puzzle for someone alone, and a class's routes for its teacher and its pupils."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation, harmless
from ruleskit.text.messages import say
from ruleskit.text.puzzles.mistakes import MISTAKES
from ruleskit.text.puzzles.wording import heading
from ruleskit.web import limits, puzzle_tasks, results
from ruleskit.web.classes import Class, Pupil
from ruleskit.web.site import site_of
from ruleskit.web.tables.seats import tidy_name
from ruleskit.web.unanswered import Unanswered, refused_as

from .bodies import body, download, while_wanted

_TRIES_TO_WIPE = 100


async def next_puzzle(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    with refused_as(400):
        task = partial(puzzle_tasks.next_puzzle, asked, site.settings.defaults, site.language(request).code)
        return JSONResponse(await site.work.puzzles.do(task))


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
    with refused_as(400):
        lane = site.work.for_a_set(puzzle_tasks.count_of(asked))
        task = partial(puzzle_tasks.new_set, asked, site.settings.defaults)
        return await while_wanted(request, lane.do(task, limits.FOR_A_SET))


async def new_class(request: Request) -> Response:
    site = site_of(request)
    class_, key = Class.new(site.storage.db, await _made(request, await body(request)))
    return JSONResponse({"class": class_.id, "url": site.link(request, f"/c/{class_.id}"), "key": key}, 201)


async def new_set(request: Request) -> Response:
    asked = await body(request)
    _as_teacher(request).require_room_for_a_set()
    documents = await _made(request, asked)
    return JSONResponse({"set": _as_teacher(request).add_set(documents)}, 201)


def _work(documents: Iterable[Json]) -> Json:
    return {"puzzles": list(map(puzzle_tasks.for_a_pupil, documents))}


async def new_pupil(request: Request) -> Response:
    asked, class_ = await body(request), class_of(request)
    with refused_as(400):
        name = tidy_name(asked["name"])
    return JSONResponse(
        {**_work(each.data for each in class_.puzzles()), "key": class_.join(name), "name": name, "answers": []}, 201
    )


async def resume(request: Request) -> Response:
    (class_, pupil), language = _as_pupil(request), site_of(request).language(request)
    documents, answers = {each.id: each.data for each in class_.puzzles()}, []
    for _, puzzle, typed, mistake, _ in class_.answers(pupil):
        tag = documents[puzzle]["puzzle"]
        told = {
            "name": language(heading(tag["kind"], tag["level"])),
            "mistake": mistake and language(MISTAKES[mistake]),
        }
        answers.append({"puzzle": puzzle, "answer": typed, "right": not mistake, **told})
    return JSONResponse({"key": _key(request), "name": pupil.name, "answers": answers, **_work(documents.values())})


async def view(request: Request) -> Response:
    site, (class_, _) = site_of(request), _as_pupil(request)
    asked = class_.puzzle(request.path_params["puzzle"]).document, site.language(request).code
    return JSONResponse(await site.views.get(asked, partial(site.work.quick.do, partial(puzzle_tasks.view, *asked))))


async def answer(request: Request) -> Response:
    site, asked = site_of(request), await body(request)
    class_, _ = _as_pupil(request)
    typed, document = harmless(str(asked["answer"])).strip(), class_.puzzle(asked["puzzle"]).document
    if len(typed) > limits.ANSWER:
        raise Unanswered(400, say("An answer has at most {n} characters.", n=limits.ANSWER))
    with refused_as(400):
        told, mistake = await site.work.quick.do(
            partial(puzzle_tasks.mark, document, typed, site.language(request).code)
        )
    class_, pupil = _as_pupil(request)  # the teacher may have deleted them meanwhile
    return JSONResponse(told | {"counted": class_.note(pupil, asked["puzzle"], typed, mistake)})


async def _results(request: Request, form: Callable[[Class, Translation], str]) -> str:
    site, id_ = site_of(request), _as_teacher(request).id
    return await site.work.quick.do(partial(results.read, form, site.storage.path, id_, site.language(request).code))


async def results_so_far(request: Request) -> Response:
    return Response(await _results(request, results.as_json), media_type="application/json")


async def spreadsheet(request: Request) -> Response:
    text = await _results(request, results.as_csv)
    return download(text, "text/csv; charset=utf-8", "results.csv")


async def sheet(request: Request) -> Response:
    site, number = site_of(request), request.path_params["set"]
    if not (documents := [puzzle.document for puzzle in _as_teacher(request).puzzles() if str(puzzle.set) == number]):
        raise Unanswered(404, say("This class has no such set."))
    paper = "letter" if request.query_params.get("paper") == "letter" else "a4"
    task = partial(puzzle_tasks.sheet, documents, site.settings.defaults, paper, site.language(request).code)
    pdf = await while_wanted(request, site.work.for_a_set(len(documents)).do(task, limits.FOR_A_SET))
    return download(pdf, "application/pdf", f"set-{number}.pdf")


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
