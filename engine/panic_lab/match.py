"""The match: rounds, touches and tokens."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .cards import Roll
from .chase import chase
from .ring import Ring

TOKENS_TO_WIN = 5


class Round(NamedTuple):
    roll: Roll
    touches: dict[str, int]  # in the order in which the players touched


class Tally(NamedTuple):
    """How a round went."""

    round: Round
    answer: int | None
    taker: str | None
    wrong: tuple[str, ...]
    tokens: dict[str, int]

    @property
    def winners(self) -> list[str]:
        return [player for player, held in self.tokens.items() if held >= TOKENS_TO_WIN]


def tallies(ring: Ring, players: Sequence[str], rounds: Iterable[Round]) -> Iterator[Tally]:
    """Referee round after round, and stop when the match is won."""
    tokens = dict.fromkeys(players, 0)
    answers = {roll: chase(ring, roll).card for roll in ring.rolls()}
    for round_ in rounds:
        answer = answers[round_.roll]
        taker = next((player for player, card in round_.touches.items() if card == answer), None)
        wrong = tuple(player for player, card in round_.touches.items() if card != answer)
        tokens = tokens | {player: max(tokens[player] - 1, 0) for player in wrong}
        if taker is not None:
            tokens[taker] += 1
        tally = Tally(round_, answer, taker, wrong, tokens)
        yield tally
        if tally.winners:
            return
