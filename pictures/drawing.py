"""A scene as shapes."""

from math import ceil

from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.text.language import Translation
from ruleskit.text.panic_lab import names

from . import cards, chart, park, ring, sums
from .lettering import fitted
from .scenes import CardsScene, ChartScene, RingScene, Scene, SumScene
from .shapes import Label, Picture, Shape

_ACROSS, _WIDTH, _HEIGHT = 3, 215, 180


def draw(scene: Scene, language: Translation) -> Picture:
    match scene:
        case RingScene():
            return ring.draw(scene.ring, language, scene.chase, ends=scene.ends, face_down=scene.face_down)
        case ChartScene():
            return chart.draw(scene, language)
        case SumScene():
            return sums.draw(scene, language)
        case CardsScene():
            return _cards(scene, language)
    return park.draw(scene, language)


def _cards(scene: CardsScene, language: Translation) -> Picture:
    shapes: list[Shape] = []
    for index, (card, code) in enumerate(scene.codes.items()):
        row, column = divmod(index, _ACROSS)
        x, y = _WIDTH * ((_ACROSS - 1 - column if language.right_to_left else column) + 0.5), _HEIGHT * row + 66
        name = Label(x, y + 100, language(names.card(card, Edition())), 17, right_to_left=language.right_to_left)
        drawn = cards.card(card, Edition(), language)._replace(x=x, y=y)
        shapes += drawn, Label(x, y + 76, code, 22, bold=True), fitted(name, _WIDTH - 12)
    return Picture(_WIDTH * _ACROSS, _HEIGHT * ceil(len(scene.codes) / _ACROSS) + 12, shapes)
