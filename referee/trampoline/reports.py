"""Trampoline Park's answers as reports: the verdict, the working, and then what would change it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES
from ruleskit.engine.trampoline.standing import standing
from ruleskit.engine.undecided import Open
from ruleskit.pictures.scenes import ParkScene, SumScene
from ruleskit.referee.report import Advice, Block, Grid, Line, Noted, Report, Section, Verdict, lines
from ruleskit.referee.to_add import to_settle, unanswered
from ruleskit.text.messages import Message, Setting, joined, say, wordless
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names, reasons, verdicts
from ruleskit.text.trampoline import score as scoring

from .answers import Illegal, Jumped, Listed, ParkAnswer, Position, Replayed, Sums, Unjudged, Wins

_WAYS_SHOWN = 3  # in which one jump wins
_GIVE_SAVINGS = Advice(say("To settle it, give {option}.", option=Setting("savings")))


def report(answer: ParkAnswer, *, with_board: bool = False) -> Report:
    """A position always has its board."""
    if isinstance(answer, Sums):
        told = _sums(answer)
        caption = [wordless("{line}", line=line.says) for line in told]
        advice = [_GIVE_SAVINGS] if answer.yes is None else []
        return Report([told, advice], SumScene(answer.cost, answer.onto), caption)
    if isinstance(answer, Position | Replayed):
        return _position(answer)
    park, scene = answer.park, ParkScene(answer.park)
    match answer:
        case Jumped():
            return _jumped(answer, Verdict(verdicts.legal(park, answer.call), "yes"), with_board=with_board)
        case Unjudged():
            return _unjudged(answer, with_board=with_board)
        case Illegal():
            said: Section = [Verdict(verdicts.illegal(answer.foul, answer.at), "no"), Line(answer.reason)]
        case Wins():
            said = _wins(answer)
    return Report(
        [said, board(park) if with_board else []],
        scene,
        [wordless("{line}", line=each.says) for each in said if isinstance(each, Verdict)],
    )


def board(park: Park) -> list[Block]:
    return [ParkScene(park), *lines(verdicts.unplaced(park), "aside")]


def _position(answer: Position | Replayed) -> Report:
    park, now = answer.park, answer.standing
    first, *why = scoring.verdict(park) or [say("No colour is on the board.")]
    if isinstance(answer, Replayed) and answer.turns:
        first = joined(" ", [first, verdicts.all_legal(len(answer.turns))])
    deciding = now.winners if isinstance(now.winners, Open) else now.lead.leaders
    missing = sorted(deciding.missing) if isinstance(deciding, Open) else []
    sections = [
        [Verdict(first, "doubt" if missing else "strong"), *lines(why)],
        scores(park),
        board(park),
        open_jumps(answer) if isinstance(answer, Position) else [],
        to_settle(park, missing),
    ]
    return Report(sections, ParkScene(park), [first, *verdicts.unplaced(park)])


def scores(park: Park) -> Section:
    """Each score with its reason."""
    rows = []
    for seat, (colour, score) in enumerate(standing(park).scores.items()):
        why = scoring.points(park, colour, may_pair=score.least != score.most)
        savings = [names.savings(park, seat)] if park.players else []
        rows.append([names.player(park, colour), *savings, scoring.span(score), why])
    headings = [say("Player"), say("Savings")] if park.players else [say("Colour")]
    return [Grid([*headings, say("Points"), say("Why")], rows, numbers=range(1, len(headings) + 1))] if rows else []


def open_jumps(position: Position) -> Section:
    park = position.park
    if park.has_ended():
        return []
    if not (park.round.known or any(park.round.queues)):
        return Noted([Line(verdicts.NO_QUEUES)])
    if isinstance(position.jumps, Open):
        return Noted([Line(verdicts.JUMPS_UNKNOWN)])
    return Noted(jumps(park, position.jumps, names.mover(park)))


def jumps(park: Park, listed: Sequence[Listed], mover: Message) -> Section:
    """A row for each waiting piece and price."""
    rows: list[list[object]] = []
    for (point, place), of_one_piece in groupby(listed, lambda each: each.jump[:2]):
        piece: list[object] = [f"{point}.{place}", names.piece(park.round.queues[point - 1][place - 1])]
        for price, alike in groupby(of_one_piece, lambda each: each.cost):
            onto = " ".join(sorted(CELLS[each.jump.cell] + _ways(each.outcomes) for each in alike))
            left = price.savings if park.knows_movers_savings else wordless("{n}+", n=price.savings)
            rows.append([*piece, price.energy, price.force, left, onto])
            piece = ["", ""]
    headings = [say("From"), say("Piece"), say("Energy"), say("Force"), say("Savings"), say("Onto (outcomes)")]
    opening = Line(verdicts.jumps_open(mover, park.movers_savings if park.knows_movers_savings else None, len(listed)))
    return [opening, Grid(headings, rows, numbers=(2, 3, 4))] if rows else [opening]


def _ways(count: int | None) -> str:
    return "" if count == 1 else f"({count})" if count else f"(>{MOST_OUTCOMES})"


def _working(jumped: Jumped, verdict: Line) -> list[Section]:
    park, is_a_jump = jumped.park, bool(jumped.call.jump)
    sums = (
        jumping.sums(jumped.cost, knows_savings=park.knows_movers_savings)
        if is_a_jump
        else [verdicts.passes(jumped.cost)]
    )
    return [[verdict, *lines(sums)], [jumping.cascade(park, jumped.outcomes)] if is_a_jump else []]


def _jumped(jumped: Jumped, verdict: Verdict, *, with_board: bool) -> Report:
    park, outcomes = jumped.park, jumped.outcomes
    move, after = max(outcomes, key=lambda outcome: _worth_seeing(outcome[0]))
    sections = _working(jumped, verdict)
    caption = [verdicts.after(move), *jumping.told_in_order(park, move)]
    if len(outcomes) > 1:
        sections += [Line(verdicts.choice_of(len(outcomes)))], board(park) if with_board else []
        caption.append(verdicts.one_of(len(outcomes)))
    elif with_board:
        sections += [Line(verdicts.after(move), "strong"), *board(after)], scores(after)
    return Report(sections, ParkScene(after, played=(park, move)), caption)


def _unjudged(answer: Unjudged, *, with_board: bool) -> Report:
    park, condition = answer.park, verdicts.legal_if(answer.park, answer.call, answer.missing, answer.at)
    verdict = Verdict(condition, "doubt")
    if answer.as_if_paid:
        told = _jumped(answer.as_if_paid, verdict, with_board=with_board)
        return replace(told, sections=[*told.sections, [_GIVE_SAVINGS]], caption=[condition, *told.caption])
    sections: list[Section] = [[verdict], board(park) if with_board else [], to_settle(park, [answer.missing])]
    return Report(sections, ParkScene(park), [condition, *verdicts.unplaced(park)])


def _worth_seeing(move: Move) -> int:
    """Ranks outcomes for drawing: best is one with a second throw that does not double back."""
    return sum(bool(move.jump and landing.cell != move.jump.cell) for landing in move.second)


def _sums(sums: Sums) -> list[Line]:
    if sums.rule:
        return [Verdict(verdicts.ILLEGAL, "no"), Line(sums.reason), Line(jumping.force(sums.cost))]
    thrown = verdicts.thrown(sums.thrown, is_disputed=sums.is_disputed) if sums.onto else []
    verdict = Verdict(verdicts.LEGAL, "yes") if sums.yes else Verdict(verdicts.legal_if_saved(sums.cost), "doubt")
    return [verdict, *lines([*jumping.sums(sums.cost, knows_savings=sums.asked.savings is not None), *thrown])]


def _wins(wins: Wins) -> Section:
    park, told = wins.park, list[Block]()
    if isinstance(wins.wins, Open):
        return unanswered(say("The search for a win"), park, wins.wins.missing)
    if park.has_ended():
        told.append(Verdict(reasons.game_over(park)))
    elif wins.wins or wins.complete:
        told.append(Verdict(verdicts.sure_win(park, wins.turns, found=bool(wins.wins))))
    for jump, alike in groupby(wins.wins, lambda outcome: outcome[0].jump):
        ways = list(alike)
        told += lines((move for move, _ in ways[:_WAYS_SHOWN]), "strong", depth=1)
        if len(ways) > _WAYS_SHOWN:
            told.append(Line(verdicts.more_wins(len(ways) - _WAYS_SHOWN, Move(jump)), depth=2))
        told.append(Line(scoring.how_it_wins(park, ways[0][1]), depth=2))
    if not wins.complete:
        told.append(Line(verdicts.CUT_SHORT) if told else Verdict(verdicts.CUT_SHORT, "doubt"))
    return told
