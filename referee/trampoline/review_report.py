"""The story of a reviewed game."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES
from ruleskit.pictures.scenes import ParkScene
from ruleskit.referee.report import Line, Report, Section, Verdict, lines
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names, other_readings
from ruleskit.text.trampoline import score as scoring

from .review import Judged, Review

_BETTER_SHOWN = 3


def report(review: Review, rules: Sequence[Message]) -> Report:
    """`rules` are those in force that are not the book's."""
    ending = scoring.verdict(review.end) if review.end.over() else [say("The game is not over.")]
    story, point = lines(map(_mistake, review.having("missed-win", "losing"))), review.turning_point
    if unproved := [each.at for each in review.having("unproved")]:
        story.append(Line(say("Time ran out before these moves were judged: {moves}.", moves=unproved), "doubt"))
    elif not point:
        story.append(Verdict(say("Nobody missed a win in one or two turns, or a way to stop one.")))
    sections = [
        lines(ending, "strong"),
        story,
        *(_turning_point(point) if point else ()),
        lines([*rules, other_readings.NOT_SEARCHED] if review.end.board.unchosen else rules),
    ]
    return Report(sections, ParkScene(point.turn.before if point else review.end))


def _mistake(judged: Judged) -> Message:
    before, move, _ = judged.turn
    facts = {"at": judged.at, "player": names.mover(before), "move": move}
    if judged.verdict == "missed-win":
        return say(
            "Move {at}: {player} played {move}, and missed a win with {better}.", better=judged.better[0][0], **facts
        )
    count, total = len(judged.better), sum(1 for _ in islice(before.moves(), MOST_OUTCOMES))
    if judged.has_more or total == MOST_OUTCOMES:
        saving = say("At least {n} other moves would have saved the game.", n=count)
    else:
        saving = say("{n} of {total} moves would have saved the game.", n=count, total=total)
    return wordless("{one} {other}", one=say("Move {at}: {player} played {move}, which loses.", **facts), other=saving)


def _turning_point(judged: Judged) -> Iterator[Section]:
    before, better = judged.turn.before, [move for move, _ in judged.better]
    yield [Verdict(say("The turning point is move {at}. This is the position before it.", at=judged.at))]
    yield [ParkScene(before)]
    if judged.verdict == "missed-win":
        yield [Line(say("The win:"), "strong"), *_played_out(judged)]
    else:
        yield [Line(say("The threat, after {move}:", move=judged.turn.move), "strong"), *_played_out(judged)]
        told = lines(jumping.told_in_order(before, better[0]), depth=1)
        yield [Line(say("The defence: {move}", move=better[0]), "strong"), *told]
    if others := better[1 : 1 + _BETTER_SHOWN]:
        yield [Line(say("Just as good: {moves}.", moves=others))]


def _played_out(judged: Judged) -> Iterator[Line]:
    end = Park.after(*judged.line[-1]) if judged.line else judged.turn.after
    for park, move in judged.line:
        told = wordless("{who}: {move}", who=names.mover(park), move=move)
        is_reply = park.mover not in end.winners()
        yield Line(say("{move} (no other move helps)", move=told) if is_reply else told, depth=1)
    yield from lines(scoring.verdict(end), depth=1)
