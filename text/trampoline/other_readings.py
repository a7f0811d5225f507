"""What the verdict would be under another reading of the book."""

from collections.abc import Sequence

from ruleskit.engine.trampoline.jumps import Cost
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Pieces
from ruleskit.engine.trampoline.standing import standing
from ruleskit.text import left_out
from ruleskit.text.coverage import meaning
from ruleskit.text.messages import Message, all_of, any_of, either, say, say_n, wordless
from ruleskit.text.words import word

from . import names, score
from .readings import MEANINGS

Reading = tuple[str, str | bool]

IS_LEGAL, IS_ILLEGAL = say("the move is legal"), say("the move is illegal")
ALL_LEGAL = say("every move of the record is legal")
TOO_MANY = say("it has too many outcomes to list")
NOT_SEARCHED = say("Other readings of the book were not searched.")


def under(readings: Sequence[Reading], verdict: Message) -> Message:
    spelt = (
        wordless("{it} ({means})", it=f"{name}={str(value).lower()}", means=MEANINGS[name, value])
        for name, value in readings
    )
    noted = say("With {readings}, {verdict}.", readings=all_of(spelt), verdict=verdict)
    meanings = all_of(meaning(*reading) for reading in readings)
    return either(noted, say("If the book means instead that {meaning}, {verdict}.", meaning=meanings, verdict=verdict))


def illegal_at(number: int) -> Message:
    return say("move {n} cannot be played", n=number)


def depends(missing: Sequence[str]) -> Message:
    return say("it depends on {facts}", facts=left_out.facts(missing))


def priced(price: Cost) -> Message:
    return say("the energy is {energy} and the force {force}", energy=price.energy, force=price.force)


def other_outcomes(count: int, example: Move | None, lost: Move | None) -> Message:
    """Counts the other reading's outcomes, with one that only it has, or else one that only ours has."""
    if example:
        return say_n("it ends as {move}", "it has {n} outcomes, such as {move}", n=count, move=example)
    return say("{move} is not among its outcomes", move=lost)


def other_winners(after: Park, move: Move) -> Message:
    if isinstance(winners := standing(after).winners, list):
        return say("{move} wins for {who}", move=move, who=names.players(after, winners))
    return depends(sorted(winners.missing))


def other_wins(jumps: Sequence[Move]) -> Message:
    return say("the jumps that win are {jumps}", jumps=all_of(jumps)) if jumps else say("no move wins")


def throws(sets: Sequence[Pieces]) -> Message:
    return say("it throws {pieces}", pieces=any_of(map(names.pieces, sets))) if any(sets) else say("it throws nothing")


def result(park: Park) -> Message:
    now = standing(park)
    scores = [wordless("{colour} {n}", colour=word(colour), n=score.span(each)) for colour, each in now.scores.items()]
    if isinstance(now.winners, list) and now.winners:
        return say(
            "the scores are {scores}, and the win goes to {who}", scores=scores, who=names.players(park, now.winners)
        )
    return say("the scores are {scores}", scores=scores)
