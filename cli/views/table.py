"""A game against bots, as one seat sees it. No other seat's colour is shown before the end."""

from ruleskit.cli.screen import Screen
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.text.messages import Message, form, say, word
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names

from . import trampoline
from .park import draw


def commands(screen: Screen) -> None:
    screen.say(
        say(
            "Type a jump such as {jump} (point.place-cell), or {commands}.",
            jump="2.1-b4",
            commands=["jumps", "hint", "undo", "save", "quit"],
        ),
        style="dim",
    )


def _seat(index: int, mine: int) -> Message:
    return say("you") if index == mine else say("seat {n}", n=index + 1)


def turn(screen: Screen, park: Park) -> None:
    screen.gap()
    draw(screen, park)
    screen.gap()
    savings = [
        say("{player} with {n} saved", player=_seat(index, park.round.turn), n=n)
        for index, n in enumerate(park.savings)
    ]
    screen.say(say("Your colour is {colour}. At the table: {savings}.", colour=word(park.mover or ""), savings=savings))
    if park.can_jump():
        commands(screen)
    else:
        screen.say(say("You have no legal jump: type {skip}.", skip="pass"))


def options(screen: Screen, moves: list[str]) -> None:
    screen.say(*(form("{number}. {what}", number=number, what=move) for number, move in enumerate(moves, 1)), indent=2)


def move(screen: Screen, before: Park, played: Move, after: Park, mine: int) -> None:
    screen.say(form("{who}: {move}", who=_seat(before.round.turn, mine), move=played), style="bold")
    screen.say(*jumping.told_in_order(before, played), indent=2)
    if after.round.referee != before.round.referee and before.round.stacked():
        deal = before.round._replace(queues=Round().queues, referee=after.round.referee).dealt()
        dealt = [
            say("{piece} to point {point}", piece=names.piece(piece), point=point) for point, _, piece in deal.waiting()
        ]
        screen.say(say("A new round is dealt: {dealt}.", dealt=dealt), style="dim")


def ending(screen: Screen, park: Park, mine: int) -> None:
    screen.gap()
    named = park._replace(names=tuple(screen.language(_seat(index, mine)) for index in range(len(park.players))))
    trampoline.standing(screen, named)
    screen.say(
        say("You win!") if park.players[mine] in park.winners() else say("You did not win this time."), style="bold"
    )
