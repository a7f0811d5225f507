"""What a `defend` puzzle says."""

from collections.abc import Sequence

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.text.messages import Message, either, say
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names

from .in_a_park import HOW_TO_MOVE, all_the_rules
from .wording import Wording


def wording(park: Park, rival: str, threat: Outcome, defence: Outcome, others: Sequence[Move]) -> Wording:
    """`others` are the same jump with other throws that defend too."""
    move, _ = defence
    price = park.cost(move.jump) if move.jump else None
    assert move.jump and price
    facts = {"rival": names.player(park, rival), "triple": names.triple(park)}
    threatened = say(
        "{rival} threatens {move}, which gives them {cells}.",
        rival=facts["rival"],
        move=names.move(park, threat[0]),
        cells=names.cells(threat[1].triples()[rival]),
    )
    answer, also = names.move(park, move), list[Message]()
    if others:
        answer = say("{move} (one of {n} ways to throw)", move=move, n=len(others) + 1)
        also.append(either(say("Also right: {moves}.", moves=list(others)), say("Other throws of that jump do too.")))
    return Wording(
        rules=all_the_rules(park.board.rules),
        question=[
            say("You are {mover}, with {savings} saved.", mover=names.mover(park), savings=park.movers_savings),
            say(
                "{rival}, with {savings} saved, moves next and is about to make a {triple}.",
                savings=park.savings[park.players.index(rival)],
                **facts,
            ),
            say("Which move, with any throws, stops it?"),
        ],
        how_to_answer=HOW_TO_MOVE,
        hints=[
            threatened,
            say("Play {piece} from point {point}.", piece=names.piece(park.piece(move.jump)), point=move.jump.point),
        ],
        answer=answer,
        explanation=[
            threatened,
            jumping.energy(price),
            *jumping.told_in_order(park, move),
            say("Now {rival} has no move that makes a {triple}. After any other jump, they have one.", **facts),
            *also,
        ],
        in_short=[threatened],
    )


def lost_by(after: Park, rival: str, reply: Outcome | None) -> Message:
    """With no reply, the solver's own move has ended the game."""
    who = names.player(after, rival)
    if not reply:
        return say("That ends the game, won by {who}.", who=who)
    return say("After your move, {who} wins with {move}.", who=who, move=names.move(after, reply[0]))
