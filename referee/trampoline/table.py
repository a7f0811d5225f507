"""Reports of a game under way. Until it ends they are made from a seat's view alone."""

from collections.abc import Sequence

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.view import View
from ruleskit.pictures.scenes import ParkScene
from ruleskit.referee.report import Line, Report, Verdict, lines
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import seats

from . import reports
from .answers import listed_jumps


def turn(view: View) -> Report:
    scene = ParkScene.seen_from(view)
    return Report([[scene], [Line(seats.at_the_table(view))]], scene)


def jumps(view: View) -> Report:
    park = view.diagram()
    return Report([reports.jumps(park, listed_jumps(park), seats.you(view))])


def move(before: View, played: Move, dealt: Sequence[tuple[int, Piece]]) -> Report:
    told = lines(jumping.told_in_order(before.diagram(), played), depth=1)
    deal = [Line(seats.deal(dealt), "aside")] if dealt else []
    return Report([[Line(seats.played(before, played), "strong"), *told, *deal]])


def ending(park: Park, seat: int) -> Report:
    """Now all the colours are shown."""
    *sections, winners = reports.standing(park)
    result = Verdict(seats.result(won=park.players[seat] in park.winners()))
    return Report([*sections, [*winners, result]], ParkScene(park))
