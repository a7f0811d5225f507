"""Panic Lab's answers as reports."""

from collections.abc import Sequence

from ruleskit.engine.panic_lab.cards import AMOEBAS, ARROWS, LABS, Roll
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.pictures.scenes import RingScene
from ruleskit.referee.report import Advice, Grid, Line, Report, Section, Verdict, lines
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import RingQuestion
from ruleskit.text.guesses import on_our_guesses
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.panic_lab import chase as explaining
from ruleskit.text.panic_lab import guesses, names, verdicts

from .answers import MatchReplayed, Odds, RingAnswer, Traced
from .doubts import doubts


def report(document: RingDocument, question: RingQuestion, answer: RingAnswer) -> Report:
    doubt = next(iter(doubts(document, question, answer)), None)
    other = doubt.otherwise[0].answer if doubt else None
    match answer:
        case Traced():
            return _traced(answer, other if isinstance(other, Traced) else None)
        case Odds():
            told = _doubted(answer.ring, doubt.parts, guesses.OTHER_ODDS) if doubt else []
            return Report([told, *_odds(answer)], RingScene(answer.ring))
        case MatchReplayed():
            sections = _match(answer, in_doubt=bool(doubt))
            if doubt and isinstance(other, MatchReplayed):
                sections.append(
                    _doubted(document.ring, doubt.parts, guesses.other_match(other.match, is_legal=other.yes))
                )
            return Report(sections, RingScene(document.ring))


def _doubted(ring: Ring, labs: Sequence[str], otherwise: Message) -> Section:
    return [
        Line(guesses.assumed(ring, labs), "doubt"),
        Line(otherwise, depth=1),
        *map(Advice, guesses.settle_a_ring(labs)),
    ]


def _traced(traced: Traced, other: Traced | None) -> Report:
    """`other` is the chase if the lab lies the other way, when that is unknown and it ends elsewhere."""
    ring, chase = traced.ring, traced.chase
    scene, steps = RingScene(ring, chase), lines(explaining.steps(ring, chase))
    dice = Line(verdicts.dice(chase.roll, ring.edition), "strong")
    if other:
        either, taking = guesses.either_card(ring, chase, other.chase), guesses.taking(ring, chase)
        verdict = [
            Verdict(either, "doubt"),
            *lines((guesses.going(ring, each.chase) for each in (traced, other)), depth=1),
            *(_touch_in_doubt(touch.card, chase, other.chase) for touch in traced.touches),
            Line(guesses.settle_a_roll(ring, chase)),
        ]
        return Report([[dice], [Line(taking, "doubt"), scene], steps, verdict], scene, [either])
    card = explaining.answer(ring, chase)
    verdict = [Verdict(card)]
    for touch in traced.touches:
        verdict.append(Line(verdicts.touch(touch.card, right=touch.right), "yes" if touch.right else "no"))
        verdict += [] if touch.right else [Line(touch.reason)]
    return Report([[dice], [scene], steps, verdict], scene, [card])


def _touch_in_doubt(card: int, *chases: Chase) -> Line:
    for chase in chases:
        if chase.card == card:
            return Line(guesses.right_one_way(card, chase), "doubt")
    return Line(guesses.wrong_either_way(card), "no")


def _odds(odds: Odds) -> list[Section]:
    ring, endings = odds.ring, {chase.roll: verdicts.ending(chase) for chase in odds.chases}
    by_lab = [
        Grid(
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
    by_card = Grid([say("Card"), wordless(""), say("Rolls"), wordless("")], rows, numbers=(0, 2))
    return [[table] for table in (*by_lab, by_card)]


def _match(replayed: MatchReplayed, *, in_doubt: bool) -> list[Section]:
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
    rounds = Grid([say("Round"), say("Dice"), say("Card"), say("Token"), say("Wrong")], rows, numbers=(0, 2))
    tokens = Grid([say("Player"), say("Tokens")], list(match.tokens.items()), numbers=(1,))
    verdict = Verdict(verdicts.winner(match)) if replayed.yes else Verdict(verdicts.round_too_many(match), "no")
    if in_doubt:
        verdict = Verdict(on_our_guesses(verdict.says), "doubt")
    why = [] if replayed.yes else [Line(verdicts.match_was_over(match))]
    return [[rounds] if rows else [], [tokens], [verdict, *why]]
