"""Which puzzles `generate` and `practice` are asked for."""

import re
from dataclasses import replace
from typing import NamedTuple

from ruleskit.puzzles.generate import Order
from ruleskit.puzzles.kinds.puzzle import LEVELS
from ruleskit.schemas import settings
from ruleskit.schemas.document import Label
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading.tidying import DASHES
from ruleskit.text.messages import Setting, say
from ruleskit.text.puzzles.wording import KINDS, THEMES

from .call import MOST, Call

_COUNT = 10


class Choice(NamedTuple):
    most: int | None
    levels: range
    kind: str | None
    theme: str | None

    def admits(self, label: Label) -> bool:
        return self.kind in (None, label.kind) and label.level in self.levels and self.theme in (None, *label.themes)


def choice(call: Call) -> Choice:
    kind, theme = call.text("kind"), call.text("theme")
    return Choice(
        call.whole("count", 1, MOST),
        _levels(call.text("level")),
        None if kind is None else settings.named("kind", kind, KINDS),
        None if theme is None else settings.named("theme", theme, THEMES),
    )


def order(call: Call, game: str) -> Order:
    (count, levels, kind, theme), defaults = choice(call), call.defaults(game)
    wanted = Order(game, call.seed, count or _COUNT, levels, kind, theme)
    return replace(wanted, black=defaults.black) if game == "panic-lab" else replace(wanted, box=defaults.box())


def _levels(typed: str | None) -> range:
    if typed is None:
        return LEVELS
    ends = re.split(f"(?<=\\S)\\s*[-{DASHES}]", typed, maxsplit=1)
    first, last = (settings.whole("level", end, LEVELS[0], LEVELS[-1]) or 0 for end in (ends[0], ends[-1]))
    if first > last:
        raise refuse(say("a range of levels rises, as in {example}", example="2-4"), about=Setting("level"))
    return range(first, last + 1)
