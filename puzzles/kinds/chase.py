"""`chase`: which card do you touch?"""

from collections.abc import Iterable

from ruleskit.schemas.faults import Refusal
from ruleskit.schemas.panic_lab.sense import no_such_card
from ruleskit.schemas.reading.words import numbers_in
from ruleskit.text.messages import Message, say, say_n, word
from ruleskit.text.panic_lab import names, wrong_touch

from .on_a_ring import RingPuzzle
from .puzzle import Form, Marked


class ChasePuzzle(RingPuzzle):
    kind = "chase"
    name = say("The chase")

    def question(self) -> list[Message]:
        return [
            say("Dice: {dice}.", dice=names.roll(self.chase.roll, self.ring.edition)),
            say("Which card do you touch?"),
        ]

    def how_to_answer(self) -> Message:
        return say("Give the card's number.")

    def hints(self) -> list[Message]:
        roll, vents = self.chase.roll, len(self.chase.cards_where("vent-in"))
        hints = [
            say(
                "Start on card {card}, and go {way}.",
                card=self.ring.labs[roll.lab],
                way=word(self.ring.direction(roll.arrow)),
            )
        ]
        if vents:
            hints.append(say_n("The amoeba goes into {n} vent.", "The amoeba goes into {n} vents.", n=vents))
        if self.chase.mutations:
            hints.append(say_n("It goes through {n} room.", "It goes through {n} rooms.", n=self.chase.mutations))
        return hints

    def answer(self) -> Message:
        return say("card {card}", card=self.card)

    def mark(self, typed: str) -> Marked:
        numbers = numbers_in(typed)
        if len(numbers) != 1:
            raise Refusal(self.how_to_answer())
        if numbers[0] not in self.ring.numbers:
            raise Refusal(no_such_card(numbers[0], self.ring))
        return (
            Marked(True)
            if numbers[0] == self.card
            else Marked(False, wrong_touch.why(self.ring, self.chase, numbers[0]))
        )

    def form(self) -> Form:
        return Form(taps="card")

    def attempts(self) -> Iterable[str]:
        return map(str, self.ring.numbers)
