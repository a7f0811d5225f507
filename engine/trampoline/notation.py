"""Moves, and how they are written: `2.1-b2 blue-c3 / green-d2 yellow-c4`."""

from typing import NamedTuple

from .geometry import cell_name

# Twice as fast as a named tuple's own constructor, which matters once per move.
make = tuple.__new__


class Jump(NamedTuple):
    point: int
    place: int  # in the queue, from 1
    cell: int

    def __str__(self) -> str:
        return f"{self.point}.{self.place}-{cell_name(self.cell)}"


class Landing(NamedTuple):
    colour: str
    weight: int  # of one piece; 0 names the whole group
    cell: int

    def __str__(self) -> str:
        return f"{self.colour}{self.weight or ''}-{cell_name(self.cell)}"


Throw = tuple[Landing, ...]  # sorted


class Move(NamedTuple):
    """A jump and its throws, or a pass. `str(move)` is its notation."""

    jump: Jump | None
    throw: Throw = ()
    second: Throw = ()  # the centre's

    def __str__(self) -> str:
        second = ("/", *self.second) if self.second else ()
        return " ".join(map(str, (self.jump or "pass", *self.throw, *second)))

    def __repr__(self) -> str:
        return f"<Move {self}>"


PASS = Move(None)
