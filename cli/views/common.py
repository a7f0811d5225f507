"""What the views of both games share."""

from collections.abc import Collection

from ruleskit.cli.screen import Screen
from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.engine.trampoline.board import READINGS
from ruleskit.engine.trampoline.geometry import REACHES
from ruleskit.schemas.files import AnyDocument
from ruleskit.text.messages import say, word

# Black and white are left in the terminal's own colour, since either may be its background.
STYLES = {
    "blue": "dodger_blue1",
    "green": "green3",
    "yellow": "gold3",
    "red": "red1",
    "orange": "dark_orange",
    "purple": "medium_purple1",
    "brown": "orange4",
}

_OURS = {
    "ring": say("a built-in ring"),
    "black": say("black arrows point {way}", way=word(DIRECTIONS[0])),
    "tiles": say("the tiles' colours and letters"),
    "stacks": say("no stacks left to deal"),
    "reach": f"reach={next(iter(REACHES))}",
    **{name: f"{name}={str(readings[0]).lower()}" for name, readings in READINGS.items()},
}


def title(screen: Screen, document: AnyDocument) -> None:
    if document.title:
        screen.say(document.title, style="bold")
        screen.gap()


def assumptions(screen: Screen, assumed: Collection[str]) -> None:
    """The defaults of ours that an answer rests on."""
    if used := [ours for name, ours in _OURS.items() if name in assumed]:
        screen.gap()
        screen.say(say("Our defaults, not the book's: {defaults}.", defaults=used), style="dim")
