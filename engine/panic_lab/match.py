"""The match: rounds, touches and tokens."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from .cards import Roll
from .chase import ending
from .ring import Ring

Foul = Literal["game-over", "no-lab", "no-player", "no-card"]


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


class Match:
    """A match in progress: its ring and players, and how each round went."""

    def __init__(self, ring: Ring, players: Sequence[str]) -> None:
        self.ring, self.players = ring, tuple(players)
        self._tallies: list[Tally] = []

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return tuple(self._tallies)

    @property
    def tokens(self) -> dict[str, int]:
        return self._tallies[-1].tokens if self._tallies else dict.fromkeys(self.players, 0)

    @property
    def winners(self) -> list[str]:
        return [player for player, held in self.tokens.items() if held >= self.ring.rules.tokens_to_win]

    def play(self, round_: Round) -> Tally | Foul:
        """A foul changes nothing."""
        if foul := self._foul(round_):
            return foul
        answer = ending(self.ring, round_.roll)
        taker = next((player for player, card in round_.touches.items() if card == answer), None)
        wrong = tuple(player for player, card in round_.touches.items() if card != answer)
        tokens = self.tokens | {player: max(self.tokens[player] - self.ring.rules.penalty, 0) for player in wrong}
        if taker is not None:
            tokens[taker] += 1
        self._tallies.append(Tally(round_, answer, taker, wrong, tokens))
        return self._tallies[-1]

    def replay(self, rounds: Iterable[Round]) -> Foul | None:
        """Play these, up to the first foul."""
        return next((played for played in map(self.play, rounds) if not isinstance(played, Tally)), None)

    def _foul(self, round_: Round) -> Foul | None:
        if self.winners:
            return "game-over"
        if round_.roll.lab not in self.ring.labs:
            return "no-lab"
        if any(player not in self.players for player in round_.touches):
            return "no-player"
        return "no-card" if any(card not in self.ring.numbers for card in round_.touches.values()) else None
