"""The defaults of ours that stand in for what nobody gave, and how a saved file lists them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ruleskit.text.messages import clipped

from .reading import words


class Guess(NamedTuple):
    name: str
    part: str = ""  # the lab of `black`, the cell of `tiles`, the player's colour of `savings`


Guesses = frozenset[Guess]
Parts = Mapping[str, Sequence[str]]  # for each guess that a game has, the parts that it may be about


def each_of(name: str, parts: Iterable[str]) -> Guesses:
    return frozenset(Guess(name, part) for part in parts)


def parts_of(guessed: Guesses, name: str) -> set[str]:
    return {guess.part for guess in guessed if guess.name == name}


def as_list(guessed: Guesses, every: Parts) -> list[str]:
    """`tiles` if all are guessed, or else `tiles a1 b2`."""
    listed = []
    for name, parts in every.items():
        if some := [part for part in parts if Guess(name, part) in guessed]:
            listed.append(name if len(some) == len(parts) else " ".join([name, *some]))
    return listed


def read_entry(text: str, every: Parts) -> str:
    """One item of that list, in canonical words."""
    name, *parts = (words.match(text, every) or clipped(text, 200)).split() or [""]
    name = words.choose(name, every)
    return " ".join([name, *(words.choose(part, every[name]) for part in parts)])


def from_list(entries: Iterable[str], every: Parts) -> Guesses:
    split = (entry.split() for entry in entries if entry)
    return frozenset(Guess(name, part) for name, *parts in split for part in parts or every[name])
