"""The search for each puzzle of a set."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, starmap
from random import Random
from typing import NamedTuple

from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.panic_lab.setup import shuffled_ring
from ruleskit.engine.trampoline.board import Board
from ruleskit.engine.trampoline.building import DeadEnd
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.workers import Workers, mapped
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.text.house_rules import meaning
from ruleskit.text.messages import Message, clauses, say

from .kinds import KINDS, AnyPuzzle
from .kinds.hidden import Hidden
from .kinds.in_a_park import BuiltPuzzle
from .kinds.on_a_ring import CARDS_AT_LEVEL, RingPuzzle
from .orders import Order, Slot, named, plan, slots_for

RUN = 8  # Panic Lab puzzles on one ring
_RINGS_FOR_A_FULL_RUN, _RINGS_FOR_A_PATTERN, _RINGS_AT_MOST = 80, 300, 4_000
_RINGS_TO_TRY_A_BOX = 300
_PARKS_FOR_A_PATTERN = _PARKS_TO_TRY_A_BOX = 10_000  # a theme or a box may rule a pattern out
_PARKS_IN_A_MIX = 1_200  # for either of those, under other rules: another puzzle can take its place
_PARKS_AT_MOST = 30_000  # built for one puzzle, before the choice is given up as impossible
_REPEATS_AT_MOST = 20
_SOURCE = "ruleskit generate, seed {}"


class Batch(NamedTuple):
    order: Order
    slots: tuple[Slot, ...]
    seed: str


def can_be_made(order: Order, slot: Slot) -> bool:
    """Whether a puzzle can fill this slot. With someone's own box, a no takes seconds."""
    theme = order.theme if order.house_rules else None  # `Theme.levels` tells only of the book's numbers
    if order.game == "panic-lab":
        return _can_be_laid(slot, order.ring_box, theme)
    return _can_be_built(slot, order.box, theme)


def left_out(order: Order) -> list[Slot]:
    """What the order asks for, but its rules or its box make impossible."""
    return [slot for slot in slots_for(order) if not can_be_made(order, slot)]


def _possible(order: Order) -> list[Slot]:
    impossible = left_out(order)
    if not (met := [slot for slot in slots_for(order) if slot not in impossible]):
        raise refuse(cannot_be_made(order, impossible))
    return met


@lru_cache(maxsize=256)
def _can_be_built(slot: Slot, box: Box, theme: str | None) -> bool:
    kind = KINDS[slot.kind]
    if issubclass(kind, BuiltPuzzle) and not kind.may_be_built(box, slot.level):
        return False
    if box._replace(tiles=Box().tiles) == Box() and len(Board(box.tiles).triples) == len(Board().triples):
        return True
    return (
        _in_a_park(Random(0), box, slot, theme, _PARKS_IN_A_MIX if slot.is_banded else _PARKS_TO_TRY_A_BOX) is not None
    )


@lru_cache(maxsize=256)
def _can_be_laid(slot: Slot, box: RingBox, theme: str | None) -> bool:
    rng = Random(0)
    rings = (shuffled_ring(rng, box, CARDS_AT_LEVEL[slot.level]) for _ in range(_RINGS_TO_TRY_A_BOX))
    return not box.rules.house_rules() or any(any(_fill(rng, ring, (slot,), theme)) for ring in rings)


def generate(order: Order, workers: Workers) -> Iterator[AnyDocument]:
    """Refuses an impossible order at once, and makes the puzzles as they are asked for."""
    return _all_of(batches_for(order), workers)


def batches_for(order: Order) -> list[Batch]:
    runs: list[tuple[Slot, ...]] = []
    for (_, share_a_ring), alike in groupby(plan(order, _possible(order)), _level_and_sharing):
        slots, size = tuple(alike), RUN if share_a_ring else 1
        runs += (slots[at : at + size] for at in range(0, len(slots), size))
    return [Batch(order, run, f"{order.seed}/{index}") for index, run in enumerate(runs)]


def _level_and_sharing(slot: Slot) -> tuple[int, bool]:
    return slot.level, issubclass(KINDS[slot.kind], RingPuzzle)


def _all_of(batches: list[Batch], workers: Workers) -> Iterator[AnyDocument]:
    seen: set[str] = set()
    for batch, first_try in zip(batches, mapped(make, batches, workers, worth_a_pool=40), strict=True):
        made = unseen(batch, seen, first_try)
        seen.update(_ids(made))
        yield from made


def _ids(documents: list[AnyDocument]) -> list[str]:
    return [document.tag.id for document in documents if document.tag]


