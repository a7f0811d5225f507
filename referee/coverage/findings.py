"""For each rule, the values that fit the checks, and an example that would leave only one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ruleskit.referee.checks import AnyCheck, result_of, set_out, with_checks
from ruleskit.referee.trampoline.readings import Value, ruling
from ruleskit.referee.varying import fit, is_possible, lacking_distance, ranges, value_in
from ruleskit.referee.verified import Verified
from ruleskit.schemas.document import GAMES, Check, Json
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.writing import as_data
from ruleskit.text.coverage import meaning

from . import in_a_park, on_a_ring


class Example(NamedTuple):
    document: AnyDocument  # with one check
    other: Value  # under which that check is false


class NearMiss(NamedTuple):
    value: Value  # under which the checks that fail would hold
    breaks: list[AnyCheck]  # those that would then fail


@dataclass(frozen=True)
class Finding:
    game: str
    name: str
    value: Value  # that the checks were run under
    fits: list[Value]
    nearest: list[Value]  # of the others that fit: one, or one on each side
    is_mixed: bool  # the documents set it in different ways
    lacking: list[tuple[Value, int]]  # each reach that lacks a sum's distance, and that distance
    set_aside: int  # the failing checks that `fits` takes no account of
    near_miss: NearMiss | None  # if no value fits them all
    example: Example | None = None

    @property
    def is_pinned(self) -> bool:
        return self.fits == [self.value]

    @property
    def is_open(self) -> bool:
        return self.value in self.fits and not self.is_pinned

    @property
    def is_contradicted(self) -> bool:
        return bool(self.fits) and self.value not in self.fits and not self.set_aside

    def as_json(self) -> Json:
        example = self.example and as_data(self.example.document)
        named = {"game": self.game, "name": self.name, "value": self.value}
        return (
            named | {"fits": self.fits, "example": example} | ({"set_aside": self.set_aside} if self.set_aside else {})
        )


def rules_of(verified: Verified) -> list[tuple[str, str]]:
    """The game and name of each rule, for the games that have checks."""
    games = {each.document.game for each in verified.checks}
    return [(game, name) for game in GAMES if game in games for name in ranges(game)]


def finding(verified: Verified, game: str, name: str) -> Finding:
    """If no value makes every check hold, those that fail are set aside, and the rest are asked."""
    documents, holding = verified.documents(game), verified.documents(game, with_failures=False)
    used, named = [value_in(document, name) for document in documents], ranges(game)[name]
    values = [*(each for at, each in enumerate(used) if each not in (*named, *used[:at])), *named]
    fits, near_miss, set_aside = [each for each in values if fit(documents, ruling(name, each))], None, 0
    if not fits and (failing := _count(documents) - _count(holding)):
        near_miss = min(_near_misses(documents, name, values), key=lambda each: len(each.breaks), default=None)
        if _count(holding):
            fits, set_aside = [each for each in values if fit(holding, ruling(name, each))], failing
    counts = Counter(map(values.index, used))
    at = max(counts, key=lambda at: (values[at] in fits, counts[at]))
    away = {other: abs(other - at) for other, each in enumerate(values) if each in fits and other != at}
    nearest = [values[other] for other in away if away[other] == min(away.values())]
    lacking = list(_lacking(documents, name, values))
    found = Finding(game, name, values[at], fits, nearest, len(counts) > 1, lacking, set_aside, near_miss)
    like = next(document for document in documents if value_in(document, name) == found.value)
    return replace(found, example=_example(found, set_out(like))) if found.is_open else found


def _count(documents: Sequence[AnyDocument]) -> int:
    return sum(not check.erratum for document in documents for check in document.checks)


def _near_misses(documents: Sequence[AnyDocument], name: str, values: Sequence[Value]) -> Iterator[NearMiss]:
    """The values under which the failing checks would hold, for one who has changed only some of the examples."""
    alone = [with_checks(document, [check]) for document in documents for check in document.checks]
    failing = [each for each in alone if not fit([each], {})]
    for value in values if failing else ():
        if fit(failing, tried := ruling(name, value)):
            yield NearMiss(value, [each.checks[0] for each in alone if not fit([each], tried)])


def _lacking(documents: Sequence[AnyDocument], name: str, values: Sequence[Value]) -> Iterator[tuple[Value, int]]:
    for value in values if name == "reach" else ():
        checks = (check for document in documents for check in document.checks if not check.erratum)
        if distance := next(filter(None, (lacking_distance(each, ruling(name, value)) for each in checks)), None):
            yield value, distance


def _example(found: Finding, like: AnyDocument) -> Example | None:
    """The first that rules out all the other values, or else as many as any does."""
    best, left = None, len(found.fits)
    for document in _candidates(found, like):
        allowed = [each for each in found.fits if fit([document], ruling(found.name, each))]
        false = [
            each for each in found.nearest if each not in allowed and is_possible(document, ruling(found.name, each))
        ]
        if false and len(allowed) < left:
            best, left = Example(document, false[-1]), len(allowed)
        if left == 1:
            break
    return best


def _candidates(found: Finding, like: AnyDocument) -> Iterator[AnyDocument]:
    """Small examples under the same rules as `like`, each with what is true of it as its check."""
    title = str(meaning(found.name, found.value))
    candidates = (
        on_a_ring.CANDIDATES[found.name](like.ring)
        if isinstance(like, RingDocument)
        else in_a_park.CANDIDATES[found.name](like.park.board)
    )
    for document, question, keys in candidates:
        result = result_of(document, Check(question, {}))
        check = Check(question, {key: result.get(key) for key in keys})
        yield replace(document, title=title, checks=(check,))  # type: ignore[arg-type]
