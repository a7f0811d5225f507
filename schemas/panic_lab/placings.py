"""Which card lies where, as a solver types it: `B A C`, `7 B, 12 A, 15 C`, or the cards by name."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from ruleskit.engine.panic_lab.cards import Card
from ruleskit.schemas.reading import shapes, words

from .phrases import read_card, split_cards

_NUMBER = re.compile(r"(\d{1,9})\s*[:=.)-]?")


def read_placing(typed: str, places: Sequence[int], lettered: Mapping[str, Card]) -> tuple[Card, ...] | None:
    """The cards in the order of their places. None unless each place has one, and each card a place."""
    unnumbered, *numbered = _NUMBER.split(words.visible(typed))
    if numbered:
        at = dict(zip(map(int, numbered[::2]), numbered[1::2], strict=True))
        if sorted(map(int, numbered[::2])) != sorted(places):
            return None
        unnumbered = ",".join(_its_letter(at[place]) for place in places)
    letters = "".join(filter(str.isalnum, " ".join(shapes.by_commas_and_words(unnumbered)))).upper()
    if set(letters) <= lettered.keys():
        cards = [lettered[letter] for letter in letters]
    else:
        cards = [read_card(each)[0] for each in split_cards(unnumbered)]
    return tuple(cards) if Counter(cards) == Counter(lettered.values()) else None


def _its_letter(said: str) -> str:
    """Of "is B; card", as an answer is printed."""
    return found[0] if len(found := re.findall(r"\b[A-F]\b", said)) == 1 else said
