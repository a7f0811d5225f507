"""The pages. Each carries its words and its art, in the reader's language."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from starlette.background import BackgroundTask, BackgroundTasks
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from ruleskit.engine.panic_lab.cards import DECK, LABS, card_name
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Ring
from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.setup import STACKS
from ruleskit.pictures import tokens
from ruleskit.pictures.art import park_art, ring_art
from ruleskit.pictures.covers import covers
from ruleskit.puzzles.kinds import KINDS
from ruleskit.referee.trampoline import readings
from ruleskit.schemas.boxes import box_data
from ruleskit.schemas.document import GAMES, Json, rulings_data
from ruleskit.schemas.reading.schema import expanded
from ruleskit.text import house_rules
from ruleskit.text.coverage import TOPICS, meaning
from ruleskit.text.language import SCRIPTS, Translation
from ruleskit.text.messages import Message
from ruleskit.text.pages import LANGUAGES, panic_lab, trampoline, words_for
from ruleskit.text.puzzles import lessons
from ruleskit.text.puzzles.wording import KINDS as NAMES
from ruleskit.text.puzzles.wording import LESSONS, THEMES
from ruleskit.text.trampoline.readings import QUESTIONS
from ruleskit.web import limits
from ruleskit.web.site import LANGUAGE_COOKIE, site_of
from ruleskit.web.work import Lane

from .classes import class_of
from .tables import live_table_of

_TEMPLATES = Environment(
    loader=PackageLoader("ruleskit.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_A_YEAR = 365 * limits.DAY


def _page(
    request: Request,
    template: str,
    game: str | None = None,
    status: int = 200,
    *,
    warm_up: Sequence[Lane] = (),
    **facts: object,
) -> Response:
    site = site_of(request)
    language, base = site.language(request), site.settings.prefix
    sheet, art = ring_art(language)
    words = {name: language.template(message) for name, message in words_for(game).items()}
    data = {"lang": language.code, "base": base, "game": game, "words": words, "art": art, **facts}
    html = _TEMPLATES.get_template(template).render(
        data,
        data=data | {"park": park_art(language)},
        direction="rtl" if language.right_to_left else "ltr",
        other_languages={code: LANGUAGES[code] for code in SCRIPTS if code != language.code},
        static=f"{base}/files/web/static",
        sheet=Markup(sheet),
        here=site.link(request, request.url.path),
        longest_name=limits.NAME,
    )
    response = HTMLResponse(
        html, status, background=BackgroundTasks([BackgroundTask(lane.warm_up) for lane in warm_up])
    )
    if "lang" in request.query_params:
        response.set_cookie(LANGUAGE_COOKIE, language.code, _A_YEAR, path=base or "/", httponly=True)
    return response


def _readings(language: Translation) -> Json:
    """Each ruling's question, and its readings with the values that a file gives them."""
    return {
        ruling: {
            "question": language(QUESTIONS[ruling]),
            "readings": [
                {"value": rulings_data(reading.rule)[ruling], "meaning": language.sentence(meaning(*reading))}
                for reading in each
            ],
        }
        for ruling, each in readings.ALL.items()
    }


def _box(request: Request) -> Json:
    """This server's box, which a family's own starts from."""
    defaults = site_of(request).settings.defaults
    box = defaults.box()
    ours = replace(
        defaults,
        tiles=dict(enumerate(box.tiles)),
        stacks=box.stacks,
        house_rules=box.rules.house_rules() | defaults.ring_box().rules.house_rules(),
    )
    return box_data(ours)


def _numbers(language: Translation) -> Json:
    """Each house rule's game, name, range, and the book's value."""
    books = RingRules()._asdict() | Rules()._asdict()
    return {
        name: {
            "game": game,
            "name": language.sentence(TOPICS[name]),
            "least": each["minimum"],
            "most": each["maximum"],
            "book": books[name],
        }
        for game in GAMES
        for name, each in expanded(game, "house_rules")["properties"].items()
    }


