"""The game that a new table is asked for."""

from dataclasses import replace
from random import Random

from ruleskit.engine.panic_lab.cards import LABS
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Ring, shuffled_ring
from ruleskit.schemas.document import Defaults, Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import read_one, source_of
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.messages import say

from . import limits
from .tables.panic_lab import PanicLab, is_playable
from .tables.table import GAMES, AnyGame
from .tables.trampoline import Trampoline

_AS_IN_THE_FIGURES = dict.fromkeys(LABS, DIRECTIONS[1])
_FULL_GAME = 25
_OTHER_GAMES_KEYS = {PanicLab.name: {"rulings"}, Trampoline.name: {"cards", "ring", "black"}}


def game_for(asked: Json, defaults: Defaults, rng: Random) -> AnyGame:
    """`ring`, `black` and `rulings` are read as a file's are. Raises InvalidInput."""
    game = words.choose(asked["game"], GAMES)
    for key in asked.keys() & _OTHER_GAMES_KEYS[game]:
        raise refuse(say("this option is not for {game}", game=game), about=key)
    return _panic_lab(asked, defaults, rng) if game == PanicLab.name else _trampoline(asked, defaults, rng)


def _trampoline(asked: Json, defaults: Defaults, rng: Random) -> Trampoline:
    document = read_one(source_of("", {"rulings": asked.get("rulings") or {}}), defaults, Trampoline.name)
    assert isinstance(document, ParkDocument)
    return Trampoline(defaults.box()._replace(rulings=document.park.board.rulings), rng)


def _panic_lab(asked: Json, defaults: Defaults, rng: Random) -> PanicLab:
    if "ring" in asked and "cards" in asked:
        raise refuse(say("give {one} or {other}, not both", one="ring", other="cards"))
    given = {"ring": "Lr Ly Lb"} | {key: asked[key] for key in ("ring", "black") if key in asked}
    black = _AS_IN_THE_FIGURES | defaults.box_rulings.get("black", {})
    document = read_one(source_of("", given), replace(defaults, box_rulings={"black": black}), PanicLab.name)
    assert isinstance(document, RingDocument)
    ring = Ring(document.ring.cards, document.ring.black)
    if "ring" not in asked:
        cards = int(asked.get("cards", _FULL_GAME))
        return PanicLab(shuffled_ring(rng, cards, ring.black), cards, rng)
    if len(ring.cards) > limits.CARDS:
        raise refuse(say("a table's ring has at most {n} cards", n=limits.CARDS))
    if not is_playable(ring):
        raise refuse(say("on this ring, too few rolls have an answer"))
    return PanicLab(ring, None, rng)
