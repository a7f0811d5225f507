"""Facts that were left out: what to add, and what a check was found to hold on."""

from collections.abc import Iterable, Mapping

from .messages import Message, all_of, clauses, say
from .words import word

_FACTS = {
    "black": say("which way the labs' black arrows point"),
    "players": say("which colours the players hold"),
    "savings": say("the players' savings"),
    "stacks": say("which pieces are still to be dealt"),
    "tiles": say("how the tiles lie"),
}
AS_IN = say("Give what your table has, as in:")


def facts(missing: Iterable[str]) -> Message:
    return all_of(_FACTS[fact] for fact in sorted(missing))


def to_add(missing: Iterable[str]) -> Message:
    return say("To settle it, give {facts}, as in:", facts=facts(missing))


def needed(what: Message, missing: Iterable[str]) -> Message:
    return say("{what} needs to know {facts}.", what=what, facts=facts(missing))


def completion(filled: Mapping[str, object]) -> Message:
    """The facts that were filled in, as clauses."""
    return clauses(_filled(fact, value) for fact, value in filled.items())


def _filled(fact: str, value: object) -> Message:
    match fact, value:
        case "black", str(way):
            return say("the black arrows point {way}", way=word(way))
        case "savings", dict(by_colour):
            return all_of(say("{who} began with {n} saved", who=word(who), n=n) for who, n in by_colour.items())
        case "savings", 0:
            return say("nothing was saved")
        case "savings", _:
            return say("{n} had been saved", n=value)
        case "tiles", _:
            return say("the tiles lie as in our sample")
        case "stacks", _:
            return say("no pieces are left to deal")
    return say("every colour is a player's")
