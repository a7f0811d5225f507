"""The games' own words, and the one list of the colours that pieces and tiles may have."""

from typing import NamedTuple

from .messages import Message, say, wordless


class Colour(NamedTuple):
    name: Message
    paint: str


_COLOURS = (
    Colour(say("black"), "#22202b"),
    Colour(say("blue"), "#1f66c9"),
    Colour(say("green"), "#1c8443"),
    Colour(say("yellow"), "#ffd91f"),
    Colour(say("red"), "#d42a20"),
    Colour(say("orange"), "#ffa03c"),
    Colour(say("purple"), "#7b3fc4"),
    Colour(say("brown"), "#8a5a2e"),
    Colour(say("white"), "#ffffff"),
    Colour(say("pink"), "#ff9ec7"),
    Colour(say("grey"), "#a9a7b0"),
    Colour(say("violet"), "#b48cf0"),
    Colour(say("cyan"), "#5fd8f0"),
    Colour(say("teal"), "#11817f"),
    Colour(say("turquoise"), "#40d0c0"),
    Colour(say("magenta"), "#c41f96"),
    Colour(say("gold"), "#dcb028"),
    Colour(say("silver"), "#cdd0d6"),
    Colour(say("beige"), "#e6d6b4"),
    Colour(say("navy"), "#152a66"),
    Colour(say("lime"), "#a8e030"),
    Colour(say("olive"), "#74781c"),
    Colour(say("maroon"), "#7a1428"),
    Colour(say("cream"), "#fff3cf"),
    Colour(say("indigo"), "#43289c"),
    Colour(say("tan"), "#d2aa78"),
)
COLOURS = {colour.name.template: colour for colour in _COLOURS}

_OTHERS = (
    *(say("striped"), say("spotted"), say("tentacled"), say("crawler")),
    *(say("colour"), say("pattern"), say("shape"), say("trait"), say("arrow")),
    *(say("clockwise"), say("anticlockwise")),
)
_WORDS = {message.template: message for message in (*(colour.name for colour in _COLOURS), *_OTHERS)}


def word(canonical: str) -> Message:
    return _WORDS.get(canonical) or wordless("{word}", word=canonical)
