"""Who plays the other seats."""

from math import inf
from random import Random
from shlex import quote
from typing import NamedTuple

from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.notation import Move
from ruleskit.referee.contests.bouts import legal, own_bot


class Rivals(NamedTuple):
    level: int
    file: str | None  # of someone's own bot, which then plays in place of ours
    seed: int

    def move(self, game: Game) -> Move:
        """Seeded by the move's number, so that a bot answers the same after an undo. Raises Faulted."""
        view, rng = game.view(), Random(f"{self.seed}/{len(game.turns)}")
        if not self.file:
            return bots.choose(view, self.level, rng)
        return legal(game.position, own_bot(self.file, view.turn).choose(view, rng.getrandbits(64), inf))

    def as_options(self) -> str:
        if self.file:
            return f" --bot {quote(self.file)}"
        return "" if self.level == bots.DEFAULT_LEVEL else f" --level {self.level}"
