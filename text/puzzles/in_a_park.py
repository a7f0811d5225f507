"""What the Trampoline Park puzzles share: the rules in short, and how a jump is posed."""

from ruleskit.engine.trampoline.notation import Jump
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.text.messages import Message, either, say, wordless
from ruleskit.text.trampoline import names
from ruleskit.text.trampoline.readings import MEANINGS

GROUP = say("Pieces of one colour on a tile move together. They go only if the force can lift them all.")
OURS = say("The rulebook is unclear on the distances and on the centre's force; these are our readings.")
OWNER = say("A tile belongs to the colour with the most weight on it, and to nobody on a tie.")
INTRODUCTION = [
    say(
        "The park has 19 tiles. The white one is the centre, and each of the others has a colour and a letter. Each "
        "player has one colour of pieces. The number on a piece is its weight."
    ),
    say(
        "Pieces wait in queues at six numbered points round the park. A turn is one jump, by any waiting piece; its "
        "queue then closes up. We let nobody pass who can jump. Two players take two turns each: A, B, B, A, A."
    ),
]
HOW_TO_MOVE = either(
    say(
        "Write a move like {move}: the front piece at point 2 jumps onto b3 and throws red onto c3, which throws blue "
        "onto d2.",
        move="2.1-b3 red-c3 / blue-d2",
    ),
    say("Draw an arrow for the jump, and for each throw."),
)


def all_the_rules(rules: Rules) -> list[Message]:
    """For a solver who chooses a whole move."""
    return [goal(rules), OWNER, energy(rules), closed(rules), force(rules), GROUP, centre_strike(rules), OURS]


def our_reading(rules: Rules) -> Message:
    return say("Our reading: {reading}.", reading=MEANINGS["queue_force", rules.queue_force])


def is_a_remark(told: Message) -> bool:
    """Whether it is about how we read the book."""
    return told.template in (OURS.template, our_reading(Rules()).template)


def readings(rules: Rules) -> list[Message]:
    """All such remarks, for the back of a book."""
    return [
        OURS,
        our_reading(rules),
        say("The book also leaves open which pieces go when not all can, and whether a group lands together."),
        say("A puzzle that was generated has the same throws, win or defence however those are read."),
    ]


def goal(rules: Rules) -> Message:
    return say(
        "Own {n} tiles of one colour or one letter, a {triple}, and you win at once. You may play a piece of any "
        "colour.",
        n=rules.to_win,
        triple=names.triple_under(rules),
    )


def energy(rules: Rules) -> Message:
    return say(
        "A jump costs weight + distance + pieces ahead in the queue (those with lower numbers). You get {n} "
        "energy a turn: save what is left, or pay the rest from your savings.",
        n=rules.energy,
    )


def closed(rules: Rules) -> Message:
    return say("No piece may jump onto a tile that holds its own colour, or {n} pieces.", n=rules.capacity)


def force(rules: Rules) -> Message:
    return say(
        "Force is the jump's cost − {n}. It throws the heaviest total of the other pieces that it can lift, each "
        "colour onto a different neighbour that the mover chooses.",
        n=rules.absorbed,
    )


def centre_strike(rules: Rules) -> Message:
    return say(
        "What is thrown onto the centre strikes it with its weight − {n}, and throws in turn, but never its own "
        "colour.",
        n=rules.centre_loss,
    )


def the_jump(park: Park, jump: Jump) -> Message:
    told = say(
        "{piece}, number {place} in the queue at point {point}, onto {cell}",
        piece=names.piece(park.piece(jump)),
        place=jump.place,
        point=jump.point,
        cell=names.Cell(jump.cell),
    )
    played = either(wordless("{jump}: {told}", jump=jump, told=told), told)
    return say(
        "{mover} has {savings} saved, and plays {jump}.",
        mover=names.mover(park),
        savings=park.movers_savings,
        jump=played,
    )
