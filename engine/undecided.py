"""What a fact that nobody gave would decide. A fact goes by its key in a file, such as `tiles`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Undecided(ValueError):
    """The answer rests on facts that were left out. `missing` lists them."""

    def __init__(self, *missing: str) -> None:
        super().__init__(*missing)
        self.missing = sorted(missing)

    def __str__(self) -> str:
        return f"this depends on what was left out: {', '.join(self.missing)}"


@dataclass(frozen=True)
class Open:
    """Stands in place of a value that these facts would decide."""

    missing: frozenset[str]

    @classmethod
    def without(cls, *missing: str) -> "Open":
        return cls(frozenset(missing))


def agreed(values: Iterable[T], *missing: str) -> T | Open:
    """The value that every case has, if they all have the same."""
    first, *others = values
    return first if all(other == first for other in others) else Open.without(*missing)


def settled(value: T | Open) -> T:
    if isinstance(value, Open):
        raise Undecided(*value.missing)
    return value


def or_open(work_out: Callable[[], T]) -> T | Open:
    try:
        return work_out()
    except Undecided as undecided:
        return Open.without(*undecided.missing)
