"""The functions and errors of the public library. `ruleskit` re-exports them."""

from math import inf
from os import PathLike

from .engine.panic_lab.chase import Chase
from .engine.panic_lab.ring import Ring
from .engine.trampoline import referee
from .engine.trampoline.notation import Move
from .engine.trampoline.park import Park
from .referee.panic_lab import asking as panic_lab
from .referee.trampoline import asking as trampoline
from .referee.trampoline.answers import Illegal
from .schemas.document import Defaults
from .schemas.faults import InvalidInput as InvalidInput
from .schemas.faults import refuse
from .schemas.files import read_one
from .schemas.options import as_mapping
from .schemas.panic_lab import sense as ring_sense
from .schemas.panic_lab.document import RingDocument
from .schemas.reading.source import Source, decode, read_file
from .schemas.trampoline import sense as park_sense
from .schemas.trampoline.document import ParkDocument
from .schemas.writing import as_yaml
from .text.messages import say


class IllegalMove(ValueError):
    """A move that the rules forbid. `rule` names the first rule that it breaks, as in the JSON results."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.rule = rule

    def __str__(self) -> str:
        return str(self.args[0])


class AmbiguousMove(ValueError):
    """A legal jump that can end in several ways, given without saying which."""


def _error(illegal: Illegal) -> ValueError:
    reason = f"move {illegal.at}: {illegal.reason}" if illegal.at else str(illegal.reason)
    return AmbiguousMove(reason) if illegal.foul.rule == "ambiguous" else IllegalMove(reason, illegal.foul.rule)


def _position(source: Source, pick: int | None) -> Ring | Park:
    document = read_one(source, Defaults(), pick=pick)
    if isinstance(document, RingDocument):
        return document.ring
    replayed = trampoline.replay(document)
    if isinstance(replayed, Illegal):
        raise _error(replayed)
    return replayed.park


def load(path: str | PathLike[str], *, pick: int | None = None) -> Ring | Park:
    """The position in a file, after its moves. `pick` chooses among several documents, from 1."""
    return _position(read_file(path), pick)


def loads(text: str, *, pick: int | None = None) -> Ring | Park:
    """As `load`, from text."""
    _require(text, str)
    return _position(decode("<text>", text.encode(errors="replace")), pick)


def dumps(position: Ring | Park) -> str:
    """YAML that loads back equal, with every default written out."""
    return as_yaml(RingDocument(position) if isinstance(position, Ring) else ParkDocument(position))


def chase(ring: Ring, dice: str) -> Chase:
    """Trace one roll, such as "yellow black red striped tentacled"."""
    _require(ring, Ring)
    _require(dice, str)
    roll = ring_sense.read_question(as_mapping({"dice": dice}, ""), ring).dice
    assert roll
    return panic_lab.trace(ring, roll).chase


def play(park: Park, move: str | Move) -> Park:
    """The position after a move. Raises IllegalMove, AmbiguousMove, or InvalidInput if it is no move at all."""
    _require(park, Park)
    call = move if isinstance(move, Move) else park_sense.read_question(as_mapping({"jump": str(move)}, ""), park).jump
    assert call
    played = referee.play(park, call)
    if isinstance(played, referee.Foul):
        raise _error(Illegal(played))
    return played[1]


def wins(park: Park, turns: int = 1, *, seconds: float = inf) -> list[Move]:
    """Every move that is sure to make the mover the only winner within 1 or 2 turns of their own.

    Raises TimeoutError if the list is not complete after `seconds`.
    """
    _require(park, Park)
    park_sense.read_question(as_mapping({"win-in": str(turns)}, ""), park)
    return [move for move, _ in trampoline.search(park, turns, seconds)]


def _require(given: object, kind: type) -> None:
    if not isinstance(given, kind):
        raise refuse(say("a {needed} is needed, not a {given}", needed=kind.__name__, given=type(given).__name__))
