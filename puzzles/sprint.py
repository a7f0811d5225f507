"""Panic Lab's sprint: one ring, and every roll that ends on it, with the kind of path that it takes."""

from random import Random

from ruleskit.engine.panic_lab.chase import Chase, chase
from ruleskit.engine.panic_lab.setup import Box, shuffled_ring
from ruleskit.pictures.scenes import RingScene
from ruleskit.referee.scene_data import scene_data
from ruleskit.schemas.document import Json
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.writing import as_data


def sprint(rng: Random, box: Box, cards: int) -> Json:
    """No two rolls in a row end on one card, so the second tap of two is never right."""
    ring = shuffled_ring(rng, box, cards)
    left = [each for roll in rng.sample(ring.rolls(), len(ring.rolls())) if (each := chase(ring, roll)).card]
    dealt = [left.pop()]
    while onward := next((each for each in left if each.card != dealt[-1].card), None):
        dealt.append(onward)
        left.remove(onward)
    return {
        "document": as_data(RingDocument(ring)),
        "scene": scene_data(RingScene(ring)),
        "rolls": list(map(_roll, dealt)),
    }


def _roll(found: Chase) -> Json:
    if found.mutations:
        path = "both" if found.cards_where("vent-in") else "room"
    else:
        path = "vent" if found.cards_where("vent-in") else "walk"
    level = 1 if path == "walk" else min(found.mutations + 2, 5)
    met = [len(found.steps) - 1, len(found.cards_where("vent-in")), found.mutations]  # cards, vents and rooms
    return {"dice": str(found.roll), "way": found.way, "card": found.card, "path": path, "level": level, "met": met}
