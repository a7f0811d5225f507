"""`cost`: what energy, force and savings does this jump give, or which rule forbids it?"""

from collections.abc import Mapping
from functools import cached_property
from random import Random

from ruleskit.engine.trampoline.building import Builder, DeadEnd
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.jumps import Cost, Rule, cost
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.setup import Box
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import TryMove
from ruleskit.text.messages import Message
from ruleskit.text.puzzles import cost as text
from ruleskit.text.puzzles.wording import Wording

from .in_a_park import BuiltPuzzle, posed
from .puzzle import RIGHT, Blank, Form, Marked, Theme, wrong

_PLACES_IN_QUEUE = {1: (1,), 2: (1,), 3: (2, 3, 4), 4: (1, 1, 2), 5: (2, 3, 4)}
# At these levels a jump breaks one of these rules, or misses breaking it by one energy, one piece or one tile.
_CLOSE_CALLS = {4: ("energy", "energy", "own-colour", "full", "reach"), 5: ("energy", "energy", "own-colour", "full")}
_NEEDS_SAVINGS = {1: False, 2: True, 5: True}  # at the other levels it may or may not
# The word that gives each rule away, in an answer that has no numbers.
_RULE_WORDS = {"reach": "reach", "own-colour": "own-colour", "colour": "own-colour", "full": "full", "energy": "energy"}


def _crowd_the_tile(table: Builder, jump: Jump, rule: str | None, *, broken: bool) -> None:
    colour = table.queues[jump.point - 1][jump.place - 1].colour
    if rule == "full":
        others = table.box.rules.capacity - (not broken)
    else:
        others = table.rng.randint(1, 3) if rule == "own-colour" else table.rng.randint(0, 2)
    for _ in range(others):
        table.put(jump.cell, table.take(lambda piece: piece.colour != colour))
    if rule == "own-colour" and broken:
        table.put(jump.cell, table.of_colour(colour))


def _savings(table: Builder, jump: Jump, rule: str | None, *, broken: bool) -> int:
    weight, distance = table.queues[jump.point - 1][jump.place - 1].weight, table.board.distances[jump.point][jump.cell]
    needed = cost(table.box.rules, weight, distance, jump.place - 1, 0).lacking
    if rule != "energy":
        return needed + table.rng.randrange(5)
    if not needed:
        raise DeadEnd
    return needed - 1 if broken else needed


def sum_blank(name: str, slips: Mapping[int, Message]) -> Blank:
    marks = {n: wrong(name, text.slipped_sum(name, n, slip)) for n, slip in slips.items()}
    return Blank(marks, lambda n: wrong(name, text.wrong_sum(name, n)))


class CostPuzzle(BuiltPuzzle):
    kind = "cost"
    shares = {1: 1}  # noqa: RUF012
    themes = {  # noqa: RUF012
        "front": Theme((1, 2, 4), lambda puzzle: puzzle.jump.place == 1),
        "savings": Theme((2, 3, 4, 5), lambda puzzle: puzzle.needs_savings),
        "queue": Theme((3, 4, 5), lambda puzzle: puzzle.jump.place > 1),
        "illegal": Theme((4, 5), lambda puzzle: puzzle.broken),
    }

    @classmethod
    def may_be_built(cls, box: Box, level: int) -> bool:
        lightest = min((weight for _, weights in box.stacks for weight in weights), default=0)
        return level > 1 or lightest < box.rules.energy

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None, pattern: str) -> ParkDocument:
        table = Builder(rng, box)
        jump = table.jump_onto(range(len(CELLS)), rng.choice(_PLACES_IN_QUEUE[level]))
        rule = rng.choice(_CLOSE_CALLS[level]) if level in _CLOSE_CALLS else None
        broken = rng.random() < 0.5
        _crowd_the_tile(table, jump, rule, broken=broken)
        table.scatter(rng.randint(3, 7), but=[jump.cell])
        table.savings = [_savings(table, jump, rule, broken=broken), rng.randrange(5)]
        if rule == "reach" and broken:
            far = [cell for cell in range(len(CELLS)) if cell not in table.board.distances[jump.point]]
            jump = jump._replace(cell=rng.choice(far or [jump.cell]))
        return posed(table.park(), TryMove(Move(jump)))

    @property
    def jump(self) -> Jump:
        assert self.jump_asked
        return self.jump_asked

    @cached_property
    def price(self) -> Cost | None:
        return self.park.cost(self.jump)

    @cached_property
    def broken(self) -> tuple[Rule, ...]:
        return self.park.broken_rules(self.jump)

    @property
    def needs_savings(self) -> bool:
        return bool(self.price and self.price.spends_savings)

    def has_one_answer(self) -> bool:
        if not (self.is_plain() and self.jump_asked) or self.park.over():
            return False
        return len(self.broken) <= 1 and "no-piece" not in self.broken

    def fits_level(self) -> bool:
        if (self.broken and self.level not in _CLOSE_CALLS) or self.has_too_many_jumps():
            return False
        return self.level not in _NEEDS_SAVINGS or self.needs_savings == _NEEDS_SAVINGS[self.level]

    def effort(self) -> int:
        """The distance and three sums; and where the jump may be illegal, three rules to hold it against."""
        return 4 + (self.jump.place > 1) + self.needs_savings + 3 * (self.level in _CLOSE_CALLS)

    def expect(self) -> Json:
        if self.price and not self.broken:
            return {"legal": True, **self.price.sums()}
        return {"legal": False, "rule": self.broken[0]}

    @cached_property
    def wording(self) -> Wording:
        return text.wording(self.park, self.jump, may_be_illegal=self.level in _CLOSE_CALLS)

    def mark(self, typed: str) -> Marked:
        said, numbers = [token.word for token in words.tokens(typed)], words.numbers_in(typed)
        rules = [_RULE_WORDS[word] for word in said if word in _RULE_WORDS]
        if not numbers and len(set(rules)) == 1:
            return (
                RIGHT
                if rules[0] in self.broken
                else wrong("wrong-rule", text.not_broken(self.park, self.jump, rules[0]))
            )
        labels = [word for word in said if word in text.SUMS] or list(text.SUMS)
        if len(numbers) != len(text.SUMS) or sorted(labels) != sorted(text.SUMS):
            raise refuse(self.wording.how_to_answer)
        given, right = dict(zip(labels, numbers, strict=True)), self.expect()
        marks = (
            blank.mark(given[name])
            for name, blank in zip(text.SUMS, self.blanks(), strict=True)
            if given[name] != right.get(name)
        )
        return next(marks, RIGHT)

    def blanks(self) -> list[Blank]:
        if self.broken or not self.price:
            return [Blank({}, lambda _: wrong("missed-rule", text.NO_SUMS))] * len(text.SUMS)
        slips = text.slips(self.price, self.park.board.rules)
        return [sum_blank(name, slips[name]) for name in text.SUMS]

    def form(self) -> Form:
        sums = tuple(self.price.sums().values()) if self.price and not self.broken else ()
        choices = text.RULES if self.level in _CLOSE_CALLS else {}
        attempts = [*choices, *([" ".join(map(str, sums))] if sums else [])]
        return Form(attempts, numbers=text.BLANKS, choices=choices, right_numbers=sums)
