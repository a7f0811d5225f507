"""`throw`: which pieces does this jump throw? From level 4: which does the centre throw?"""

from collections import Counter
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
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline import phrases
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import TryMove
from ruleskit.text.puzzles import throw as text
from ruleskit.text.puzzles.wording import Wording

from .in_a_park import BuiltPuzzle, effort_of, posed, under_every_reading
from .puzzle import RIGHT, Form, Marked, Theme, wrong

_THROUGH_THE_CENTRE = 4  # from this level on


def _group_matters(strike: Strike) -> bool:
    """A group of several is thrown, or stays though one of its pieces alone would go."""
    groups = [strike.pile.group(colour) for colour in strike.pile.weights if colour != strike.spared]
    return any(len(group) > 1 and group[0].weight <= strike.force for group in groups)


class ThrowPuzzle(BuiltPuzzle):
    kind = "throw"
    shares = {1: 1, 2: 1}  # noqa: RUF012
    themes = {  # noqa: RUF012
        "throw": Theme((1, 2, 3, 4, 5), lambda puzzle: puzzle.strike.thrown),
        "too-heavy": Theme((1, 2, 3, 4, 5), lambda puzzle: puzzle.too_heavy()),
        "group": Theme((3, 5), lambda puzzle: _group_matters(puzzle.strike)),
        "centre": Theme((4, 5), lambda puzzle: True),
    }
    patterns = {  # noqa: RUF012
        1: ("none", "one", "one", "one", "one"),
        2: ("none", "lightest", "lightest", "most", "most"),
        3: ("none", "lightest", "lightest", "most", "most", "all"),
        4: ("none", "lightest", "lightest", "most", "most", "all"),
        5: ("none", "lightest", "lightest", "most", "most"),  # the centre's force never lifts a group and more
    }

    @classmethod
    def may_be_built(cls, box: Box, level: int) -> bool:
        """From level 2 the struck tile has two pieces or more, and room for what comes in."""
        return level == 1 or box.rules.capacity > 2 + (level in (3, 5))

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None, pattern: str) -> ParkDocument:
        table, through = Builder(rng, box), level >= _THROUGH_THE_CENTRE
        jump = table.jump_onto(
            NEIGHBOURS[CENTRE] if through else range(len(CELLS)), rng.choice((1, 1, 2, 3)) if level > 2 else 1
        )
        colour = table.queues[jump.point - 1][jump.place - 1].colour
        struck = jump.cell
        if through:
            table.put_strangers(struck, 1, colour)
            if pattern in ("most", "all") and table.piles[struck][0].weight < table.heaviest:
                raise DeadEnd
            struck, colour = CENTRE, table.piles[struck][0].colour
        colours = 1 if level == 1 else 3 if pattern in ("lightest", "most") else rng.randint(2, 3)
        for left in reversed(range(colours)):
            table.put_strangers(
                struck, 1, colour, light=pattern in ("most", "all") and left < 2 and (through or rng.random() < 0.7)
            )
        if level in (3, 5):
            table.put(struck, table.of_colour(table.piles[struck][0].colour))
        if through and rng.random() < 0.4:
            table.put(CENTRE, table.of_colour(colour))
        table.scatter(rng.randint(3, 7), but=[jump.cell, struck])
        park = table.park()
        price = park.cost(jump)
        if not price or price.force < min(piece.weight for piece in park.piles[jump.cell]) - 1:
            raise DeadEnd  # so far short that there is nothing to think about
        park = park.with_movers_savings(price.lacking + rng.randrange(3))
        return posed(park, TryMove(Move(jump, (Landing(colour, 0, CENTRE),) if through else ())))

    @property
    def call(self) -> Move:
        assert isinstance(self.asked, TryMove)
        return self.asked.call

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

        def clutter(outcome: Outcome) -> tuple[int, int]:
            return len(strikes(self.park, outcome[0])), -sum(map(bool, outcome[1].piles))

        return min(self._outcomes(self.park), key=clutter)[0]

    @cached_property
    def strike(self) -> Strike:
        return strikes(self.park, self.shown)[bool(self.call.throw)]

    def too_heavy(self) -> bool:
        return "too-heavy" in self.strike.why_staying().values()

    def has_one_answer(self) -> bool:
        if not (self.is_plain() and self.jump_asked and not self.call.second):
            return False
        return len(sets := self._sets(self.park)) == 1 and None not in sets

    def fits_level(self) -> bool:
        strike = self.strike
        if self.has_too_many_jumps():
            return False
        if self.level > 1 and strike.force < min(piece.weight for piece in strike.pile) - 1:
            return False
        if (self.level == 2 and not self.too_heavy()) or (self.level in (3, 5) and not _group_matters(strike)):
            return False
        return all(self._sets(park) == {strike.thrown} for park in under_every_reading(self.park))

    def effort(self) -> int:
        """The jump's sums; and for each strike, each set of groups that the force might lift."""
        assert self.call.jump
        steps = effort_of(self.park, self.call.jump)
        for strike in strikes(self.park, self.shown)[: 1 + bool(self.call.throw)]:
            light = sum(weight <= strike.force for weight in strike.pile.weights.values())
            steps += len(strike.pile) + 2**light + (2 if strike.transfer else 0)
        return steps

    def pattern(self) -> str:
        """The lightest counts only where two other colours stay, so that "all but the heaviest" is no rule either."""
        strike = self.strike
        thrown, stayed = ({piece.colour for piece in each} - {strike.spared} for each in (strike.thrown, strike.stayed))
        if len(thrown) > 1:
            return "most" if stayed else "all"
        return "none" if not thrown else "lightest" if len(stayed) > 1 else "" if stayed else "one"

    def expect(self) -> Json:
        strike = {
            "tile": CELLS[self.strike.cell],
            "force": self.strike.force,
            "thrown": list(map(str, self.strike.thrown)),
        }
        return {"legal": True, "outcomes": {"every": {"strikes": {"some": strike}}}}

    @cached_property
    def wording(self) -> Wording:
        return text.wording(self.park, self.shown, self.strike, has_groups=self.level >= 3)

    def tile_asked_about(self) -> int:
        return self.strike.cell

    def solution(self) -> list[Outcome]:
        return [outcome for outcome in self._outcomes(self.park) if outcome[0] == self.shown]

    def _read(self, typed: str) -> Pieces:
        """A colour alone stands for its whole group."""
        if words.canonical(typed) == "nothing":
            return ()
        pile, chosen = self.strike.pile, list[Piece]()
        for colour, weights in phrases.read_groups(typed):
            chosen += [Piece(colour, weight) for weight in weights] or pile.group(colour) or [Piece(colour, 0)]
        if not chosen or not Counter(chosen) <= Counter(pile):
            raise refuse(text.not_there(self.strike))
        return pile_of(chosen)

    def mark(self, typed: str) -> Marked:
        given = self._read(typed)
        return (
            RIGHT
            if given == self.strike.thrown
            else wrong(self.strike.why_not(given), text.wrong_pieces(self.strike, given))
        )

    def form(self) -> Form:
        pile = self.strike.pile
        sets = (chosen for count in range(len(pile) + 1) for chosen in combinations(pile, count))
        return Form([", ".join(map(str, chosen)) or "nothing" for chosen in sets], taps="pieces")
