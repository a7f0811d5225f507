"""Panic Lab's answers as reports: the verdict, and then the ring and the working."""

from collections.abc import Iterable, Sequence

from ruleskit.engine.panic_lab.cards import AMOEBAS
from ruleskit.engine.panic_lab.match import Match
from ruleskit.pictures.scenes import RingScene
from ruleskit.referee.report import Advice, Grid, Line, Report, Section, Tone, Verdict, lines
from ruleskit.referee.to_add import to_settle
from ruleskit.text.messages import Message, any_of, say, wordless
from ruleskit.text.panic_lab import chase as explaining
from ruleskit.text.panic_lab import either_way, names, verdicts
from ruleskit.text.words import word

from .answers import MatchReplayed, Odds, ReplayedEveryWay, RingAnswer, Touch, Traced, TracedBothWays


def report(answer: RingAnswer) -> Report:
    match answer:
        case Traced():
            return _traced(answer)
        case TracedBothWays():
            return _traced_both_ways(answer)
        case Odds():
            return Report(_odds(answer), RingScene(answer.ring))
        case MatchReplayed():
            return Report([result(answer), *_rounds([answer.match])], RingScene(answer.match.ring))
        case ReplayedEveryWay():
            return Report(_replayed_every_way(answer), RingScene(answer.ring))


def _tone(touch: Touch) -> Tone:
    return "yes" if touch.right is True else "doubt" if touch.right else "no"


def _opening(told: Iterable[Line]) -> list[Line]:
    first, *rest = told
    return [Verdict(first.says, first.tone), *rest]


def _traced(traced: Traced) -> Report:
    ring, chase = traced.ring, traced.chase
    scene, card, touches = RingScene(ring, chase), explaining.answer(ring, chase), list[Line]()
    for touch in traced.touches:
        touches.append(Line(verdicts.touch(touch.card, right=bool(touch.right)), _tone(touch)))
        touches += [] if touch.right else [Line(touch.reason)]
    working = lines([verdicts.dice(chase.roll, ring.edition), *explaining.steps(ring, chase)])
    return Report([_opening([*touches, Line(card, "strong")]), [scene], working], scene, [card])


def _traced_both_ways(answer: TracedBothWays) -> Report:
    ring, chases = answer.ring, answer.chases[::-1]  # the publisher's way first
    is_open = chases[0].card != chases[1].card
    scene, card = RingScene(ring, ends=[chase.card for chase in chases if chase.card]), either_way.card(*chases)
    touches = [Line(touch.reason, _tone(touch)) for touch in answer.touches]
    sections: list[Section] = [
        _opening([*touches, Line(card, "doubt" if is_open else "strong")]),
        [scene],
        [Line(verdicts.dice(chases[0].roll, ring.edition))],
        *(
            [Line(either_way.taking(each)), *lines(explaining.steps(ring, each, brief=True), depth=1)]
            for each in chases
        ),
        [Advice(either_way.settle_a_roll(chases[0]))] if is_open else [],
    ]
    return Report(sections, scene, [card])


def _odds(odds: Odds) -> list[Section]:
    ring, endings = odds.ring, {chase.roll: verdicts.ending(chase) for chase in odds.chases}
    by_lab = []
    for lab in dict.fromkeys(roll.lab for roll in endings):
        rolls = [roll for roll in endings if roll.lab == lab]
        arrows = dict.fromkeys(roll.arrow for roll in rolls)
        rows = [
            [names.amoeba(each, ring.edition), *(endings[roll] for roll in rolls if roll.amoeba == each)]
            for each in AMOEBAS
        ]
        by_lab.append(Grid([names.lab(lab, ring.edition), *map(names.arrow, arrows)], rows, numbers=(1, 2)))
    by_card = [
        [card, names.card(ring.card(card), ring.edition), wordless("{n}/{total}", n=n, total=len(endings)), "█" * n]
        for card, n in odds.rolls_by_card.items()
    ]
    chart = Grid([say("Card"), wordless(""), say("Rolls"), wordless("")], by_card, numbers=(0, 2))
    return [[Verdict(_likeliest(odds))], *([table] for table in (*by_lab, chart))]


def _likeliest(odds: Odds) -> Message:
    if not (most := max(odds.rolls_by_card.values(), default=0)):
        return say("No roll has an answer on this ring.")
    cards = [card for card, rolls in odds.rolls_by_card.items() if rolls == most]
    return say(
        "The likeliest answer is card {cards}, for {n} rolls of {total}.",
        cards=any_of(cards),
        n=most,
        total=len(odds.chases),
    )


def result(replayed: MatchReplayed) -> list[Line]:
    match = replayed.match
    if replayed.yes:
        return [Verdict(verdicts.winner(match))]
    return [Verdict(verdicts.round_too_many(match), "no"), Line(verdicts.match_was_over(match))]


def _replayed_every_way(answer: ReplayedEveryWay) -> list[Section]:
    matches = [case.match for case in answer.cases]
    if answer.yes:
        return [result(answer.cases[0]), *_rounds(matches)]
    if answer.yes is False:
        return [[Verdict(verdicts.WAS_OVER, "no")]]
    headings = [*(names.lab(lab, answer.ring.edition) for lab in answer.labs), say("Tokens")]
    rows = [
        [*(word(case.match.ring.ways[lab]) for lab in answer.labs), _tokens(case)] for case in reversed(answer.cases)
    ]
    depends = Verdict(either_way.tokens_depend(answer.ring, answer.labs), "doubt")
    return [[depends], [Grid(headings, rows)], to_settle(answer.ring, ["black"])]


def _tokens(replayed: MatchReplayed) -> object:
    if not replayed.yes:
        return verdicts.round_too_many(replayed.match)
    return [wordless("{player} {n}", player=player, n=n) for player, n in replayed.match.tokens.items()]


def _rounds(matches: Sequence[Match]) -> list[Section]:
    """Several are one match with its labs laid in several ways, and end with the same tokens."""
    match, rows = matches[0], []
    for number, alike in enumerate(zip(*(each.tallies for each in matches), strict=True), 1):
        cards = dict.fromkeys(tally.answer for tally in alike)
        takers, wrong = dict.fromkeys(tally.taker for tally in alike), dict.fromkeys(tally.wrong for tally in alike)
        rows.append(
            [
                number,
                names.roll(alike[0].round.roll, match.ring.edition),
                any_of(card or say("lost") for card in cards),
                any_of(taker or "-" for taker in takers),
                any_of(list(players) or "-" for players in wrong),
            ]
        )
    rounds = Grid([say("Round"), say("Dice"), say("Card"), say("Token"), say("Wrong")], rows, numbers=(0, 2))
    tokens = Grid([say("Player"), say("Tokens")], list(match.tokens.items()), numbers=(1,))
    return [[tokens], [rounds] if rows else []]
