"""Computer players. Each is handed a View, so it cannot know the others' colours or the order of the stacks.

Their effort is counted in positions, not in seconds, so a seed repeats on any machine.
"""

from collections.abc import Sequence
from random import Random

from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.view import View

from . import child, greedy, strong

LEVELS = {1: child.choose, 2: greedy.choose, 3: strong.choose}
DEFAULT_LEVEL = 2


def choose(view: View, level: int, rng: Random) -> Move:
    """A bot's move for the seat whose turn it is, in a game that is not over."""
    return LEVELS[level](view, rng)


def game_between(levels: Sequence[int], start: Park, rng: Random) -> Game:
    """Plays a game to its end, with a bot's level for each seat."""
    game = Game(start)
    while not game.position.over():
        view = game.view()
        game.play(choose(view, levels[view.turn], rng))
    return game
