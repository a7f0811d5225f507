"""Reports of a game under way. Until it ends they are made from a seat's view alone."""

from collections.abc import Sequence

from ruleskit.engine.trampoline.bots.suspects import suspects
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.view import View
from ruleskit.pictures.scenes import ParkScene
from ruleskit.referee.report import Line, Report, Section, Verdict, lines
from ruleskit.text.messages import joined, say
from ruleskit.text.trampoline import advice, score, seats, verdicts
from ruleskit.text.trampoline import jump as jumping

from . import reports
from .answers import listed_jumps


def turn(view: View, *, compact: bool = False) -> Report:
    scene = ParkScene.seen_from(view, compact=compact)
    return Report([[scene, Line(seats.at_the_table(view))]], scene)


def jumps(view: View) -> Report:
    park = view.diagram()
    return Report([reports.jumps(park, listed_jumps(park), seats.you(view))])


def news(view: View, since: int, dealt: Sequence[tuple[int, Piece]]) -> Report:
    """The moves from this one on, and the last deal among them."""
    played = [seats.played(seen, view.seat) for seen in view.past[since:]]
    deal = [Line(seats.deal(dealt), "aside")] if dealt else []
    return Report([[Line(joined(" · ", played), "strong"), *deal] if played else []])


def why(view: View, since: int) -> Report:
    """What these moves did. A bot's own reasons would give its colour away."""
    sections: list[Section] = []
    for seen in view.past[since:]:
        before, after = seen.before, seen.before._replace(piles=seen.piles)
        price = seen.move.jump and before.cost(seen.move.jump)
        told = (
            [jumping.energy(price), *jumping.told_in_order(before, seen.move)]
            if price
            else [verdicts.passes(before.cost_of_passing())]
        )
        told += advice.changes_of_hands(before, after)
        sections.append([Line(seats.played(seen, view.seat), "strong"), *lines(told, depth=1)])
    return Report(sections or [[Line(say("No move has been played."))]])


def guesses(views: Sequence[View], mine: int) -> Report:
    """What each bot could tell of the others' colours, from its view before the last move."""
    told = []
    for view in views:
        for seat, odds in suspects(view).items() if view.seat != mine else ():
            if likeliest := max(odds, key=odds.__getitem__, default=None):
                told.append(
                    seats.guess(seats.seat(view.seat or 0, mine), seats.seat(seat, mine), likeliest, odds[likeliest])
                )
    return Report([lines(told)])


def ending(park: Park, seat: int) -> Report:
    """Now all the colours are shown."""
    result = Verdict(seats.result(won=park.players[seat] in park.winners()))
    return Report([reports.board(park), reports.scores(park), [*lines(score.verdict(park)), result]], ParkScene(park))
