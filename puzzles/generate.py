"""A set of puzzles from a seed: which kind and level each is, and the search for each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random
from statistics import median_low
from typing import NamedTuple

from ruleskit.engine.panic_lab.ring import ALL_CLOCKWISE, Black, Ring, shuffled_ring
from ruleskit.engine.trampoline.building import DeadEnd
from ruleskit.engine.trampoline.setup import Box
from ruleskit.referee.workers import Workers, mapped
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.reading.words import suggesting
from ruleskit.text.messages import Choice, Setting, all_of, any_of, joined, say
from ruleskit.text.puzzles.wording import KINDS as NAMES
from ruleskit.text.puzzles.wording import THEMES

from .kinds import KINDS, AnyPuzzle
from .kinds.in_a_park import ParkPuzzle
from .kinds.on_a_ring import CARDS_AT_LEVEL, RingPuzzle

RUN = 8  # Panic Lab puzzles on one ring
_RINGS_FOR_A_FULL_RUN, _RINGS_AT_MOST = 40, 4_000
_PARKS_AT_MOST = 30_000  # built for one puzzle, before the choice is given up as impossible
_REPEATS_AT_MOST = 20


@dataclass(frozen=True)
class Order:
    game: str
    seed: int
    count: int
    levels: range
    kind: str | None = None
    theme: str | None = None
    box: Box = Box()  # noqa: RUF009 (immutable)
    black: Black = ALL_CLOCKWISE


class Slot(NamedTuple):
    kind: str
    level: int


class _Batch(NamedTuple):
    order: Order
    slots: tuple[Slot, ...]
    seed: str


def slots_for(order: Order) -> list[Slot]:
    """The kinds and levels that can meet an order. If none can, it is refused with what could be met."""
    kinds = {name: kind for name, kind in KINDS.items() if kind.game == order.game}
    if order.kind:
        if order.kind not in kinds:
            raise refuse(
                say(
                    "{game} has the kinds {kinds}",
                    game=order.game,
                    kinds=all_of(Choice(name, NAMES[name]) for name in kinds),
                ),
                about=Setting("kind"),
            )
        kinds = {order.kind: kinds[order.kind]}
    possible = [Slot(name, level) for name, kind in kinds.items() for level in kind.levels]
    if order.theme:
        themes = dict.fromkeys(theme for slot in possible for theme in _themes(slot))
        if order.theme not in themes:
            problem = say(
                '"{text}" is not one of {choices}',
                text=order.theme,
                choices=any_of(Choice(name, THEMES[name]) for name in themes),
            )
            raise refuse(suggesting(problem, order.theme, themes), about=Setting("theme"))
        possible = [slot for slot in possible if order.theme in _themes(slot)]
    if met := [slot for slot in possible if slot.level in order.levels]:
        return met
    could = [
        say("{kind} at level {levels}", kind=Choice(name, NAMES[name]), levels=any_of(slot.level for slot in slots))
        for name, slots in groupby(possible, lambda slot: slot.kind)
    ]
    raise refuse(
        say("no puzzle at that level meets this choice; there is {could}", could=joined("; ", could)),
        about=Setting("level"),
    )


def _themes(slot: Slot) -> list[str]:
    return [name for name, theme in KINDS[slot.kind].themes.items() if slot.level in theme.levels]


def plan(order: Order) -> list[Slot]:
    """Levels rise through the set, and kinds take turns."""
    met = slots_for(order)
    levels, first = sorted({slot.level for slot in met}), Random(order.seed).randrange(12)
    slots = []
    for index in range(order.count):
        few = order.count < len(levels)
        level = levels[
            index * (len(levels) - 1) // max(order.count - 1, 1) if few else index * len(levels) // order.count
        ]
        choices = [slot for slot in met if slot.level == level]
        slots.append(choices[(first + index) % len(choices)])
    return slots


def generate(order: Order, workers: Workers) -> Iterator[AnyDocument]:
    """Refuses an impossible order at once, and makes the puzzles as they are asked for."""
    size = RUN if order.game == "panic-lab" else 1
    levels = [list(slots) for _, slots in groupby(plan(order), lambda slot: slot.level)]
    runs = [tuple(slots[at : at + size]) for slots in levels for at in range(0, len(slots), size)]
    return _distinct([_Batch(order, run, f"{order.seed}/{index}") for index, run in enumerate(runs)], workers)


def _distinct(batches: list[_Batch], workers: Workers) -> Iterator[AnyDocument]:
    seen: set[str] = set()
    for batch, made in zip(batches, mapped(_make, batches, workers), strict=True):
        repeats = 0
        while not seen.isdisjoint(ids := [document.label.id for document in made if document.label]):
            if (repeats := repeats + 1) > _REPEATS_AT_MOST:
                raise _none_found(batch.slots[0])
            made = _make(batch._replace(seed=f"{batch.seed}/{repeats}"))
        seen.update(ids)
        for document in made:
            yield replace(document, source=f"ruleskit generate, seed {batch.order.seed}")


def _make(batch: _Batch) -> list[AnyDocument]:
    rng, made = Random(batch.seed), list[AnyPuzzle]()
    while slots := batch.slots[len(made) :]:
        made += (
            _on_one_ring(rng, batch.order, slots)
            if batch.order.game == "panic-lab"
            else [_in_a_park(rng, batch.order, slots[0])]
        )
    return [puzzle.labelled() for puzzle in made]


def _is_wanted(puzzle: AnyPuzzle, theme: str | None) -> bool:
    return puzzle.has_one_answer() and (not theme or bool(puzzle.themes[theme].holds(puzzle))) and puzzle.fits_level()


def _in_a_park(rng: Random, order: Order, slot: Slot) -> AnyPuzzle:
    kind = KINDS[slot.kind]
    assert issubclass(kind, ParkPuzzle)
    for _ in range(_PARKS_AT_MOST):
        with suppress(DeadEnd):
            puzzle = kind(kind.build(rng, order.box, slot.level, order.theme), slot.level)
            if _is_wanted(puzzle, order.theme):
                return puzzle
    raise _none_found(slot)


def _on_one_ring(rng: Random, order: Order, slots: tuple[Slot, ...]) -> list[AnyPuzzle]:
    """As many of the slots as one ring can fill. A rare theme makes for short runs."""
    best: list[AnyPuzzle] = []
    for tried in range(_RINGS_AT_MOST):
        ring = shuffled_ring(rng, CARDS_AT_LEVEL[slots[0].level], order.black)
        best = max(best, list(_fill(rng, ring, slots, order.theme)), key=len)
        if len(best) == len(slots) or (best and tried >= _RINGS_FOR_A_FULL_RUN):
            return best
    raise _none_found(slots[0])


def _fill(rng: Random, ring: Ring, slots: tuple[Slot, ...], theme: str | None) -> Iterator[RingPuzzle]:
    """No two end on one card, so that no question gives another's answer away."""
    rolls, cards = iter(rng.sample(ring.rolls(), len(ring.rolls()))), set()
    for slot in slots:
        kind = KINDS[slot.kind]
        assert issubclass(kind, RingPuzzle)
        drafts = (kind(kind.posed(ring, roll), slot.level) for roll in rolls)
        puzzle = next(
            (each for each in drafts if each.fits_level() and each.card not in cards and _is_wanted(each, theme)), None
        )
        if puzzle is None:
            return
        cards.add(puzzle.card)
        yield puzzle


def _none_found(slot: Slot) -> InvalidInput:
    return refuse(
        say(
            "no new {kind} puzzle of level {level} was found; the box's tiles, weights or reach may allow none",
            kind=slot.kind,
            level=slot.level,
        )
    )


def examples_for(order: Order, documents: Sequence[AnyDocument]) -> Iterator[AnyDocument]:
    """One more puzzle of each kind in a set, to be shown solved: at its middle level, from a seed of its own."""
    labels = [document.label for document in documents if document.label]
    for kind in dict.fromkeys(label.kind for label in labels):
        levels = [label.level for label in labels if label.kind == kind]
        yield from _make(_Batch(order, (Slot(kind, median_low(levels)),), f"{order.seed}/{kind}"))
