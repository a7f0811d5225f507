"""Moves, as people type them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ruleskit.engine.trampoline.board import Tile
from ruleskit.engine.trampoline.geometry import POINTS, REACHES, distances
from ruleskit.engine.trampoline.notation import PASS, Jump, Landing, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.undecided import Undecided
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading import shapes, words
from ruleskit.schemas.reading.words import tokens
from ruleskit.text.messages import any_of, clipped, say
from ruleskit.text.trampoline import names

from .layout import Layout
from .phrases import kind_of, read_cell, read_colour, read_piece, read_point, read_weight
from .questions import spelt

_CELL = r"(?P<cell>L[NW]|WL|W)"
_JUMP = re.compile(rf"(?:(?P<piece>WN)|(?P<point>N)(?:\.(?P<place>N))?)-?{_CELL}")
_LANDING = re.compile(rf"[,;]?\+?(?P<colour>W)(?P<weight>N)?-?{_CELL}")
_REMARKS = "!?؟"  # on a move, as in chess
_NUMBERED = re.compile(r"\(?(\d{1,9})(?:[.٫]\s+|\s*[)=:]\s*)(?=\S)")
_NEXT_MOVE = re.compile(rf"{shapes.AND}(?=\s+(?:\d|pass))")


class Typed(NamedTuple):
    """A move as it was typed. If it names its piece, where that waits is not yet known: `placed` finds out."""

    move: Move
    piece: Piece | None = None
    unplaced: Mapping[int, Tile] = {}  # the tiles that it names, if nobody said where they lie

    def __str__(self) -> str:
        return f"{self.piece} to {str(self.move).partition('-')[2]}" if self.piece else str(self.move)

    def placed(self, park: Park) -> Move:
        """Finds the piece in the queues. Of several, one fits if some reading of rule 2 has the cell in its reach."""
        if not (self.piece and self.move.jump):
            return self.move
        cell, reaches = self.move.jump.cell, (park.board.rules.reach, *REACHES.values())
        waiting = [Jump(point, place, cell) for point, place, piece in park.round.waiting() if piece == self.piece]
        in_reach = [jump for jump in waiting if any(cell in distances(reach)[jump.point] for reach in reaches)]
        fitting = waiting if cell in self.unplaced or not in_reach else in_reach
        if not fitting:
            raise refuse(say("no {piece} is waiting in a queue", piece=names.piece(self.piece)))
        if len(fitting) > 1:
            facts = {
                "piece": names.piece(self.piece),
                "jumps": any_of(spelt(Move(each), self.unplaced) for each in fitting[:6]),
            }
            raise refuse(say("more than one {piece} is waiting; write {jumps}", **facts))
        return self.move._replace(jump=fitting[0])


def move_in(park: Park, text: str) -> Move:
    """Raises Undecided if it names a tile, and nobody said where that lies."""
    typed = read_move(text, Layout(park.board))
    if typed.unplaced:
        raise Undecided("tiles")
    return typed.placed(park)


def split_moves(text: str) -> Iterator[str]:
    return shapes.numbered_items(_NEXT_MOVE.sub(",", text))


def numbered(text: str) -> tuple[int | None, str]:
    """The number that a line starts with, if any, and the rest. `1.2-b3`, with no space, is a jump."""
    found = _NUMBERED.match(text)
    return (int(found[1]), text[found.end() :]) if found else (None, text)


def read_move(text: str, layout: Layout) -> Typed:
    """Outside a record. A number before it is dropped, unless it could be the jump's point."""
    number, rest = numbered(text.strip())
    if number in POINTS and re.match(r"\d+[.٫]\s+\d+(?![.٫\d])", text.strip()):
        problem = say(
            '"{text}" could be {one} or {other}; write one of those',
            text=clipped(text),
            one=text.replace(" ", "", 1),
            other=rest,
        )
        raise refuse(problem)
    return read_unnumbered(rest, layout)


def read_unnumbered(text: str, layout: Layout) -> Typed:
    said, cells = [token for token in tokens(text) if token.word.strip(_REMARKS)], list[int]()
    if [token.word for token in said] == ["pass"]:
        return Typed(PASS)
    kinds = "".join(kind_of(token.word) for token in said)

    def part(found: re.Match[str], name: str) -> str:
        return " ".join(token.typed for token in said[found.start(name) : found.end(name)])

    def cell_of(found: re.Match[str]) -> int:
        cells.append(read_cell(part(found, "cell"), layout))
        return cells[-1]

    unreadable = say(
        '"{text}" is not a move: write a jump as {jump}, a whole move as {move}, or {skip}',
        text=clipped(text),
        jump="2.1-b2",
        move="2.1-b2 blue-c3 / green-d2",
        skip="pass",
    )
    found = _JUMP.match(kinds)
    if not found:
        raise refuse(unreadable)
    piece, place = (
        read_piece(part(found, "piece")) if found["piece"] else None,
        words.whole_number(part(found, "place") or "1"),
    )
    if place < 1:
        raise refuse(say("places in a queue are counted from 1"))
    jump = Jump(0 if piece else read_point(part(found, "point")), place, cell_of(found))
    throws: list[list[Landing]] = [[]]
    at = found.end()
    while at < len(kinds):
        if kinds[at] == "/" and len(throws) == 1:
            throws.append([])
            at += 1
        elif found := _LANDING.match(kinds, at):
            weight = read_weight(words.fold(part(found, "weight")), text) if found["weight"] else 0
            throws[-1].append(Landing(read_colour(part(found, "colour")), weight, cell_of(found)))
            at = found.end()
        else:
            raise refuse(unreadable, culprit=said[at].typed)
    return Typed(Move(jump, *(tuple(sorted(throw)) for throw in throws)), piece, layout.unplaced_among(cells))