def unseen(batch: Batch, seen: set[str], first_try: list[AnyDocument] | None = None) -> list[AnyDocument]:
    """A batch's puzzles, with none whose id has been seen."""
    made, repeats = first_try or make(batch), 0
    while not seen.isdisjoint(_ids(made)):
        if (repeats := repeats + 1) > _REPEATS_AT_MOST:
            raise _none_found(batch.slots[0])
        made = make(batch._replace(seed=f"{batch.seed}/{repeats}"))
    return [replace(document, source=_SOURCE.format(batch.order.seed)) for document in made]


def make(batch: Batch) -> list[AnyDocument]:
    rng, made = Random(batch.seed), list[AnyPuzzle]()
    while slots := batch.slots[len(made) :]:
        made += (
            _on_one_ring(rng, batch.order, slots)
            if KINDS[slots[0].kind].game == "panic-lab"
            else [_one_park(rng, batch.order, slots[0])]
        )
    return [puzzle.tagged() for puzzle in made]


def _is_wanted(puzzle: AnyPuzzle, slot: Slot, theme: str | None) -> bool:
    if not puzzle.has_one_answer() or (theme and not puzzle.themes[theme].holds(puzzle)):
        return False
    if (slot.pattern and puzzle.pattern() != slot.pattern) or (slot.is_banded and not puzzle.is_in_its_band()):
        return False
    return puzzle.fits_level()


def _in_a_park(rng: Random, box: Box, slot: Slot, theme: str | None, tries: int) -> AnyPuzzle | None:
    kind = KINDS[slot.kind]
    assert issubclass(kind, BuiltPuzzle)
    for _ in range(tries):
        with suppress(DeadEnd):
            puzzle = kind(kind.build(rng, box, slot.level, theme, slot.pattern), slot.level)
            if _is_wanted(puzzle, slot, theme):
                return puzzle
    return None


def _one_park(rng: Random, order: Order, slot: Slot) -> AnyPuzzle:
    patience = _PARKS_IN_A_MIX if slot.is_banded and order.house_rules else _PARKS_FOR_A_PATTERN
    for wanted, tries in ((slot, patience), (slot._replace(pattern=""), _PARKS_AT_MOST)):
        if puzzle := _in_a_park(rng, order.box, wanted, order.theme, tries):
            return puzzle
    raise _none_found(slot)


def _on_one_ring(rng: Random, order: Order, slots: tuple[Slot, ...]) -> list[AnyPuzzle]:
    """Puzzles for as many of the slots as one ring can fill. A rare theme makes for short runs."""
    best: list[AnyPuzzle] = []
    for tried in range(_RINGS_AT_MOST):
        ring = shuffled_ring(rng, order.ring_box, CARDS_AT_LEVEL[slots[0].level])
        if tried == _RINGS_FOR_A_PATTERN:
            slots = tuple(slot._replace(pattern="") for slot in slots)
        best = max(best, list(_fill(rng, ring, slots, order.theme)), key=len)
        if len(best) == len(slots) or (best and tried >= _RINGS_FOR_A_FULL_RUN):
            return best
    raise _none_found(slots[0])


def _fill(rng: Random, ring: Ring, slots: tuple[Slot, ...], theme: str | None) -> Iterator[AnyPuzzle]:
    """No two end on one card, so that no question gives another's answer away."""
    if slots[0].kind == Hidden.kind:
        if (hidden := Hidden.on(rng, ring, slots[0].level)) and _is_wanted(hidden, slots[0], theme):
            yield hidden
        return
    rolls, cards = rng.sample(ring.rolls(), len(ring.rolls())), set()
    drafted = cache(lambda kind, level: [kind(kind.posed(ring, roll), level) for roll in rolls])
    for slot in slots:
        drafts: list[RingPuzzle] = drafted(KINDS[slot.kind], slot.level)
        wanted = (
            each for each in drafts if each.fits_level() and each.card not in cards and _is_wanted(each, slot, theme)
        )
        # With rooms, a wrong answer can show which slip was made.
        puzzle = max(wanted, key=RingPuzzle.tells_slips_apart, default=None) if ring.rooms else next(wanted, None)
        if puzzle is None:
            return
        cards.add(puzzle.card)
        yield puzzle


def _none_found(slot: Slot) -> InvalidInput:
    return refuse(say("no more puzzles were found of {what}; ask for fewer, or for no theme", what=named([slot])))


def cannot_be_made(order: Order, slots: Sequence[Slot]) -> Message:
    if order.house_rules:
        rules = clauses(starmap(meaning, order.house_rules.items()))
        return say(
            "with these house rules ({rules}), no puzzle was found of {what}",
            rules=rules,
            what=named(slots),
        )
    return say("these rulings, tiles and pieces allow no puzzle of {what}", what=named(slots))


def seed_of(documents: Sequence[AnyDocument]) -> int | None:
    """None for a set that was not made in one run."""
    source, *others = {document.source for document in documents}
    found = re.fullmatch(_SOURCE.format(r"(-?\d{1,99})"), source)
    return int(found[1]) if found and not others else None
