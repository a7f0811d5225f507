"""The game that a new table is asked for."""

from dataclasses import replace
from random import Random

from ruleskit.engine.panic_lab.cards import DECKS, FULL_GAME, for_the_game_of
from ruleskit.engine.panic_lab.ring import Edition, Ring
from ruleskit.schemas.document import Defaults, Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument, playable, read_document
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading import nodes, words
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.messages import say
from ruleskit.web import limits
from ruleskit.web.ask.asked import defaults_for

from .panic_lab import PanicLab, is_playable
from .table import GAMES, AnyGame
from .trampoline import Trampoline

_OTHER_GAMES_KEYS = {PanicLab.name: {"rulings"}, Trampoline.name: {"cards", "ring", "black"}}


def game_for(asked: Json, defaults: Defaults, rng: Random) -> AnyGame:
    """`ring`, `black`, `rulings` and `house_rules` are read as a file's are. Raises InvalidInput."""
    game, defaults = words.choose(asked["game"], GAMES), defaults_for(asked, defaults)
    for key in asked.keys() & _OTHER_GAMES_KEYS[game]:
        raise refuse(say("this option is not for {game}", game=game), about=key)
    return _panic_lab(asked, defaults, rng) if game == PanicLab.name else _trampoline(asked, defaults, rng)


def _read(asked: Json, defaults: Defaults, game: str) -> AnyDocument:
    given: Json = {key: asked[key] for key in ("ring", "black") if key in asked}
    given |= {key: asked[key] for key in ("rulings", "house_rules") if asked.get(key)}
    return read_document(nodes.of_data(given or {"house_rules": {}}), defaults, game)


def _trampoline(asked: Json, defaults: Defaults, rng: Random) -> Trampoline:
    document = _read(asked, defaults, Trampoline.name)
    assert isinstance(document, ParkDocument)
    return Trampoline(defaults.box()._replace(rules=document.rules), rng)


def _panic_lab(asked: Json, defaults: Defaults, rng: Random) -> PanicLab:
    if "ring" in asked and "cards" in asked:
        raise refuse(say("give {one} or {other}, not both", one="ring", other="cards"))
    document, box = _read(asked, defaults, PanicLab.name), defaults.ring_box()
    assert isinstance(document, RingDocument)
    ring, deck = replace(document.ring, black=box.black, edition=Edition()).with_black(document.ring.ways), box.deck
    if len(ring.cards or deck) > limits.CARDS:
        raise refuse(say("a table's ring has at most {n} cards", n=limits.CARDS))
    if "ring" in asked:
        playable(document)
    # Some shuffle of a deck is playable whenever its labs and amoebas alone are.
    if not is_playable(ring if ring.cards else Ring(for_the_game_of(min(DECKS), deck), box.black)):
        raise refuse(say("on this ring, too few rolls have an answer"))
    return PanicLab(ring, None if ring.cards else int(asked.get("cards", FULL_GAME)), rng, deck)
