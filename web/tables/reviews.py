"""A finished game of Trampoline Park as scenes to step through, and its review."""

import asyncio
from dataclasses import dataclass, field
from operator import itemgetter

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.pictures.scenes import ParkScene
from ruleskit.referee.scene_data import scene_data
from ruleskit.referee.trampoline.review import Effort, Judged, Review, judge
from ruleskit.schemas.document import Json

from .trampoline import replayed

_STEP = 50_000  # positions: less than a second's
_GROWTH = 3  # of the positions, from one try at a move to the next


def _frame(before: Park, move: Move) -> Json:
    after = before.after(move)
    scene = scene_data(ParkScene(after, played=(before, move), outlined=after.winning_cells()), with_distances=False)
    return scene | {"player": before.round.turn, "move": str(move), "savings": after.savings}


def frames(opening: Json, moves: list[str]) -> Json:
    game = replayed(opening, moves)
    start = game.start
    return {
        "players": [{"name": name, "colour": colour} for name, colour in zip(start.names, start.players, strict=True)],
        "frames": [scene_data(ParkScene(start)), *(_frame(before, move) for before, move, _ in game.turns)],
    }


@dataclass
class Begun:
    """A review, as far as it has got. Whoever has the lock takes it further."""

    result: Json | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


def further(opening: Json, moves: list[str], so_far: Json | None) -> tuple[Json, int]:
    """`review --json`'s result, a step further on, and the positions that the step took.

    Each move has the `positions` that its last try took. The least tried comes next, and of those the latest.
    """
    game, spent = replayed(opening, moves), 0
    turns = dict(enumerate(game.turns, 1))
    judged = so_far["moves"] if so_far else [_told(Judged(at, turn, "unproved"), 0) for at, turn in turns.items()]
    while spent < _STEP and (left := [each for each in reversed(judged) if each["verdict"] == "unproved"]):
        at, tried = itemgetter("at", "positions")(min(left, key=itemgetter("positions")))
        effort = Effort(any(later["better"] for later in judged[at:]), positions=max(_STEP, _GROWTH * tried))
        judged[at - 1] = _told(judge(at, turns[at], effort), effort.positions)
        spent += effort.positions
    whole = Review(game.position, tuple(Judged(each["at"], turns[each["at"]], each["verdict"]) for each in judged))
    return whole.as_json() | {"moves": judged}, spent


def _told(move: Judged, positions: int) -> Json:
    """A mistake also has the frames of what was better, and of what it allowed."""
    return move.as_json() | _lines(move) | {"positions": positions}


def _lines(move: Judged) -> Json:
    line = [_frame(*played) for played in move.line]
    if move.verdict == "losing":
        return {"instead": [_frame(move.turn.before, move.better[0][0])], "threat": line}
    return {"instead": line, "threat": []}
