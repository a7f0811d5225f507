"""One rule, its values, and whether checks hold under one of them."""

from collections.abc import Iterable
from dataclasses import replace

from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.engine.trampoline.geometry import REACHES
from ruleskit.referee.checks import AnyCheck, set_out, trials
from ruleskit.referee.trampoline.readings import ALL, as_typed
from ruleskit.referee.verdicts import ruled
from ruleskit.schemas.document import Json, rulings_data, rulings_of
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading.schema import expanded
from ruleskit.schemas.trampoline.questions import DoSums

Value = int | str | Json  # as a file has it; a truth is an int


def ranges(game: str) -> dict[str, list[Value]]:
    """Of each house rule, and then of each ruling."""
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


def ruling(name: str, value: Value) -> Json:
    return {name: REACHES[value]} if name == "reach" and isinstance(value, str) else rulings_of({name: value})


def lacking_distance(check: AnyCheck, tried: Json) -> int | None:
    """A sum needs no board, but a reach that lacks its distance could not have given the example."""
    if not isinstance(check.question, DoSums) or "reach" not in tried or "reach" in check.ruling:
        return None
    return None if check.question.distance in dict(tried["reach"]).values() else check.question.distance


def hold(document: AnyDocument, checks: Iterable[AnyCheck], tried: Json) -> bool:
    """As under `--ruling`, which replaces the document's value but not a check's own."""
    document = replace(document, checks=tuple(checks))  # type: ignore[arg-type]
    is_in_reach = not any(lacking_distance(check, tried) for check in document.checks)
    return is_in_reach and all(trial.passed for trial in trials(ruled(document, tried)))


def is_possible(document: AnyDocument, tried: Json) -> bool:
    """Whether each tile has room for its pieces."""
    if isinstance(document, RingDocument) or "capacity" not in tried:
        return True
    sums = (check.question for check in document.checks if "capacity" not in check.ruling)
    piles = [*document.park.piles, *(each.onto for each in sums if isinstance(each, DoSums))]
    return all(len(pile) <= tried["capacity"] for pile in piles)


def fit(documents: Iterable[AnyDocument], tried: Json) -> bool:
    """Whether every check but an erratum holds."""
    try:
        return all(
            is_possible(document, tried)
            and hold(document, (each for each in document.checks if not each.erratum), tried)
            for document in documents
        )
    except InvalidInput:  # a jump now has too many outcomes to list
        return False
