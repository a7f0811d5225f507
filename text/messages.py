"""Sentences as English templates with their facts, so that a front end can pick a language later."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Setting:
    """The name of something that a user sets, such as `pick`. A front end spells it its own way, such as `--pick`."""

    name: str


@dataclass(frozen=True)
class Digits:
    """A number that is already laid out, such as 1:05. Only its digits change with the language."""

    digits: str


@dataclass(frozen=True)
class Title:
    """Text from a file, which is translated if it is the title of one of our own examples."""

    text: str


@dataclass(frozen=True)
class Choice:
    """A value that a user may type: its key in English, or its name in another language."""

    key: str
    name: "Message"


@dataclass(frozen=True)
class Either:
    """One thing as the terminal has it, with notation, and as a page or a child's sheet has it."""

    noted: object
    in_words: object


@dataclass(frozen=True)
class Sentence:
    """One among others in a paragraph, which gets its own capital letter."""

    says: object


@dataclass(frozen=True)
class Cited:
    """The rule of the book that a sentence rests on. It follows in brackets."""

    rule: "Message"


class Language:
    """English. Another language overrides these."""

    code = "en"
    right_to_left = False

    def __init__(self, setting_prefix: str = "") -> None:
        self._setting_prefix = setting_prefix

    def template(self, message: "Message") -> str:
        return message.plural if message.plural and message.facts["n"] != 1 else message.template

    def number(self, number: int | str) -> str:
        return f"{number:,}" if isinstance(number, int) else number

    def title(self, text: str) -> str:
        return text

    def verbatim(self, text: str) -> str:
        """Notation, or a user's own words."""
        return text

    def chosen(self, fact: object) -> object:
        """What stands for a fact that can be put in two ways."""
        return self.chosen(fact.noted) if isinstance(fact, Either) else fact

    def sentence(self, message: object) -> str:
        """The message with a capital letter, unless it opens with notation or with a user's own text."""
        first = self.chosen(message)
        while isinstance(first, Message) and (opening := re.match(r"\{(\w+)\}", first.template)):
            first = first.facts[opening[1]]
            first = self.chosen(first[0] if isinstance(first, list) and first else first)
        text = self(message)
        return text[:1].upper() + text[1:] if isinstance(first, Message) else text

    def __call__(self, fact: object) -> str:
        match fact := self.chosen(fact):
            case Message():
                return self.template(fact).format_map({name: self(value) for name, value in fact.facts.items()})
            case list():
                return self(say(", ")).join(map(self, fact))
            case int(number) | Digits(number):
                return self.number(number)
            case Setting(name):
                return self.verbatim(self._setting_prefix + name)
            case Choice(key, name):
                return self.verbatim(key) if self.code == "en" else self(name)
            case Cited(rule):
                return f" ({self(rule)})"
            case Sentence(says):
                return self.sentence(says)
            case Title(text):
                return self.verbatim(self.title(text))
        return self.verbatim(str(fact))


ENGLISH = Language()


@dataclass(frozen=True)
class Message:
    """A fact is a number, a message, a list of facts, or anything else, which is shown as it is."""

    template: str
    facts: Mapping[str, object] = field(default_factory=dict)
    plural: str = ""

    def __str__(self) -> str:
        return ENGLISH(self)


@dataclass(frozen=True)
class Branch:
    """Sentences as a tree."""

    says: Message
    then: Sequence["Branch"] = ()


def say(template: str, /, **facts: object) -> Message:
    return Message(template, facts)


def say_n(singular: str, plural: str, /, **facts: object) -> Message:
    """The fact `n` chooses between the two."""
    return Message(singular, facts, plural)


def wordless(template: str, /, **facts: object) -> Message:
    """A template with no words of its own, which needs no translation."""
    return Message(template, facts)


def either(noted: object, in_words: object) -> Message:
    return wordless("{it}", it=Either(noted, in_words))


def uncited(message: Message) -> Message:
    """For a solver, who has not seen the book's numbered rules."""

    def bare(fact: object) -> object:
        match fact:
            case Cited():
                return ""
            case Either(noted, in_words):
                return Either(bare(noted), bare(in_words))
            case list():
                return list(map(bare, fact))
        return uncited(fact) if isinstance(fact, Message) else fact

    return Message(message.template, {name: bare(fact) for name, fact in message.facts.items()}, message.plural)


def all_of(facts: Iterable[object]) -> Message:
    *most, last = list(facts) or [say("nothing")]
    return say("{most} and {last}", most=most, last=last) if most else wordless("{last}", last=last)


def any_of(facts: Iterable[object]) -> Message:
    *most, last = list(facts) or [say("nothing")]
    return say("{most} or {last}", most=most, last=last) if most else wordless("{last}", last=last)


def joined(between: str | Message, facts: Iterable[object]) -> Message:
    named = {f"f{index}": fact for index, fact in enumerate(facts)}
    sign = wordless(between) if isinstance(between, str) else between
    return wordless("{between}".join(f"{{{name}}}" for name in named), between=sign, **named)


def clauses(facts: Iterable[object]) -> Message:
    return joined(say("; "), facts)


def clipped(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[:most] + "…"
