"""The functions, classes and errors of the public library. `ruleskit` re-exports them."""

import warnings
from collections.abc import Mapping
from dataclasses import fields, replace
from math import inf
from os import PathLike
from random import Random
from typing import TYPE_CHECKING

from .engine.panic_lab import chase as chasing
from .engine.panic_lab.chase import Chase
from .engine.panic_lab.ring import DIRECTIONS, Ring
from .engine.trampoline import bots
from .engine.trampoline import game as engine
from .engine.trampoline.notation import Move
from .engine.trampoline.park import Park
from .engine.trampoline.referee import Foul
from .engine.trampoline.view import View
from .engine.undecided import Open, agreed, settled
from .engine.undecided import Undecided as Undecided
from .pictures.scenes import ParkScene, RingScene, Scene
from .referee.setups import set_up
from .referee.trampoline.answers import Illegal, Unjudged
from .referee.trampoline.judge import replay, search
from .schemas.boxes import read_box, read_defaults, read_rulings
from .schemas.document import GAMES, Defaults
from .schemas.faults import InvalidInput as InvalidInput
from .schemas.faults import refuse
from .schemas.files import read_one
from .schemas.panic_lab.dice import read_dice
from .schemas.panic_lab.document import RingDocument
from .schemas.reading.nodes import of_data
from .schemas.reading.source import Source, of_text, read_file
from .schemas.reading.words import choose
from .schemas.settings import player_counts
from .schemas.trampoline.document import ParkDocument
from .schemas.trampoline.moves import move_in
from .schemas.writing import as_yaml
from .text.language import SCRIPTS, language
from .text.messages import Message, any_of, say
from .text.panic_lab.names import no_such_lab

if TYPE_CHECKING:
    from .pictures.files import Drawing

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
        _require(start, Park)
        _require_players(start, "Game")
        super().__init__(start)

    def push(self, move: str | Move) -> None:
        """Play a move. It raises as `ruleskit.play` does, and then nothing has changed."""
        _push(self, move)


class _EitherWay(Chase):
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
        return isinstance(other, _EitherWay) and (self.ring, self.roll) == (other.ring, other.roll)

    def __hash__(self) -> int:
        return hash((self.ring, self.roll))


def _error(illegal: Illegal) -> ValueError:
    reason = f"move {illegal.at}: {illegal.reason}" if illegal.at else str(illegal.reason)
    return AmbiguousMove(reason) if illegal.foul.rule == "ambiguous" else IllegalMove(reason, illegal.foul.rule)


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
    _require(text, str)
    return _position(of_text("<text>", text), pick)


def dumps(position: Ring | Park | Game) -> str:
    """YAML that leaves out what was left out. A position loads back equal; a game becomes its start and its moves."""
    if isinstance(position, Game):
        return as_yaml(ParkDocument(position.start, position.moves))
    if isinstance(position, Ring):
        return as_yaml(RingDocument(position))
    _require(position, Park)
    return as_yaml(ParkDocument(position))


def new(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    box: str | PathLike[str] | Mapping[str, object] | None = None,
    rulings: Mapping[str, object] | None = None,
    house_rules: Mapping[str, int] | None = None,
) -> Ring | Park:
    """A shuffled set-up: with one seed, the same as the `new` command's. A park has two players by default.

    `box` is a box file, or its data. `rulings` and `house_rules` win over the box's.
    """
    _require(game, str)
    game = choose(game, GAMES)
    if players is not None:
        _require(players, int)
        _require_within("players", players, player_counts(game))
    if seed is not None:
        _require(seed, int)
    changes: dict[str, object] = {}
    for given in (each for each in (rulings, house_rules) if each is not None):
        _require(given, Mapping)
        changes |= given
    document = set_up(game, players, seed, replace(_box(box, game), overrides=read_rulings(of_data(changes), game)))
    return document.ring if isinstance(document, RingDocument) else document.park


