"""What the Panic Lab kinds about one chase share: their levels and themes."""

from collections.abc import Container
from functools import cached_property
from typing import ClassVar

from ruleskit.engine.panic_lab.cards import TRAITS, Roll, Room
from ruleskit.engine.panic_lab.chase import Chase, chase, has_second_lap, skipped
from ruleskit.engine.panic_lab.ring import Ring, opposite
from ruleskit.pictures.scenes import RingScene
from ruleskit.schemas.document import Check, Json
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import Trace

from .puzzle import Puzzle, Theme

CARDS_AT_LEVEL = {1: 19, 2: 22, 3: 25, 4: 25, 5: 25}
_SHORTEST_WALK = 4


def effort_of(found: Chase) -> int:
    """Each card that is looked at is a step. A vent's exit must be sought, and a mutation worked out."""
    return len(found.steps) - 1 + 2 * len(found.cards_where("vent-in")) + 3 * found.mutations


def _passes_twin(puzzle: "RingPuzzle") -> bool:
    """The answer's twin lies on the way, skipped by a vent or passed before a mutation."""
    ring, found = puzzle.ring, puzzle.chase
    on_the_way = [card for vent in found.cards_where("vent-in") for card in skipped(ring, found.way, vent)]
    on_the_way += found.cards_where("pass")
    return found.outcome == "found" and any(
        ring.card(card) == ring.card(puzzle.card) for card in on_the_way if card != puzzle.card
    )


class RingPuzzle(Puzzle[RingDocument]):
    game = "panic-lab"
    shows_lab: ClassVar[bool] = True
    shows_amoeba: ClassVar[bool] = True
    themes = {  # noqa: RUF012
        "walk": Theme((1,), lambda puzzle: True),
        "vent": Theme((2, 3, 4, 5), lambda puzzle: puzzle.chase.cards_where("vent-in")),
        "mutation": Theme((3, 4, 5), lambda puzzle: puzzle.chase.mutations),
        "twin": Theme((2, 3, 4, 5), _passes_twin),
        "second-lap": Theme((3, 4, 5), lambda puzzle: has_second_lap(puzzle.ring, puzzle.chase)),
        "vanish": Theme((5,), lambda puzzle: puzzle.chase.outcome == "vanished"),
    }

    patterns = {  # noqa: RUF012
        2: ("first-copy", "second-copy"),
        3: tuple(TRAITS),  # the one that changes
        4: tuple(TRAITS),  # the one that does not
        5: ("all-flipped", "otherwise"),
    }

    @staticmethod
    def posed(ring: Ring, roll: Roll) -> RingDocument:
        return RingDocument(ring, checks=(Check(Trace(roll), {}),))

    @property
    def ring(self) -> Ring:
        return self.document.ring

    @cached_property
    def chase(self) -> Chase:
        asked = self.document.checks[0].question
        assert isinstance(asked, Trace)
        return chase(self.ring, asked.roll)

    @property
    def card(self) -> int:
        assert self.chase.card
        return self.chase.card

    def has_one_answer(self) -> bool:
        return isinstance(self.document.checks[0].question, Trace) and bool(self.chase.card)

    def fits_level(self) -> bool:
        mutations = self.chase.mutations
        if len(self.chase.steps) <= _SHORTEST_WALK:
            return False
        match self.level:
            case 1:
                return True
            case 2:
                return self._matter(self.ring.vents) or any(self._matter([vent]) for vent in self.ring.vents)
            case 3:
                return mutations == 1 and self._matter(self.ring.rooms)
            case 4:
                return mutations == 2 and self._matter(self.ring.rooms) and self._matter(self.ring.vents)
        return mutations >= 3 and self._matter(self.ring.vents)

    def effort(self) -> int:
        return effort_of(self.chase)

    def tells_slips_apart(self) -> int:
        """On how many cards the right chase and the usual slips end."""
        roll = self.chase.roll
        slips = (chase(self.ring, roll, cards) for cards in (self.ring.vents, self.ring.rooms))
        back = chase(self.ring, roll._replace(arrow=opposite(self.chase.way)))
        return len({each.card for each in (self.chase, back, *slips)})

    def pattern(self) -> str:
        if self.level == 2:
            return "second-copy" if self._matter(self.ring.vents) else "first-copy"
        rooms = set(map(self.ring.card, self.chase.cards_where("mutate")))
        if self.level == 5:
            return "all-flipped" if self.chase.outcome == "found" and len(rooms) == len(TRAITS) else "otherwise"
        return next((trait for trait in TRAITS if (Room(trait) in rooms) == (self.level == 3)), "")

    def _matter(self, cards: Container[int]) -> bool:
        """Whether a solver who walks past these cards ends on another card."""
        return chase(self.ring, self.chase.roll, cards).card not in (self.card, None)

    def scene(self) -> RingScene:
        return RingScene(self.ring)

    def solved(self) -> list[RingScene]:
        return [RingScene(self.ring, self.chase)]

    def expect(self) -> Json:
        return {"outcome": self.chase.outcome, "card": self.card, "mutations": self.chase.mutations}
