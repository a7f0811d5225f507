"""Worked examples. Each is the easiest that shows its rule, and stands before the first puzzle that needs it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.engine.trampoline.setup import Box
from ruleskit.puzzles.generate import Batch, can_be_made, make, seed_of
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.puzzles.kinds.hidden import Hidden
from ruleskit.puzzles.kinds.puzzle import LEVELS
from ruleskit.puzzles.orders import Order, Slot
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument

# Each rule or kind, in the order in which they are learnt, with the slot and the theme that show it.
_EXAMPLES: dict[str, tuple[Slot, str | None]] = {
    "chase": (Slot("chase", 1), None),
    "vent": (Slot("chase", 2, "second-copy"), "vent"),
    "mutation": (Slot("chase", 3), "mutation"),
    "vanish": (Slot("chase", 5), "vanish"),
    "backtrack": (Slot("backtrack", 3), None),
    "hidden": (Slot("hidden", 1), None),
    "cost": (Slot("cost", 1), None),
    "savings": (Slot("cost", 2), "savings"),
    "queue": (Slot("cost", 3), "queue"),
    "illegal": (Slot("cost", 4), "illegal"),
    "throw": (Slot("throw", 1), "throw"),
    "group": (Slot("throw", 3, "lightest"), "group"),
    "centre": (Slot("throw", 4, "lightest"), "centre"),
    "win": (Slot("win", 1), None),
    "score": (Slot("score", 2), None),
    "pair": (Slot("score", 3), "pair"),
    "tie-break": (Slot("score", 4), "tie-break"),
    "defend": (Slot("defend", 3), None),
}
_TRIES = 4  # of which the one with the least effort is taken


def examples_for(puzzles: Sequence[AnyPuzzle], stacks: tuple[Stack, ...]) -> Iterator[list[AnyPuzzle]]:
    """For each puzzle, those that go before it."""
    seed, shown = seed_of([puzzle.document for puzzle in puzzles]) or 0, set[str]()
    for puzzle in puzzles:
        examples, needed = list[AnyPuzzle](), needs(puzzle)
        for rule in reversed(_EXAMPLES):  # an example of a later rule often shows the earlier ones too
            if rule in needed - shown:
                shown.add(rule)
                if example := _easiest(rule, _under_its_rules(puzzle.document, seed, stacks)):
                    examples.insert(0, example)
                    shown |= needs(example) if rule != "illegal" else set()  # an illegal jump has no sums to show
        yield examples


def needs(puzzle: AnyPuzzle) -> set[str]:
    """Its kind, and the rules that it takes to solve it."""
    themes = {*puzzle.own_themes()} - ({"centre"} if puzzle.kind == "score" else set())
    if isinstance(puzzle, Hidden):
        themes = {rule for rule, cards in (("vent", puzzle.ring.vents), ("mutation", puzzle.ring.rooms)) if cards}
    return {puzzle.kind, *themes}.intersection(_EXAMPLES)


def _under_its_rules(document: AnyDocument, seed: int, stacks: tuple[Stack, ...]) -> Order:
    order = Order(document.game, seed, 1, LEVELS)
    if isinstance(document, RingDocument):
        return replace(order, ring_box=RingBox(black=document.ring.black, rules=document.ring.rules))
    return replace(order, box=Box(document.park.board.tiles, document.park.board.rules, stacks))


def _easiest(rule: str, order: Order) -> AnyPuzzle | None:
    """None if the rules allow none."""
    slot, theme = _EXAMPLES[rule]
    order = replace(order, theme=theme)
    with suppress(InvalidInput):
        if can_be_made(order, slot):
            made = (make(Batch(order, (slot,), f"{order.seed}/{rule}/{n}"))[0] for n in range(_TRIES))
            return min(map(puzzle_of, made), key=lambda each: each.effort())
    return None
