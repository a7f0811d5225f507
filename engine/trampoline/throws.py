"""What a force throws, and where it may land (rules 5 to 7)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from .board import Rulings
from .geometry import CENTRE, NEIGHBOURS
from .notation import Landing, Throw
from .pieces import MOST_ON_A_TILE, Piece, Pieces, Pile, Piles, joined, pile_of

ROOM_ALL_ROUND = (MOST_ON_A_TILE,) * 6

Ways = list[tuple[Throw, Piles]]  # each way to throw, with the piles after it


class Parcel(NamedTuple):
    """What lands on one tile: a group, or under `groups: apart` one piece."""

    colour: str
    weight: int  # as a Landing names it
    pieces: Pieces


class Load(NamedTuple):
    """A set of groups to throw off a pile."""

    pieces: Pieces
    weight: int
    parcels: tuple[Parcel, ...]
    sizes: tuple[int, ...]  # of the parcels, largest first
    left: Pile


@lru_cache(maxsize=1 << 12)
def _within(pile: Pile, force: int, spared: str, groups: str) -> tuple[Load, ...]:
    """Rule 6: the sets of whole groups that weigh no more than the force, heaviest first."""
    colours = [colour for colour, weight in pile.weights.items() if weight <= force and colour != spared]
    loads = []
    for count in range(1, len(colours) + 1):
        for chosen in combinations(colours, count):
            weight = sum(map(pile.weights.__getitem__, chosen))
            if weight <= force:
                loads.append(_load(pile, chosen, weight, groups))
    return tuple(sorted(loads, key=lambda load: -load.weight))


@lru_cache(maxsize=1 << 13)
def _load(pile: Pile, colours: tuple[str, ...], weight: int, groups: str) -> Load:
    pieces = tuple([piece for piece in pile if piece.colour in colours])
    if groups == "together":
        parcels = [Parcel(colour, 0, pile.group(colour)) for colour in colours]
    else:
        parcels = [Parcel(*piece, (piece,)) for piece in pieces]
    sizes = sorted([len(parcel.pieces) for parcel in parcels], reverse=True)
    left = pile_of([piece for piece in pile if piece.colour not in colours])
    return Load(pieces, weight, tuple(parcels), tuple(sizes), left)


def _can_land(load: Load, room: Sequence[int]) -> bool:
    """Each parcel needs a tile of its own with room for it. `room` is largest first."""
    return len(load.sizes) <= len(room) and all(map(int.__le__, load.sizes, room))


def room_round(piles: Piles, cell: int) -> list[int]:
    return sorted([MOST_ON_A_TILE - len(piles[other]) for other in NEIGHBOURS[cell]], reverse=True)


def loads(pile: Pile, force: int, room: Sequence[int], rulings: Rulings, spared: str = "") -> list[Load]:
    """Rule 5: the sets that the mover picks among. With none, nothing is thrown."""
    possible: list[Load] = []
    for load in _within(pile, force, spared, rulings.groups):
        if rulings.throws == "heaviest":
            if possible and load.weight < possible[0].weight:
                break
        elif any(set(load.pieces) < set(larger.pieces) for larger in possible):
            continue
        if _can_land(load, room):
            possible.append(load)
    return possible


def first_throws(piles: Piles, cell: int, jumper: Piece, force: int, rulings: Rulings) -> Ways:
    """Rule 5: the jumper lands and stays, and its force throws the others."""
    ways: Ways = []
    if _within(piles[cell], force, "", rulings.groups):
        for load in loads(piles[cell], force, room_round(piles, cell), rulings):
            ways += _landings(with_pile(piles, cell, joined(load.left, (jumper,))), cell, load)
    return ways or [((), with_pile(piles, cell, joined(piles[cell], (jumper,))))]


def second_throws(piles: Piles, force: int, came_in: str, rulings: Rulings) -> Ways:
    """Rule 7: the centre throws in turn, but never the colour that came in."""
    ways: Ways = []
    for load in loads(piles[CENTRE], force, room_round(piles, CENTRE), rulings, came_in):
        ways += _landings(with_pile(piles, CENTRE, load.left), CENTRE, load)
    return ways or [((), piles)]


def _landings(before: Piles, cell: int, load: Load) -> Ways:
    ways: Ways = [((), before)]
    previous = None
    for parcel in load.parcels:
        further = []
        for landing in _landings_round(cell, parcel.colour, parcel.weight):
            to = landing.cell
            if len(before[to]) + len(parcel.pieces) > MOST_ON_A_TILE:
                continue
            pile = joined(before[to], parcel.pieces)
            for throw, piles in ways:
                # A tile takes one parcel, and equal pieces are not told apart.
                if piles[to] is before[to] and (parcel != previous or throw[-1].cell < to):
                    further.append(((*throw, landing), with_pile(piles, to, pile)))
        ways, previous = further, parcel
    return ways


@lru_cache(maxsize=1 << 11)
def _landings_round(cell: int, colour: str, weight: int) -> tuple[Landing, ...]:
    return tuple(Landing(colour, weight, to) for to in NEIGHBOURS[cell])


def with_pile(piles: Piles, cell: int, pile: Pile) -> Piles:
    changed = list(piles)
    changed[cell] = pile
    return tuple(changed)


def transfer(struck: Pile, force: int, throw: Throw, rulings: Rulings) -> tuple[int, str] | None:
    """Rule 7: the force that a throw off the `struck` pile brings to the centre, and its colour."""
    for colour, weight, to in throw:
        if to == CENTRE:
            came_in = weight or struck.weights[colour]
            return (came_in if rulings.transfer == "weight" else force) - 1, colour
    return None
