"""Panic Lab's answers as reports."""

from ruleskit.engine.panic_lab.cards import AMOEBAS, ARROWS, LABS, Roll
from ruleskit.pictures.scenes import RingScene
from ruleskit.referee.report import Block, Line, Report, Section, Table, Verdict, lines
from ruleskit.text.messages import say, wordless
from ruleskit.text.panic_lab import chase as explaining
from ruleskit.text.panic_lab import names, verdicts

from .answers import MatchReplayed, Odds, RingAnswer, Traced


def report(answer: RingAnswer) -> Report:
    match answer:
        case Traced():
            return _traced(answer)
        case Odds():
            return Report(_odds(answer), RingScene(answer.ring))
        case MatchReplayed():
            return Report(_match(answer), RingScene(answer.match.ring))


def _traced(traced: Traced) -> Report:
    ring, chase = traced.ring, traced.chase
    scene, card = RingScene(ring, chase), explaining.answer(ring, chase)
    verdict: list[Block] = [Verdict(card)]
    if touch := traced.touch:
        verdict.append(Line(verdicts.touch(touch.card, right=touch.right), "yes" if touch.right else "no"))
        verdict += [] if touch.right else [Line(touch.reason)]
    dice = Line(verdicts.dice(chase.roll, ring.edition), "strong")
    return Report([[dice], [scene], lines(explaining.steps(ring, chase)), verdict], scene, [card])


def _odds(odds: Odds) -> list[Section]:
    ring, endings = odds.ring, {chase.roll: verdicts.ending(chase) for chase in odds.chases}
    by_lab = [
        Table(
            [names.lab(lab, ring.edition), *map(names.arrow, ARROWS)],
            [
                [names.amoeba(amoeba, ring.edition), *(endings[Roll(lab, arrow, amoeba)] for arrow in ARROWS)]
                for amoeba in AMOEBAS
            ],
            numbers=(1, 2),
        )
        for lab in LABS
        if lab in ring.labs
    ]
    rows = [
        [card, names.card(ring.card(card), ring.edition), wordless("{n}/{total}", n=n, total=len(endings)), "█" * n]
        for card, n in odds.rolls_by_card.items()
    ]
    by_card = Table([say("Card"), wordless(""), say("Rolls"), wordless("")], rows, numbers=(0, 2))
    return [[table] for table in (*by_lab, by_card)]


def _match(replayed: MatchReplayed) -> list[Section]:
    match = replayed.match
    rows = [
        [
            number,
            names.roll(tally.round.roll, match.ring.edition),
            tally.answer or say("lost"),
            tally.taker or "-",
            list(tally.wrong) or "-",
        ]
        for number, tally in enumerate(match.tallies, 1)
    ]
    rounds = Table([say("Round"), say("Dice"), say("Card"), say("Token"), say("Wrong")], rows, numbers=(0, 2))
    tokens = Table([say("Player"), say("Tokens")], list(match.tokens.items()), numbers=(1,))
    verdict: Section = [Verdict(verdicts.winner(match))]
    if not replayed.yes:
        verdict = [Verdict(verdicts.round_too_many(match), "no"), Line(verdicts.match_was_over(match))]
    return [[rounds] if rows else [], [tokens], verdict]
