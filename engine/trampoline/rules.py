"""The rules that a position is played by: the book's numbers, and readings of its open questions."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .geometry import REACHES, Reach

# Each ruling's readings, ours first. Any table may stand for `reach`; geometry names three.
READINGS: dict[str, tuple[str | bool, ...]] = {
    "throws": ("heaviest", "choice"),
    "groups": ("together", "apart"),
    "transfer": ("weight", "force"),
    "queue_force": (True, False),
}
RULINGS = (*READINGS, "reach")


class Rules(NamedTuple):
    # Rulings, where the book can be read in more than one way. The defaults are our readings.
    throws: Literal["heaviest", "choice"] = "heaviest"
    groups: Literal["together", "apart"] = "together"
    transfer: Literal["weight", "force"] = "weight"
    queue_force: bool = True
    reach: Reach = REACHES["diagonals"]

    # The book's numbers. One that is changed is a house rule.
    energy: int = 6  # that a turn brings (rule 3)
    absorbed: int = 3  # of a jump's energy; the rest is its force (rule 5)
    centre_loss: int = 1  # of a force, as it passes to the centre (rule 7)
    capacity: int = 6  # of a tile, in pieces (rule 6)
    to_win: int = 3  # tiles of one colour or letter
    centre_points: int = 8
    paired_points: int = 7
    lone_points: int = 6

    def rulings(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in RULINGS}

    def house_rules(self) -> dict[str, int]:
        """The numbers that are not the book's."""
        book = self._field_defaults
        return {name: value for name, value in self._asdict().items() if name not in RULINGS and value != book[name]}

    def dispute(self, verdict: Callable[["Rules"], object]) -> bool:
        """Whether another reading of one ruling gives another verdict."""
        ours, others = verdict(self), ({name: reading} for name in READINGS for reading in READINGS[name])
        return any(verdict(other) != ours for each in others if (other := self._replace(**each)) != self)  # type: ignore[arg-type]
