"""What a force throws, and where it may land (rules 5 to 7)."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from .board import Rulings
from .geometry import CENTRE, NEIGHBOURS
from .notation import Landing, Throw
from .pieces import MOST_ON_A_TILE, Pieces, Pile, Piles, joined, pile_of

Ways = list[tuple[Throw, Piles]]  # each way to throw, with the piles after it


class _Parcel(NamedTuple):
    """What lands on one tile: a group, or under `groups: apart` one piece."""

    colour: str
    weight: int  # as a Landing names it
    pieces: Pieces


class _Load(NamedTuple):
    """A set of groups to throw off a pile."""

    colours: frozenset[str]
    weight: int
    parcels: tuple[_Parcel, ...]
    left: Pile


def throws(piles: Piles, cell: int, force: int, rulings: Rulings, jumper: Pieces = (), spared: str = "") -> Ways:
    """Rule 5: the jumper lands and stays, and the force throws the others.

    Rule 7 is the same with no jumper: what struck the centre is already there, and its colour is `spared`.
    """
    ways: Ways = []
    thrown: list[_Load] = []
    before = list(piles)
    for load in _loads(piles[cell], force, spared, rulings.groups):
        if thrown and rulings.throws == "heaviest" and load.weight < thrown[0].weight:
            break
        if thrown and any(load.colours < larger.colours for larger in thrown):
            continue
        before[cell] = joined(load.left, jumper) if jumper else load.left
        if landings := _landings(before, cell, load):
            thrown.append(load)
            ways += landings
    if ways:
        return ways
    before[cell] = joined(piles[cell], jumper) if jumper else piles[cell]
    return [((), tuple(before))]


@lru_cache(maxsize=1 << 13)
def _loads(pile: Pile, force: int, spared: str, groups: str) -> list[_Load]:
    """Rule 6: the sets of whole groups that weigh no more than the force, heaviest first."""
    colours = [colour for colour, weight in pile.weights.items() if weight <= force and colour != spared]
    loads = []
    for count in range(1, len(colours) + 1):
        for chosen in combinations(colours, count):
            weight = sum(map(pile.weights.__getitem__, chosen))
            if weight <= force:
                loads.append(_load(pile, chosen, weight, groups))
    return sorted(loads, key=lambda load: -load.weight) if len(loads) > 1 else loads


@lru_cache(maxsize=1 << 13)
def _load(pile: Pile, colours: tuple[str, ...], weight: int, groups: str) -> _Load:
    if groups == "together":
        parcels = [_Parcel(colour, 0, pile.group(colour)) for colour in colours]
    else:
        parcels = [_Parcel(*piece, (piece,)) for piece in pile if piece.colour in colours]
    left = pile_of([piece for piece in pile if piece.colour not in colours])
    return _Load(frozenset(colours), weight, tuple(parcels), left)


def _landings(before: list[Pile], cell: int, load: _Load) -> Ways:
    """Each parcel on a neighbour of its own that has room for it. Equal pieces are not told apart."""
    ways: Ways = [((), tuple(before))]
    previous = None
    for parcel in load.parcels:
        colour, weight, pieces = parcel
        further, most, is_twin = [], MOST_ON_A_TILE - len(pieces), parcel == previous
        for to, landing in _round(cell, colour, weight):
            untouched = before[to]
            if len(untouched) <= most:
                pile = joined(untouched, pieces)
                for throw, piles in ways:
                    if piles[to] is untouched and not (is_twin and throw[-1].cell > to):
                        after = [*piles]
                        after[to] = pile
                        further.append((throw + landing, tuple(after)))
        ways, previous = further, parcel
    return ways


@lru_cache(maxsize=1 << 11)
def _round(cell: int, colour: str, weight: int) -> list[tuple[int, Throw]]:
    return [(to, (Landing(colour, weight, to),)) for to in NEIGHBOURS[cell]]


def transfer(struck: Pile, force: int, throw: Throw, rulings: Rulings) -> tuple[int, str] | None:
    """Rule 7: the force that a throw off the `struck` pile brings to the centre, and its colour."""
    for colour, weight, to in throw:
        if to == CENTRE:
            came_in = weight or struck.weights[colour]
            return (came_in if rulings.transfer == "weight" else force) - 1, colour
    return None


def sets_thrown(pile: Pile, ways: Ways) -> list[Pieces]:
    """The different sets of pieces that these ways throw off a pile."""
    colours = dict.fromkeys(frozenset(landing.colour for landing in throw) for throw, _ in ways if throw)
    return [tuple(piece for piece in pile if piece.colour in thrown) for thrown in colours]
