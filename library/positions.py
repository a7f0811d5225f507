"""Positions, moves and games."""

import warnings
from collections.abc import Mapping
from dataclasses import fields
from math import inf
from os import PathLike
from random import Random

from ruleskit.engine.panic_lab import chase as chasing
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Ring
from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline import game as engine
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.engine.trampoline.view import View
from ruleskit.engine.undecided import Open, Undecided, agreed, settled
from ruleskit.referee.setups import set_up
from ruleskit.referee.trampoline.answers import Illegal, Unjudged
from ruleskit.referee.trampoline.judge import replay, search
from ruleskit.schemas.document import GAMES, Defaults
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument, read_one
from ruleskit.schemas.panic_lab.dice import read_dice
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading.source import Source, of_text, read_file
from ruleskit.schemas.reading.words import choose
from ruleskit.schemas.settings import player_counts
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.text.messages import say
from ruleskit.text.panic_lab.names import no_such_lab

from .arguments import Box, defaults_of, require, require_players, require_within

_TURNS_SEARCHED = range(1, 3)


class IllegalMove(ValueError):
    """A move that the rules forbid. `rule` names the first rule that it breaks, as in the JSON results."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.rule = rule

    def __str__(self) -> str:
        return str(self.args[0])


class AmbiguousMove(ValueError):
    """A legal jump that can end in several ways, given without saying which."""


class Game(engine.Game):
    """A game of Trampoline Park from any position with players: `position`, `moves`, `push`, `pop` and `view`."""

    def __init__(self, start: Park) -> None:
        require(start, Park)
        require_players(start, "Game")
        super().__init__(start)

    def push(self, move: str | Move) -> None:
        """Play a move. It raises as `ruleskit.play` does, and then nothing has changed."""
        _push(self, move)


class EitherWay(Chase):
    """A chase from a lab whose way was not given. It has what both ways agree on, and the rest raises Undecided."""

    def __init__(self, ring: Ring, chases: list[Chase]) -> None:
        values = {each.name: agreed((getattr(chase, each.name) for chase in chases), "black") for each in fields(Chase)}
        settled(values["card"])
        self.__dict__.update({name: value for name, value in values.items() if not isinstance(value, Open)}, ring=ring)

    def __getattr__(self, name: str) -> object:
        raise Undecided("black") if name in Chase.__dataclass_fields__ else AttributeError(name)

    def __repr__(self) -> str:
        return f"<Chase of {self.roll}: card {self.card} either way>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EitherWay) and (self.ring, self.roll) == (other.ring, other.roll)

    def __hash__(self) -> int:
        return hash((self.ring, self.roll))


def _error(illegal: Illegal) -> ValueError:
    reason = f"move {illegal.at}: {illegal.reason}" if illegal.at else str(illegal.reason)
    return AmbiguousMove(reason) if illegal.foul.rule == "ambiguous" else IllegalMove(reason, illegal.foul.rule)


def document_of(position: Ring | Park | Game) -> AnyDocument:
    if isinstance(position, Game):
        return ParkDocument(position.start, position.moves)
    if isinstance(position, Ring):
        return RingDocument(position)
    require(position, Park)
    return ParkDocument(position)


def _position(source: Source, pick: int | None) -> Ring | Park:
    document = read_one(source, Defaults(), pick=pick)
    if isinstance(document, RingDocument):
        return document.ring
    replayed = replay(document)
    if isinstance(replayed, Illegal):
        raise _error(replayed)
    if isinstance(replayed, Unjudged):
        raise Undecided(replayed.missing)
    return replayed.park


def load(path: str | PathLike[str], *, pick: int | None = None) -> Ring | Park:
    """The position in a file, after its moves. `pick` chooses among several documents, from 1."""
    source = read_file(path)
    for not_unicode in source.take_warnings():
        warnings.warn(str(not_unicode), UnicodeWarning, stacklevel=2)
    return _position(source, pick)


def loads(text: str, *, pick: int | None = None) -> Ring | Park:
    """Reads a position from text, as `load` does from a file."""
    require(text, str)
    return _position(of_text("<text>", text), pick)


def new(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    box: Box = None,
    rulings: Mapping[str, object] | None = None,
    house_rules: Mapping[str, int] | None = None,
) -> Ring | Park:
    """A shuffled set-up: with one seed, the same as the `new` command's. A park has two players by default.

    `box` is a box file, or its data. `rulings` and `house_rules` win over the box's.
    """
    require(game, str)
    game = choose(game, GAMES)
    if players is not None:
        require(players, int)
        require_within("players", players, player_counts(game))
    if seed is not None:
        require(seed, int)
    document = set_up(game, players, seed, defaults_of(game, box, rulings, house_rules))
    return document.ring if isinstance(document, RingDocument) else document.park


def chase(ring: Ring, dice: str) -> Chase:
    """Trace one roll, such as "yellow black red striped tentacled"."""
    require(ring, Ring)
    require(dice, str)
    roll, _, warning = read_dice(dice)
    if warning:
        warnings.warn(str(warning), stacklevel=2)
    if roll.lab not in ring.labs:
        raise refuse(no_such_lab(roll.lab, ring))
    if ring.knows_the_way(roll):
        return chasing.chase(ring, roll)
    return EitherWay(ring, [chasing.chase(ring.with_black({roll.lab: way}), roll) for way in DIRECTIONS])


def play(park: Park, move: str | Move) -> Park:
    """The position after a move. Raises IllegalMove, AmbiguousMove, Undecided, or InvalidInput if it is no move."""
    require(park, Park)
    return _push(engine.Game(park), move).after


def _push(game: engine.Game, move: str | Move) -> engine.Turn:
    played = game.play(move if isinstance(move, Move) else move_in(game.position, str(move)))
    if isinstance(played, Foul):
        raise _error(Illegal(played))
    return played


def wins(park: Park, turns: int = 1, *, seconds: float = inf) -> list[Move]:
    """Every move that is sure to make the mover the only winner within 1 or 2 turns of their own.

    Raises TimeoutError if the list is not complete after `seconds`.
    """
    require(park, Park)
    require_within("turns", turns, _TURNS_SEARCHED)
    require_players(park, "wins")
    return [move for move, _ in search(park, turns, seconds)]


def bot_move(view: View, level: int = bots.DEFAULT_LEVEL, seed: int = 0) -> Move:
    """What a bot of level 1 to 3 plays, from the view of the seat whose turn it is. One seed gives one move."""
    require(view, View)
    require_within("level", level, range(min(bots.LEVELS), max(bots.LEVELS) + 1))
    require(seed, int)
    if view.seat != view.turn:
        raise refuse(say("a bot needs the view of the seat whose turn it is"))
    if not view.board.is_whole:
        raise Undecided("tiles")
    if view.is_over:
        raise IllegalMove(str(say("The game is over.")), "game-over")
    return bots.choose(view, level, Random(seed))
