"""`score`: what does each player score, and who wins?"""

from functools import cached_property
from random import Random

from ruleskit.engine.trampoline import scoring
from ruleskit.engine.trampoline.building import Builder
from ruleskit.engine.trampoline.geometry import CELLS, CENTRE
from ruleskit.engine.trampoline.scoring import Holding, ScoredAs
from ruleskit.engine.trampoline.setup import Box
from ruleskit.pictures.scenes import ParkScene
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import Survey
from ruleskit.text.puzzles import score as text
from ruleskit.text.puzzles.wording import Wording
from ruleskit.text.words import word

from .in_a_park import BuiltPuzzle, posed
from .puzzle import RIGHT, Blank, Form, Marked, Theme, wrong


class ScorePuzzle(BuiltPuzzle):
    kind = "score"
    shares = {1: 1, 2: 1, 3: 2, 4: 2}  # noqa: RUF012
    themes = {  # noqa: RUF012
        "lone": Theme((1, 2, 3, 4, 5), lambda puzzle: "lone" in puzzle.worths),
        "contested": Theme((2, 3, 4, 5), lambda puzzle: puzzle.contested(tied=False)),
        "tied-tile": Theme((2, 3, 4, 5), lambda puzzle: puzzle.contested(tied=True)),
        "pair": Theme((3, 4, 5), lambda puzzle: "paired" in puzzle.worths),
        "centre": Theme((3, 4, 5), lambda puzzle: "centre" in puzzle.worths),
        "tie-break": Theme((4, 5), lambda puzzle: puzzle.park.leaders()[1] != "points"),
    }

    @classmethod
    def may_be_built(cls, box: Box, level: int) -> bool:
        """From level 3 it has a pair, which must not have won already."""
        return level < 3 or box.rules.to_win > 2

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None, pattern: str) -> ParkDocument:
        table = Builder(rng, box, seats=rng.choice((2, 2, 3)) if len(box.stacks) > 2 else 2)
        outer = [cell for cell in range(len(CELLS)) if cell != CENTRE]
        cells = rng.sample(outer, rng.randint(4, 6) + min(level, 4)) + ([CENTRE] if level >= 3 else [])
        for cell in cells:
            for _ in range(1 if level == 1 else rng.choice((1, 2, 2, 3))):
                table.put(cell, table.of_colour(rng.choice(table.players)) if rng.random() < 0.75 else table.take())
        table.savings = [rng.randrange(8) for _ in table.players]
        return posed(table.park(), Survey())

    @cached_property
    def holdings(self) -> dict[str, list[Holding]]:
        return {colour: scoring.holdings(self.park.board, self.park.piles, colour) for colour in self.park.players}

    @property
    def worths(self) -> set[ScoredAs]:
        return {holding.scored_as for held in self.holdings.values() for holding in held}

    def contested(self, *, tied: bool) -> bool:
        """Whether a player shares a tile that is tied, or one that has an owner."""
        shared = (pile for pile in self.park.piles if len(pile.weights) > 1 and (pile.owner is None) == tied)
        return any(
            pile.weights.get(colour, 0) >= (pile.heaviest if tied else 1)
            for pile in shared
            for colour in self.park.players
        )

    def has_one_answer(self) -> bool:
        return self.is_plain() and not self.park.triples() and len(self.park.winners()) == 1

    def fits_level(self) -> bool:
        worths, decided_by = self.worths, self.park.leaders()[1]
        if not all(self.holdings.values()) or decided_by != {4: "tiles", 5: "savings"}.get(self.level, "points"):
            return False
        match self.level:
            case 1:
                return worths == {"lone"}
            case 2:
                return worths == {"lone"} and self.contested(tied=True) and self.contested(tied=False)
            case 3:
                return {"paired", "centre"} <= worths
        return "paired" in worths

    def effort(self) -> int:
        """Each piece is weighed, each tile that is owned is scored and its partner found, and ties are counted out."""
        held = [holding for each in self.holdings.values() for holding in each]
        ties = sum(sum(count.numbers.values()) if count.of == "tiles" else 1 for count in self.park.counts()[1:])
        return sum(map(len, self.park.piles)) + len(held) + sum(bool(each.partners) for each in held) + ties

    def expect(self) -> Json:
        return {"scores": self.park.scores(), "winners": self.park.winners(), "decided_by": self.park.leaders()[1]}

    @cached_property
    def wording(self) -> Wording:
        return text.wording(self.park, may_tie=self.level >= 4 or self.park.leaders()[1] != "points")

    def solved(self) -> list[ParkScene]:
        points = {each.cell: each.points for held in self.holdings.values() for each in held}
        return [ParkScene(self.park, bare=True, badges=points, scored=True)]

    def _read(self, typed: str) -> tuple[dict[str, int], str]:
        """`13 12 black`, or with each number named: `green 12, black 13, black wins`."""
        said, players = [token.word for token in words.tokens(typed)], self.park.players
        numbers, colours = (words.numbers_in(typed), [word for word in said if word in players])
        order = colours[:-1] or players
        if len(numbers) != len(players) or not colours or sorted(order) != sorted(players):
            raise refuse(self.wording.how_to_answer)
        return dict(zip(order, numbers, strict=True)), colours[-1]

    def mark(self, typed: str) -> Marked:
        scores, winner = self._read(typed)
        for colour, right in self.park.scores().items():
            if scores[colour] != right:
                return self._blank(colour).mark(scores[colour])
        return RIGHT if [winner] == self.park.winners() else wrong("winner", text.wrong_winner(self.park))

    def _blank(self, colour: str) -> Blank:
        slips = {
            points: wrong(mistake, why)
            for points, mistake, why in reversed(list(text.slipped_points(self.park, colour)))
        }
        return Blank(slips, lambda n: wrong("points", text.wrong_points(colour, n)))

    def blanks(self) -> list[Blank]:
        return list(map(self._blank, self.park.players))

    def form(self) -> Form:
        right = self.park.scores()
        return Form(
            [" ".join(map(str, [*right.values(), winner])) for winner in right],
            numbers=tuple(map(word, right)),
            choices={colour: text.wins(colour) for colour in right},
            choice_follows_numbers=True,
            right_numbers=tuple(right.values()),
        )
