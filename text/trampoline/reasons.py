"""Why a move is illegal, in the book's terms."""

from ruleskit.engine.trampoline.geometry import CENTRE, POINTS
from ruleskit.engine.trampoline.jumps import Cost
from ruleskit.engine.trampoline.misthrows import Misthrow
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import Foul, is_disputed
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.undecided import or_open
from ruleskit.text.messages import Cited, Message, any_of, either, joined, say, say_n, wordless
from ruleskit.text.words import word

from . import names
from .readings import MEANINGS


def cite(number: int, *, is_a_reading: bool = False) -> Cited:
    return Cited(say("one reading of rule {n}", n=number) if is_a_reading else say("rule {n}", n=number))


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
        "The jump needs {sum}, and the mover has only {turn} for the turn + {had} saved{rule}.",
        rule=cite(3),
        sum=energy_sum(price),
        turn=price.brought,
        had=price.had,
    )


def own_colour(tile: object, colour: str) -> Message:
    return say(
        "{cell} already holds {colour}, and a piece cannot jump onto its own colour{rule}.",
        rule=cite(6),
        cell=tile,
        colour=word(colour),
    )


def full_tile(rules: Rules) -> Message:
    return say("The tile is full: it holds {n} pieces{rule}.", rule=cite(6), n=rules.capacity)


def overfull(tile: object, pieces: int, rules: Rules) -> Message:
    facts = {"tile": tile, "n": pieces, "most": rules.capacity}
    if "capacity" in rules.house_rules():
        return say("{tile} has {n} pieces, but by a house rule a tile holds at most {most}", **facts)
    return say("{tile} has {n} pieces, but a tile holds at most {most} (rule 6)", **facts)


def no_such_point(point: int) -> Message:
    return say("there is no jump point {point}: they are 1 to 6", point=point)


def game_over(park: Park) -> Message:
    winners = or_open(park.winners)
    if isinstance(winners, list) and winners:
        return say("The game is over, won by {winners}.", winners=names.players(park, winners))
    return say("The game is over.")


def ambiguous(call: Move) -> Message:
    return say("{move} can end in more than one way: say where each thrown piece lands.", move=call)


def reason(foul: Foul) -> Message:
    park, jump = foul.park, foul.call.jump
    if foul.rule == "game-over":
        return game_over(park)
    if jump is None and foul.rule == "throw":
        return say("A pass throws nothing.")
    if jump is None:
        return say(
            "A player with a legal jump must jump, and {jump} is legal. (The book is silent; this is our choice.)",
            jump=next(park.jumps())[0],
        )
    match foul.rule:
        case "no-piece" if jump.point not in POINTS:
            return wordless("{clause}.", clause=no_such_point(jump.point))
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
                "{cell} is out of reach of point {point}, which reaches {cells}{rule}.",
                rule=cite(2, is_a_reading=True),
                cell=names.Cell(jump.cell),
                point=jump.point,
                cells=names.cells(sorted(park.board.distances[jump.point])),
            )
        case "own-colour":
            return own_colour(names.Cell(jump.cell), park.piece(jump).colour)
        case "full":
            return full_tile(park.board.rules)
        case "energy" if price := park.cost(jump):
            return too_dear(price)
        case "throw" if foul.misthrow:
            return _misthrown(foul.misthrow, park.board.rules, is_disputed(foul))
    return ambiguous(foul.call)


def _misthrown(throw: Misthrow, rules: Rules, disputed: bool) -> Message:
    landing = None if throw.landing is None else names.Cell(throw.landing)
    match throw.cause:
        case "no-strike":
            return say("Nothing is thrown onto the centre, so there is no second throw{rule}.", rule=cite(7))
        case "wrong-set":
            return _must_throw(throw, disputed)
        case "no-slash":
            slash = say("What the centre then throws comes after a slash, as in {example}.", example="blue-c3 / red-d2")
            return either(joined(" ", [_must_throw(throw, disputed), slash]), _must_throw(throw, disputed))
        case "not-next":
            return say(
                "{cell} is not next to {struck}{rule}.", rule=cite(5), cell=landing, struck=names.Cell(throw.struck)
            )
        case "same-tile":
            return say(
                "Only one throw may land on {cell}: each needs a tile of its own{rule}.", rule=cite(5), cell=landing
            )
        case "no-room":
            return say("{cell} would hold more than {n} pieces{rule}.", rule=cite(6), cell=landing, n=rules.capacity)
    if rules.groups == "apart":
        return either(
            say("Name each piece with its weight, as in {example}.", example="blue5-c3"), MEANINGS["groups", "apart"]
        )
    return either(
        say("Name each group once, by its colour alone, as in {example}.", example="blue-c3"),
        MEANINGS["groups", "together"],
    )


def _must_throw(throw: Misthrow, disputed: bool) -> Message:
    rule = cite(7 if throw.struck == CENTRE else 5, is_a_reading=disputed)
    facts = {"force": throw.force, "cell": names.Cell(throw.struck), "rule": rule}
    if not throw.allowed:
        return say("A force of {force} on {cell} can throw nothing{rule}.", **facts)
    allowed = any_of(map(names.pieces, throw.allowed))
    return say("A force of {force} on {cell} must throw {pieces}{rule}.", pieces=allowed, **facts)
