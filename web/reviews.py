"""A finished game of Trampoline Park as scenes to step through, and its review."""

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.pictures.scenes import ParkScene
from ruleskit.referee.scene_data import scene_data
from ruleskit.referee.trampoline.review import Judged, Review, review
from ruleskit.schemas.document import Json

from . import limits
from .tables.trampoline import replayed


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


def judged(opening: Json, moves: list[str], so_far: Json | None = None) -> Json:
    """`review --json`'s result. A mistake also has the frames of what was better, and of what it allowed.

    `so_far` is one that was cut short. What it proved stands, and all the time goes to the other moves.
    """
    game = replayed(opening, moves)
    proved = {each["at"]: each for each in (so_far["moves"] if so_far else ()) if each["verdict"] != "unproved"}
    known = {at: each["verdict"] for at, each in proved.items()}
    found = review(game.turns, limits.REVIEW, known) if moves else Review(game.position, ())
    return found.as_json() | {"moves": [proved.get(each.at) or each.as_json() | _lines(each) for each in found.moves]}


def _lines(move: Judged) -> Json:
    line = [_frame(*played) for played in move.line]
    if move.verdict == "losing":
        return {"instead": [_frame(move.turn.before, move.better[0][0])], "threat": line}
    return {"instead": line, "threat": []}
