"""The defaults of ours that stand in for what nobody gave."""

from collections.abc import Collection

from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.engine.trampoline.board import READINGS
from ruleskit.engine.trampoline.geometry import REACHES

from .messages import Message, say
from .words import word

_OURS = {
    "ring": say("a built-in ring"),
    "black": say("black arrows point {way}", way=word(DIRECTIONS[0])),
    "tiles": say("the tiles' colours and letters"),
    "stacks": say("no stacks left to deal"),
    "reach": f"reach={next(iter(REACHES))}",
    **{name: f"{name}={str(readings[0]).lower()}" for name, readings in READINGS.items()},
}


def our_defaults(assumed: Collection[str]) -> Message:
    used = [ours for name, ours in _OURS.items() if name in assumed]
    return say("Our defaults, not the book's: {defaults}.", defaults=used)
