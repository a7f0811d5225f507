"""What a study found, in words and as a chart."""

from collections.abc import Iterator, Sequence

from ruleskit.pictures.scenes import Bar, Bars, ChartScene
from ruleskit.referee.intervals import Share
from ruleskit.referee.report import Grid, Line, Report, Section, Verdict, lines
from ruleskit.text import house_rules
from ruleskit.text.messages import Digits, Message, say, wordless
from ruleskit.text.shares import INTERVAL, interval, percent, with_interval
from ruleskit.text.trampoline import seats

from .differences import name_of
from .study import EARLY, Plan, Study

_TELLING = 0.08  # an interval that reaches further than this from its share says too little

_ENDINGS = {
    "triple": say("by matching tiles"),
    "points": say("on points"),
    "tiles": say("on tiles"),
    "savings": say("on savings"),
    "shared": say("with a shared win"),
}
_MEASURES = {
    "early_leader_loses": say("The early leader loses"),
    "throws": say("A move throws"),
    "centre": say("A move reaches the centre"),
}


def report(plan: Plan, studies: Sequence[Study]) -> Report:
    facts = {"n": plan.games, "players": plan.players, "level": plan.level, "seed": str(plan.seed)}
    opening = say("Games: {n}, each between {players} bots of level {level}. Seed: {seed}.", **facts)
    changed = house_rules.of(studies[0].box.rules)
    sections: list[Section] = [[Line(opening), *lines(changed)]]
    for study in studies:
        sections += _study(plan, study, studies[0])
    note = say("The figures are those of these bots; people may play otherwise.")
    sections.append(lines([say("In brackets is each {interval}.", interval=INTERVAL), note], "aside"))
    key = say("Each bar is a share, with its {interval}. A dashed line is an even share.", interval=INTERVAL)
    return Report(sections, ChartScene(list(map(_bars, studies))), [opening, *changed, key, note])


def _bars(study: Study) -> Bars:
    def bar(name: Message, share: Share, even: float | None = None) -> Bar:
        return Bar(name, *share, percent(share.share), even)

    even = 1 / study.players
    bars = [bar(say("{seat} wins", seat=seats.seat(at, None)), share, even) for at, share in enumerate(study.shares())]
    bars.append(bar(say("The stronger bot wins"), study.skill(), even))
    bars += [bar(name, share) for key, name in _MEASURES.items() if (share := study.measure(key))]
    facts = {"name": name_of(study.box, study.usual), "median": Digits(f"{study.lengths()['median']:g}")}
    return Bars(say("{name}: half within {median} moves", **facts), bars)


def _character(plan: Plan, study: Study) -> Iterator[Message]:
    """What a designer asks."""
    skill, (stronger, weaker) = study.skill(), plan.unequal
    facts = {
        "stronger": stronger,
        "weaker": weaker,
        "share": with_interval(*skill),
        "even": percent(1 / study.players, 0),
    }
    counts = say("Skill counts") if skill.low > 1 / study.players else say("These games do not show that skill counts")
    yield say(
        "{counts}: a bot of level {stronger} wins {share} of its games against level {weaker}, where luck "
        "would give {even}.",
        counts=counts,
        **facts,
    )
    if lost := study.measure("early_leader_loses"):
        yield say(
            "Whoever leads on points after {n} rounds loses {share} of those games.",
            n=EARLY,
            share=with_interval(*lost),
        )
    else:
        yield say("No game went on after {n} rounds with one player ahead on points.", n=EARLY)
    figures = {key: Digits(f"{value:.1f}") for key, value in study.choices()._asdict().items()}
    yield say("A turn has {mean} jumps to choose from ({low} to {high}).", **figures)
    if (thrown := study.measure("throws")) and (centre := study.measure("centre")):
        shares = {"thrown": with_interval(*thrown), "centre": with_interval(*centre)}
        yield say("{thrown} of the moves throw something, and {centre} bring a piece onto the centre.", **shares)


def _study(plan: Plan, study: Study, usual: Study) -> Iterator[Section]:
    rows = [
        [at + 1, study.wins(at), percent(each.share), interval(each.low, each.high)]
        for at, each in enumerate(study.shares())
    ]
    table = Grid([say("Seat"), say("Wins"), say("Share of the games"), INTERVAL], rows, numbers=(0, 1, 2))
    lengths = {key: Digits(f"{value:g}") for key, value in study.lengths().items()}
    ended = [wordless("{n} {how}", n=count, how=_ENDINGS[how]) for how, count in study.endings().items() if count]
    changed = house_rules.of(study.box.rules) if study.box.rules.house_rules() != usual.box.rules.house_rules() else []
    yield [Line(name_of(study.box, study.usual), "heading"), *lines(changed), table]
    yield [
        Line(say("Half of the games ended within {median} moves, and nine in ten within {p90}.", **lengths)),
        Line(say("Endings: {endings}.", endings=ended)),
        *lines(_character(plan, study)),
        Verdict(_of_the_seats(study)),
        *([Line(each, "strong") for each in _of_the_reading(study, usual)] if study is not usual else []),
    ]


def _is_telling(study: Study) -> bool:
    return all(each.high - each.low < 2 * _TELLING for each in study.shares())


def _of_the_seats(study: Study) -> Message:
    if favoured := study.favoured():
        return say("The game favours {seats}.", seats=[seats.seat(seat, None) for seat in favoured])
    if not _is_telling(study):
        return say("These games are too few to tell whether a seat is favoured.")
    return say(
        "No seat is clearly favoured: none wins over {most}.", most=percent(max(each.high for each in study.shares()))
    )


def _of_the_reading(study: Study, usual: Study) -> Iterator[Message]:
    if study.box == usual.box:
        yield say("That changes no rule, so the games are the same.")
        return
    length, chances = study.changes_from(usual)
    if length:
        is_longer = sum(game.moves for game in study.games) > sum(game.moves for game in usual.games)
        yield say("This change makes games longer.") if is_longer else say("This change makes games shorter.")
    if chances:
        yield say("This change alters the seats' chances.")
    if not (length or chances):
        too_few = say("These games are too few to tell whether this change matters.")
        yield (
            say("This change makes no clear difference to the length or the chances.")
            if _is_telling(study)
            else too_few
        )
