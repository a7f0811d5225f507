"""Finding face-down cards from clues, as a person would: one clue at a time, with no guessing.

A clue is a roll, with the card on which its chase ended.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from .cards import DECK, Card, Roll
from .chase import ending
from .ring import Ring

Placing = tuple[Card, ...]  # a card for each place


class Deduction(NamedTuple):
    clue: Roll
    unknown: tuple[int, ...]  # the places that were still to be found
    found: tuple[int, ...]  # those of them that can hold only one card, if this clue is true


class FaceDown:
    """A ring, and the places on it whose cards the solver cannot see."""

    def __init__(self, ring: Ring, places: Iterable[int]) -> None:
        self.ring, self.places = ring, tuple(sorted(places))
        self.truth: Placing = tuple(map(ring.card, self.places))
        self.cards = sorted(self.truth, key=DECK.index)  # in an order that gives nothing away
        self._rings = {self.truth: ring}

    def laid(self, placing: Placing) -> Ring:
        if placing not in self._rings:
            self._rings[placing] = self.ring.with_cards(dict(zip(self.places, placing, strict=True)))
        return self._rings[placing]

    def fits(self, placing: Placing, clue: Roll) -> bool:
        return ending(self.laid(placing), clue) == ending(self.ring, clue)

    def placings(self, unknown: Collection[int]) -> Iterator[Placing]:
        """Every way to lay the cards of these places, with the others where they belong.

        Those with just two cards swapped come first too, since they are the likeliest to fit.
        """
        truth = dict(zip(self.places, self.truth, strict=True))
        for one, other in combinations(unknown, 2):
            yield tuple((truth | {one: truth[other], other: truth[one]}).values())
        for order in permutations([truth[place] for place in unknown]):
            yield tuple((truth | dict(zip(unknown, order, strict=True))).values())

    def deduction(self, clue: Roll, unknown: Sequence[int]) -> Deduction:
        found = list(unknown)
        for placing in self.placings(unknown):
            if self.fits(placing, clue):
                agreed = {
                    place for place, one, other in zip(self.places, placing, self.truth, strict=True) if one == other
                }
                if not (found := [place for place in found if place in agreed]):
                    break
        return Deduction(clue, tuple(unknown), tuple(found))

    def deductions(self, clues: Collection[Roll]) -> list[Deduction]:
        """Those that find every card, or none if a guess would be needed."""
        made: list[Deduction] = []
        unknown = self.places
        while unknown:
            last = made[-1].clue if made else None
            tried = (self.deduction(clue, unknown) for clue in clues if clue != last)
            if not (step := next((each for each in tried if each.found), None)):
                return []
            made.append(step)
            unknown = tuple(place for place in unknown if place not in step.found)
        return made

    def is_needed(self, clue: Roll, clues: Collection[Roll]) -> bool:
        """Whether another placing fits all the other clues."""
        others = [each for each in clues if each != clue]
        wrong = (placing for placing in self.placings(self.places) if placing != self.truth)
        return any(all(self.fits(placing, other) for other in others) for placing in wrong)
