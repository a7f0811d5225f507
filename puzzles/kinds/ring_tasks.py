"""The kinds that only Panic Lab's course has. They are written, and not generated."""

from functools import cached_property

from ruleskit.engine.panic_lab.chase import Chase, chase
from ruleskit.engine.panic_lab.match import Match
from ruleskit.pictures.scenes import RingScene
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.panic_lab.questions import ReplayMatch
from ruleskit.schemas.reading.words import numbers_in
from ruleskit.text.messages import wordless
from ruleskit.text.puzzles import tasks as text
from ruleskit.text.puzzles.wording import Wording

from .chase import ChasePuzzle
from .on_a_ring import RingPuzzle
from .puzzle import RIGHT, Form, Marked, wrong


class MatchTask(ChasePuzzle):
    """Which card is the amoeba on the dice? Only one is, so the lab's die does not matter yet."""

    kind = "match"
    shows_lab = False

    def has_one_answer(self) -> bool:
        return super().has_one_answer() and self.ring.numbers_of(self.chase.roll.amoeba) == [self.card]

    @cached_property
    def wording(self) -> Wording:
        return text.which_matches(self.ring, self.chase)

    def mark(self, typed: str) -> Marked:
        card = self.card_in(typed)
        return RIGHT if card == self.card else wrong("amoeba", text.unlike(self.ring, self.chase.roll.amoeba, card))

    def solved(self) -> list[RingScene]:
        return [self.scene()]


class TokensTask(RingPuzzle):
    """How many tokens has the first player after the record's last round?"""

    kind = "tokens"

    @cached_property
    def chase(self) -> Chase:
        return chase(self.ring, self.document.rounds[-1].roll)

    @cached_property
    def match(self) -> Match:
        (match := Match(self.ring, self.document.players)).replay(self.document.rounds)
        return match

    @property
    def you(self) -> str:
        return self.document.players[0]

    @property
    def had(self) -> int:
        return sum(tally.tokens[self.you] for tally in self.match.tallies[-2:-1])

    def has_one_answer(self) -> bool:
        rounds = self.document.rounds
        is_played = isinstance(self.document.checks[0].question, ReplayMatch) and 0 < len(rounds) == len(
            self.match.tallies
        )
        return is_played and self.you in rounds[-1].touches and bool(self.chase.card)

    def expect(self) -> Json:
        return {"tokens": {self.you: self.match.tokens[self.you]}}

    @cached_property
    def wording(self) -> Wording:
        return text.how_many_tokens(self.ring, self.match.tallies[-1], self.you, self.had)

    def mark(self, typed: str) -> Marked:
        if len(numbers := numbers_in(typed)) != 1:
            raise refuse(self.wording.how_to_answer)
        why = text.what_it_brings(self.match.tallies[-1], self.you, self.had)
        return RIGHT if numbers[0] == self.match.tokens[self.you] else wrong("tokens", why)

    def form(self) -> Form:
        counts = sorted({max(self.had - self.ring.rules.penalty, 0), self.had, self.had + 1})
        return Form(list(map(str, counts)), choices={str(n): wordless("{n}", n=n) for n in counts})
