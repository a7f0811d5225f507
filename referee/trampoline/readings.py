"""Each ruling's readings by name."""

from typing import NamedTuple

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
