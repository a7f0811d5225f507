"""What set is asked for, and which kind, level and pattern of answer each of its puzzles is to have."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random
from typing import NamedTuple

from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.trampoline.setup import Box
from ruleskit.schemas import settings
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading.words import suggesting
from ruleskit.text.messages import Choice, Message, Setting, all_of, any_of, clauses, say
from ruleskit.text.puzzles.wording import KINDS as NAMES
from ruleskit.text.puzzles.wording import THEMES

from .kinds import KINDS
from .kinds.puzzle import LEVELS

COUNT = 10


@dataclass(frozen=True)
class Order:
    game: str
    seed: int
    count: int
    levels: range
    kinds: tuple[str, ...] = ()  # by default, all of the game's
    theme: str | None = None
    box: Box = Box()  # noqa: RUF009 (immutable)
    ring_box: RingBox = RingBox(black=Ring(()).black)  # noqa: RUF009

    def from_box(self, defaults: Defaults) -> "Order":
        if self.game == "trampoline":
            return replace(self, box=defaults.box())
        own = defaults.ring_box()
        black = Ring(()).with_black(defaults.rulings({}).get("black", {})).black
        return replace(self, ring_box=RingBox(black=black, rules=own.rules))  # the levels need the book's cards

    @property
    def is_mixed(self) -> bool:
        """Whether it asks for no kind or theme in particular."""
        every = {name for name, kind in KINDS.items() if kind.game == self.game}
        return not self.theme and set(self.kinds or every) == every

    @property
    def house_rules(self) -> dict[str, int]:
        return self.box.rules.house_rules() | self.ring_box.rules.house_rules()


class Slot(NamedTuple):
    kind: str
    level: int
    pattern: str = ""
    is_banded: bool = False  # its effort must be in its level's band


def slots_for(order: Order) -> list[Slot]:
    """The kinds and levels that can meet an order. If none can, it is refused with what could be met."""
    kinds = {name: kind for name, kind in KINDS.items() if kind.game == order.game}
    if order.kinds:
        if not kinds.keys() >= set(order.kinds):
            raise refuse(
                say(
                    "{game} has the kinds {kinds}",
                    game=order.game,
                    kinds=all_of(Choice(name, NAMES[name]) for name in kinds),
                ),
                about=Setting("kind"),
            )
        kinds = {name: kind for name, kind in kinds.items() if name in order.kinds}
    possible = [Slot(name, level) for name, kind in kinds.items() for level in kind.levels]
    if order.is_mixed:
        possible = [slot._replace(is_banded=True) for slot in possible if slot.level in kinds[slot.kind].shares]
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
    problem = say("no puzzle at that level meets this choice; there is {could}", could=named(possible))
    raise refuse(problem, about=Setting("level"))


def named(slots: Sequence[Slot]) -> Message:
    each = (
        say("{kind} at level {levels}", kind=Choice(name, NAMES[name]), levels=any_of(slot.level for slot in alike))
        for name, alike in groupby(slots, lambda slot: slot.kind)
    )
    return clauses(each)


def _themes(slot: Slot) -> list[str]:
    return [name for name, theme in KINDS[slot.kind].themes.items() if slot.level in theme.levels]


def _patterned(slot: Slot, rng: Random) -> Iterator[Slot]:
    """Each pattern as often as another, in an order that gives nothing away."""
    patterns = KINDS[slot.kind].patterns.get(slot.level, ("",)) * 2
    while True:
        yield from (slot._replace(pattern=pattern) for pattern in rng.sample(patterns, len(patterns)))


def _share(slot: Slot) -> int:
    return KINDS[slot.kind].shares[slot.level] if slot.is_banded else 1


def plan(order: Order, met: Sequence[Slot]) -> list[Slot]:
    """Levels rise through the set, and within a level the kinds come in the course's order."""
    dealt = {slot: _patterned(slot, Random(f"{order.seed}/{slot}")) for slot in met}
    levels = sorted({slot.level for slot in met})
    slots, rng = list[Slot](), Random(f"{order.seed}/kinds")
    counts, last = Counter[Slot](), Counter[str]()
    for index in range(order.count):
        few = order.count < len(levels)
        level = levels[
            index * (len(levels) - 1) // max(order.count - 1, 1) if few else index * len(levels) // order.count
        ]
        choices = [slot for slot in met if slot.level == level]
        # The kind that is furthest behind its share comes next, or else the one that has waited longest.
        due = max(
            rng.sample(choices, len(choices)), key=lambda slot: (_share(slot) / (counts[slot] + 1), -last[slot.kind])
        )
        counts[due], last[due.kind] = counts[due] + 1, index + 1
        slots.append(next(dealt[due]))
    return sorted(slots, key=lambda slot: (slot.level, list(KINDS).index(slot.kind)))


def levels_in(typed: str | None) -> range:
    return LEVELS if typed is None else settings.numbers_from_to("level", typed, LEVELS[0], LEVELS[-1])
