"""What the referee says of a roll, a touch and a match."""

from ruleskit.engine.panic_lab.cards import Roll
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.match import TOKENS_TO_WIN, Match
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.text.messages import Message, say, wordless

from . import names


def dice(roll: Roll, edition: Edition) -> Message:
    return say("Dice: {dice}.", dice=names.roll(roll, edition))


def ending(chase: Chase) -> Message:
    if chase.card is None:
        return say("lost")
    return (
        say("vanishes at {card}", card=chase.card)
        if chase.outcome == "vanished"
        else wordless("{card}", card=chase.card)
    )


def touch(card: int, *, right: bool) -> Message:
    if right:
        return say("The touch on card {card} is right.", card=card)
    return say("The touch on card {card} is wrong.", card=card)


def winner(match: Match) -> Message:
    return say("Won by {who}.", who=match.winners) if match.winners else say("Nobody has won yet.")


def round_too_many(match: Match) -> Message:
    return say("Round {n} is illegal.", n=len(match.tallies) + 1)


def match_was_over(match: Match) -> Message:
    facts = {"winner": match.winners, "tokens": TOKENS_TO_WIN, "round": len(match.tallies)}
    return say("The match was over: {winner} reached {tokens} tokens in round {round}.", **facts)
