from random import Random

import oracle
import pytest

from ruleskit.engine.panic_lab.setup import Box
from ruleskit.puzzles.sprint import sprint


def meets_a_vent(document, dice, card):
    """Whether one lies on the way. Only a chase with a room can take more than a lap."""
    cards, (lab, arrow, *_) = document["ring"], dice.split()
    step = 1 if (arrow == "black") == (document["black"] == "clockwise") else -1
    start = cards.index(f"lab {lab}")
    return "vent" in [cards[(start + step * n) % len(cards)] for n in range(step * (card - 1 - start) % len(cards))]


@pytest.mark.parametrize("seed", range(6))
def test_each_roll_has_its_card_and_the_kind_of_path_that_leads_there(seed):
    dealt = sprint(Random(seed), Box(), 25)
    document, seen = dealt["document"], set()
    for roll in dealt["rolls"]:
        card, mutations = oracle.chase(document, roll["dice"])
        has_a_vent = meets_a_vent(document, roll["dice"], card)
        paths = (["both"] if has_a_vent else ["room", "both"]) if mutations else ["vent" if has_a_vent else "walk"]
        assert roll["card"] == card and roll["path"] in paths
        seen.add(roll["path"])
    assert "both" in seen and len(seen) > 1
