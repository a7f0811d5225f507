"""What a `win` puzzle says."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.text.messages import Message, either, say
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names, seats
from ruleskit.text.trampoline import score as scoring

from .in_a_park import GROUP, HOW_TO_MOVE, OURS, OWNER, all_the_rules, closed, energy, force, goal
from .wording import Wording


class Solution(NamedTuple):
    park: Park
    line: Sequence[Outcome]  # one way to the triple, with any replies on the way
    others: Sequence[Move]  # that are as good as the line's first
    missing: Sequence[int]  # the tiles that the triple lacks


def wording(solution: Solution, turns: int, *, has_replies: bool, asks_throws: bool) -> Wording:
    park, move = solution.park, solution.line[0][0]
    assert move.jump
    how = say("Write a jump like {jump}: from point 2, first in the queue, onto b4.", jump="2.1-b4")
    answer, explanation = names.move(park, move if asks_throws else Move(move.jump)), list(_played_out(solution))
    if asks_throws and solution.others:
        answer = say("{move} (one of {n} ways to throw)", move=move, n=len(solution.others) + 1)
        also = say("Also right: {moves}.", moves=list(solution.others))
        explanation.append(either(also, say("Other throws of that jump win too.")))
    you = say("You are {mover}, with {savings} saved.", mover=names.mover(park), savings=park.movers_savings)
    rules = park.board.rules
    throwing = [force(rules), GROUP] if move.throw else []
    needed = [goal(rules), OWNER, energy(rules), closed(rules), *throwing, OURS]
    return Wording(
        rules=all_the_rules(rules) if asks_throws else needed,
        question=[you, *(_in_one(park, asks_throws) if turns == 1 else _in_two(park, has_replies))],
        how_to_answer=HOW_TO_MOVE if asks_throws else either(how, say("Draw an arrow for the jump.")),
        hints=[
            say("You still need {cells}.", cells=names.cells(solution.missing)),
            say("Play {piece} from point {point}.", piece=names.piece(park.piece(move.jump)), point=move.jump.point),
        ],
        answer=answer,
        explanation=explanation,
        in_short=_in_short(solution),
    )


def from_a_game(solution: Solution, turns: int, dealt: Sequence[tuple[int, Piece]]) -> Wording:
    """It may be won on points, and after a deal that the picture does not show."""
    usual, park = wording(solution, 1, has_replies=False, asks_throws=True), solution.park
    question = [usual.question[0], say("Which move, with any throws, wins?")]
    if turns > 1:
        rivals = [names.player(park, colour) for colour in park.players if colour != park.mover]
        question[1:] = [
            say("You play against {rivals}. Their turns before your next: {n}.", rivals=rivals, n=between)
            if (between := _turns_between(park))
            else say("You play against {other}, and have two turns in a row.", other=rivals),
            *([say("This comes before your next turn. {deal}", deal=seats.deal(dealt))] if dealt else []),
            say("Which move, with any throws, makes sure that you win by your next turn?"),
        ]
    return replace(usual, question=question, hints=usual.hints[not solution.missing :])


def _turns_between(park: Park) -> int:
    round_, count = park.round.next_turn(len(park.players)), 0
    while round_.turn != park.round.turn:
        round_, count = round_.next_turn(len(park.players)), count + 1
    return count


def not_sure(turns: int) -> Message:
    return say("That does not win.") if turns == 1 else say("After your move, the win is not sure.")


def _in_one(park: Park, asks_throws: bool) -> list[Message]:
    if asks_throws:
        return [say("Which move, with any throws, makes your {triple}?", triple=names.triple(park))]
    return [say("Which jump makes your {triple}?", triple=names.triple(park))]


def _in_two(park: Park, has_replies: bool) -> list[Message]:
    seat = (park.round.turn + 1) % len(park.players)
    facts = {"other": names.player(park, park.players[seat]), "savings": park.savings[seat]}
    asks = say("Which first move, with any throws, makes your {triple} sure?", triple=names.triple(park))
    if has_replies:
        return [say("You move, then {other}, with {savings} saved, moves twice, then you again.", **facts), asks]
    return [say("You play against {other}, and have two turns in a row.", **facts), asks]


def _in_short(solution: Solution) -> list[Message]:
    """The last move of a longer line, and the tiles that win."""
    *earlier, (move, after) = solution.line
    then = [say("Then {move}.", move=names.move(earlier[-1][1], move))] if earlier and move.jump else []
    return [*then, scoring.how_it_wins(solution.park, after)]


def _played_out(solution: Solution) -> Iterator[Message]:
    park = start = solution.park
    for move, after in solution.line:
        if park.mover != start.mover:
            yield say("No reply helps; say {move}.", move=names.move(park, move))
        else:
            if park is not start:
                yield say("Then {move}.", move=names.move(park, move))
            if move.jump and (price := park.cost(move.jump)):
                yield jumping.energy(price)
            yield from jumping.told_in_order(park, move)
        park = after
    yield scoring.how_it_wins(start, park)


def no_throw_helps(park: Park) -> Message:
    return say("Wherever its throws land, your jump makes no {triple}.", triple=names.triple(park))


def wrong_throws(why: Message) -> Message:
    return say("That is the right jump, but the wrong throws. {why}", why=why)


def ends_the_game(after: Park) -> Message:
    return say("That ends the game, won by {who}.", who=names.players(after, after.winners()))


def no_second_move(after: Park) -> Message:
    return say(
        "After your move you have {n} saved, and no second move makes a {triple}.",
        triple=names.triple(after),
        n=after.movers_savings,
    )


def spoilt_by(park: Park, reply: Move) -> Message:
    return say("After your move, the reply {move} spoils it.", move=names.move(park, reply))


def not_yours(after: Park, cell: int) -> Message:
    pieces = names.pieces(after.piles[cell])
    return say("After your move, {cell} holds {pieces}, so it is not yours.", cell=names.Cell(cell), pieces=pieces)
