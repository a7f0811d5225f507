"""`score`: what does each player score, and who wins?"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from random import Random

from ruleskit.engine.trampoline import scoring
from ruleskit.engine.trampoline.building import Builder
from ruleskit.engine.trampoline.geometry import CELLS, CENTRE
from ruleskit.engine.trampoline.scoring import CENTRE_POINTS, LONE_POINTS, PAIRED_POINTS, Holding
from ruleskit.engine.trampoline.setup import Box
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Refusal
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.document import ParkDocument, ParkQuestion
from ruleskit.text.messages import Message, all_of, form, say, word
from ruleskit.text.trampoline import names
from ruleskit.text.trampoline import score as explaining

from .in_a_park import OWNER, ParkPuzzle, draft
from .puzzle import Form, Marked, Theme

_POINTS = say(
    "The centre scores 8. A tile that shares its colour or letter with another of yours scores 7. Any other scores 6."
)
_TIES = say("On equal points, the player with pieces on more tiles wins; then the one with more savings.")


class ScorePuzzle(ParkPuzzle):
    kind = "score"
    name = say("Scoring")
    themes = {  # noqa: RUF012
        "lone": Theme(say("lone tiles"), (1, 2, 3, 4, 5), lambda puzzle: LONE_POINTS in puzzle.worths),
        "contested": Theme(say("contested tiles"), (2, 3, 4, 5), lambda puzzle: puzzle.contested(tied=False)),
        "tied-tile": Theme(say("tied tiles"), (2, 3, 4, 5), lambda puzzle: puzzle.contested(tied=True)),
        "pair": Theme(say("pairs"), (3, 4, 5), lambda puzzle: PAIRED_POINTS in puzzle.worths),
        "centre": Theme(say("the centre"), (3, 4, 5), lambda puzzle: CENTRE_POINTS in puzzle.worths),
        "tie-break": Theme(say("tie-breaks"), (4, 5), lambda puzzle: puzzle.park.leaders()[1] != "points"),
    }

    @classmethod
    def build(cls, rng: Random, box: Box, level: int, theme: str | None) -> ParkDocument:
        table = Builder(rng, box, seats=rng.choice((2, 2, 3)) if len(box.stacks) > 2 else 2)
        outer = [cell for cell in range(len(CELLS)) if cell != CENTRE]
        cells = rng.sample(outer, rng.randint(4, 6) + min(level, 4)) + [CENTRE] * (level >= 3)
        for cell in cells:
            for _ in range(1 if level == 1 else rng.choice((1, 2, 2, 3))):
                table.put(cell, table.of_colour(rng.choice(table.players)) if rng.random() < 0.75 else table.take())
        table.savings = [rng.randrange(8) for _ in table.players]
        return draft(table.park(), ParkQuestion())

    @cached_property
    def holdings(self) -> dict[str, list[Holding]]:
        return {colour: scoring.holdings(self.park.board, self.park.piles, colour) for colour in self.park.players}

    @property
    def worths(self) -> list[int]:
        return [holding.points for held in self.holdings.values() for holding in held]

    def contested(self, *, tied: bool) -> bool:
        """Whether a player shares a tile that is tied, or one that has an owner."""
        shared = (pile for pile in self.park.piles if len(pile.weights) > 1 and (pile.owner is None) == tied)
        return any(
            pile.weights.get(colour, 0) >= (pile.heaviest if tied else 1)
            for pile in shared
            for colour in self.park.players
        )

    def has_one_answer(self) -> bool:
        return super().has_one_answer() and not self.park.triples() and len(self.park.winners()) == 1

    def fits_level(self) -> bool:
        worths, decided_by = set(self.worths), self.park.leaders()[1]
        if not all(self.holdings.values()) or decided_by != {4: "tiles", 5: "savings"}.get(self.level, "points"):
            return False
        match self.level:
            case 1:
                return worths == {LONE_POINTS}
            case 2:
                return worths == {LONE_POINTS} and self.contested(tied=True) and self.contested(tied=False)
            case 3:
                return {PAIRED_POINTS, CENTRE_POINTS} <= worths
        return PAIRED_POINTS in worths

    def expect(self) -> Json:
        return {"scores": self.park.scores(), "winners": self.park.winners(), "decided_by": self.park.leaders()[1]}

    def rules(self) -> list[Message]:
        return [OWNER, _POINTS, *[_TIES] * (self.level >= 3)]

    def question(self) -> list[Message]:
        seats = zip(self.park.players, self.park.savings, strict=True)
        players = all_of(
            say("{player} with {n} saved", player=names.player(self.park, colour), n=n) for colour, n in seats
        )
        return [
            say("The game is over. The players are {players}.", players=players),
            say("What does each score, and who wins?"),
        ]

    def how_to_answer(self) -> Message:
        return say(
            "Give the points of {players}, in that order, then the winner's colour.",
            players=all_of(map(word, self.park.players)),
        )

    def hints(self) -> list[Message]:
        owned = [
            say("{player} owns {cells}.", player=word(colour), cells=names.cells(holding.cell for holding in held))
            for colour, held in self.holdings.items()
        ]
        return [OWNER, _POINTS, *owned]

    def answer(self) -> Message:
        scores = [form("{colour} {n}", colour=word(colour), n=n) for colour, n in self.park.scores().items()]
        return say("{scores}; {winner} wins", scores=scores, winner=word(self.park.winners()[0]))

    def explanation(self) -> list[Message]:
        sums = [
            form("{player}: {sum} = {n}.", player=word(colour), sum=explaining.points(self.park, colour), n=n)
            for colour, n in self.park.scores().items()
        ]
        return sums + explaining.tie_breaks(self.park)

    def _read(self, typed: str) -> tuple[dict[str, int], str]:
        """`13 12 black`, or with each number named: `green 12, black 13, black wins`."""
        said, players = [token.word for token in words.tokens(typed)], self.park.players
        numbers, colours = (words.numbers_in(typed), [word for word in said if word in players])
        order = colours[:-1] or players
        if len(numbers) != len(players) or not colours or sorted(order) != sorted(players):
            raise Refusal(self.how_to_answer())
        return dict(zip(order, numbers, strict=True)), colours[-1]

    def mark(self, typed: str) -> Marked:
        scores, winner = self._read(typed)
        for colour, right in self.park.scores().items():
            if scores[colour] != right:
                facts = {"player": word(colour), "n": scores[colour]}
                for points, slip in self._slips(colour):
                    if points == scores[colour]:
                        return Marked(False, say("{player} has {n} only if you {slip}.", slip=slip, **facts))
                return Marked(False, say("{player} does not have {n}: go through the tiles one by one.", **facts))
        if [winner] == self.park.winners():
            return Marked(True)
        return Marked(False, say("The points are right, but not the winner. {ties}", ties=_TIES))

    def _slips(self, colour: str) -> Iterator[tuple[int, Message]]:
        park, held = self.park, self.holdings[colour]
        right, paired = (sum(holding.points for holding in held), [holding for holding in held if holding.partners])
        if paired:
            yield (
                right - len(paired),
                say("miss that {cells} pair up", cells=names.cells(holding.cell for holding in paired)),
            )
        for holding in paired:
            yield (right - 2, say("miss that {cells} pair up", cells=names.cells([holding.cell, holding.partners[0]])))
        if park.piles[CENTRE].owner == colour:
            yield right - CENTRE_POINTS + LONE_POINTS, say("count the centre as any other tile")
        # The tiles that are nearest to a tie are the likeliest to be given to the wrong colour.
        stood_on = [cell for cell, pile in enumerate(park.piles) if colour in pile.weights]
        for cell in sorted(stood_on, key=lambda cell: (-len(park.piles[cell].weights), cell)):
            pile = park.piles[cell]
            points = park.with_pile(cell, () if pile.owner == colour else pile.group(colour)).scores()[colour]
            facts = {"cell": CELLS[cell], "pieces": names.pieces(pile)}
            if pile.owner == colour:
                yield points, say("leave out a tile such as {cell} ({pieces})", **facts)
            else:
                yield points, say("count a tile such as {cell} ({pieces}), which is not theirs", **facts)

    def form(self) -> Form:
        winners = {colour: say("{winner} wins", winner=word(colour)) for colour in self.park.players}
        return Form(numbers=tuple(map(word, self.park.players)), choices=winners, choice_follows_numbers=True)

    def attempts(self) -> Iterable[str]:
        right = self.park.scores()
        tables = [right, *(right | {colour: points} for colour in right for points, _ in self._slips(colour))]
        return (" ".join(map(str, [*scores.values(), winner])) for scores, winner in product(tables, right))
