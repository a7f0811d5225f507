"""Which puzzles `generate` and `practice` are asked for: those of a game, or of a saved set."""

import os
from typing import NamedTuple

from ruleskit.puzzles.generate import cannot_be_made, left_out
from ruleskit.puzzles.orders import COUNT, Order, levels_in, slots_for
from ruleskit.schemas import settings
from ruleskit.schemas.document import GAMES, Label
from ruleskit.schemas.faults import Fault, Faults, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.reading import words
from ruleskit.text.messages import say
from ruleskit.text.puzzles.wording import KINDS, THEMES

from .call import MOST, Call

SOURCE = "GAME|FILE"


class _Choice(NamedTuple):
    most: int | None
    levels: range
    kind: str | None
    theme: str | None

    def admits(self, label: Label) -> bool:
        return self.kind in (None, label.kind) and label.level in self.levels and self.theme in (None, *label.themes)


def _choice(call: Call) -> _Choice:
    kind, theme = call.text("kind"), call.text("theme")
    return _Choice(
        call.whole("count", 1, MOST),
        levels_in(call.text("level")),
        None if kind is None else settings.named("kind", kind, KINDS),
        None if theme is None else settings.named("theme", theme, THEMES),
    )


def game(call: Call) -> str | None:
    """None for a file."""
    typed = call.text(SOURCE) or ""
    is_a_file = typed == "-" or os.path.lexists(typed) or "." in typed or os.sep in typed
    return words.match(typed, GAMES) or (None if is_a_file else words.choose(typed, GAMES))


def order(call: Call, game: str) -> Order:
    count, levels, kind, theme = _choice(call)
    wanted = Order(game, call.seed, count or COUNT, levels, (kind,) if kind else (), theme).from_box(
        call.defaults(game)
    )
    if 0 < len(impossible := left_out(wanted)) < len(slots_for(wanted)):
        call.screen.faults(
            [Fault(say("{problem}; they are left out", problem=cannot_be_made(wanted, impossible)))], warning=True
        )
    return wanted


def saved(call: Call) -> list[AnyDocument]:
    choice, faults = _choice(call), Faults()
    chosen = [each for each in call.documents(call.each(SOURCE), faults) if each.label and choice.admits(each.label)]
    faults.settle()
    if not chosen:
        facts = {"file": call.text(SOURCE), "command": "ruleskit generate"}
        raise refuse(say("{file} has no puzzle that meets this choice; {command} makes them", **facts))
    return chosen[: choice.most]
