"""What a force throws, and where it may land (rules 5 to 7)."""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import combinations
from operator import attrgetter
from typing import Literal, NamedTuple

from .geometry import CELLS, CENTRE, NEIGHBOURS
from .notation import Jump, Landing, Move, Throw, make
from .pieces import EMPTY, Pieces, Pile, Piles, joined, pile_of
from .rules import Rules

Ways = list[tuple[Throw, Piles]]  # each way to throw, with the piles after it


class Transfer(NamedTuple):
    """The force that a throw passes on to the centre."""

    colour: str  # that came in
    of: Literal["weight", "force"]
    source: int  # that weight, or the jump's force
    loss: int
    force: int

    @property
    def is_floored(self) -> bool:
        return self.source < self.loss


class _Parcel(NamedTuple):
    """What lands on one tile: a group, or under `groups: apart` one piece."""

    colour: str
    weight: int  # as a Landing names it
    pieces: Pieces


class _Groups(NamedTuple):
    """A set of groups to throw off a pile, and what that leaves."""

    colours: frozenset[str]
    weight: int
    parcels: tuple[_Parcel, ...]
    left: Pile


def cascades(
    piles: Piles, jump: Jump, jumper: Pieces, force: int, rules: Rules, first: Throw | None
) -> Iterator[tuple[Move, Piles]]:
    """Each way for a jump to throw, and then for the centre to; or only those that begin with `first`."""
    centre = piles[CENTRE]
    for throw, landed in throws(piles, jump.cell, force, rules, jumper):
        if first is not None and throw != first:
            continue
        if landed[CENTRE] is not centre and (passed_on := transfer(piles[jump.cell], force, throw, rules)):
            for second, after in throws(landed, CENTRE, passed_on.force, rules, spared=passed_on.colour):
                yield make(Move, (jump, throw, second)), after
        else:
            yield make(Move, (jump, throw, ())), landed


def throws(piles: Piles, cell: int, force: int, rules: Rules, jumper: Pieces = (), spared: str = "") -> Ways:
    """Rule 5: the jumper lands and stays, and the force throws the others.

    Rule 7 is the same with no jumper: what struck the centre is already there, and its colour is `spared`.
    """
    ways: Ways = []
    thrown: list[_Groups] = []
    pile, before = piles[cell], list(piles)
    for going in _liftable(pile, force, spared, rules.groups) if pile and force else ():
        if thrown and rules.throws == "heaviest" and going.weight < thrown[0].weight:
            break
        if thrown and _is_part_of(going, thrown):
            continue
        before[cell] = joined(going.left, jumper) if jumper else going.left
        if landings := _landings(before, cell, going, rules.capacity):
            thrown.append(going)
            ways += landings
    if ways:
        return ways
    before[cell] = joined(pile, jumper) if jumper else pile
    return [((), tuple(before))]


def _is_part_of(going: _Groups, thrown: list[_Groups]) -> bool:
    return any(going.colours < larger.colours for larger in thrown)


def held_back(colours: Container[str], weight: int, force: int, spared: str) -> Literal["own-colour", "too-heavy", ""]:
    """Rules 6 and 7: what keeps a force from lifting whole groups of this weight, if anything does."""
    return "own-colour" if spared in colours else "too-heavy" if weight > force else ""


@lru_cache(maxsize=1 << 13)
def _liftable(pile: Pile, force: int, spared: str, groups: str) -> list[_Groups]:
    """The sets of groups that the force can lift, heaviest first."""
    colours = [colour for colour, weight in pile.weights.items() if not held_back((colour,), weight, force, spared)]
    liftable = []
    for count in range(1, len(colours) + 1):
        for chosen in combinations(colours, count):
            if count == 1 or not held_back(chosen, pile.weight_of(chosen), force, spared):
                liftable.append(_groups(pile, chosen, groups))
    return sorted(liftable, key=attrgetter("weight"), reverse=True) if len(liftable) > 1 else liftable


@lru_cache(maxsize=1 << 13)
def _groups(pile: Pile, colours: tuple[str, ...], groups: str) -> _Groups:
    if groups == "together":
        parcels = [make(_Parcel, (colour, 0, pile.group(colour))) for colour in colours]
    else:
        parcels = [make(_Parcel, (*piece, (piece,))) for piece in pile if piece.colour in colours]
    left = pile_of([piece for piece in pile if piece.colour not in colours])
    return make(_Groups, (frozenset(colours), pile.weight_of(colours), tuple(parcels), left))


def _landings(before: list[Pile], cell: int, going: _Groups, capacity: int) -> Ways:
    """Each parcel on a neighbour of its own that has room for it. Equal pieces are not told apart."""
    so_far: list[tuple[Throw, list[Pile]]] = [((), before)]
    ways: Ways = []
    previous = None
    for parcel in going.parcels:
        if previous:
            so_far, ways = [(throw, list(piles)) for throw, piles in ways], []
        most, is_twin, previous = capacity - len(parcel.pieces), parcel == previous, parcel
        for to, landing in _landings_round(cell, parcel.colour, parcel.weight):
            untouched = before[to]
            if len(untouched) <= most:
                pile = joined(untouched, parcel.pieces)
                for throw, piles in so_far:
                    if piles[to] is untouched and not (is_twin and throw[-1].cell > to):
                        piles[to] = pile  # put down, noted and picked up again, which saves a copy
                        ways.append((throw + landing, tuple(piles)))
                        piles[to] = untouched
    return ways


@lru_cache(maxsize=1 << 11)
def _landings_round(cell: int, colour: str, weight: int) -> list[tuple[int, Throw]]:
    return [(to, (Landing(colour, weight, to),)) for to in NEIGHBOURS[cell]]


def transfer(struck: Pile, force: int, throw: Throw, rules: Rules) -> Transfer | None:
    """Rule 7, for a throw off the `struck` pile."""
    for landing in throw:
        if landing.cell == CENTRE:
            came_in = landing.weight or struck.weights[landing.colour]
            source, loss = came_in if rules.transfer == "weight" else force, rules.centre_loss
            return make(Transfer, (landing.colour, rules.transfer, source, loss, max(source - loss, 0)))
    return None


def sets_thrown(pile: Pile, ways: Ways) -> list[Pieces]:
    """The different sets of pieces that these ways throw off a pile."""
    colours = dict.fromkeys(frozenset(landing.colour for landing in throw) for throw, _ in ways if throw)
    return [tuple(piece for piece in pile if piece.colour in thrown) for thrown in colours]


def thrown_with_room(pile: Pile, force: int, rules: Rules) -> list[Pieces]:
    """The sets that a force may throw off a pile that has six empty neighbours."""
    return sets_thrown(pile, throws(alone_on(CENTRE, pile), CENTRE, force, rules))


def alone_on(cell: int, pile: Pile) -> Piles:
    return tuple(pile if other == cell else EMPTY for other in range(len(CELLS)))


def landing_places(piles: Piles, cell: int, colour: str, rules: Rules) -> set[int]:
    """Where one colour could land, if it alone were thrown off this cell."""
    ways = _landings(list(piles), cell, _groups(piles[cell], (colour,), rules.groups), rules.capacity)
    return {landing.cell for throw, _ in ways for landing in throw}
