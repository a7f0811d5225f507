"""The words of a Panic Lab table."""

from ruleskit.engine.panic_lab.rules import Rules
from ruleskit.text.messages import Message, say, say_n
from ruleskit.text.panic_lab.names import ordinal

WORDS = {
    "game": say("Panic Lab"),
    "how_dice": say("The dice show a lab, an arrow and an amoeba."),
    "how_walk": say("Start at that lab, and follow its arrow of that colour. Tap the first amoeba that matches."),
    "how_vent": say("At a vent, skip every card up to the next vent, and go on from there."),
    "invited": say("You are invited to a game of Panic Lab."),
    "bot1": say("slow bot"),
    "bot2": say("steady bot"),
    "bot3": say("quick bot"),
    "level1": say("Slow"),
    "level2": say("Steady"),
    "level3": say("Quick"),
    "tokens_of": say("{name}: {n} of {total} tokens"),
    "ready": say("Get ready"),
    "find": say("Find this amoeba!"),
    "touched_note": say("Waiting for the others…"),
    "you_first": say("You were first!"),
    "other_first": say("{name} was first."),
    "seconds": say("{n} s"),
    "ahead": say("{n} s ahead of {name}"),
    "nobody": say("Nobody found it."),
    "answer": say("It was card {n}."),
    "vanished": say("It vanished in the room at {n}."),
    "lost": say("Tokens lost: {n}."),
    "too_late": say("You were right too, {n} s later."),
    "roll": say("Roll"),
    "pause": say("Pause"),
    "roll_in": say("Next roll in {n} s"),
    "cut_short": say("The last round was cut short, and does not count."),
    "paused": say("Paused"),
    "rolls": say("{name} rolls."),
}


def how_to_play(rules: Rules) -> dict[str, Message]:
    """The steps of the rules that have the table's own numbers in them."""
    wrong = say("a wrong tap costs {n}", n=rules.penalty) if rules.penalty else say("a wrong tap costs nothing")
    return {
        "room": say(
            "A room changes the amoeba's colour, pattern or shape. In the {nth} room it vanishes: tap that room.",
            nth=ordinal(rules.vanish_at),
        ),
        "win": say_n(
            "The quickest right tap wins a token, and {wrong}. You have one tap a round. {n} token wins.",
            "The quickest right tap wins a token, and {wrong}. You have one tap a round. {n} tokens win.",
            wrong=wrong,
            n=rules.tokens_to_win,
        ),
    }
