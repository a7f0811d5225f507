"""`chase`: which card do you touch?"""

from functools import cached_property

from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading.words import numbers_in
from ruleskit.text.panic_lab import names, wrong_touch
from ruleskit.text.puzzles.mistakes import OR
from ruleskit.text.puzzles.on_a_ring import which_card
from ruleskit.text.puzzles.wording import Wording

from .on_a_ring import RingPuzzle
from .puzzle import RIGHT, Form, Marked, wrong


class ChasePuzzle(RingPuzzle):
    kind = "chase"
    shares = {1: 5, 2: 5, 3: 3}  # noqa: RUF012

    @cached_property
    def wording(self) -> Wording:
        return which_card(self.ring, self.chase)

    def card_in(self, typed: str) -> int:
        numbers = numbers_in(typed)
        if len(numbers) != 1:
            raise refuse(self.wording.how_to_answer)
        if numbers[0] not in self.ring.numbers:
            raise refuse(names.no_such_card(numbers[0], self.ring))
        return numbers[0]

    def mark(self, typed: str) -> Marked:
        touch = self.ring, self.chase, (card := self.card_in(typed))
        return RIGHT if card == self.card else wrong(OR.join(wrong_touch.mistakes(*touch)), wrong_touch.why(*touch))

    def form(self) -> Form:
        return Form(list(map(str, self.ring.numbers)), taps="card")
