"""`backtrack`: the chase ended on this card; which amoeba was rolled?"""

from collections.abc import Iterable

from ruleskit.engine.panic_lab.cards import AMOEBAS, Amoeba
from ruleskit.engine.panic_lab.chase import chase
from ruleskit.schemas.panic_lab.phrases import read_amoeba
from ruleskit.text.messages import Message, all_of, joined, say, word
from ruleskit.text.panic_lab import names, wrong_touch

from .on_a_ring import RingPuzzle
from .puzzle import Form, Marked


class Backtrack(RingPuzzle):
    kind = "backtrack"
    name = say("Backtracking")
    levels = range(3, 6)  # without rooms, the answer is printed on the card
    shows_amoeba = False

    def has_one_answer(self) -> bool:
        return super().has_one_answer() and sum(self._ending(amoeba) == self.card for amoeba in AMOEBAS) == 1

    def _ending(self, amoeba: Amoeba) -> int | None:
        return chase(self.ring, self.chase.roll._replace(amoeba=amoeba)).card

    def question(self) -> list[Message]:
        lab, arrow, _ = names.roll(self.chase.roll, self.ring.edition)
        told = say(
            "From the {lab}, along the {arrow}, the chase ended on card {card}.", lab=lab, arrow=arrow, card=self.card
        )
        return [told, say("Which amoeba was rolled?")]

    def how_to_answer(self) -> Message:
        return say("Give its colour, pattern and shape.")

    def hints(self) -> list[Message]:
        rooms = self.chase.cards_where("mutate", "vanish")
        return [
            say("The path is the same for every amoeba. Follow it to card {card}, and note the rooms.", card=self.card),
            say("The rooms on the way are at {cards}.", cards=all_of(rooms)),
        ]

    def answer(self) -> Message:
        return names.amoeba(self.chase.roll.amoeba, self.ring.edition)

    def mark(self, typed: str) -> Marked:
        amoeba, roll = read_amoeba(typed), self.chase.roll
        if amoeba == roll.amoeba:
            return Marked(True)
        theirs = chase(self.ring, roll._replace(amoeba=amoeba))
        ends = (
            say("That amoeba's chase ends on card {card}.", card=theirs.card)
            if theirs.card
            else say("That amoeba is lost.")
        )
        for ending, slip in wrong_touch.oversights(self.ring, theirs):
            if ending == self.card:
                return Marked(
                    False,
                    joined(" ", [ends, say("It comes to card {card} only if you {slip}.", card=self.card, slip=slip)]),
                )
        traits = [
            word(trait) for trait, one, other in zip(Amoeba._fields, amoeba, roll.amoeba, strict=True) if one != other
        ]
        return Marked(
            False, joined(" ", [ends, say("Look again at what the rooms do to its {traits}.", traits=all_of(traits))])
        )

    def form(self) -> Form:
        return Form(choices={str(amoeba): names.amoeba(amoeba, self.ring.edition) for amoeba in AMOEBAS})

    def attempts(self) -> Iterable[str]:
        return map(str, AMOEBAS)
