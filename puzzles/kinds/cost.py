"""`cost`: what energy, force and savings does this jump give, or which rule forbids it?"""

from collections.abc import Iterable
from functools import cached_property
from random import Random

from ruleskit.engine.trampoline.building import Builder, DeadEnd
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.jumps import ENERGY_A_TURN, ENERGY_ABSORBED, Cost, Rule, cost
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.pieces import MOST_ON_A_TILE
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.engine.trampoline.setup import Box
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Refusal
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.document import ParkDocument, ParkQuestion
from ruleskit.text.messages import Message, any_of, joined, say
from ruleskit.text.trampoline import jump as explaining
from ruleskit.text.trampoline import reasons
from ruleskit.text.trampoline.readings import MEANINGS

from .in_a_park import CLOSED, ENERGY, FORCE, OURS, ParkPuzzle, draft
from .puzzle import Form, Marked, Theme

_SUMS = ("energy", "force", "savings")
_RULES = {
    "reach": say("out of reach"),
    "own-colour": say("own colour"),
    "full": say("full tile"),
    "energy": say("too little energy"),
}
# The word that gives each rule away, in an answer that has no numbers.
_RULE_WORDS = {"reach": "reach", "own-colour": "own-colour", "colour": "own-colour", "full": "full", "energy": "energy"}


