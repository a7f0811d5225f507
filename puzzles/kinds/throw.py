"""`throw`: which pieces does this jump throw? From level 4: which does the centre throw?"""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations
from random import Random

from ruleskit.engine.trampoline.building import Builder, DeadEnd
from ruleskit.engine.trampoline.geometry import CELLS, CENTRE, NEIGHBOURS
from ruleskit.engine.trampoline.notation import Landing, Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import Piece, Pieces, pile_of
from ruleskit.engine.trampoline.referee import Foul, judge
from ruleskit.engine.trampoline.setup import Box
from ruleskit.engine.trampoline.strikes import Strike, strikes
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Refusal
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline import phrases
from ruleskit.schemas.trampoline.document import ParkDocument, ParkQuestion
from ruleskit.text.messages import Message, say, word
from ruleskit.text.trampoline import jump as explaining
from ruleskit.text.trampoline import names

from .in_a_park import CENTRE_STRIKE, ENERGY, FORCE, GROUP, OURS, ParkPuzzle, draft, under_every_reading
from .puzzle import Form, Marked, Theme

_THROUGH_THE_CENTRE = 4  # from this level on


def _group_matters(strike: Strike) -> bool:
    """A group of several is thrown, or stays though one of its pieces alone would go."""
    groups = [strike.pile.group(colour) for colour in strike.pile.weights if colour != strike.striker[0].colour]
    return any(len(group) > 1 and group[0].weight <= strike.force for group in groups)


