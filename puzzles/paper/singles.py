"""One puzzle as a picture that stands alone, for a newspaper or a chat; and its answer as another."""

from collections.abc import Iterable

from ruleskit.pictures import ring
from ruleskit.pictures.pages import SMALLEST_TYPE, Paper, scaled
from ruleskit.pictures.scenes import ParkScene
from ruleskit.pictures.shapes import GREY, Picture
from ruleskit.puzzles.kinds import AnyPuzzle
from ruleskit.puzzles.kinds.hidden import Hidden
from ruleskit.puzzles.kinds.in_a_park import ParkPuzzle
from ruleskit.puzzles.kinds.on_a_ring import RingPuzzle
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, say
from ruleskit.text.puzzles.wording import credit

from .blocks import Blocks, paragraph
from .sheet import rules_for

_ROOM, _MARGIN, _ZOOM = 360, 14, 2  # it is laid out as for print, and enlarged for a screen


def question(puzzle: AnyPuzzle, title: Message, language: Translation) -> Picture:
    blocks = Blocks(Paper("a4", language))
    if isinstance(puzzle, ParkPuzzle):
        scene = puzzle.scene()
        drawn = [_wide(blocks.board(scene)), blocks.legend(scene, _ROOM), blocks.reaches(puzzle, _ROOM)]
    elif isinstance(puzzle, Hidden):
        drawn = [scaled(each, 1.35) for each in blocks.face_down(puzzle)]
    else:
        assert isinstance(puzzle, RingPuzzle)
        drawn = [_wide(ring.draw(puzzle.ring, language, middle=scaled(blocks.dice(puzzle), 3.4)))]
    return _whole(blocks, puzzle, title, [*drawn, blocks.framed(rules_for([puzzle]), _ROOM)])


def answer(puzzle: AnyPuzzle, title: Message, language: Translation) -> Picture:
    blocks = Blocks(Paper("a4", language))
    drawn, *more = blocks.solution(puzzle)
    later = [_wide(blocks.board(scene)) for scene in puzzle.solved()[1:][-1:] if isinstance(scene, ParkScene)]
    told = blocks.column(_ROOM, puzzle).add([say("Answer: {answer}", answer=puzzle.wording.answer)], 11, bold=True)
    told.add([paragraph(puzzle.wording.explanation)], 9.5)
    return _whole(blocks, puzzle, title, [_wide(drawn), *later, *more, told.picture()])


def _wide(drawn: Picture) -> Picture:
    scale = _ROOM / max(drawn.width, drawn.height)
    return Picture(drawn.width * scale, drawn.height * scale, [drawn.placed(0, 0, scale)])


def _whole(blocks: Blocks, puzzle: AnyPuzzle, title: Message, parts: Iterable[Picture]) -> Picture:
    head = blocks.column(_ROOM, puzzle).add([title], 14, bold=True).add([puzzle.heading()], 10, bold=True)
    head.add([blocks.question(puzzle)], 10.5)
    foot = blocks.column(_ROOM).gap(4).add([blocks.language(credit(None))], SMALLEST_TYPE, colour=GREY)
    inner = blocks.stacked([head.picture(), *parts, foot.picture()], _ROOM)
    return scaled(
        Picture(inner.width + 2 * _MARGIN, inner.height + 2 * _MARGIN, [inner.placed(_MARGIN, _MARGIN, 1)]), _ZOOM
    )
