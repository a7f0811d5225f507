"""A check worked through for a reader: its question, its working and its figures, with no setting named."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Jump
from ruleskit.engine.trampoline.park import Park
from ruleskit.pictures.scenes import ParkScene, RingScene, SumScene
from ruleskit.schemas.panic_lab.phrases import code
from ruleskit.text import questions
from ruleskit.text.messages import Message, say
from ruleskit.text.trampoline import score, verdicts

from .checks import AnyCheck, Checked
from .panic_lab import reports as panic_lab
from .panic_lab.answers import Odds, RingAnswer
from .report import Advice, Block, Figure, Line, Section, lines
from .trampoline import reports as trampoline
from .trampoline.answers import Illegal, Jumped, ParkAnswer, Position, Sums, Unjudged


class Worked(NamedTuple):
    question: list[Message]
    working: list[Block]
    figures: list[Figure]  # before, and perhaps after
    caption: Sequence[Message] = ()


def worked(checked: Checked) -> Worked:
    answer = checked.answer
    assert answer
    if not isinstance(answer, RingAnswer):
        return _in_a_park(answer, checked.check)
    told = panic_lab.report(answer)
    assert isinstance(told.picture, RingScene)
    sections = told.sections[:-1] if isinstance(answer, Odds) else told.sections  # its chart is for a terminal
    return Worked([], _plain(*sections), [told.picture])


def _plain(*sections: Section) -> list[Block]:
    """The check's own verdict is the one that stands out."""
    blocks = (block for section in sections for block in section if not isinstance(block, Figure | Advice))
    return [Line(block.says, depth=block.depth) if isinstance(block, Line) else block for block in blocks]


def _in_a_park(answer: ParkAnswer, check: AnyCheck) -> Worked:
    told = trampoline.report(answer)
    match answer:
        case Sums(asked=sums, cost=price, onto=onto):
            scene = SumScene(price, onto)
            asked = questions.sums(price.weight, price.distance, price.ahead, onto, sums.savings)
            return Worked(asked, _plain(*told.sections), [scene])
        case Jumped(park, call) | Unjudged(as_if_paid=Jumped(park, call)):
            assert isinstance(told.picture, ParkScene) and told.picture.played
            figures: list[Figure] = [_before(park, call.jump)]
            if (move := told.picture.played[1]).throw:
                figures.append(replace(told.picture, bare=True))
            caption = [say("The second figure is after {move}.", move=move)] if move.throw else []
            return Worked([questions.jump(park, call)], _plain(*told.sections[:2]), figures, caption)
        case Illegal(foul):
            before = _before(foul.park, foul.call.jump)
            return Worked([questions.jump(foul.park, foul.call)], _plain(*told.sections), [before])
        case Position(park):
            return _position(answer, check)
    return Worked([], _plain(*told.sections), [ParkScene(answer.park)])


def _before(park: Park, jump: Jump | None) -> ParkScene:
    return ParkScene(park, bare=True, asked=jump if jump and park.round.has_piece(jump.point, jump.place) else None)


def _position(position: Position, check: AnyCheck) -> Worked:
    """Tells only as much of a position as the check claims."""
    park, claimed, figure = position.park, check.expect, ParkScene(position.park)
    owners = [cell for cell, name in enumerate(CELLS) if park.piles[cell] and name in (claimed.get("owners") or ())]
    working: list[Block] = [Line(questions.owner(park, cell)) for cell in owners]
    if claimed.keys() - {"owners", "jumps"}:
        working += _plain(trampoline.scores(park), lines(score.verdict(park)))
    if "jumps" in claimed:
        working += _plain(trampoline.open_jumps(position))
        if len(waiting := list(park.round.waiting())) == 1:
            figure = _before(park, Jump(*waiting[0][:2], cell=-1))  # its distances, with no tile ringed
    return Worked([], working, [figure], verdicts.unplaced(park))


def laid_out(figure: Figure) -> list[Message]:
    """A figure in words. A sum's question says all that its figure shows."""
    if isinstance(figure, RingScene):
        return [say("The ring is {cards}.", cards=" ".join(map(code, figure.ring.cards)))]
    if isinstance(figure, ParkScene):
        return questions.laid_out(figure.played[0] if figure.played else figure.park)
    return []