def _box(box: str | PathLike[str] | Mapping[str, object] | None, game: str) -> Defaults:
    if box is None:
        return Defaults()
    found = (
        read_defaults(read_file(box), (), game) if isinstance(box, str | PathLike) else read_box([of_data(box)], game)
    )
    for warning in found.warnings:
        warnings.warn(str(warning), stacklevel=3)
    return found


def chase(ring: Ring, dice: str) -> Chase:
    """Trace one roll, such as "yellow black red striped tentacled"."""
    _require(ring, Ring)
    _require(dice, str)
    roll, _, warning = read_dice(dice)
    if warning:
        warnings.warn(str(warning), stacklevel=2)
    if roll.lab not in ring.labs:
        raise refuse(no_such_lab(roll.lab, ring))
    if ring.knows_the_way(roll):
        return chasing.chase(ring, roll)
    return _EitherWay(ring, [chasing.chase(ring.with_black({roll.lab: way}), roll) for way in DIRECTIONS])


def play(park: Park, move: str | Move) -> Park:
    """The position after a move. Raises IllegalMove, AmbiguousMove, Undecided, or InvalidInput if it is no move."""
    _require(park, Park)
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
    _require(park, Park)
    _require_within("turns", turns, _TURNS_SEARCHED)
    _require_players(park, "wins")
    return [move for move, _ in search(park, turns, seconds)]


def bot_move(view: View, level: int = bots.DEFAULT_LEVEL, seed: int = 0) -> Move:
    """What a bot of level 1 to 3 plays, from the view of the seat whose turn it is. One seed gives one move."""
    _require(view, View)
    _require_within("level", level, range(min(bots.LEVELS), max(bots.LEVELS) + 1))
    _require(seed, int)
    if view.seat != view.turn:
        raise refuse(say("a bot needs the view of the seat whose turn it is"))
    if not view.board.is_whole:
        raise Undecided("tiles")
    if view.is_over:
        raise IllegalMove(str(say("The game is over.")), "game-over")
    return bots.choose(view, level, Random(seed))


def picture(thing: Ring | Park | Game | View | Chase, *, lang: str = "en") -> "Drawing":
    """A drawing that a notebook shows, and that `save` writes as SVG or PNG. A game's shows its last move."""
    from .pictures.files import Drawing  # drawing is slow to import

    _require(lang, str)
    return Drawing(_scene(thing), language(choose(lang, SCRIPTS)))


def _scene(thing: object) -> Scene:
    match thing:
        case Ring():
            return RingScene(thing)
        case _EitherWay():
            return RingScene(thing.ring, ends=[thing.card] if thing.card else [])
        case Chase():
            return RingScene(thing.ring, thing)
        case View():
            return ParkScene.seen_from(thing)
        case Park():
            return ParkScene(thing, outlined=thing.winning_cells())
        case engine.Game():
            played = thing.turns[-1][:2] if thing.turns else None
            return ParkScene(thing.position, played=played, outlined=thing.position.winning_cells())
    raise _wrong_type(thing, any_of(["Ring", "Park", "Game", "View", "Chase"]))


# So that they show themselves in a notebook, though the engine knows no pictures.
for _kind in (Ring, Chase, Park, View, Game):
    _kind._repr_svg_ = lambda self: picture(self)._repr_svg_()  # type: ignore[union-attr]


def _require(given: object, kind: type) -> None:
    if not isinstance(given, kind):
        raise _wrong_type(given, "whole number" if kind is int else kind.__name__)


def _wrong_type(given: object, needed: Message | str) -> InvalidInput:
    return refuse(say("a {needed} is needed, not a value of type {given}", needed=needed, given=type(given).__name__))


def _require_within(name: str, given: object, allowed: range) -> None:
    if given not in allowed:
        facts = {"key": name, "least": allowed[0], "most": allowed[-1], "value": given}
        raise refuse(say("{key} must be from {least} to {most}, not {value}", **facts))


def _require_players(park: Park, needer: str) -> None:
    if not park.players:
        raise refuse(say("{option} needs {other} too", option=needer, other="players"))
