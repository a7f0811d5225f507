"""What can be asked about a ring."""

from dataclasses import dataclass

from ruleskit.engine.panic_lab.cards import Roll
from ruleskit.schemas.document import Json


@dataclass(frozen=True)
class Trace:
    """Where does this roll end, and are these touches right?"""

    roll: Roll
    touched: tuple[int, ...] = ()

    def as_data(self) -> Json:
        touched = self.touched[0] if len(self.touched) == 1 else list(self.touched)
        return {"dice": str(self.roll)} | ({"touched": touched} if touched else {})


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
