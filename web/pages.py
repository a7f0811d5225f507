"""The pages. Each carries its words and its art, in the reader's language; the scripts have neither."""

from functools import cache
from io import BytesIO
from itertools import product

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from ruleskit.engine.panic_lab.cards import AMOEBAS, ARROWS, LABS
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Edition
from ruleskit.pictures import cards
from ruleskit.pictures.shapes import Picture
from ruleskit.pictures.svg import Sketchbook
from ruleskit.schemas.document import Json
from ruleskit.schemas.panic_lab.phrases import CARDS
from ruleskit.text.language import SCRIPTS, Translation
from ruleskit.text.messages import Message, wordless
from ruleskit.text.pages import LANGUAGES, WORDS
from ruleskit.text.panic_lab import names

from . import limits
from .api import room_of
from .site import LANGUAGE_COOKIE, site_of

_TEMPLATES = Environment(
    loader=PackageLoader("ruleskit.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_A_YEAR = 365 * limits.DAY


@cache
def _art(language: Translation) -> tuple[Markup, Json]:
    """Every card and die as one sheet of definitions, and by each one's canonical name its id and its label."""
    box, index = Edition(), Json()
    drawn = [(name, cards.card(card, box, language), names.card(card, box)) for name, card in CARDS.items()]
    drawn += [(str(amoeba), cards.amoeba(amoeba, box), names.amoeba(amoeba, box)) for amoeba in AMOEBAS]
    for lab, arrow, way in product(LABS, ARROWS, DIRECTIONS):
        name = wordless("{both}", both=[names.lab(lab, box), names.arrow(arrow)])
        drawn.append((f"{lab} {arrow} {way}", cards.lab_die(lab, arrow, way, language), name))
    for key, group, name in drawn:
        index[key] = {"id": group.name, "name": language(name)}
    book = Sketchbook()
    book.drawing(Picture(0, 0, [group for _, group, _ in drawn]))
    return Markup(book.define(book.drawing(Picture(0, 0, []))).as_svg(header="", skip_js=True)), index


def _page(request: Request, template: str, status: int = 200, **facts: object) -> Response:
    site = site_of(request)
    language, base = site.language(request), site.settings.prefix
    sheet, art = _art(language)
    words = {name: language.template(message) for name, message in WORDS.items()}
    html = _TEMPLATES.get_template(template).render(
        lang=language.code,
        direction="rtl" if language.right_to_left else "ltr",
        other_languages={code: LANGUAGES[code] for code in SCRIPTS if code != language.code},
        base=base,
        words=words,
        sheet=sheet,
        art=art,
        longest_name=limits.NAME,
        data={"lang": language.code, "base": base, "words": words, "art": art, **facts},
        **facts,
    )
    response = HTMLResponse(html, status)
    if "lang" in request.query_params:
        response.set_cookie(LANGUAGE_COOKIE, language.code, _A_YEAR, path=base or "/", httponly=True)
    return response


async def home(request: Request) -> Response:
    return _page(request, "home.html")


async def table(request: Request) -> Response:
    room = room_of(request)
    return _page(request, "table.html", table=room.id, link=site_of(request).link(request, room.id))


async def qr_code(request: Request) -> Response:
    code = segno.make_qr(site_of(request).link(request, room_of(request).id))
    code.save(picture := BytesIO(), kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def problem(request: Request, status: int, what: Message) -> Response:
    return _page(request, "problem.html", status, problem=site_of(request).language(request).sentence(what))
