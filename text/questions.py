"""A check's question and its position, in words."""

from collections.abc import Mapping

from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Pieces

from .messages import Message, all_of, clauses, say, wordless
from .trampoline import names
from .words import word

# The keys of a result that hold one number.
_KEYS = {
    "energy": say("energy"),
    "force": say("force"),
    "savings": say("savings"),
    "card": say("card"),
    "mutations": say("mutations"),
}


def sums(weight: int, distance: int, ahead: int, onto: Pieces, savings: int | None) -> list[Message]:
    told = [say("A piece of weight {weight} jumps a distance of {distance}.", weight=weight, distance=distance)]
    if ahead:
        told.append(say("Pieces ahead of it in its queue: {n}.", n=ahead))
    if onto:
        told.append(say("It lands on {pieces}.", pieces=names.pieces(onto)))
    if savings is not None:
        told.append(say("The mover has {n} saved.", n=savings))
    return told


def jump(park: Park, call: Move) -> Message:
    if not park.knows_movers_savings:
        return say("The mover plays {move}.", move=call)
    return say("With {n} saved, the mover plays {move}.", n=park.movers_savings, move=call)


def laid_out(park: Park) -> list[Message]:
    piles = [
        say("{pieces} on {cell}", pieces=names.pieces(pile), cell=cell)
        for cell, pile in zip(CELLS, park.piles, strict=True)
        if pile
    ]
    queues = [
        say("{pieces} at point {point}", pieces=all_of(map(names.piece, queue)), point=point)
        for point, queue in enumerate(park.round.queues, 1)
        if queue
    ]
    on_the_board = say("On the board: {piles}.", piles=clauses(piles)) if piles else say("The board is empty.")
    return [on_the_board, say("Waiting: {queues}.", queues=clauses(queues))] if queues else [on_the_board]


def owner(park: Park, cell: int) -> Message:
    pile = park.piles[cell]
    weights = all_of(wordless("{colour} {n}", colour=word(colour), n=n) for colour, n in pile.weights.items())
    facts = {"cell": names.place(park, cell), "weights": weights}
    if not pile:
        return say("No piece is on {cell}.", cell=facts["cell"])
    if pile.owner:
        return say("The weights on {cell} are {weights}, so {who} owns it (rule 8).", who=word(pile.owner), **facts)
    return say("The weights on {cell} are {weights}, so nobody owns it (rule 8).", **facts)


def claimed(expect: Mapping[str, object]) -> list[Message]:
    """One line with a claim's plain numbers, or none."""
    numbers = [
        wordless("{key} {n}", key=_KEYS[key], n=n) for key, n in expect.items() if key in _KEYS and type(n) is int
    ]
    return [say("Claimed: {numbers}.", numbers=numbers)] if numbers else []
