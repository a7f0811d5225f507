"""`backtrack`: the chase ended on this card; which amoeba was rolled?"""

from functools import cached_property

from ruleskit.engine.panic_lab.cards import AMOEBAS, Amoeba
from ruleskit.engine.panic_lab.chase import Chase, chase
from ruleskit.schemas.document import Json
from ruleskit.schemas.panic_lab.phrases import read_amoeba
from ruleskit.text.panic_lab import names
from ruleskit.text.puzzles.on_a_ring import which_amoeba, wrong_amoeba
from ruleskit.text.puzzles.wording import Wording

from .on_a_ring import RingPuzzle
from .puzzle import RIGHT, Form, Marked, wrong


class Backtrack(RingPuzzle):
    kind = "backtrack"
    levels = range(3, 6)  # without rooms, the answer is printed on the card
    shares = {4: 4, 5: 4}  # noqa: RUF012
    shows_amoeba = False

    def has_one_answer(self) -> bool:
        return super().has_one_answer() and sum(self._chase_of(amoeba).card == self.card for amoeba in AMOEBAS) == 1

    def effort(self) -> int:
        """The path is followed to find the rooms, and again to see that the amoeba stops no sooner."""
        return 2 * super().effort()

    def _chase_of(self, amoeba: Amoeba) -> Chase:
        return chase(self.ring, self.chase.roll._replace(amoeba=amoeba))

    @cached_property
    def wording(self) -> Wording:
        return which_amoeba(self.ring, self.chase)

    def mark(self, typed: str) -> Marked:
        theirs = self._chase_of(read_amoeba(typed))
        return RIGHT if theirs == self.chase else wrong(*wrong_amoeba(self.ring, self.chase, theirs))

    def form(self) -> Form:
        choices = {str(amoeba): names.amoeba(amoeba, self.ring.edition) for amoeba in AMOEBAS}
        return Form(list(choices), choices=choices)

    @staticmethod
    def asked_in(check: Json) -> Json:
        lab, arrow, *_ = check["dice"].split()
        return {"lab": lab, "arrow": arrow, "card": check["expect"]["card"]}
