"""What the Trampoline Park puzzles share: the rules in short, and how a jump is posed."""

from itertools import groupby

from ruleskit.engine.trampoline.board import Board
from ruleskit.engine.trampoline.notation import Jump
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.text.messages import Message, clauses, either, say, wordless
from ruleskit.text.trampoline import names

GROUP = say("Pieces of one colour on a tile move together. They go only if the force can lift them all.")
OURS = say("The rulebook is unclear on the distances and on the centre's force; these are our readings.")
OWNER = say("A tile belongs to the colour with the most weight on it, and to nobody on a tie.")


def energy(rules: Rules) -> Message:
    return say(
        "A jump costs weight + distance + pieces ahead in the queue. You get {n} energy a turn: save "
        "what is left, or pay the rest from your savings.",
        n=rules.energy,
    )


def closed(rules: Rules) -> Message:
    return say("No piece may jump onto a tile that holds its own colour, or {n} pieces.", n=rules.capacity)


def force(rules: Rules) -> Message:
    return say(
        "Force is energy − {n}. It throws the other pieces that it can lift, each colour onto a different neighbour.",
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


def distances(board: Board, point: int) -> Message:
    steps = [
        say("{cells} at {n}", cells=names.cells(sorted(cell for cell, _ in cells)), n=far)
        for far, cells in groupby(board.distances[point].items(), lambda entry: entry[1])
    ]
    return say("Distances from point {point}: {steps}.", point=point, steps=clauses(steps))
