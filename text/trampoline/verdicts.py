"""What the referee says of a move, a record and a search."""

from collections.abc import Sequence

from ruleskit.engine.trampoline.jumps import Cost
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Pieces
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.text.messages import Message, all_of, any_of, either, say, say_n, wordless

from . import names

LEGAL, ILLEGAL = say("The jump is legal."), say("The jump is illegal.")
NO_QUEUES = say("No piece is known to be waiting, so no jumps are listed.")
JUMPS_UNKNOWN = say("No jumps are listed, since they depend on where those tiles lie.")
CUT_SHORT = say("The search was cut short, so there may be wins that it did not list.")


def passes(price: Cost) -> Message:
    return say("With no legal jump, the mover passes and saves the {n} (our choice).", n=price.brought)


def _jump(park: Park, call: Move) -> dict[str, object]:
    assert call.jump
    return {"piece": names.jumper(park, call.jump), "cell": names.Cell(call.jump.cell)}


def legal(park: Park, call: Move) -> Message:
    told = say("{piece} may jump onto {cell}.", **_jump(park, call)) if call.jump else say("The mover may pass.")
    return either(say("{move} is legal.", move=call), told)


def legal_if_saved(price: Cost) -> Message:
    return say("Legal if the mover has {n} saved.", n=price.savings_needed)


def _legal_below(savings: int | None) -> Message:
    if savings == 1:
        return say("Legal if the mover has nothing saved.")
    return say("Legal if the mover has less than {n} saved.", n=savings)


def legal_if(park: Park, call: Move, missing: str, at: int | None) -> Message:
    """What a call rests on, of the facts that were left out. `at` counts the moves of a record."""
    if missing == "savings":
        price = park.cost(call.jump) if call.jump else None
        told = legal_if_saved(price) if price else _legal_below(park.savings_that_forbid_a_pass())
    elif missing == "tiles":
        unplaced = sorted(park.board.unplaced)
        tiles = all_of(names.place(park, cell) for cell in unplaced)
        told = say_n(
            "A move cannot be judged without knowing where {tiles} lies.",
            "A move cannot be judged without knowing where {tiles} lie.",
            n=len(unplaced),
            tiles=tiles,
        )
    elif call.jump:
        told = say("Whether it is legal depends on what was dealt to point {point}.", point=call.jump.point)
    else:
        told = say("Legal if none of the pieces that were dealt since can jump.")
    return say("Move {n}, by {who}: {told}", n=at, who=names.mover(park), told=told) if at else told


def illegal(foul: Foul, at: int | None) -> Message:
    """`at` counts the moves of a record."""
    park, call = foul.park, foul.call
    if at:
        return say("Move {n}, {move}, cannot be played.", n=at, move=call)
    if not call.jump:
        told = say("The mover may not pass.")
    elif foul.rule == "throw":
        told = say("{piece} may jump onto {cell}, but not throw like that.", **_jump(park, call))
    else:
        told = say("{piece} may not jump onto {cell}.", **_jump(park, call))
    return either(say("{move} is illegal.", move=call), told)


def all_legal(moves: int) -> Message:
    return say_n("The {n} move is legal.", "All {n} moves are legal.", n=moves)


def jumps_open(mover: Message, savings: int | None, jumps: int) -> Message:
    """`savings` are None if they were left out."""
    if savings is None:
        return (
            say_n(
                "{mover} has {n} jump, and perhaps more with savings:",
                "{mover} has {n} jumps, and perhaps more with savings:",
                mover=mover,
                n=jumps,
            )
            if jumps
            else say("{mover} has no jump, unless savings pay for one.", mover=mover)
        )
    if not jumps:
        return say("{mover} has no legal jump, and must pass (our choice).", mover=mover)
    facts = {"mover": mover, "savings": savings, "n": jumps}
    return say_n(
        "{mover}, with {savings} saved, has {n} jump:", "{mover}, with {savings} saved, has {n} jumps:", **facts
    )


def unplaced(park: Park) -> list[Message]:
    """One line for under a board, or none."""
    tiles = [names.place(park, cell) for cell in sorted(park.board.unplaced)]
    return [say("Shown on cells of our choosing: {tiles}.", tiles=all_of(tiles))] if tiles else []


def after(move: Move) -> Message:
    return either(say("After {move}:", move=move), say("After the move:"))


def choice_of(outcomes: int) -> Message:
    noted = say("The mover picks among {n} outcomes. Give the throws too, to see one.", n=outcomes)
    return either(noted, say("The mover picks among {n} outcomes.", n=outcomes))


def one_of(outcomes: int) -> Message:
    return say("This is one of {n} outcomes.", n=outcomes)


def thrown(sets: Sequence[Pieces], *, is_disputed: bool) -> list[Message]:
    rules = say("one reading of rules 5 and 6") if is_disputed else say("rules 5 and 6")
    if len(sets) > 1:
        listed = (wordless("- {pieces}", pieces=names.pieces(each)) for each in sets)
        return [say("The mover picks what it throws ({rules}):", rules=rules), *listed]
    if not any(sets):
        return [say("It throws nothing ({rules}).", rules=rules)]
    return [say("It throws {pieces} ({rules}).", pieces=any_of(map(names.pieces, sets)), rules=rules)]


def sure_win(park: Park, turns: int, *, found: bool) -> Message:
    facts = {"mover": names.mover(park), "n": turns}
    if found:
        return say_n("{mover} can be sure to win in {n} turn:", "{mover} can be sure to win in {n} turns:", **facts)
    return say_n("{mover} has no sure win in {n} turn.", "{mover} has no sure win in {n} turns.", **facts)


def more_wins(count: int, jump: Move) -> Message:
    return say("and {n} more with {jump}", n=count, jump=jump)
