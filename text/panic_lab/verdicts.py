"""What the referee says of a roll, a touch and a match."""

from ruleskit.engine.panic_lab.cards import Roll
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.match import Match
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.text.messages import Message, say, say_n, wordless

from . import names

WAS_OVER = say("The record goes on after the match was won, however the labs lie.")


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
    facts = {"winner": match.winners, "n": match.ring.rules.tokens_to_win, "round": len(match.tallies)}
    return say_n(
        "The match was over: {winner} reached {n} token in round {round}.",
        "The match was over: {winner} reached {n} tokens in round {round}.",
        **facts,
    )


def tokens_of(match: Match, player: str) -> Message:
    return say(
        "{who} touched the right card first in {right} of the rounds, and a wrong card in {wrong}. A wrong touch "
        "costs {n}, of the tokens that one then has.",
        who=player,
        right=sum(tally.taker == player for tally in match.tallies),
        wrong=sum(player in tally.wrong for tally in match.tallies),
        n=match.ring.rules.penalty,
    )


def standing(match: Match) -> Message:
    tokens = [wordless("{player} {n}", player=player, n=n) for player, n in match.tokens.items()]
    return say("The tokens are {tokens}, and it takes {n} to win.", tokens=tokens, n=match.ring.rules.tokens_to_win)
