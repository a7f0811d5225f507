"""Panic Lab's answers."""

from itertools import groupby

from ruleskit.cli.screen import Screen
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.referee.panic_lab.answers import Match, Odds, RingAnswer, Traced
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text.messages import Message, form, say
from ruleskit.text.panic_lab import chase as explaining
from ruleskit.text.panic_lab import names

from . import common
from .ring import draw


def answer(screen: Screen, document: RingDocument, shown: RingAnswer) -> None:
    common.title(screen, document)
    match shown:
        case Traced():
            _traced(screen, shown)
        case Odds():
            _odds(screen, shown)
        case Match():
            _match(screen, shown)
    common.assumptions(screen, document.assumed)


def _traced(screen: Screen, traced: Traced) -> None:
    ring, chase = traced.ring, traced.chase
    screen.say(say("Dice: {dice}.", dice=names.roll(chase.roll, ring.edition)), style="bold")
    screen.gap()
    draw(screen, ring, chase)
    screen.gap()
    screen.say(*explaining.steps(ring, chase))
    screen.gap()
    screen.say(explaining.answer(ring, chase), style="bold")
    if touch := traced.touch:
        if touch.right:
            screen.say(say("The touch on card {card} is right.", card=touch.card), style="bold green")
        else:
            screen.say(say("The touch on card {card} is wrong.", card=touch.card), style="bold red")
            screen.say(touch.reason)


def _odds(screen: Screen, odds: Odds) -> None:
    ring = odds.ring
    starts = [(start, list(chases)) for start, chases in groupby(odds.chases, lambda chase: chase.roll[:2])]
    rows: list[list[object]]
    for lab, both in groupby(starts, lambda start: start[0][0]):
        (black, by_black), (white, by_white) = both
        headings = [names.lab(lab, ring.edition), names.arrow(black[1]), names.arrow(white[1])]
        rows = [
            [names.amoeba(one.roll.amoeba, ring.edition), _ending(one), _ending(other)]
            for one, other in zip(by_black, by_white, strict=True)
        ]
        screen.table(headings, rows, numbers=(1, 2))
        screen.gap()
    total = len(odds.chases)
    rows = [
        [card, names.card(ring.card(card), ring.edition), form("{n}/{total}", n=rolls, total=total), "█" * rolls]
        for card, rolls in odds.rolls_by_card.items()
    ]
    screen.table([say("Card"), form(""), say("Rolls"), form("")], rows, numbers=(0, 2))


def _ending(chase: Chase) -> Message:
    if chase.card is None:
        return say("lost")
    return (
        say("vanishes at {card}", card=chase.card) if chase.outcome == "vanished" else form("{card}", card=chase.card)
    )


def _match(screen: Screen, match: Match) -> None:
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
    if rows:
        screen.table([say("Round"), say("Dice"), say("Card"), say("Token"), say("Wrong")], rows, numbers=(0, 2))
        screen.gap()
    screen.table([say("Player"), say("Tokens")], match.tokens.items(), numbers=(1,))
    screen.gap()
    if not match.yes:
        screen.say(say("Round {n} is illegal.", n=len(match.tallies) + 1), style="bold red")
        screen.say(match.reason)
    else:
        screen.say(
            say("Won by {who}.", who=match.winners) if match.winners else say("Nobody has won yet."), style="bold"
        )
