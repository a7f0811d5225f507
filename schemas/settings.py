"""Values that are typed outside any file. They are read as a file's are, and refused in the same words."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from ruleskit.text.language import SCRIPTS, language
from ruleskit.text.messages import Choice, Message, Setting, any_of, clipped, say

from .document import Check
from .faults import Fault, refuse
from .files import AnyDocument, AnyQuestion
from .panic_lab import loading as panic_lab
from .panic_lab.document import RingDocument
from .reading import nodes, words
from .reading.canonical import Draft, Readers
from .reading.nodes import Scalar, value_of
from .reading.schema import Schema, expanded
from .trampoline import loading as trampoline
from .trampoline.questions import SECONDS


def read_question(document: AnyDocument, typed: Mapping[str, str | None]) -> tuple[AnyQuestion, list[Fault]]:
    """A question in the words of a check, such as {"jump": "2-b2"}, and any warnings. None stands for not given."""
    values = {key: value_of(Setting(key), text) for key, text in typed.items() if text is not None}
    for key, value in values.items():
        if value.empty and key != "onto":
            raise refuse(say("a value is needed"), about=Setting(key))
    node = nodes.Mapping(value_of("", "").place, [(Scalar(value.place, key), value) for key, value in values.items()])
    check, warnings = read_check(document, node)
    return check.question, warnings


def read_check(document: AnyDocument, node: nodes.Node) -> tuple[Check[AnyQuestion], list[Fault]]:
    if isinstance(document, RingDocument):
        return panic_lab.read_question(node, document.ring)
    return trampoline.read_question(node, document)


def whole(name: str, text: str | None, least: int, most: int | None = None) -> int | None:
    bounds = {"minimum": least} | ({"maximum": most} if most else {})
    return None if text is None else int(_read(Setting(name), text, {"type": "integer", **bounds}))


def numbers_from_to(name: str, typed: str, least: int, most: int) -> range:
    """One number, or a range such as 2-4."""
    ends = re.split(f"(?<=\\S)\\s*[-{words.DASHES}]", typed, maxsplit=1)
    first, last = (whole(name, end, least, most) or 0 for end in (ends[0], ends[-1]))
    if first > last:
        raise refuse(say("a range rises, as in {example}", example="2-4"), about=Setting(name))
    return range(first, last + 1)


def seconds(text: str | None) -> float:
    """Reads a time limit as a check's is read."""
    schema = expanded("trampoline")["properties"]["checks"]["items"]["properties"]["seconds"]
    return SECONDS if text is None else float(_read(Setting("seconds"), text, schema))


def one_of(about: Setting | str, text: str, choices: Collection[str]) -> str:
    return str(_read(about, text, {"enum": list(choices)}))


def paper_size(text: str) -> str:
    return one_of(Setting("paper"), text or "a4", ("a4", "letter"))


def player_counts(game: str) -> range:
    bounds = expanded(game)["properties"]["players"]
    return range(bounds["minItems"], bounds["maxItems"] + 1)


def _read(about: Setting | str, text: str, schema: Schema) -> Any:
    draft = Draft(Readers())
    value = draft.validated(value_of(about, text), schema, (about.name if isinstance(about, Setting) else about,))
    draft.settle()
    return value


def named(name: str, text: str, names: Mapping[str, Message]) -> str:
    """The key that a text is, or is the name of in any of our languages."""
    spelt = {words.squash(language(code)(each)): key for code in SCRIPTS for key, each in names.items()}
    if key := words.match(text, names) or spelt.get(words.squash(text)):
        return key
    problem = say(
        '"{text}" is not one of {choices}', text=clipped(text), choices=any_of(Choice(*each) for each in names.items())
    )
    if near := words.closest(text, names) or spelt.get(words.closest(text, spelt) or ""):
        problem = say('{problem}; did you mean "{word}"?', problem=problem, word=Choice(near, names[near]))
    raise refuse(problem, about=Setting(name))
