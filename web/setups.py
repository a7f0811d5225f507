"""The game that a new table is asked for."""

import json
from dataclasses import replace
from random import Random

from ruleskit.engine.panic_lab.cards import LABS
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Ring, shuffled_ring
from ruleskit.schemas.document import Defaults, Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import read_one
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.source import decode
from ruleskit.text.messages import say

from . import limits
from .tables.panic_lab import PanicLab, is_playable
from .tables.table import GAMES, AnyGame

_AS_IN_THE_FIGURES = dict.fromkeys(LABS, DIRECTIONS[1])
_FULL_GAME = 25


def game_for(asked: Json, defaults: Defaults, rng: Random) -> AnyGame:
    """`ring` and `black` are read as a file's are. Raises InvalidInput."""
    words.choose(asked["game"], GAMES)
    if "ring" in asked and "cards" in asked:
        raise refuse(say("give {one} or {other}, not both", one="ring", other="cards"))
    given = {"ring": "Lr Ly Lb"} | {key: asked[key] for key in ("ring", "black") if key in asked}
    black = _AS_IN_THE_FIGURES | defaults.box_rulings.get("black", {})
    document = read_one(
        decode("", json.dumps(given).encode()), replace(defaults, box_rulings={"black": black}), PanicLab.name
    )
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
