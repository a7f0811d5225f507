"""The parts that documents of both games share: their headings and their checks.

A check's `expect` is read by the schema of its question's result, so that a misspelt key is an error.
"""

from collections.abc import Callable
from typing import Any

from ruleskit.schemas.document import Check, Citation, Json, PuzzleTag, QuestionT, rulings_of
from ruleskit.schemas.faults import Faults
from ruleskit.text.messages import say

from . import shapes, words
from .canonical import Draft, Unread, plain
from .nodes import Mapping, Node, Scalar, Sequence
from .schema import KeyPath, Schema, expanded, holds, is_sets_of_pieces, type_of

# For each question, the results that may answer it. The last is for a check that asks none.
RESULTS = {
    "panic-lab": {"dice": ["chase"], "all": ["odds"], "": ["match", "illegal"]},
    "trampoline": {
        "weight": ["sums"],
        "jump": ["illegal", "jump"],
        "win-in": ["illegal", "wins"],
        "": ["illegal", "position", "game"],
    },
}
_MATCHERS = ("some", "every", "count")


def claimable(game: str, question: str) -> Schema:
    """The keys that may be claimed of the answer to a question."""
    results = (expanded("results", name) for name in RESULTS[game][question])
    keys = {key: value for result in results for key, value in result["properties"].items()}
    return {"type": "object", "properties": keys, "additionalProperties": False}


class _Claim(Draft):
    """Like a result, but `null` stands for absent, and a matcher may stand for a list."""

    def read(self, node: Node, schema: Schema, path: KeyPath) -> Any:
        if isinstance(node, Scalar) and node.empty and not node.quoted:
            return None
        if isinstance(node, Scalar) and holds(schema) == "colour" and words.canonical(node.text) == "nothing":
            return None
        if holds(schema) == "reading":
            return _reading(node)
        if type_of(schema) == "array" and isinstance(node, Mapping) and self._is_matcher(node, schema):
            matchers = {"some": schema["items"], "every": schema["items"], "count": {"type": "integer"}}
            schema = {"type": "object", "properties": matchers}
            if not node.pairs:
                self.fault(path, say("this claims nothing: write [] for an empty list"), node.place)
        elif is_sets_of_pieces(schema) and _is_one_set(node):
            return [self.read(node, schema["items"], (*path, 0))]
        elif holds(schema) == "claim":
            schema = {"type": "object", "properties": {}}
        value = super().read(node, schema, path)
        if path[-1] == "count" and isinstance(value, int) and value < 0:
            self.fault(path, say("{key} must be {least} or more, not {value}", key="count", least=0, value=value))
        return value

    def _is_matcher(self, node: Mapping, schema: Schema) -> bool:
        may_be_pieces = holds(schema["items"]) == "piece" or is_sets_of_pieces(schema)
        return not may_be_pieces or not node.pairs or _has_a_matcher(node)

    def is_absent(self, node: Node, schema: Schema, *, named: bool) -> bool:
        return False


def _has_a_matcher(node: Node) -> bool:
    return isinstance(node, Mapping) and any(words.match(key.text, _MATCHERS) for key, _ in node.pairs)


def _is_one_set(node: Node) -> bool:
    """Whether single pieces stand where sets of them are wanted."""
    if not isinstance(node, Sequence):
        return isinstance(node, Mapping)
    if not node.items or any(isinstance(item, Sequence) or _has_a_matcher(item) for item in node.items):
        return False
    return all(len(list(shapes.by_commas_and_words(shapes.phrase(item).text))) == 1 for item in node.items)


def _reading(node: Node) -> object:
    """A ruling's value: a word or a truth, or a mapping of those."""
    if isinstance(node, Mapping):
        return {words.canonical(key.text): _reading(value) for key, value in node.pairs}
    text = shapes.phrase(node).text
    return {"true": True, "false": False}.get(text.lower(), text)


def _claim(draft: Draft, node: Node, schema: Schema, path: KeyPath) -> Json:
    claim_draft = _Claim(draft.readers)
    claim_draft.faults = draft.faults
    if not isinstance(node, Mapping) and not shapes.phrase(node).empty:
        draft.fault(path, say("expect needs keys and values, such as {example}", example="{energy: 8}"))
    elif not isinstance(node, Mapping) or not node.pairs:
        draft.fault(path, say("expect is empty, so this check could never fail"))
    else:
        claim: Json = plain(claim_draft.read(node, schema, path))
        return claim
    return {}


def read_checks(
    draft: Draft, data: Json, game: str, read_question: Callable[[Json, KeyPath], QuestionT]
) -> tuple[Check[QuestionT], ...]:
    checks = []
    for index, entry in enumerate(data.get("checks") or ()):
        path = ("checks", index)
        if draft.sound(*path) and isinstance(entry["expect"], Unread):
            question, asked = read_question(entry, path), next(filter(entry.get, RESULTS[game]), "")
            expect = _claim(draft, entry["expect"].node, claimable(game, asked), (*path, "expect"))
            title, erratum, ruling = (
                entry.get("title", ""),
                entry.get("erratum", ""),
                rulings_of(entry.get("ruling", {})),
            )
            citation = Citation(**{key: entry[key] for key in Citation._fields if key in entry})
            checks.append(Check(question, expect, title, erratum, ruling, draft.place(path), citation))
    return tuple(checks)


def headings(draft: Draft, data: Json) -> Json:
    """The fields that every Document has, once the draft is known to be sound."""
    draft.settle()
    return {
        "title": data.get("title", ""),
        "source": data.get("source", ""),
        "tag": PuzzleTag.of_data(data["puzzle"]) if data.get("puzzle") else None,
        "warnings": (*draft.place(()).source.take_warnings(), *Faults.once(draft.warnings)),
        "place": draft.place(()),
    }


def refuse_mixed(draft: Draft, entry: Json, path: KeyPath, questions: dict[str, tuple[str, ...]]) -> None:
    """One question at a time. `questions` names each, with the options that mean nothing without it."""
    asked = [key for key in questions if key in entry and entry[key] is not False]
    for other in asked[1:]:
        draft.fault((*path, other), say("{one} and {other} are two questions; ask one", one=asked[0], other=other))
    for key, companions in questions.items():
        for companion in companions:
            if companion in entry and key not in entry:
                draft.fault((*path, companion), say("{option} needs {other} too", option=companion, other=key))
