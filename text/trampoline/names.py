"""Pieces, cells and players in a sentence."""

from collections.abc import Iterable
from dataclasses import dataclass

from ruleskit.engine.trampoline.board import Tile
from ruleskit.engine.trampoline.geometry import cell_name
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.text.messages import Message, all_of, either, joined, say, wordless
from ruleskit.text.words import word


@dataclass(frozen=True)
class Cell:
    """The terminal calls it by its name, and a page by its tile."""

    index: int

    def __str__(self) -> str:
        return cell_name(self.index)


def piece(shown: Piece) -> Message:
    return wordless("{colour} {weight}", colour=word(shown.colour), weight=shown.weight)


def groups(shown: Iterable[Piece]) -> dict[str, Message]:
    """Each colour's pieces as one sum: blue 2+3."""
    weights: dict[str, list[int]] = {}
    for colour, weight in shown:
        weights.setdefault(colour, []).append(weight)
    return {
        colour: wordless("{colour} {sum}", colour=word(colour), sum=joined("+", each))
        for colour, each in weights.items()
    }


def pieces(shown: Iterable[Piece]) -> Message:
    return all_of(groups(shown).values())


def tile(shown: Tile) -> Message:
    return (
        wordless("{colour} {letter}", colour=word(shown.colour), letter=shown.letter)
        if shown.letter
        else word(shown.colour)
    )


def cells(shown: Iterable[int]) -> Message:
    return all_of(map(Cell, shown))


def place(park: Park, cell: int) -> object:
    """A tile that lies nobody knows where goes by its name, and not by the cell that we show it on."""
    return tile(park.board.tiles[cell]) if cell in park.board.unplaced else Cell(cell)


def cell_and_tile(park: Park, cell: int) -> object:
    if cell in park.board.blank | park.board.unplaced:
        return place(park, cell)
    return either(wordless("{cell} ({tile})", cell=Cell(cell), tile=tile(park.board.tiles[cell])), Cell(cell))


def jumper(park: Park, jump: Jump) -> Message:
    """Its point and place are told only if another waiting piece is like it."""
    if not park.round.has_piece(jump.point, jump.place):
        return say("a piece from point {point}", point=jump.point)
    alike = [point for point, _, each in park.round.waiting() if each == park.piece(jump)]
    facts = {"piece": piece(park.piece(jump)), "point": jump.point, "place": jump.place}
    if alike.count(jump.point) > 1:
        return say("{piece} (number {place} at point {point})", **facts)
    return say("{piece} from point {point}", **facts) if len(alike) > 1 else piece(park.piece(jump))


def move(park: Park, played: Move) -> Message:
    """`park` is as it was before it."""
    if not played.jump:
        return either(played, say("a pass"))
    leap = say("{pieces} onto {cells}", pieces=jumper(park, played.jump), cells=Cell(played.jump.cell))
    thrown = [
        say("{pieces} onto {cells}", pieces=piece(Piece(colour, weight)) if weight else word(colour), cells=Cell(cell))
        for colour, weight, cell in (*played.throw, *played.second)
    ]
    return either(played, say("{jump}, throwing {throws}", jump=leap, throws=all_of(thrown)) if thrown else leap)


def player(park: Park, colour: str) -> Message:
    name = dict(zip(park.players, park.names, strict=False)).get(colour)
    return wordless("{name} ({colour})", name=name, colour=word(colour)) if name else word(colour)


def mover(park: Park) -> Message:
    return player(park, park.mover) if park.mover else say("the mover")


def players(park: Park, colours: Iterable[str]) -> Message:
    return all_of(player(park, colour) for colour in colours)


def savings(park: Park, seat: int) -> object:
    if seat not in park.unknown_savings:
        return park.savings[seat]
    return say("{n} or more", n=park.savings[seat]) if park.savings[seat] else say("?")


def triple(park: Park) -> Message:
    return triple_under(park.board.rules)


def triple_under(rules: Rules) -> Message:
    return say("triple") if rules.to_win == 3 else say("set of {n}", n=rules.to_win)
