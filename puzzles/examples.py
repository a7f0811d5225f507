"""The worked examples that open a sheet. Between them they show each rule that its puzzles test."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.trampoline.rounds import Stack
from ruleskit.engine.trampoline.setup import Box
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument

from .generate import Batch, make, seed_of
from .kinds import KINDS, AnyPuzzle, puzzle_of
from .kinds.puzzle import LEVELS
from .orders import Order, Slot

# The themes that are rules, from the first that a course teaches to the last.
_RULES = (
    *("vent", "mutation", "vanish", "tied-tile", "savings", "queue", "throw", "group", "illegal"),
    *("pair", "centre", "other-colour", "tie-break"),
)
_TRIES = 4  # for one that shows several of them


def examples_for(puzzles: Sequence[AnyPuzzle], stacks: tuple[Stack, ...]) -> list[AnyPuzzle]:
    seed = seed_of([puzzle.document for puzzle in puzzles]) or 0
    examples = list[AnyPuzzle]()
    for kind in KINDS:
        if alike := [puzzle for puzzle in puzzles if puzzle.kind == kind]:
            order = _under_its_rules(alike[0].document, seed, stacks)
            examples += _of_a_kind(order, alike)
    return sorted(examples, key=lambda example: example.level)


def _under_its_rules(document: AnyDocument, seed: int, stacks: tuple[Stack, ...]) -> Order:
    order = Order(document.game, seed, 1, LEVELS)
    if isinstance(document, RingDocument):
        return replace(order, ring_box=RingBox(black=document.ring.black, rules=document.ring.rules))
    return replace(order, box=Box(document.park.board.tiles, document.park.board.rules, stacks))


def _of_a_kind(order: Order, puzzles: Sequence[AnyPuzzle]) -> Iterator[AnyPuzzle]:
    """The latest rule first, since an example of it often shows the earlier ones too."""
    kind, tested = KINDS[puzzles[0].kind], [(puzzle.level, puzzle.own_themes()) for puzzle in puzzles]
    unshown: list[str | None] = [rule for rule in _RULES if any(rule in themes for _, themes in tested)] or [None]
    while unshown:
        theme = unshown.pop()
        level = max(min(level for level, themes in tested if theme in (None, *themes)), kind.levels[0])
        slot = Slot(kind.kind, level, kind.telling_pattern if level in kind.patterns else "")
        with suppress(InvalidInput):  # an edited file's rulings may allow none
            seeds = (f"{order.seed}/{kind.kind}/{theme}/{n}" for n in range(_TRIES if unshown else 1))
            made = (puzzle_of(make(Batch(replace(order, theme=theme), (slot,), seed))[0]) for seed in seeds)
            yield (best := max(made, key=lambda each: len(_shown_by(each) & {*unshown})))
            unshown = [rule for rule in unshown if rule not in _shown_by(best)]


def _shown_by(example: AnyPuzzle) -> set[str]:
    """A jump that is illegal has no sums to show."""
    return {*example.own_themes()} & {"illegal"} or {*example.own_themes()}
