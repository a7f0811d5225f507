"""`play`."""

import sys
from contextlib import ExitStack
from dataclasses import replace

from ruleskit.cli.answers import tell, tell_what_is_needed
from ruleskit.cli.exits import ANSWERED, INTERRUPTED
from ruleskit.cli.own_bots import running
from ruleskit.cli.play.afterwards import look_back
from ruleskit.cli.play.record import Record
from ruleskit.cli.play.rivals import Rivals
from ruleskit.cli.play.turns import Leave, Turns
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import Output
from ruleskit.cli.signals import HungUp
from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.game import Game
from ruleskit.referee.explanation import rules_in_force
from ruleskit.referee.setups import seed_or_new, with_its_source
from ruleskit.referee.trampoline.answers import Illegal
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.settings import one_of, whole
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ReplayGame
from ruleskit.text.messages import Setting, say

_YOU = "you"  # the name that marks the user's seat in a saved game


def run(
    reader: Reader,
    named: str,
    file: str | None,
    pick: int | None,
    players: int | None,
    seat: str | None,
    level: int | None,
    bot: str | None,
    seed: int | None,
    out: Output,
) -> int:
    screen, named = reader.screen, one_of("GAME", named, ["trampoline"])
    if bot is not None and level:
        raise refuse(say("give {one} or {other}, not both", one="--bot", other="--level"))
    seed = seed_or_new(seed)
    if file and players:
        raise refuse(say("give {one} or {other}, not both", one="FILE", other="--players"))
    document = (
        reader.document(file, pick, named, to_play=True)
        if file
        else with_its_source(named, players, seed, reader.defaults(named))
    )
    assert isinstance(document, ParkDocument)
    if missing := document.park.left_out():
        return tell_what_is_needed(screen, say("A game to play"), document.park, missing, {})
    game, mine = _seated(document, seat)
    if foul := game.replay(document.moves):
        return tell(screen, document, ReplayGame(), Illegal(foul, at=len(game.turns) + 1))
    with ExitStack() as processes:
        others = set(range(len(game.start.players))) - {mine} if bot is not None else ()
        own = {other: processes.enter_context(running(screen, str(bot), Setting("bot"))) for other in others}
        rivals = Rivals(level or bots.DEFAULT_LEVEL, bot, seed, own)
        record = Record(screen, replace(document, park=game.start, checks=(), tag=None), game, rivals, out)
        turns = Turns(screen, game, mine, rivals, record)
        try:
            turns.play(rules_in_force(document))
        except Leave:
            pass
        except (KeyboardInterrupt, HungUp):
            return INTERRUPTED
        finally:
            record.save_if_changed()
    if not (game.position.over() and game.turns):
        return ANSWERED
    if sys.stdin and sys.stdin.isatty():  # a script may be waiting for the game to end
        look_back(screen, game, mine, turns.explain)
    else:
        name = record.destination.name if record.destination else file
        screen.note(say("To see where it turned: {command}", command="ruleskit review " + str(name)))
    return ANSWERED


def _seated(document: ParkDocument, typed: str | None) -> tuple[Game, int]:
    """The game at its start, and the user's seat."""
    park = document.park.with_every_ruling_chosen()
    chosen = whole("seat", typed, 1, len(park.players))
    mine = chosen - 1 if chosen else park.names.index(_YOU) if _YOU in park.names else 0
    names = ((_YOU if seat == mine else "") if name in ("", _YOU) else name for seat, name in enumerate(park.names))
    return Game(park._replace(names=tuple(names))), mine
