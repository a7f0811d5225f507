"""What a page carries for the widget, in one language."""

from functools import cache
from itertools import product
from typing import Any

from ruleskit.engine.panic_lab.cards import AMOEBAS, ARROWS, DECK, LABS, card_name
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Edition
from ruleskit.engine.trampoline.geometry import COORDINATES
from ruleskit.pictures import cards, tokens
from ruleskit.pictures.scenes import FACE_DOWN
from ruleskit.pictures.shapes import Picture
from ruleskit.pictures.svg import Sketchbook
from ruleskit.text.language import Translation
from ruleskit.text.messages import say, wordless
from ruleskit.text.panic_lab import names
from ruleskit.text.words import COLOURS


@cache
def ring_art(language: Translation) -> tuple[str, dict[str, Any]]:
    """Every card and die as one SVG of definitions, and by each one's canonical name its id and its label."""
    box = Edition()
    drawn = [(card_name(card), cards.card(card, box, language), names.card(card, box)) for card in DECK]
    drawn += [(str(amoeba), cards.amoeba(amoeba, box), names.amoeba(amoeba, box)) for amoeba in AMOEBAS]
    drawn.append((FACE_DOWN, cards.BACK, say("face down")))
    for lab, arrow, way in product(LABS, ARROWS, DIRECTIONS):
        name = wordless("{both}", both=[names.lab(lab, box), names.arrow(arrow)])
        drawn.append((f"{lab} {arrow} {way}", cards.lab_die(lab, arrow, way, language), name))
    book = Sketchbook()
    book.drawing(Picture(0, 0, [group for _, group, _ in drawn]))
    sheet = book.define(book.drawing(Picture(0, 0, []))).as_svg(header="", skip_js=True)
    return sheet, {key: {"id": group.name, "name": language(name)} for key, group, name in drawn}


@cache
def park_art(language: Translation) -> dict[str, Any]:
    colours = {
        key: {"name": language(name), "paint": paint, "tint": tokens.tint(key), "ink": tokens.ink_on(key)}
        for key, (name, paint) in COLOURS.items()
    }
    outlines = [" ".join(f"{x:.1f},{y:.1f}" for x, y in outline) for outline in tokens.OUTLINES]
    return {"cells": COORDINATES, "colours": colours, "outlines": outlines}