class ThrowPuzzle(ParkPuzzle):
    kind = "throw"
    name = say("Throws")
    themes = {  # noqa: RUF012
        "throw": Theme(say("throws"), (1, 2, 3, 4, 5), lambda puzzle: puzzle.strike.thrown),
        "too-heavy": Theme(say("too heavy"), (1, 2, 3, 4, 5), lambda puzzle: puzzle.too_heavy()),
        "group": Theme(say("groups"), (3, 5), lambda puzzle: _group_matters(puzzle.strike)),
        "centre": Theme(say("the centre"), (4, 5), lambda puzzle: True),
    }

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None) -> ParkDocument:
        table, through = Builder(rng, box), level >= _THROUGH_THE_CENTRE
        jump = table.jump_onto(
            NEIGHBOURS[CENTRE] if through else range(len(CELLS)), rng.choice((1, 1, 1, 2)) if level > 2 else 1
        )
        colour = table.queues[jump.point - 1][jump.place - 1].colour
        struck = jump.cell
        if through:
            table.put_strangers(struck, 1, colour)
            struck, colour = CENTRE, table.piles[struck][0].colour
        table.put_strangers(struck, 1 if level == 1 else rng.randint(2, 3), colour)
        if level in (3, 5):
            table.put(struck, table.of_colour(table.piles[struck][0].colour))
        if through and rng.random() < 0.4:
            table.put(CENTRE, table.of_colour(colour))
        table.scatter(rng.randint(3, 7), but=[jump.cell, struck])
        park = table.park()
        price = park.cost(jump)
        if not price or price.force < min(piece.weight for piece in park.piles[jump.cell]) - 1:
            raise DeadEnd  # so far short that there is nothing to think about
        park = park.with_movers_savings(max(-price.savings, 0) + rng.randrange(3))
        return draft(park, ParkQuestion(Move(jump, (Landing(colour, 0, CENTRE),) if through else ())))

    @property
    def call(self) -> Move:
        assert self.asked.jump
        return self.asked.jump

    def _outcomes(self, park: Park) -> list[Outcome]:
        verdict = judge(park, self.call)
        return [] if isinstance(verdict, Foul) else verdict.outcomes

    def _sets(self, park: Park) -> set[Pieces | None]:
        depth = bool(self.call.throw)
        cascades = (strikes(park, move) for move, _ in self._outcomes(park))
        return {told[depth].thrown if len(told) > depth else None for told in cascades}

    @cached_property
    def shown(self) -> Move:
        """The simplest outcome, to draw and to explain."""
        return min((move for move, _ in self._outcomes(self.park)), key=lambda move: len(strikes(self.park, move)))

    @cached_property
    def strike(self) -> Strike:
        return strikes(self.park, self.shown)[bool(self.call.throw)]

    def too_heavy(self) -> bool:
        strike = self.strike
        return any(
            weight > strike.force
            for colour, weight in strike.pile.weights.items()
            if colour != strike.striker[0].colour
        )

    def has_one_answer(self) -> bool:
        if not (super().has_one_answer() and self.asked.jump and not self.call.second):
            return False
        return len(sets := self._sets(self.park)) == 1 and None not in sets

    def fits_level(self) -> bool:
        strike = self.strike
        if self.level > 1 and not (strike.thrown and strike.stayed):
            return False
        if (self.level == 2 and not self.too_heavy()) or (self.level in (3, 5) and not _group_matters(strike)):
            return False
        return all(self._sets(park) == {strike.thrown} for park in under_every_reading(self.park))

    def expect(self) -> Json:
        strike = {
            "tile": CELLS[self.strike.cell],
            "force": self.strike.force,
            "thrown": list(map(str, self.strike.thrown)),
        }
        return {"legal": True, "outcomes": {"every": {"strikes": {"some": strike}}}}

    def rules(self) -> list[Message]:
        return [ENERGY, FORCE, *[GROUP] * (self.level >= 3), *[CENTRE_STRIKE] * bool(self.call.throw), OURS]

    def tile_asked_about(self) -> int:
        return self.strike.cell

    def solution(self) -> list[Outcome]:
        return [outcome for outcome in self._outcomes(self.park) if outcome[0] == self.shown]

    def question(self) -> list[Message]:
        assert self.call.jump
        if not self.call.throw:
            return [self.the_jump(self.call.jump), say("Which pieces does it throw, if any?")]
        given = say("It throws {pieces} onto the centre.", pieces=names.pieces(self.strike.striker))
        return [self.the_jump(self.call.jump), given, say("Which pieces does the centre throw?")]

    def how_to_answer(self) -> Message:
        return say("Name the pieces or their colours, or say: nothing.")

    def hints(self) -> list[Message]:
        return [CENTRE_STRIKE if self.call.throw else FORCE, GROUP, say("The force is {n}.", n=self.strike.force)]

    def answer(self) -> Message:
        return names.pieces(self.strike.thrown)

    def explanation(self) -> list[Message]:
        price = self.call.jump and self.park.cost(self.call.jump)
        assert price
        sums = [explaining.energy(price), explaining.force(price, self.park.board.rulings)]
        return sums + explaining.told_in_order(self.park, self.shown, landings=False)

    def _read(self, typed: str) -> Pieces:
        """A colour alone stands for its whole group."""
        if words.canonical(typed) == "nothing":
            return ()
        pile, chosen = self.strike.pile, list[Piece]()
        for colour, weights in phrases.read_groups(typed):
            chosen += [Piece(colour, weight) for weight in weights] or pile.group(colour) or [Piece(colour, 0)]
        if not chosen or not Counter(chosen) <= Counter(pile):
            raise Refusal(
                say(
                    "Choose among the pieces on {cell}: {pieces}.",
                    cell=CELLS[self.strike.cell],
                    pieces=names.pieces(pile),
                )
            )
        return pile_of(chosen)

    def mark(self, typed: str) -> Marked:
        given, strike = self._read(typed), self.strike
        if given == strike.thrown:
            return Marked(True)
        weight, colours = sum(piece.weight for piece in given), [piece.colour for piece in given]
        if strike.striker[0].colour in colours:
            return Marked(False, say("What strikes the centre never moves its own colour (rule 7)."))
        for colour in colours:
            if colours.count(colour) < len(strike.pile.group(colour)):
                return Marked(
                    False, say("The {colour} pieces are a group: all go, or none (rule 6).", colour=word(colour))
                )
        if weight > strike.force:
            return Marked(
                False, say("That weighs {weight}, and the force is only {force}.", weight=weight, force=strike.force)
            )
        return Marked(
            False, say("A force of {force} can lift more than that, and throwing is not optional.", force=strike.force)
        )

    def form(self) -> Form:
        return Form(taps="pieces")

    def attempts(self) -> Iterable[str]:
        pile = self.strike.pile
        sets = (chosen for count in range(len(pile) + 1) for chosen in combinations(pile, count))
        return (", ".join(map(str, chosen)) or "nothing" for chosen in sets)
