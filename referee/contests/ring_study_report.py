"""What a study of Panic Lab found, in words and as a chart."""

from collections.abc import Iterator, Sequence

from ruleskit.engine.panic_lab.setup import Box
from ruleskit.referee.report import Line, Report, Section, lines
from ruleskit.text import house_rules
from ruleskit.text.messages import Digits, Message, say
from ruleskit.text.shares import percent, with_interval

from . import side_by_side
from .matches import MOST_ROUNDS
from .ring_study import RingStudy
from .side_by_side import Row, change
from .variants import Plan

_NAMES = {
    "found": say("The amoeba is found"),
    "vanished": say("It vanishes"),
    "lost": say("It goes on for ever"),
    "vents": say("Vents decide the answer"),
    "rooms": say("Rooms decide the answer"),
}
_NOTES = [
    say("Vents or rooms decide a roll if someone who walks past them all would not end on the same card."),
    say("The bots' speeds and slips are our estimates; people may play otherwise."),
]


def report(plan: Plan[Box], studies: Sequence[RingStudy]) -> Report:
    usual, names, rows = studies[0], [each.name for each in studies], list(_rows(plan, studies))
    opening = say(
        "Shuffles: {n}. On each, every roll is traced, and {players} bots of level {level} play a match. Seed: {seed}.",
        **plan.facts(),
    )
    changed = house_rules.of(usual.variant.box.rules)
    sections: list[Section] = [[Line(opening), *lines(changed)]]
    if studies[1:]:
        sections += [side_by_side.table(names, rows), lines(_unfinished(usual), "doubt")]
        sections += (_against(each, usual) for each in studies[1:])
    else:
        sections.append([Line(usual.name, "heading"), *lines(_alone(plan, usual)), *lines(_unfinished(usual), "doubt")])
    sections.append(lines(_NOTES, "aside"))
    return Report(sections, side_by_side.chart(names, rows), [opening, *changed, side_by_side.KEY, *_NOTES])


def _rows(plan: Plan[Box], studies: Sequence[RingStudy]) -> Iterator[Row]:
    yield from side_by_side.lengths(say("Rounds in a match"), [each.rounds() for each in studies])
    even = [1 / each.variant.players for each in studies]
    yield side_by_side.shares(plan.skill_named(), [each.skill() for each in studies], even)
    yield from side_by_side.lengths(say("Steps in a chase"), [each.steps() for each in studies])
    for key, name in _NAMES.items():
        if key != "lost" or any(each.share(key).share for each in studies):
            yield side_by_side.shares(name, [each.share(key) for each in studies])


def _alone(plan: Plan[Box], study: RingStudy) -> Iterator[Message]:
    rounds, steps = ({key: Digits(f"{n:g}") for key, n in each.items()} for each in (study.rounds(), study.steps()))
    yield say("Half of the matches take at most {median} rounds, and nine in ten at most {p90}.", **rounds)
    quicker, slower = plan.unequal
    yield say(
        "A quicker bot, of level {quicker}, wins {share} of its matches against level {slower}, where luck would give "
        "{even}.",
        quicker=quicker,
        slower=slower,
        share=with_interval(*study.skill()),
        even=percent(1 / study.variant.players, 0),
    )
    yield say("Half of the chases take at most {median} steps, and nine in ten at most {p90}.", **steps)
    for key, name in _NAMES.items():
        if study.share(key).share or key != "lost":
            yield say("{what} in {share} of the rolls.", what=name, share=with_interval(*study.share(key)))


def _unfinished(study: RingStudy) -> Iterator[Message]:
    if count := study.unfinished():
        yield say("Matches that did not end, and count as {most} rounds: {n}.", most=MOST_ROUNDS, n=count)


def _against(study: RingStudy, usual: RingStudy) -> Section:
    if study.variant.is_the_same_as(usual.variant):
        return [Line(study.name, "heading"), Line(say("That changes no rule, so the games are the same."))]
    rounds, steps = study.changes_from(usual)
    matches = say("This change makes matches longer."), say("This change makes matches shorter.")
    chases = say("This change makes chases longer."), say("This change makes chases shorter.")
    told = [change(rounds, say("the length of matches"), *matches), change(steps, say("the length of chases"), *chases)]
    if [ring.steps for ring in study.rings] == [ring.steps for ring in usual.rings]:
        told[1] = say("The chases are the same.")
    return [Line(study.name, "heading"), *lines(_unfinished(study), "doubt"), *lines(told)]
