"""One game between bots. Its deal depends on the seed and the deal's number alone."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from math import ceil, inf
from random import Random
from time import perf_counter
from typing import NamedTuple

from ruleskit.engine.trampoline import bots, referee
from ruleskit.engine.trampoline.game import Game
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.engine.trampoline.setup import Box, new_game, random_move
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.text.messages import clipped, say
from ruleskit.text.trampoline import reasons

from .bot_process import Faulted
from .own_bots import OwnBot, too_slow

RANDOM = "random"
Bot = int | str  # a level, RANDOM, or a file


class Bout(NamedTuple):
    box: Box
    bots: tuple[Bot, ...]
    seed: int
    deal: int
    rotation: int = 0  # the first bot's seat
    seconds: float = inf  # for a move

    def bot_at(self, seat: int) -> int:
        """Its place in `bots`."""
        return (seat - self.rotation) % len(self.bots)


class Fought(NamedTuple):
    game: Game
    winners: list[int]  # places in the bout's `bots`, as are the next two's
    slowest: list[float]
    faults: dict[int, Faulted]  # one at most


def rotated(bout: Bout, games: int) -> Iterator[Bout]:
    """At least so many games, in which each deal is played with every bot in every seat."""
    seats = len(bout.bots)
    return (bout._replace(deal=deal, rotation=at) for deal in range(ceil(games / seats)) for at in range(seats))


def fight(bout: Bout) -> Fought:
    rng, slowest = Random(f"{bout.seed}/{bout.deal}"), [0.0] * len(bout.bots)
    game = Game(new_game(rng, bout.box, len(bout.bots)))
    own: dict[int, OwnBot] = {}
    with ExitStack() as processes:
        try:
            for place, bot in enumerate(bout.bots):
                if isinstance(bot, str) and bot != RANDOM:
                    own[place] = processes.enter_context(OwnBot(bot, rng.getrandbits(64)))
            while not game.position.over():
                place, start = bout.bot_at(game.position.round.turn), perf_counter()
                try:
                    move = move_of(own.get(place, bout.bots[place]), game, rng, bout.seconds)
                finally:
                    slowest[place] = max(slowest[place], took := perf_counter() - start)
                if took > bout.seconds:
                    raise too_slow(bout.seconds)
                game.play(move)
        except Faulted as fault:
            others = [colour for seat, colour in enumerate(game.start.players) if bout.bot_at(seat) != place]
            return Fought(game, _places(bout, game, _leaders(game.position, others)), slowest, {place: fault})
    return Fought(game, _places(bout, game, game.position.winners()), slowest, {})


def _places(bout: Bout, game: Game, colours: Sequence[str]) -> list[int]:
    return [bout.bot_at(game.start.players.index(colour)) for colour in colours]


def _leaders(park: Park, among: Sequence[str]) -> list[str]:
    return park.counts({colour: points for colour, points in park.scores().items() if colour in among})[-1].leaders


def move_of(bot: Bot | OwnBot, game: Game, rng: Random, seconds: float = inf) -> Move:
    """Raises Faulted."""
    view = game.view()
    if isinstance(bot, OwnBot):
        return _legal(game.position, bot.choose(view, rng.getrandbits(64), seconds))
    return bots.choose(view, bot, rng) if isinstance(bot, int) else random_move(rng, view.alone())[0]


def _legal(park: Park, said: str) -> Move:
    try:
        played = referee.play(park, move_in(park, said))
    except InvalidInput as invalid:
        why = invalid.first.problem
    else:
        if not isinstance(played, Foul):
            return played[0]
        why = reasons.reason(played)
    raise Faulted(say('it played "{move}". {why}', move=clipped(said), why=why))
