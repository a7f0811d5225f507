"""A guess of ours on which a verdict rests, and what the verdict would be without it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from ruleskit.schemas.document import Json


class Judged(Protocol):
    def verdict(self) -> dict[str, object]:
        """What is compared, under the keys of the JSON result."""

    def as_json(self) -> Json: ...


AnswerT = TypeVar("AnswerT", bound=Judged, covariant=True)
JudgedT = TypeVar("JudgedT", bound=Judged)

_LISTS = ("outcomes", "rolls", "thrown")  # compared in a form of their own, and given as the result has them


@dataclass(frozen=True)
class Other(Generic[AnswerT]):
    value: object
    answer: AnswerT
    changed: dict[str, object]

    def as_json(self) -> Json:
        changed = dict(self.changed)
        for key in changed.keys() & _LISTS:
            if changed[key] is None:  # too many to list
                del changed[key]
            else:
                changed[key] = self.answer.as_json()[key]
        return {"value": self.value} | changed


@dataclass(frozen=True)
class Doubt(Generic[AnswerT]):
    name: str
    assumed: object
    otherwise: tuple[Other[AnswerT], ...] = ()
    parts: tuple[str, ...] = ()  # the labs, cells or players that it is about

    @property
    def changes(self) -> set[str]:
        return {key for other in self.otherwise for key in other.changed}

    def as_json(self) -> Json:
        return {"name": self.name, "assumed": self.assumed, "otherwise": [other.as_json() for other in self.otherwise]}


def doubted(
    name: str, assumed: object, answer: JudgedT, others: Iterable[tuple[object, JudgedT]], parts: Iterable[str] = ()
) -> list[Doubt[JudgedT]]:
    """One doubt if any of the other readings gives another verdict, or else none."""
    ours, otherwise = answer.verdict(), []
    for value, other in others:
        changed = {key: new for key, new in other.verdict().items() if key not in ours or new != ours[key]}
        otherwise.append(Other(value, other, changed))
    is_doubted = any(other.changed for other in otherwise)
    return [Doubt(name, assumed, tuple(otherwise), tuple(parts))] if is_doubted else []
