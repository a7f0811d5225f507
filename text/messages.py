"""Sentences as English templates with their facts, so that the command line can pick a language later."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


class Language:
    """English. Another language overrides these."""

    code = "en"
    right_to_left = False

    def template(self, message: "Message") -> str:
        return message.plural if message.plural and message.facts["n"] != 1 else message.template

    def number(self, number: int | str) -> str:
        return f"{number:,}" if isinstance(number, int) else number

    def verbatim(self, text: str) -> str:
        """Notation, or a user's own words."""
        return text

    def __call__(self, fact: object) -> str:
        if isinstance(fact, Message):
            return self.template(fact).format_map({name: self(value) for name, value in fact.facts.items()})
        if isinstance(fact, list):
            return self(say(", ")).join(map(self, fact))
        return self.number(fact) if isinstance(fact, int) else self.verbatim(str(fact))


ENGLISH = Language()


@dataclass(frozen=True)
class Message:
    """A fact is a number, a message, a list of facts, or anything else, which is shown as it is."""

    template: str
    facts: Mapping[str, object] = field(default_factory=dict)
    plural: str = ""

    def __str__(self) -> str:
        return ENGLISH(self)


def say(template: str, /, **facts: object) -> Message:
    return Message(template, facts)


def say_n(singular: str, plural: str, /, **facts: object) -> Message:
    """The fact `n` chooses between the two."""
    return Message(singular, facts, plural)


def form(template: str, /, **facts: object) -> Message:
    """A template with no words of its own, which needs no translation."""
    return Message(template, facts)


def all_of(facts: Iterable[object]) -> Message:
    *most, last = list(facts) or [say("nothing")]
    return say("{most} and {last}", most=most, last=last) if most else form("{last}", last=last)


def any_of(facts: Iterable[object]) -> Message:
    *most, last = list(facts) or [say("nothing")]
    return say("{most} or {last}", most=most, last=last) if most else form("{last}", last=last)


def joined(between: str, facts: Iterable[object]) -> Message:
    named = {f"f{index}": fact for index, fact in enumerate(facts)}
    return form(between.join(f"{{{name}}}" for name in named), **named)


_WORDS = (
    *(say("black"), say("blue"), say("green"), say("yellow"), say("red"), say("orange"), say("purple")),
    *(say("brown"), say("white"), say("pink"), say("grey"), say("violet"), say("cyan"), say("teal")),
    *(say("turquoise"), say("magenta"), say("gold"), say("silver"), say("beige"), say("navy"), say("lime")),
    *(say("olive"), say("maroon"), say("cream"), say("indigo"), say("tan")),
    *(say("striped"), say("spotted"), say("tentacled"), say("crawler")),
    *(say("colour"), say("pattern"), say("shape"), say("trait"), say("arrow")),
    *(say("clockwise"), say("anticlockwise")),
)
WORDS = {message.template: message for message in _WORDS}


def word(canonical: str) -> Message:
    """One of the games' own words."""
    return WORDS.get(canonical) or form("{word}", word=canonical)


def clipped(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[:most] + "…"