class CostPuzzle(ParkPuzzle):
    kind = "cost"
    name = say("The cost of a jump")
    themes = {  # noqa: RUF012
        "front": Theme(say("a front piece"), (1, 2, 4), lambda puzzle: puzzle.jump.place == 1),
        "savings": Theme(say("spending savings"), (2, 3, 4, 5), lambda puzzle: puzzle.spends),
        "queue": Theme(say("queues"), (3, 4, 5), lambda puzzle: puzzle.jump.place > 1),
        "illegal": Theme(say("illegal jumps"), (4, 5), lambda puzzle: puzzle.rule),
    }

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None) -> ParkDocument:
        table = Builder(rng, box)
        jump = table.jump_onto(
            range(len(CELLS)), rng.choice({3: (2, 3, 4), 4: (1, 1, 2), 5: (2, 3, 4)}.get(level, (1,)))
        )
        jumper = table.queues[jump.point - 1][jump.place - 1]
        # From level 4 a jump is just illegal, or only just legal: one energy, one piece or one tile from it.
        edge = rng.choice(("energy", "energy", "own-colour", "full", "reach")[: 9 - level]) if level >= 4 else ""
        over_it = rng.random() < 0.5
        crowd = MOST_ON_A_TILE - (not over_it) if edge == "full" else rng.randrange(3) + (edge == "own-colour")
        for _ in range(crowd):
            table.put(jump.cell, table.take(lambda piece: piece.colour != jumper.colour))
        if edge == "own-colour" and over_it:
            table.put(jump.cell, table.of_colour(jumper.colour))
        table.scatter(rng.randint(3, 7), but=[jump.cell])
        price = cost(jumper.weight, table.board.distances[jump.point][jump.cell], jump.place - 1, 0, True)
        lacking = max(-price.savings, 0)
        if edge == "energy" and not lacking:
            raise DeadEnd
        table.savings = [lacking - over_it if edge == "energy" else lacking + rng.randrange(5), rng.randrange(5)]
        if edge == "reach" and over_it:
            far = [cell for cell in range(len(CELLS)) if cell not in table.board.distances[jump.point]]
            jump = jump._replace(cell=rng.choice(far or [jump.cell]))
        return draft(table.park(), ParkQuestion(Move(jump)))

    @property
    def jump(self) -> Jump:
        assert self.asked.jump and self.asked.jump.jump
        return self.asked.jump.jump

    @cached_property
    def price(self) -> Cost | None:
        return self.park.cost(self.jump)

    @cached_property
    def rule(self) -> Rule | None:
        return next(iter(self.park.broken_rules(self.jump)), None)

    @property
    def spends(self) -> bool:
        return bool(self.price and self.price.energy > ENERGY_A_TURN)

    def _broken(self) -> dict[str, bool]:
        pile, price = self.park.piles[self.jump.cell], self.price
        own_colour, full = self.park.piece(self.jump).colour in pile.weights, len(pile) == MOST_ON_A_TILE
        return {"reach": not price, "own-colour": own_colour, "full": full, "energy": bool(price and price.savings < 0)}

    def has_one_answer(self) -> bool:
        jump = self.asked.jump and self.asked.jump.jump
        is_there = bool(jump and jump.place <= len(self.park.round.queues[jump.point - 1]))
        return super().has_one_answer() and is_there and not self.park.over() and sum(self._broken().values()) <= 1

    def fits_level(self) -> bool:
        if self.level <= 3 and self.rule:
            return False
        return {1: not self.spends, 2: self.spends, 5: self.spends}.get(self.level, True)

    def _sums(self) -> dict[str, int]:
        return {name: getattr(self.price, name) for name in _SUMS}

    def expect(self) -> Json:
        return {"legal": False, "rule": self.rule} if self.rule else {"legal": True, **self._sums()}

    def rules(self) -> list[Message]:
        return [ENERGY, FORCE, *[CLOSED] * (self.level >= 4), OURS]

    def question(self) -> list[Message]:
        reading = say("Our reading: {reading}.", reading=MEANINGS["queue_force", self.park.board.rulings.queue_force])
        if self.level < 4:
            return [self.the_jump(self.jump), say("What are its energy and force, and the savings after it?"), reading]
        asks = say("What are its energy and force, and the savings after it? Or which rule forbids it?")
        return [self.the_jump(self.jump), asks, reading]

    def how_to_answer(self) -> Message:
        numbers = say("Give three numbers: energy, force, savings.")
        return (
            numbers
            if self.level < 4
            else joined(" ", [numbers, say("Or name the rule: {rules}.", rules=any_of(_RULES.values()))])
        )

    def hints(self) -> list[Message]:
        energy = explaining.energy(self.price) if self.price else say("Find the tile among the distances.")
        return [ENERGY, *([say("Look at what is on the tile already.")] if self.level >= 4 else []), energy]

    def answer(self) -> Message:
        if self.rule:
            return say("illegal: {rule}", rule=_RULES[self.rule])
        return say("energy {energy}, force {force}, savings {savings}", **self._sums())

    def explanation(self) -> list[Message]:
        if self.rule:
            return [reasons.reason(Foul(self.rule, self.park, Move(self.jump)))]
        assert self.price
        return explaining.sums(self.price, self.park.board.rulings)

    def mark(self, typed: str) -> Marked:
        said = [token.word for token in words.tokens(typed)]
        numbers = words.numbers_in(typed)
        rules = {_RULE_WORDS[word] for word in said if word in _RULE_WORDS}
        if not numbers and len(rules) == 1:
            return Marked(True) if self.rule in rules else Marked(False, self._not_broken(rules.pop()))
        labels = [word for word in said if word in _SUMS] or list(_SUMS)
        if len(numbers) != len(_SUMS) or sorted(labels) != sorted(_SUMS):
            raise Refusal(self.how_to_answer())
        if self.rule:
            return Marked(False, say("The sums do not come into it: this jump cannot be made."))
        given = dict(zip(labels, numbers, strict=True))
        for name, right in self._sums().items():
            if given[name] != right:
                facts = {
                    "n": given[name],
                    "name": {"energy": say("energy"), "force": say("force"), "savings": say("savings")}[name],
                }
                if slip := self._slips()[name].get(given[name]):
                    return Marked(False, say("You get {n} for the {name} if you {slip}.", slip=slip, **facts))
                return Marked(False, say("{n} is not right for the {name}.", **facts))
        return Marked(True)

    def _slips(self) -> dict[str, dict[int, Message]]:
        """The number that each slip gives. Where two give the same, the later is the likelier."""
        assert self.price
        weight, distance, ahead, had, energy, force, _ = self.price
        other_reading = cost(weight, distance, ahead, had, not self.park.board.rulings.queue_force).force
        return {
            "energy": {
                energy - 1: say("take the distance for 1 less than it is"),
                energy - distance: say("leave out the distance"),
                energy + 1: say("count the jumper among the pieces ahead, or the distance as 1 more"),
                energy - ahead: say("leave out the pieces ahead"),
            },
            "force": {
                max(weight - ENERGY_ABSORBED, 0): say("take the 3 from the weight, not from the energy"),
                other_reading: say("read the queue's part in the force the other way"),
                force + ENERGY_ABSORBED: say("do not take away the 3"),
            },
            "savings": {
                had: say("leave the savings as they were"),
                had + ENERGY_A_TURN - force: say("pay the force, not the energy"),
                abs(ENERGY_A_TURN - energy): say("leave out what was saved before"),
            },
        }

    def _not_broken(self, rule: str) -> Message:
        pile, price = self.park.piles[self.jump.cell], self.price
        if rule == "own-colour":
            return say("No piece on that tile has the jumper's colour.")
        if rule == "full":
            return say("A tile is full with {most} pieces, and that one has {n}.", most=MOST_ON_A_TILE, n=len(pile))
        if not price:
            return say("A tile that is out of reach has no distance, so the jump has no price.")
        if rule == "reach":
            return say("That tile is in reach, at distance {n}.", n=price.distance)
        return say(
            "It costs {energy}, and {turn} for the turn + {had} saved is enough.",
            energy=price.energy,
            turn=ENERGY_A_TURN,
            had=price.had,
        )

    def form(self) -> Form:
        return Form(numbers=(say("Energy"), say("Force"), say("Savings")), choices=_RULES if self.level >= 4 else {})

    def attempts(self) -> Iterable[str]:
        yield from _RULES
        if self.price:
            ahead, had = self.price.ahead, self.price.had
            queue_force = self.park.board.rulings.queue_force
            # A wrong energy is carried on into the other two.
            carried = [cost(wrong - ahead, 0, ahead, had, queue_force) for wrong in self._slips()["energy"]]
            sums = [[price.energy, price.force, price.savings] for price in (self.price, *carried)]
            sums += [list((self._sums() | {name: wrong}).values()) for name in _SUMS for wrong in self._slips()[name]]
            yield from (" ".join(map(str, each)) for each in sums if min(each) >= 0)
