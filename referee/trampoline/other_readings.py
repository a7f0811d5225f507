"""The readings that nobody chose, and under which the verdict would be another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from ruleskit.referee.results import published
from ruleskit.schemas.document import Json
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import FindWins, ParkQuestion

from .answers import ParkAnswer
from .judge import ask_unlimited
from .readings import ALL, Reading

_REFUTED = Reading("reach", "across")  # by the book's own examples
_COMPARED = [
    each for name in sorted(ALL, key=lambda name: name != "reach") for each in ALL[name][1:] if each != _REFUTED
]
_SECONDS = 1.0  # for each further search


class Other(NamedTuple):
    readings: tuple[Reading, ...]  # one, or two that matter only together
    answer: ParkAnswer
    changed: list[str]  # keys of its result


def are_compared(question: ParkQuestion) -> bool:
    """A search for a win in two turns is too slow to repeat."""
    return not (isinstance(question, FindWins) and question.turns > 1)


def that_matter(document: ParkDocument, question: ParkQuestion, answer: ParkAnswer) -> list[Other]:
    unchosen = [each for each in _COMPARED if each.ruling in document.park.board.unchosen]
    if not (unchosen and are_compared(question) and (ours := answer.verdict())):
        return []
    asked = replace(question, seconds=_SECONDS) if isinstance(question, FindWins) else question

    def differing(each: Iterable[tuple[Reading, ...]]) -> list[Other]:
        found = []
        for readings in each:
            rules = {name: value for reading in readings for name, value in reading.rule.items()}
            other = ask_unlimited(replace(document, park=document.park.with_rules(**rules)), asked)
            if changed := [key for key, value in other.verdict().items() if key not in ours or value != ours[key]]:
                found.append(Other(readings, other, changed))
        return found

    return differing(combinations(unchosen, 1)) or differing(combinations(unchosen, 2))


def as_json(others: Sequence[Other]) -> list[Json]:
    entries = []
    for reading in _COMPARED:
        if otherwise := [_as_json(other, reading) for other in others if reading in other.readings]:
            entries.append({"name": reading.ruling, "assumed": ALL[reading.ruling][0].name, "otherwise": otherwise})
    return entries


def _as_json(other: Other, reading: Reading) -> Json:
    verdict, together = other.answer.verdict(), {each.ruling: each.name for each in other.readings if each != reading}
    listed = [key for key in other.changed if verdict[key] is not None]  # or else it has too many outcomes
    result = {"legal": True} | published(other.answer.result()) if listed else {}
    return {"value": reading.name} | ({"with": together} if together else {}) | {key: result[key] for key in listed}