async def home(request: Request) -> Response:
    language = site_of(request).language(request)
    return _page(request, "home.html", rulings=_readings(language), covers=covers(language))


async def box(request: Request) -> Response:
    site = site_of(request)
    link = site.link(request, "/box")
    return _page(request, "box.html", warm_up=[site.work.questions], link=link, **_for_a_box(request))


def _for_a_box(request: Request) -> Json:
    language = site_of(request).language(request)
    shapes = tokens.outlines(Park(round=Round(stacks=STACKS)))
    return {"box": _box(request), "rulings": _readings(language), "numbers": _numbers(language), "shapes": shapes}


async def table(request: Request) -> Response:
    site, live = site_of(request), live_table_of(request)
    game, link, language = live.table.game, site.link(request, f"/t/{live.id}"), site.language(request)
    rules = game.rules
    steps = panic_lab.how_to_play(rules) if isinstance(rules, RingRules) else trampoline.how_to_play(rules)
    return _page(
        request,
        f"table-{game.name}.html",
        game.name,
        table=live.id,
        link=link,
        rulings=_readings(language),
        how={name: language(step) for name, step in steps.items()},
        house_rules=list(map(language, house_rules.of(rules))),
    )


def game_of(request: Request) -> str:
    if request.path_params["game"] not in GAMES:
        raise HTTPException(404)
    return str(request.path_params["game"])


async def ask(request: Request) -> Response:
    site, game = site_of(request), game_of(request)
    arrows = {way: Ring((), (way,) * len(LABS)).ways_of_arrows() for way in DIRECTIONS}  # by where black points
    facts: Json = {"link": site.link(request, f"/ask/{game}"), "cards": list(map(card_name, DECK)), "arrows": arrows}
    return _page(request, f"ask-{game}.html", game, warm_up=[site.work.questions], **facts, **_for_a_box(request))


def _kinds(language: Translation) -> Json:
    return {game: {key: language(NAMES[key]) for key, kind in KINDS.items() if kind.game == game} for game in GAMES}


async def practise(request: Request) -> Response:
    game = game_of(request)
    return _page(request, "practise.html", game, kinds=_kinds(site_of(request).language(request))[game])


async def learn(request: Request) -> Response:
    return _page(request, "learn.html", game_of(request))


async def sprint(request: Request) -> Response:
    return _page(request, "sprint.html", "panic-lab", warm_up=[site_of(request).work.quick])


def _for_a_set(request: Request) -> Json:
    """What a teacher can choose from, in each game."""
    language = site_of(request).language(request)
    themes: Json = {game: {} for game in GAMES}
    for kind in KINDS.values():
        themes[kind.game] |= {key: language.sentence(THEMES[key]) for key in kind.themes}
    named = {game: {key: language(lessons.heading(game, key)) for key in LESSONS[game]} for game in GAMES}
    return {"kinds": _kinds(language), "themes": themes, "courses": named, "longest_title": limits.TITLE}


async def teach(request: Request) -> Response:
    return _page(request, "teach.html", warm_up=[site_of(request).work.small_sets], **_for_a_set(request))


async def pupil(request: Request) -> Response:
    work = site_of(request).work
    return _page(request, "pupil.html", warm_up=[work.classes, work.quick], class_id=class_of(request).id)


async def results(request: Request) -> Response:
    id_ = class_of(request).id
    link = site_of(request).link(request, f"/c/{id_}")
    return _page(request, "results.html", class_id=id_, link=link, **_for_a_set(request))


async def qr_code(request: Request) -> Response:
    path = f"/t/{live_table_of(request).id}" if "table" in request.path_params else f"/c/{class_of(request).id}"
    segno.make_qr(site_of(request).link(request, path)).save(
        picture := BytesIO(), kind="svg", light="#fff", omitsize=True
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")


def problem(request: Request, status: int, what: Message) -> Response:
    return _page(request, "problem.html", None, status, problem=site_of(request).language(request).sentence(what))
