"""What the referee says of a verdict that rests on a guess: the guess, the other verdict, and how to settle it."""

from collections.abc import Iterable, Mapping, Sequence

from ruleskit.engine.trampoline.jumps import Cost
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Pieces
from ruleskit.text.coverage import meaning
from ruleskit.text.messages import Message, Setting, all_of, any_of, either, say, say_n, wordless
from ruleskit.text.words import word

from . import names
from .readings import MEANINGS

Reading = tuple[str, str | bool]

IS_LEGAL, IS_ILLEGAL = say("the move is legal"), say("the move is illegal")
ALL_LEGAL = say("every move of the record is legal")
TOO_MANY = say("it has too many outcomes to list")
SETTLE_STACKS = say(
    "To settle it, give {key} in the file; {empty} says that none are left.", key="stacks", empty="stacks: {}"
)
SETTLE_PLAYERS = say(
    "To settle who wins, give the colours that are held, as in {example}.", example="players: [blue, red]"
)
TIE_BREAK = say("The tie-break counts savings, and we took those not given to start at 0.")


def _spelt(reading: Reading) -> str:
    return f"{reading[0]}={str(reading[1]).lower()}"


def our_reading(reading: Reading) -> Message:
    noted = say("Our guess, {reading}: {meaning}.", reading=_spelt(reading), meaning=MEANINGS[reading])
    return either(noted, say("Our guess: {meaning}.", meaning=meaning(*reading)))


def under(reading: Reading, verdict: Message) -> Message:
    noted = say(
        "With {reading} ({meaning}), {verdict}.", reading=_spelt(reading), meaning=MEANINGS[reading], verdict=verdict
    )
    return either(noted, say("If instead {meaning}, {verdict}.", meaning=meaning(*reading), verdict=verdict))


def settle_readings(ours: Sequence[Reading]) -> Message:
    facts = {"option": Setting("ruling"), "example": _spelt(ours[0]), "key": "rulings"}
    return say("To settle it, choose a reading, as in {option} {example}, or under {key} in your file or box.", **facts)


def savings(amounts: object, colours: Sequence[str]) -> Message:
    """`amounts` is a number for one player or for a diagram's mover, and is by colour for several."""
    by_colour = amounts if isinstance(amounts, dict) else dict.fromkeys(colours or [""], amounts)
    return all_of(
        say("{n} for {who}", n=n, who=word(colour) if colour else say("the mover")) for colour, n in by_colour.items()
    )


def our_savings(amounts: Message) -> Message:
    return say("Our guess at the savings to start with: {savings}.", savings=amounts)


def with_savings(amounts: Message, verdict: Message) -> Message:
    return say("With {savings}, {verdict}.", savings=amounts, verdict=verdict)


def settle_savings(*, by_option: bool) -> Message:
    if by_option:
        return say("To settle it, give {option}.", option=Setting("savings"))
    return say("To settle it, give each player's {key} in the file.", key="savings")


def illegal_at(number: int) -> Message:
    return say("move {n} cannot be played", n=number)


def priced(price: Cost) -> Message:
    return say("the energy is {energy} and the force {force}", energy=price.energy, force=price.force)


def other_outcomes(count: int, example: Move | None, lost: Move | None) -> Message:
    """With an outcome that only the other reading has, or else one that only ours has."""
    if example:
        return say_n("it ends as {move}", "it has {n} outcomes, such as {move}", n=count, move=example)
    return say("{move} is not among its outcomes", move=lost)


def other_winners(after: Park, move: Move) -> Message:
    if winners := after.winners():
        return say("{move} wins for {who}", move=move, who=names.winners(after, winners))
    return say("the game goes on after {move}", move=move)


def throws(sets: Sequence[Pieces]) -> Message:
    return say("it throws {pieces}", pieces=any_of(map(names.pieces, sets))) if any(sets) else say("it throws nothing")


def standing(park: Park) -> Message:
    scores = [wordless("{colour} {n}", colour=word(colour), n=n) for colour, n in park.scores().items()]
    if winners := park.winners():
        return say(
            "the scores are {scores}, and the win goes to {who}", scores=scores, who=names.winners(park, winners)
        )
    return say("the scores are {scores}, and the game goes on", scores=scores)


def unless_over(verdict: object) -> Message:
    return say("Unless the game is over: {verdict}", verdict=verdict)


def ending_in_doubt(move: Move | None) -> Message:
    if move:
        return say("Whether {move} ends the game rests on a guess of ours.", move=move)
    return say("Whether the game is over rests on a guess of ours.")


def if_our_tiles(park: Park) -> Message:
    colour = park.with_triple()[0]
    return say(
        "If the tiles lie as we guess, {who} wins with a {triple} on {cells}. If not, the game may go on.",
        who=names.winners(park, [colour]),
        triple=names.triple(park),
        cells=names.cells(park.triples()[colour]),
    )


def if_held(park: Park) -> Message:
    return say(
        "If a player holds {who}, they have won with a {triple}. If not, the game goes on.",
        who=any_of(map(word, park.with_triple())),
        triple=names.triple(park),
    )


def if_no_stacks(park: Park) -> Message:
    who = names.winners(park, park.winners())
    return say("If nothing more is to be dealt, the win goes to {who}. If more is to come, the game goes on.", who=who)


def tiles_by_name(park: Park, cells: Iterable[int]) -> Message:
    each = (
        say("{tile} lies on {cell}", tile=names.tile(park.board.tiles[cell]), cell=names.Cell(cell)) for cell in cells
    )
    return say("Our guess: {meaning}.", meaning=all_of(each))


def scores_rest_on(cells: Iterable[int]) -> Message:
    return say(
        "The scores rest on our guess at the tiles on {cells}, since those of one colour or letter count together.",
        cells=names.cells(cells),
    )


def settle_tiles(ours: Mapping[str, str]) -> list[object]:
    """The example has a line of its own, so that it can be copied."""
    example = "tiles: {" + ", ".join(f"{cell}: {tile}" for cell, tile in list(ours.items())[:3]) + "}"
    return [say("To settle it, give those tiles as they lie on your table, as in:"), example]
