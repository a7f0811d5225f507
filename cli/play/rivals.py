"""Who plays the other seats."""

from collections.abc import Mapping
from random import Random
from shlex import quote
from typing import NamedTuple

from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.notation import Move
from ruleskit.referee.contests.bouts import move_of
from ruleskit.referee.contests.own_bots import OwnBot


class Rivals(NamedTuple):
    level: int
    file: str | None  # of someone's own bot, which then plays in place of ours
    seed: int
    own: Mapping[int, OwnBot]  # that file's process for each seat

    def move(self, game: Game) -> Move:
        """Seeded by the move's number, so that a bot answers the same after an undo. Raises Faulted."""
        bot = self.own.get(game.position.round.turn, self.level)
        return move_of(bot, game, Random(f"{self.seed}/{len(game.turns)}"))

    def as_options(self) -> str:
        if self.file:
            return f" --bot {quote(self.file)}"
        return "" if self.level == bots.DEFAULT_LEVEL else f" --level {self.level}"
