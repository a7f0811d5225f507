"""Why a move is illegal, in the book's terms."""

from ruleskit.engine.trampoline.geometry import CELLS, CENTRE
from ruleskit.engine.trampoline.jumps import ENERGY_A_TURN, Cost
from ruleskit.engine.trampoline.pieces import MOST_ON_A_TILE
from ruleskit.engine.trampoline.referee import Foul, Misthrow
from ruleskit.schemas.messages import Message, any_of, joined, say, say_n, word

from . import names


def energy_sum(price: Cost) -> Message:
    return say(
        "{weight} weight + {distance} distance + {ahead} ahead = {energy}",
        weight=price.weight,
        distance=price.distance,
        ahead=price.ahead,
        energy=price.energy,
    )


def too_dear(price: Cost) -> Message:
    return say(
        "The jump needs {sum}, and the mover has only {turn} for the turn + {had} saved (rule 3).",
        sum=energy_sum(price),
        turn=ENERGY_A_TURN,
        had=price.had,
    )


def full_tile() -> Message:
    return say("The tile is full: it holds {n} pieces (rule 6).", n=MOST_ON_A_TILE)


def reason(foul: Foul) -> Message:
    park, jump = foul.park, foul.call.jump
    if foul.rule == "game-over":
        return say("The game is over, won by {winners}.", winners=names.players(park, park.winners()))
    if jump is None:
        return say(
            "A player with a legal jump must jump, and {jump} is legal. (The book is silent; this is our choice.)",
            jump=next(park.jumps())[0],
        )
    match foul.rule:
        case "no-piece":
            return say_n(
                "Point {point} has {n} piece waiting, so there is none in place {place} (rule 1).",
                "Point {point} has {n} pieces waiting, so there is none in place {place} (rule 1).",
                n=len(park.round.queues[jump.point - 1]),
                point=jump.point,
                place=jump.place,
            )
        case "reach":
            return say(
                "{cell} is out of reach of point {point}, which reaches {cells} (rule 2).",
                cell=CELLS[jump.cell],
                point=jump.point,
                cells=names.cells(sorted(park.board.distances[jump.point])),
            )
        case "own-colour":
            return say(
                "{cell} already holds {colour}, and a piece cannot jump onto its own colour (rule 6).",
                cell=CELLS[jump.cell],
                colour=word(park.piece(jump).colour),
            )
        case "full":
            return full_tile()
        case "energy" if price := park.cost(jump):
            return too_dear(price)
        case "throw" if foul.misthrow:
            return _misthrown(foul.misthrow, park.board.rulings.groups)
    return say("{move} can end in more than one way: say where each thrown piece lands.", move=foul.call)


def _misthrown(throw: Misthrow, groups: str) -> Message:
    if throw.force is None:
        return say("Nothing is thrown onto the centre, so there is no second throw (rule 7).")
    rule = 7 if throw.cell == CENTRE else 5
    facts = {"force": throw.force, "cell": CELLS[throw.cell], "rule": rule}
    if not throw.loads:
        return say("A force of {force} on {cell} can throw nothing (rule {rule}).", **facts)
    called = {landing.colour for landing in throw.called}
    if all(called != {piece.colour for piece in load} for load in throw.loads):
        allowed = any_of(map(names.pieces, throw.loads))
        return say("A force of {force} on {cell} must throw {pieces} (rule {rule}).", pieces=allowed, **facts)
    where = say(
        "What leaves {cell} lands next to it, each on a different tile with room for it (rule {rule}).", **facts
    )
    if groups == "apart":
        return joined(" ", [where, say("Name each piece with its weight, as in {example}.", example="blue5-c3")])
    return joined(" ", [where, say("Name each group once, by its colour, as in {example}.", example="blue-c3")])
