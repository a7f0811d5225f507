"""The figures of several studies in one table and one chart, and what is said of a change."""

from collections.abc import Sequence
from typing import NamedTuple

from ruleskit.pictures.scenes import Bar, Bars, ChartScene
from ruleskit.referee.intervals import SLIGHT, Mean, Share, Shift
from ruleskit.referee.report import Grid, Section, lines
from ruleskit.text.messages import Digits, Message, Sentence, say, wordless
from ruleskit.text.shares import INTERVAL, percent

_ABREAST = 6  # studies, which is all that a terminal has room for

KEY = say(
    "A share has its {interval}, and a dashed line is an even share. A length's bar is the median, and its line goes "
    "on to where nine in ten have ended.",
    interval=INTERVAL,
)


class Row(NamedTuple):
    """One measure. A study that lacks it has None."""

    name: Message
    cells: Sequence[object | None]
    bars: Sequence[Bar | None] = ()  # without their names; a row that has none is not drawn


def lengths(name: Message, spreads: Sequence[dict[str, float]]) -> list[Row]:
    medians, ends = ([Digits(f"{each[key]:g}") for each in spreads] for key in ("median", "p90"))
    longest = max(each["p90"] for each in spreads) or 1
    bars = [
        Bar("", each["median"] / longest, each["median"] / longest, each["p90"] / longest, figure)
        for each, figure in zip(spreads, medians, strict=True)
    ]
    return [Row(say("{what}: median", what=name), medians, bars), Row(say("Nine in ten within"), ends)]


def shares(name: Message, found: Sequence[Share | None], even: Sequence[float] = ()) -> Row:
    cells = [each and _with_range(percent(each.share, 0), 100 * each.low, 100 * each.high) for each in found]
    bars = [each and Bar("", *each, percent(each.share), even[at] if even else None) for at, each in enumerate(found)]
    return Row(name, cells, bars)


def means(name: Message, found: Sequence[Mean]) -> Row:
    return Row(name, [_with_range(round(each.mean), each.low, each.high) for each in found])


def _with_range(value: object, low: float, high: float) -> Message:
    return wordless("{value} ({low}–{high})", value=value, low=round(low), high=round(high))


def table(names: Sequence[Message], rows: Sequence[Row]) -> Section:
    grids = []
    for start in range(0, len(names), _ABREAST):
        shown = slice(start, start + _ABREAST)
        cells = [[Sentence(row.name), *(cell or "-" for cell in row.cells[shown])] for row in rows]
        grids.append(Grid([wordless(""), *names[shown]], cells, numbers=range(1, _ABREAST + 1)))
    notes = (
        say("In brackets is each {interval}.", interval=INTERVAL),
        say("Each later column is the first, with the change that it names."),
    )
    return [*grids, *lines(notes, "aside")]


def chart(names: Sequence[Message], rows: Sequence[Row]) -> ChartScene:
    """A group for each measure; or, of one study, one group."""

    def named(labels: Sequence[Message], bars: Sequence[Bar | None]) -> list[Bar]:
        return [bar._replace(name=label) for label, bar in zip(labels, bars, strict=True) if bar]

    drawn = [row for row in rows if any(row.bars)]
    if len(names) == 1:
        return ChartScene([Bars(names[0], named([row.name for row in drawn], [row.bars[0] for row in drawn]))])
    return ChartScene([Bars(row.name, named(names, row.bars)) for row in drawn])


def change(found: Shift, what: Message, up: Message, down: Message) -> Message:
    if found.needed:
        return say(
            "These games are too few to show an effect on {what}: about {n} would do.", what=what, n=found.needed
        )
    slight = say("This change alters {what} by under {share}, if at all.", what=what, share=percent(SLIGHT, 0))
    return up if found.way > 0 else down if found.way else slight
