"""The study of the book's open questions, as a report."""

from collections.abc import Iterator

from ruleskit.pictures.scenes import ParkScene
from ruleskit.schemas.trampoline.questions import TryMove
from ruleskit.text import house_rules
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.shares import interval, percent
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import readings

from .report import Grid, Line, Report, Section, lines
from .rulings import BOTS_GAMES, Parting, RulingsStudy, TriedReading
from .trampoline.answers import Illegal, Jumped
from .trampoline.judge import try_move
from .trampoline.readings import ALL


def report(study: RulingsStudy) -> Report:
    sections: list[Section] = [
        lines(
            readings.sample(study.positions, study.games, study.seed, study.bots_positions, BOTS_GAMES * study.games)
        ),
        lines(house_rules.of(study.rules)),
    ]
    for ruling, readings_tried in study.readings_tried.items():
        rows = [
            [
                str(each.reading.name).lower(),
                readings.MEANINGS[each.reading],
                wordless("{n}/{total}", n=each.holds, total=each.holds + len(each.fails)),
                _share(each.at_random),
                _share(each.between_bots),
            ]
            for each in readings_tried
        ]
        fails = [readings.fails(each.reading, *check) for each in readings_tried for check in each.fails]
        sections += [
            [Line(ruling, "heading"), Line(readings.QUESTIONS[ruling])],
            [
                Grid(
                    [say("Reading"), say("Meaning"), say("Checks"), say("Differs at random"), say("Between bots")],
                    rows,
                    numbers=(2,),
                )
            ],
            [*lines(fails), Line(readings.settled(study.surviving(ruling)), "strong")],
        ]
        for tried in readings_tried[1:]:
            sections += _example(tried)
    return Report(sections)


def _share(parting: Parting | None) -> Message:
    if not parting:
        return say("ours")
    return wordless("{share} ({interval})", share=percent(parting.share.share), interval=interval(*parting.share[1:]))


def _example(tried: TriedReading) -> Iterator[Section]:
    if not tried.example:
        yield [Line(readings.never_told_apart(tried.reading))]
        return
    park, asked = tried.example.park, tried.example.checks[0].question
    assert isinstance(asked, TryMove)
    yield [Line(readings.told_apart(tried.reading, asked.call, park.movers_savings)), ParkScene(park, bare=True)]
    for reading in (ALL[tried.reading.ruling][0], tried.reading):
        name, answer = Line(str(reading), "strong"), try_move(park.with_rules(**reading.rule), asked.call)
        if isinstance(answer, Illegal):
            yield [name, Line(answer.reason)]
        elif isinstance(answer, Jumped):
            yield [name, Line(jumping.energy(answer.cost)), jumping.cascade(answer.park, answer.outcomes)]
