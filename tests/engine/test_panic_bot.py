from random import Random
from statistics import median

import pytest
from support import PUBLISHERS_RING, ring

from ruleskit.engine.panic_lab import bot
from ruleskit.schemas.panic_lab.dice import read_dice

FIGURE_4, FIGURE_7 = "blue white pdc", "yellow white pst"  # a short walk; two rooms and a vent


def touches(dice, level):
    cards, rng = ring(PUBLISHERS_RING, "black: anticlockwise"), Random(1)
    return [bot.touch(cards, read_dice(dice).roll, level, rng) for _ in range(300)]


def test_a_higher_level_is_quicker_and_a_harder_path_takes_longer():
    easy, hard = (
        [median(ms for _, ms in touches(dice, level)) for level in (1, 2, 3)] for dice in (FIGURE_4, FIGURE_7)
    )
    assert easy == sorted(easy, reverse=True) and easy[-1] > 1000
    assert all(slow > 1.5 * quick for quick, slow in zip(easy, hard, strict=True))


@pytest.mark.parametrize(("level", "least", "most"), [(1, 0.15, 0.35), (3, 0.02, 0.12)])
def test_its_mistakes_are_a_persons(level, least, most):
    wrong = [card for card, _ in touches(FIGURE_7, level) if card != 4]
    assert least < len(wrong) / 300 < most
    # Missing the pattern room, the colour room or the vent, or going the wrong way.
    assert set(wrong) <= {7, 8, 20, 5}
