"""What a move is good for, as far as one seat can see."""

from collections.abc import Iterator

from ruleskit.engine.trampoline.bots.greedy import progress
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.view import View
from ruleskit.text.messages import Message, any_of, say
from ruleskit.text.words import word

from . import names


def hint(view: View, move: Move) -> list[Message]:
    reasons = list(_reasons(view.alone(), move)) if move.jump else [say("No jump is legal.")]
    return [say("A bot in your seat would play {move}.", move=move), *reasons]


def _reasons(before: Park, move: Move) -> Iterator[Message]:
    me, after = before.mover or "", before.after(move)
    if triple := after.triples().get(me):
        yield say("It makes your {triple}: {cells}.", triple=names.triple(after), cells=names.cells(triple))
        return
    gained, harmed = after.owned_by(me) - before.owned_by(me), []
    lacking = {
        cell
        for each in before.board.triple_sets
        if each & gained and len(left := each - after.owned_by(me)) == 1
        for cell in left
    }
    if gained:
        yield say("It wins you {cells}.", cells=names.cells(sorted(gained)))
    if lacking:
        yield say(
            "Then a {triple} lacks only {cells}.",
            triple=names.triple(after),
            cells=any_of(CELLS[cell] for cell in sorted(lacking)),
        )
    for colour in before.colours():
        if colour != me and progress(after, colour) < progress(before, colour):
            harmed.append(colour)
            lost = names.cells(sorted(before.owned_by(colour) - after.owned_by(colour)))
            yield say("It takes {cells} from {colour}.", cells=lost, colour=word(colour))
    if move.jump and not (gained or harmed):
        piece = names.piece(before.piece(move.jump))
        yield say(
            "It uses up {piece}, so nobody else can play it, and leaves you {n} saved.",
            piece=piece,
            n=after.movers_savings,
        )


def changes_of_hands(before: Park, after: Park) -> Iterator[Message]:
    for colour in after.colours():
        if gained := after.owned_by(colour) - before.owned_by(colour):
            yield say("Now {colour} owns {cells}.", colour=word(colour), cells=names.cells(sorted(gained)))
