"""What can be asked about a ring."""

from dataclasses import dataclass

from ruleskit.engine.panic_lab.cards import Roll
from ruleskit.schemas.document import Json


@dataclass(frozen=True)
class Trace:
    """Where does this roll end, and is a touch right?"""

    roll: Roll
    touched: int | None = None

    def as_data(self) -> Json:
        return {"dice": str(self.roll)} | ({"touched": self.touched} if self.touched else {})


@dataclass(frozen=True)
class EveryRoll:
    def as_data(self) -> Json:
        return {"all": True}


@dataclass(frozen=True)
class ReplayMatch:
    """How does the match stand after its rounds?"""

    def as_data(self) -> Json:
        return {}


RingQuestion = Trace | EveryRoll | ReplayMatch
