"""Each ruling's readings by name."""

from typing import Any, NamedTuple

from ruleskit.engine.trampoline.geometry import REACHES
from ruleskit.engine.trampoline.rules import READINGS
from ruleskit.schemas.document import Json


class Reading(NamedTuple):
    ruling: str
    name: str | bool

    def __str__(self) -> str:
        return f"{self.ruling}={str(self.name).lower()}"

    @property
    def rule(self) -> Json:
        return {self.ruling: REACHES[str(self.name)] if self.ruling == "reach" else self.name}


# Ours come first.
ALL = {
    ruling: [Reading(ruling, name) for name in names]
    for ruling, names in (READINGS | {"reach": tuple(REACHES)}).items()
}


def as_typed(name: str, value: Any) -> int | str | Json:
    """A rule's value as a file has it. A table of distances goes by its name, if it has one."""
    if name != "reach":
        typed: int | str = value
        return typed
    return next((each for each in REACHES if REACHES[each] == value), dict(value))
