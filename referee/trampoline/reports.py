"""Trampoline Park's answers as reports."""

from collections.abc import Sequence
from itertools import groupby

from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES
from ruleskit.pictures.scenes import ParkScene, SumScene
from ruleskit.referee.report import Block, Grid, Line, Noted, Report, Section, Verdict, lines
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names, reasons, verdicts
from ruleskit.text.trampoline import score as scoring

from .answers import Illegal, Jumped, Listed, ParkAnswer, Position, Replayed, Sums, Wins

_WAYS_SHOWN = 3  # in which one jump wins


def report(answer: ParkAnswer) -> Report:
    if isinstance(answer, Sums):
        told = _sums(answer)
        return Report([told], SumScene(answer.cost, answer.onto), [wordless("{line}", line=line.says) for line in told])
    scene = ParkScene(answer.park)
    match answer:
        case Position():
            return Report([*standing(answer.park, Verdict), open_jumps(answer)], scene)
        case Replayed():
            legal = Line(verdicts.all_legal(len(answer.turns)), "strong")
            return Report([[legal], *standing(answer.park, Verdict)], scene)
        case Jumped():
            return _jumped(answer)
        case Illegal():
            verdict = Verdict(verdicts.illegal(answer.foul, answer.at), "no")
            return Report([[scene], [verdict, Line(answer.reason)]], scene)
        case Wins():
            return Report([[scene], _wins(answer)], scene)


def standing(park: Park, line: type[Line] = Line) -> list[Section]:
    """The board, each score with its reason, and who wins, which is told as this kind of `line`."""
    savings = dict(zip(park.players, park.savings, strict=False))
    rows = [
        [names.player(park, colour), *([savings[colour]] if savings else []), points, scoring.points(park, colour)]
        for colour, points in park.scores().items()
    ]
    headings = [say("Player"), say("Savings")] if savings else [say("Colour")]
    scores = Grid([*headings, say("Points"), say("Why")], rows, numbers=range(1, len(headings) + 1))
    told = scoring.verdict(park)
    return [
        [ParkScene(park)],
        [scores] if rows else [],
        [*(line(each, "strong") for each in told[:1]), *lines(told[1:])],
    ]


def open_jumps(position: Position) -> Section:
    park = position.park
    if park.over():
        return []
    is_known = park.round.known or any(park.round.queues)
    return Noted(jumps(park, position.jumps, names.mover(park)) if is_known else [Line(verdicts.NO_QUEUES)])


def jumps(park: Park, listed: Sequence[Listed], mover: Message) -> Section:
    """A row for each waiting piece and price."""
    rows: list[list[object]] = []
    for (point, place), of_one_piece in groupby(listed, lambda each: each.jump[:2]):
        piece: list[object] = [f"{point}.{place}", names.piece(park.round.queues[point - 1][place - 1])]
        for price, alike in groupby(of_one_piece, lambda each: each.cost):
            onto = " ".join(sorted(CELLS[each.jump.cell] + _ways(each.outcomes) for each in alike))
            rows.append([*piece, price.energy, price.force, price.savings, onto])
            piece = ["", ""]
    headings = [say("From"), say("Piece"), say("Energy"), say("Force"), say("Savings"), say("Onto (outcomes)")]
    opening = Line(verdicts.jumps_open(mover, park.movers_savings, len(listed)))
    return [opening, Grid(headings, rows, numbers=(2, 3, 4))] if rows else [opening]


def _ways(count: int | None) -> str:
    return "" if count == 1 else f"({count})" if count else f"(>{MOST_OUTCOMES})"


def working(jumped: Jumped) -> list[Section]:
    is_a_jump = bool(jumped.call.jump)
    sums = jumping.sums(jumped.cost) if is_a_jump else [verdicts.passes(jumped.cost)]
    return [
        [Verdict(verdicts.legal(jumped.park, jumped.call), "yes"), *lines(sums)],
        [jumping.cascade(jumped.park, jumped.outcomes)] if is_a_jump else [],
    ]


def _jumped(jumped: Jumped) -> Report:
    park, outcomes = jumped.park, jumped.outcomes
    move, after = max(outcomes, key=lambda outcome: _worth_seeing(outcome[0]))
    sections: list[Section] = [[ParkScene(park)], *working(jumped)]
    caption = [verdicts.after(move), *jumping.told_in_order(park, move)]
    if len(outcomes) > 1:
        sections.append([Line(verdicts.choice_of(len(outcomes)))])
        caption.append(verdicts.one_of(len(outcomes)))
    else:
        board, *scores = standing(after)
        sections += [[Line(verdicts.after(move), "strong"), *board], *scores]
    return Report(sections, ParkScene(after, played=(park, move)), caption)


def _worth_seeing(move: Move) -> int:
    """Of several outcomes, draw one with a second throw that does not double back."""
    return sum(bool(move.jump and landing.cell != move.jump.cell) for landing in move.second)


def _sums(sums: Sums) -> list[Line]:
    if sums.rule:
        return [Verdict(verdicts.ILLEGAL, "no"), Line(sums.reason), Line(jumping.force(sums.cost))]
    thrown = verdicts.thrown(sums.thrown, is_disputed=sums.is_disputed) if sums.onto else []
    return [Verdict(verdicts.LEGAL, "yes"), *lines([*jumping.sums(sums.cost), *thrown])]


def _wins(wins: Wins) -> Section:
    park, told = wins.park, list[Block]()
    if park.over():
        told.append(Verdict(reasons.game_over(park)))
    elif wins.wins or wins.complete:
        told.append(Verdict(verdicts.sure_win(park, wins.turns, found=wins.yes)))
    for jump, alike in groupby(wins.wins, lambda outcome: outcome[0].jump):
        ways = list(alike)
        told += lines((move for move, _ in ways[:_WAYS_SHOWN]), "strong", depth=1)
        if len(ways) > _WAYS_SHOWN:
            told.append(Line(verdicts.more_wins(len(ways) - _WAYS_SHOWN, Move(jump)), depth=2))
        told.append(Line(scoring.how_it_wins(park, ways[0][1]), depth=2))
    if not wins.complete:
        told.append(Line(verdicts.CUT_SHORT) if told else Verdict(verdicts.CUT_SHORT, "doubt"))
    return told
