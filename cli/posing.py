"""The position and the question that `solve` and `show` are given."""

import os
from contextlib import suppress
from dataclasses import replace

from ruleskit.schemas.document import GAMES, Json
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion, read_document
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.loading import in_colours_of
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.nodes import Mapping, of_data, value_of
from ruleskit.schemas.settings import read_question
from ruleskit.text.messages import Setting, any_of, say

from .call import Call
from .usage import PARK_QUESTIONS, RING_QUESTIONS

BUILT_IN_RING = "pdc rsc Ly rdt v pst rst pdt Lr v psc Mp rdc rst pdc Mc rdt Lb rsc pdt v pst Ms psc rdc"
# The ring that the publisher's rulebook pictures, and the way that its labs lie there.
_BOOK = {
    "ring": "Lb rsc pst rdt psc pdc rst pdt v Ly pdc Mp rdc rsc Mc v rdc Lr pst rdt pdt rst Ms psc v",
    "black": "anticlockwise",
}

_ASKED = {"panic-lab": [each.name for each in RING_QUESTIONS], "trampoline": [each.name for each in PARK_QUESTIONS]}


def game_and_file(call: Call) -> tuple[str | None, str | None]:
    """A lone argument may be either. A game's own name is always the game."""
    typed = call.text("GAME")
    if call.has("FILE"):
        return call.game(), call.text("FILE")
    if typed is None:
        return _game_asked_about(call), None
    if typed in GAMES:
        return typed, None
    if typed == "-" or os.path.lexists(typed):
        return None, typed
    if "." not in typed and os.sep not in typed and words.closest(typed, GAMES):
        return words.choose(typed, GAMES), None
    return None, typed


def _game_asked_about(call: Call) -> str:
    """By the options that need no file."""
    if any(map(call.has, ("ring", *_ASKED["panic-lab"]))):
        return "panic-lab"
    if any(map(call.has, ("weight", "distance"))):
        return "trampoline"
    raise refuse(say("give a file or a game: {games}", games=any_of(GAMES)))


def position(call: Call, game: str | None, file: str | None) -> AnyDocument:
    """That of the file or of `--ring`; with neither, the built-in ring or an empty park."""
    cards = call.text("ring")
    if file is not None and cards is not None:
        raise refuse(say("give {one} or {other}, not both", one="FILE", other="--ring"))
    if file is not None:
        document = call.document(file, game)
    elif game == "trampoline":
        document = read_document(Mapping(value_of("", "").place), call.defaults(game), game)
    elif cards is None:
        document = _built_in(call, {"ring": BUILT_IN_RING})
    elif words.canonical(cards) == "book":
        document = _built_in(call, _BOOK)
    else:
        document = read_document(value_of(Setting("ring"), cards), call.defaults("panic-lab"))
        call.screen.faults(document.warnings, warning=True)
    foreign = _ASKED["trampoline"] if isinstance(document, RingDocument) else [*_ASKED["panic-lab"], "ring"]
    for name in filter(call.has, foreign):
        raise refuse(say("this option is not for {game}", game=document.game), about=Setting(name))
    return document


def _built_in(call: Call, laid: Json) -> RingDocument:
    document = read_document(of_data(laid), call.defaults("panic-lab"), "panic-lab")
    assert isinstance(document, RingDocument)
    ring = document.ring
    with suppress(InvalidInput):  # what is wrong with the dice is told with the question
        ring = in_colours_of(ring, call.text("dice") or "")
    return replace(document, ring=ring, guessed=frozenset())  # we laid these cards, so how they lie is no guess


def question(call: Call, document: AnyDocument) -> AnyQuestion:
    asked, warnings = read_question(document, {name: call.text(name) for name in _ASKED[document.game]})
    call.screen.faults(warnings, warning=True)
    return asked


def say_if_built_in(call: Call, document: AnyDocument, file: str | None) -> None:
    if isinstance(document, RingDocument) and file is None and not (call.has("ring") or call.has("json")):
        note = say(
            "This is a built-in ring. Give yours as a file or with {option}; {book} is the rulebook's.",
            option="--ring",
            book="--ring book",
        )
        call.screen.say(note, style="dim")
        call.screen.gap()
