"""What a study of Panic Lab found, in words and as a chart."""

from collections.abc import Sequence
from statistics import fmean

from ruleskit.pictures.scenes import Bar, Bars, ChartScene
from ruleskit.referee.intervals import is_a_shift
from ruleskit.referee.report import Line, Report, Section, lines
from ruleskit.text import house_rules
from ruleskit.text.messages import Digits, Message, say
from ruleskit.text.shares import INTERVAL, percent, with_interval

from .differences import name_of
from .ring_study import RingStudy

_NAMES = {
    "found": say("The amoeba is found"),
    "vanished": say("It vanishes"),
    "lost": say("It goes on for ever"),
    "vents": say("Vents decide the answer"),
    "rooms": say("Rooms decide the answer"),
}


def report(studies: Sequence[RingStudy], seed: int) -> Report:
    opening = say(
        "Shuffles: {n}, with every roll traced on each. Seed: {seed}.", n=len(studies[0].rings), seed=str(seed)
    )
    note = say("Vents or rooms decide a roll if someone who walks past them all would not end on the same card.")
    sections: list[Section] = [[Line(opening)], *(_study(each, studies[0]) for each in studies), [Line(note, "aside")]]
    key = say("Each bar is a share of the rolls, with its {interval}.", interval=INTERVAL)
    return Report(sections, ChartScene(list(map(_bars, studies))), [opening, key, note])


def _steps(study: RingStudy) -> dict[str, Digits]:
    return {key: Digits(f"{value:g}") for key, value in study.steps().items()}


def _bars(study: RingStudy) -> Bars:
    heading = say("{name}: half within {median} steps", name=name_of(study.box, study.usual), **_steps(study))
    return Bars(
        heading, [Bar(name, *study.share(key), percent(study.share(key).share)) for key, name in _NAMES.items()]
    )


def _study(study: RingStudy, usual: RingStudy) -> Section:
    shares = (
        say("{what} in {share} of the rolls.", what=name, share=with_interval(*study.share(key)))
        for key, name in _NAMES.items()
        if study.share(key).share or key != "lost"
    )
    return [
        Line(name_of(study.box, study.usual), "heading"),
        *lines(house_rules.of(study.box.rules)),
        Line(say("Half of the chases take at most {median} steps, and nine in ten at most {p90}.", **_steps(study))),
        *lines(shares),
        *([Line(_change(study, usual), "strong")] if study is not usual else []),
    ]


def _change(study: RingStudy, usual: RingStudy) -> Message:
    pairs = zip(study.rings, usual.rings, strict=True)
    longer = [fmean(ours.steps) - fmean(theirs.steps) for ours, theirs in pairs]
    if not is_a_shift(longer, 1):
        return say("These shuffles show no clear change in the length of a chase.")
    return say("This change makes chases longer.") if sum(longer) > 0 else say("This change makes chases shorter.")
