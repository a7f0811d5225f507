"""All the defaults of ours that were used, for an answer whose guesses are not weighed one by one."""

from collections.abc import Collection, Iterable

from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.engine.trampoline.geometry import REACHES
from ruleskit.engine.trampoline.rules import READINGS

from .coverage import meaning
from .messages import Message, clauses, either, say
from .words import word

_OURS = {
    "black": say("black arrows point {way} unless given", way=word(DIRECTIONS[0])),
    "players": say("any colour may be a player's unless the players are given"),
    "tiles": say("the tiles' colours and letters"),
    "stacks": say("no stacks left to deal"),
    "savings": say("no savings but those given"),
    **{
        name: either(f"{name}={str(ours).lower()}", meaning(name, ours))
        for name, (ours, *_) in ({"reach": tuple(REACHES)} | READINGS).items()
    },
}


SETTLE_THE_LIST = say(
    "To settle it, check the value that this file has written out, and take its name off {key}.", key="guessed"
)


def our_defaults(names: Collection[str]) -> Message:
    return say(
        "Our defaults, not the book's: {defaults}.", defaults=[ours for name, ours in _OURS.items() if name in names]
    )


def our_defaults_in_words(names: Collection[str], readings: Iterable[Message]) -> Message:
    defaults = [*(ours for name, ours in _OURS.items() if name in names), *readings]
    return say("Our defaults, not the book's: {defaults}.", defaults=clauses(defaults))


def on_our_guesses(verdict: object) -> Message:
    return say("On our guesses: {verdict}", verdict=verdict)
