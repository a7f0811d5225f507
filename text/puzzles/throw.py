"""What a `throw` puzzle says."""

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Pieces
from ruleskit.engine.trampoline.strikes import Strike, strikes
from ruleskit.text.messages import Message, say
from ruleskit.text.trampoline import jump as explaining
from ruleskit.text.trampoline import names
from ruleskit.text.words import word

from .in_a_park import GROUP, OURS, centre_strike, energy, force, the_jump
from .wording import Wording


def wording(park: Park, move: Move, strike: Strike, *, has_groups: bool) -> Wording:
    """`strike` is the one of the move's that is asked about."""
    price = park.cost(move.jump) if move.jump else None
    assert move.jump and price
    rules, asks = park.board.rules, []
    hint = force(rules)
    needed = [energy(rules), hint, GROUP] if has_groups else [energy(rules), hint]
    if strike == strikes(park, move)[0]:
        asks.append(say("Which pieces does it throw, if any?"))
    else:
        needed.append(hint := centre_strike(rules))
        asks.append(say("It throws {pieces} onto the centre.", pieces=names.pieces(strike.striker)))
        asks.append(say("Which pieces does the centre throw?"))
    sums = [explaining.energy(price), explaining.force(price)]
    return Wording(
        rules=[*needed, OURS],
        question=[the_jump(park, move.jump), *asks],
        how_to_answer=say("Name the pieces or their colours, or say: nothing."),
        hints=[hint, GROUP, say("The force is {n}.", n=strike.force)],
        answer=names.pieces(strike.thrown),
        explanation=sums + explaining.told_in_order(park, move, landings=False),
    )


def not_there(strike: Strike) -> Message:
    return say(
        "Choose among the pieces on {cell}: {pieces}.", cell=names.Cell(strike.cell), pieces=names.pieces(strike.pile)
    )


def wrong_pieces(strike: Strike, given: Pieces) -> Message:
    match strike.why_not(given):
        case "own-colour":
            return say("What strikes the centre never moves its own colour.")
        case "split":
            colour = word(strike.split_by(given)[0])
            return say("The {colour} pieces are a group: all go, or none.", colour=colour)
        case "too-heavy":
            weight = sum(piece.weight for piece in given)
            return say("That weighs {weight}, and the force is only {force}.", weight=weight, force=strike.force)
    return say("A force of {force} can lift more than that, and throwing is not optional.", force=strike.force)
