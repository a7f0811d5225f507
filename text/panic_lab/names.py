"""Cards and rolls in a sentence, in the colours of the user's edition."""

from ruleskit.engine.panic_lab.cards import Amoeba, Card, Lab, Roll, Room
from ruleskit.engine.panic_lab.ring import Edition, Ring
from ruleskit.text.messages import Message, all_of, say, wordless
from ruleskit.text.words import word

_ORDINALS = (
    *(say("first"), say("second"), say("third"), say("fourth"), say("fifth"), say("sixth")),
    *(say("seventh"), say("eighth"), say("ninth"), say("tenth"), say("eleventh"), say("twelfth")),
)


def ordinal(n: int) -> Message:
    return _ORDINALS[n - 1] if n <= len(_ORDINALS) else say("number {n}", n=n)


def amoeba(wanted: Amoeba, edition: Edition) -> Message:
    colour, pattern, shape = word(edition.amoeba(wanted.colour)), word(wanted.pattern), word(wanted.shape)
    return wordless("{colour} {pattern} {shape}", colour=colour, pattern=pattern, shape=shape)


def lab(colour: str, edition: Edition) -> Message:
    return say("{colour} lab", colour=word(edition.lab(colour)))


def card(shown: Card, edition: Edition) -> Message:
    match shown:
        case Lab(colour):
            return lab(colour, edition)
        case Room(trait):
            return say("{trait} room", trait=word(trait))
        case Amoeba():
            return amoeba(shown, edition)
    return say("vent")


def arrow(called: str) -> Message:
    """Names an arrow by its colour, or by the way that it points."""
    return {"black": say("black arrow"), "white": say("white arrow")}.get(called) or word(called)


def roll(rolled: Roll, edition: Edition) -> list[Message]:
    return [lab(rolled.lab, edition), arrow(rolled.arrow), amoeba(rolled.amoeba, edition)]


def no_such_card(number: int, ring: Ring) -> Message:
    return say("there is no card {card}: the ring has cards 1 to {n}", card=number, n=len(ring.cards))


def no_such_lab(colour: str, ring: Ring) -> Message:
    return say("the ring has no {lab}", lab=lab(colour, ring.edition))


def pointing(colour: str, way: str) -> Message:
    return wordless("{arrow}: {way}", arrow=arrow(colour), way=word(way))


def black_by_lab(ring: Ring) -> list[Message]:
    """One line, or none if nobody said how any lab lies."""
    ways = [
        say("{way} at the {lab}", way=word(way), lab=lab(colour, ring.edition))
        for colour, way in ring.ways.items()
        if colour in ring.labs
    ]
    return [say("The black arrows point {ways}.", ways=all_of(ways))] if ways else []
