"""What a study found, in words and as a chart."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ruleskit.engine.trampoline.board import SAMPLE_TILES, Board
from ruleskit.engine.trampoline.setup import STACKS, Box
from ruleskit.referee.intervals import games_to_know_a_share, wilson
from ruleskit.referee.report import Grid, Line, Report, Section, Verdict, lines
from ruleskit.text import house_rules
from ruleskit.text.messages import Digits, Message, say, wordless
from ruleskit.text.shares import INTERVAL, interval, percent, with_interval
from ruleskit.text.trampoline import seats

from . import side_by_side
from .side_by_side import Row, change
from .study import EARLY, Study
from .variants import Plan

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


def foreseen(plan: Plan[Box]) -> Iterator[Message]:
    """What is known before any game is played."""
    for (box, *_), name in plan.named():
        if not Board(box.tiles, box.rules).triples:
            told = say(
                "No {n} tiles match, so nobody can win that way. Every game goes on until the pieces run out, which "
                "takes long.",
                n=box.rules.to_win,
            )
            yield wordless("{name}: {told}", name=name, told=told)


def report(plan: Plan[Box], studies: Sequence[Study]) -> Report:
    usual, names, rows = studies[0], [each.name for each in studies], list(_rows(plan, studies))
    opening = say("Games: {n}, each between {players} bots of level {level}. Seed: {seed}.", **plan.facts())
    head = [opening, *house_rules.of(usual.variant.box.rules), *foreseen(plan)]
    notes = [*_what_is_ours(usual.variant.box), say("The figures are those of these bots; people may play otherwise.")]
    if studies[1:]:
        body = [side_by_side.table(names, rows), *(_against(each, usual) for each in studies)]
    else:
        body = list(_alone(plan, usual))
    sections = [lines(head), *body, lines(notes, "aside")]
    return Report(sections, side_by_side.chart(names, rows), [*head, side_by_side.KEY, *notes])


def _what_is_ours(box: Box) -> Iterator[Message]:
    tiles, weights = Counter(box.tiles) == Counter(SAMPLE_TILES), box.stacks == STACKS
    if tiles or weights:
        both = say("tiles and weights") if tiles and weights else say("tiles") if tiles else say("weights")
        yield say(
            "The {what} are ours, since the book does not list them; {option} takes yours.", what=both, option="--box"
        )


def _rows(plan: Plan[Box], studies: Sequence[Study]) -> Iterator[Row]:
    yield from side_by_side.lengths(say("Moves in a game"), [each.lengths() for each in studies])
    by_triple = [wilson(each.endings()["triple"] / len(each.games), len(each.games)) for each in studies]
    yield side_by_side.shares(say("Ends by matching tiles"), by_triple)
    even = [1 / each.players for each in studies]
    for seat in range(max(each.players for each in studies)):
        found = [each.shares()[seat] if seat < each.players else None for each in studies]
        yield side_by_side.shares(say("{seat} wins", seat=seats.seat(seat, None)), found, even)
    yield side_by_side.shares(plan.skill_named(), [each.skill() for each in studies], even)
    for key, name in _MEASURES.items():
        yield side_by_side.shares(name, [each.measure(key) for each in studies])
    yield side_by_side.means(say("Jumps to choose from"), [each.choices() for each in studies])


def _character(plan: Plan[Box], study: Study) -> Iterator[Message]:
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


def _alone(plan: Plan[Box], study: Study) -> Iterator[Section]:
    rows = [
        [at + 1, study.wins(at), percent(each.share), interval(each.low, each.high)]
        for at, each in enumerate(study.shares())
    ]
    table = Grid([say("Seat"), say("Wins"), say("Share of the games"), INTERVAL], rows, numbers=(0, 1, 2))
    lengths = {key: Digits(f"{value:g}") for key, value in study.lengths().items()}
    ended = [wordless("{n} {how}", n=count, how=_ENDINGS[how]) for how, count in study.endings().items() if count]
    yield [Line(study.name, "heading"), table]
    yield [
        Line(say("Half of the games ended within {median} moves, and nine in ten within {p90}.", **lengths)),
        Line(say("Endings: {endings}.", endings=ended)),
        *lines(_character(plan, study)),
        Verdict(_of_the_seats(study)),
        Line(say("In brackets is each {interval}.", interval=INTERVAL), "aside"),
    ]


def _of_the_seats(study: Study) -> Message:
    if favoured := study.favoured():
        return say("The game favours {seats}.", seats=[seats.seat(seat, None) for seat in favoured])
    if any(each.high - each.low >= 2 * _TELLING for each in study.shares()):
        needed = games_to_know_a_share(_TELLING, len(study.games))
        return say("These games are too few to tell whether a seat is favoured: about {n} would do.", n=needed)
    return say(
        "No seat is clearly favoured: none wins over {most}.", most=percent(max(each.high for each in study.shares()))
    )


def _against(study: Study, usual: Study) -> Section:
    if study is usual:
        told = [_of_the_seats(study)]
    elif study.variant.is_the_same_as(usual.variant):
        told = [say("That changes no rule, so the games are the same.")]
    else:
        games = say("This change makes games longer."), say("This change makes games shorter.")
        told = [change(study.change_in_length(usual), say("the length of games"), *games)]
        if study.players == usual.players:
            altered = say("This change alters the seats' chances.")
            told.append(change(study.change_in_chances(usual), say("the seats' chances"), altered, altered))
        if study.players != usual.players or study.favoured():
            told.append(_of_the_seats(study))
    return [Line(study.name, "heading"), *lines(told)]
