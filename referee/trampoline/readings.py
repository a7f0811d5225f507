"""Each ruling's readings by name."""

from typing import Any, NamedTuple

from ruleskit.engine.trampoline.geometry import REACHES
from ruleskit.engine.trampoline.rules import READINGS
from ruleskit.schemas.document import Json, rulings_of

Value = int | str | Json  # of a rule, as a file has it; a truth is an int


class Reading(NamedTuple):
    ruling: str
    name: str | bool

    def __str__(self) -> str:
        return f"{self.ruling}={str(self.name).lower()}"

    @property
    def rule(self) -> Json:
        return ruling(self.ruling, self.name)


# Ours come first.
ALL = {
    ruling: [Reading(ruling, name) for name in names]
    for ruling, names in (READINGS | {"reach": tuple(REACHES)}).items()
}


def as_typed(name: str, value: Any) -> Value:
    """A rule's value as a file has it. A table of distances goes by its name, if it has one."""
    if name != "reach":
        typed: int | str = value
        return typed
    return next((each for each in REACHES if REACHES[each] == value), dict(value))


def ruling(name: str, value: Value) -> Json:
    """A rule's value as the engine takes it."""
    return {name: REACHES[value]} if name == "reach" and isinstance(value, str) else rulings_of({name: value})
