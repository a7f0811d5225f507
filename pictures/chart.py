"""Shares as bars, each with its interval."""

from ruleskit.text.language import Translation

from .lettering import fitted
from .scenes import ChartScene
from .shapes import DARK, GREY, Ink, Label, Path, Picture, Shape, box

_WIDTH, _MARGIN, _NAMES, _FIGURES = 860, 20, 250, 80
_ROW, _BAR, _SIZE = 38, 24, 18
_FILL = Ink("#9cc5ea", "#0b62ab")
_EVEN = Ink(None, GREY, 2, 4)


def draw(scene: ChartScene, language: Translation) -> Picture:
    is_mirrored, shapes, y = language.right_to_left, list[Shape](), 0.0

    def across(x: float) -> float:
        return _WIDTH - x if is_mirrored else x

    def at(share: float) -> float:
        return across(_MARGIN + _NAMES + share * (_WIDTH - 2 * _MARGIN - _NAMES - _FIGURES))

    def label(x: float, says: object, room: float, *, bold: bool = False) -> Label:
        anchored = Label(across(x), y + 6, language.sentence(says), _SIZE, bold=bold, anchor="start")
        return fitted(anchored._replace(anchor="end", right_to_left=True) if is_mirrored else anchored, room)

    for heading, bars in scene.groups:
        y += _ROW
        shapes.append(label(_MARGIN, heading, _WIDTH - 2 * _MARGIN, bold=True))
        for bar in bars:
            y += _ROW
            low, high = at(bar.low), at(bar.high)
            whisker = [(low, y - 6), (low, y + 6), (low, y), (high, y), (high, y - 6), (high, y + 6)]
            shapes += [
                label(_MARGIN, bar.name, _NAMES - 8),
                Path(box(at(0), y - _BAR / 2, at(1) - at(0), _BAR), Ink("#f1eff5")),
                Path(box(at(0), y - _BAR / 2, at(bar.share) - at(0), _BAR), _FILL),
                Path(whisker, Ink(None, DARK, 2), closed=False),
                label(_WIDTH - _MARGIN - _FIGURES + 12, bar.figure, _FIGURES),
            ]
            if bar.even:
                shapes.append(Path([(at(bar.even), y - _ROW / 2), (at(bar.even), y + _ROW / 2)], _EVEN, closed=False))
        y += _ROW / 3
    return Picture(_WIDTH, y + _ROW / 2, shapes)
