"""A study's name: what its box has that another has not."""

from collections import Counter
from collections.abc import Iterator

from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.trampoline.geometry import REACHES
from ruleskit.engine.trampoline.setup import Box
from ruleskit.text.messages import Message, say, wordless

_REACHES = {table: name for name, table in REACHES.items()}


def name_of(box: Box | RingBox, usual: Box | RingBox) -> Message:
    if found := list(_differences(box, usual)):
        return wordless("{all}", all=found)
    return say("The usual rules") if not any(_differences(box, type(box)())) else say("The same rules")


def _differences(box: Box | RingBox, usual: Box | RingBox) -> Iterator[object]:
    for name, value in box.rules._asdict().items():
        if value != getattr(usual.rules, name):
            shown = _REACHES.get(value) if name == "reach" else str(value).lower()
            yield f"{name}={shown}" if shown else say("other distances")
    if isinstance(box, Box) and isinstance(usual, Box):
        if Counter(box.tiles) != Counter(usual.tiles):
            yield say("other tiles")
        stacks, usual_stacks = ([(colour, sorted(weights)) for colour, weights in each.stacks] for each in (box, usual))
        if stacks != usual_stacks:
            yield say("other pieces")
    elif isinstance(box, RingBox) and isinstance(usual, RingBox):
        if Counter(box.deck) != Counter(usual.deck):
            yield say("another deck, of {n} cards", n=len(box.deck))
        if box.black != usual.black:
            yield say("arrows that point another way")
