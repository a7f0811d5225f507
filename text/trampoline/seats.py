"""A game under way, told to the player in one seat."""

from collections.abc import Iterable

from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.view import Seen, View
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.shares import percent
from ruleskit.text.words import word

from . import names

YOUR_SEAT = say("your seat")  # where a sentence is in the third person


def seat(index: int, mine: int | None) -> Message:
    return say("you") if index == mine else say("seat {n}", n=index + 1)


def welcome(view: View) -> Message:
    assert view.seat is not None and view.colour
    return say("You have seat {seat}. Your secret colour is {colour}.", seat=view.seat + 1, colour=word(view.colour))


def you(view: View) -> Message:
    return wordless("{name} ({colour})", name=YOUR_SEAT, colour=word(view.colour or ""))


def at_the_table(view: View) -> Message:
    savings = [say("{player} with {n} saved", player=seat(at, view.seat), n=n) for at, n in enumerate(view.savings)]
    return say("Your colour is {colour}. At the table: {savings}.", colour=word(view.colour or ""), savings=savings)


def played(seen: Seen, mine: int | None) -> Message:
    return wordless("{who}: {move}", who=seat(seen.seat, mine), move=seen.move)


def guess(who: Message, whom: Message, colour: str, chance: float) -> Message:
    facts = {"who": who, "whom": whom, "colour": word(colour), "sure": percent(min(chance, 0.99), 0)}
    return say("To {who}, the moves made {whom} look {colour} ({sure} likely).", **facts)


def deal(dealt: Iterable[tuple[int, Piece]]) -> Message:
    each = [say("{piece} to point {point}", piece=names.piece(piece), point=point) for point, piece in dealt]
    return say("A new round is dealt: {dealt}.", dealt=each)


def result(*, won: bool) -> Message:
    return say("You win!") if won else say("You did not win this time.")
