"""The courses' lessons: each one's idea, in a sentence or two. Their tasks are in `puzzles/courses`."""

from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.text.messages import Message, say
from ruleskit.text.panic_lab.names import ordinal
from ruleskit.text.trampoline.names import triple_under

from .wording import LESSON_NAMES, LESSONS

COURSES = {"panic-lab": say("Learn Panic Lab"), "trampoline": say("Learn Trampoline Park")}
HOMEWORK = say("Homework")


def heading(game: str, lesson: str) -> Message:
    return say("Lesson {n}: {name}", n=list(LESSONS[game]).index(lesson) + 1, name=LESSON_NAMES[lesson])


def idea(lesson: str, rules: Rules | RingRules) -> Message:
    return (_on_a_ring(rules) if isinstance(rules, RingRules) else _in_a_park(rules))[lesson]


def _on_a_ring(rules: RingRules) -> dict[str, Message]:
    return {
        "dice": say(
            "An amoeba has escaped! The dice show its colour, pattern and shape: find the card with all three."
        ),
        "arrows": say("Another die shows a lab and an arrow. Start at that lab, and follow its arrow of that colour."),
        "twins": say(
            "Every amoeba has a twin. Only the first one along the arrow is right, even if the other is nearer."
        ),
        "vents": say("At a vent the amoeba dives in. It skips every card, and comes out of the next vent."),
        "rooms": say("A room changes the amoeba's colour, pattern or shape. After it, look for the changed amoeba."),
        "vanishing": say(
            "The amoeba may go round and round. At its {nth} room it vanishes, so touch that room.",
            nth=ordinal(rules.vanish_at),
        ),
        "tokens": say(
            "The first to touch the right card takes a token, and a wrong card costs {penalty}. Collect {n} to win.",
            penalty=rules.penalty,
            n=rules.tokens_to_win,
        ),
    }


def _in_a_park(rules: Rules) -> dict[str, Message]:
    return {
        "owning": say(
            "A piece's number is its weight. A tile belongs to the colour with the most weight on it in all, and to "
            "nobody on a tie."
        ),
        "goal": say(
            "Each tile has a colour and a letter. {n} tiles of one colour, or of one letter, are a {triple}. Own one, "
            "and you win at once.",
            n=rules.to_win,
            triple=triple_under(rules),
        ),
        "reach": say(
            "A waiting piece can jump onto the side that faces it, or along the two slanting lines from its point. "
            "The rulebook is unclear here, so these tiles and distances are our reading."
        ),
        "energy": say(
            "A jump costs the piece's weight + the distance. You get {n} energy a turn: save what is left, or pay "
            "the rest from your savings.",
            n=rules.energy,
        ),
        "queue": say(
            "Any piece in a queue may jump. The places are numbered, and 1 is the front. Each piece ahead of the "
            "jumper adds 1 to the cost."
        ),
        "force": say(
            "A jump lands with a force of its energy − {n}. That throws other pieces onto the tiles next door, as "
            "much weight as it can lift. You choose where each lands.",
            n=rules.absorbed,
        ),
        "groups": say(
            "Pieces of one colour on a tile are thrown all together, or not at all. No piece may jump onto a tile "
            "that holds its own colour, or {n} pieces.",
            n=rules.capacity,
        ),
        "centre": say(
            "What is thrown onto the centre throws in turn, but never its own colour. As we read the rulebook, its "
            "force is its weight − {n}.",
            n=rules.centre_loss,
        ),
        "secret": say(
            "Only you know your colour, and anyone may play a piece of any colour. Matching tiles win for whoever "
            "holds that colour, whoever moved; if nobody holds it, we let play go on."
        ),
        "scoring": say(
            "If the pieces run out, your tiles score: {centre} for the centre, {paired} for one that shares its "
            "colour or letter with another of yours, and {lone} for any other. On equal points, pieces on more tiles "
            "win, and then more savings.",
            centre=rules.centre_points,
            paired=rules.paired_points,
            lone=rules.lone_points,
        ),
    }
