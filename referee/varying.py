"""One rule varied, and the checks run again under it. Both `rulings` and `verify --coverage` rest on this."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.schemas.document import Json, rulings_data
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading.schema import expanded
from ruleskit.schemas.trampoline.questions import DoSums

from .checks import AnyCheck, run_checks, set_out, with_checks
from .trampoline.readings import ALL, Value, as_typed
from .verdicts import ruled


class Rerun(NamedTuple):
    holds: bool
    lacking: int | None  # the distance of its sum, if no tile is at that distance


def ranges(game: str) -> dict[str, list[Value]]:
    """The values that each house rule may have, and then each ruling."""
    numbers = expanded(game, "house_rules")["properties"]
    every: dict[str, list[Value]] = {
        name: list(range(each["minimum"], each["maximum"] + 1)) for name, each in numbers.items()
    }
    if game == "panic-lab":
        return every | {"black": list(DIRECTIONS)}
    return every | {name: [each.name for each in readings] for name, readings in ALL.items()}


def value_in(document: AnyDocument, name: str) -> Value:
    if name == "black":
        laid = set_out(document)
        assert isinstance(laid, RingDocument)
        value: Value = rulings_data({name: laid.ring.ways})[name]
        return value
    return as_typed(name, getattr(document.rules, name))


def lacking_distance(check: AnyCheck, tried: Json) -> int | None:
    """A sum needs no board, but a reach that lacks its distance could not have given the example."""
    if not isinstance(check.question, DoSums) or "reach" not in tried or "reach" in check.ruling:
        return None
    return None if check.question.distance in dict(tried["reach"]).values() else check.question.distance


def rerun(document: AnyDocument, checks: Iterable[AnyCheck], tried: Json) -> Iterator[Rerun]:
    """Runs these checks as under `--ruling`, which replaces the document's value but not a check's own."""
    document = with_checks(document, checks)
    for check, trial in zip(document.checks, run_checks(ruled(document, tried)), strict=True):
        lacking = lacking_distance(check, tried)
        yield Rerun(trial.passed and not lacking, lacking)


def is_possible(document: AnyDocument, tried: Json) -> bool:
    """Whether each tile has room for its pieces."""
    if isinstance(document, RingDocument) or "capacity" not in tried:
        return True
    sums = (check.question for check in document.checks if "capacity" not in check.ruling)
    piles = [*document.park.piles, *(each.onto for each in sums if isinstance(each, DoSums))]
    return all(len(pile) <= tried["capacity"] for pile in piles)


def _but_errata(document: AnyDocument) -> list[AnyCheck]:
    return [check for check in document.checks if not check.erratum]


def fit(documents: Iterable[AnyDocument], tried: Json) -> bool:
    """Whether every check but an erratum holds."""
    try:
        return all(
            is_possible(document, tried) and all(each.holds for each in rerun(document, _but_errata(document), tried))
            for document in documents
        )
    except InvalidInput:  # a jump now has too many outcomes to list
        return False
