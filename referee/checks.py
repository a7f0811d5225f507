"""Running a document's checks, for `verify`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruleskit.schemas.document import Check, Json
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text.messages import Message

from .matching import Difference, differences
from .panic_lab import asking as panic_lab
from .panic_lab.answers import RingAnswer
from .trampoline import asking as trampoline
from .trampoline.answers import Illegal, ParkAnswer, Position, Replayed

RULEBOOKS = Path(__file__).parent / "rulebooks"


@dataclass(frozen=True)
class Verdict:
    file: str
    line: int
    heading: str  # the document's title
    title: str
    erratum: str
    differences: tuple[Difference, ...]
    illegal: Message | None  # why the move was, if that may be what the differences come from

    @property
    def passed(self) -> bool:
        """An erratum passes by failing."""
        return bool(self.differences) == bool(self.erratum)

    def as_json(self) -> Json:
        return {
            "file": self.file,
            "line": self.line,
            "title": ": ".join(filter(None, (self.heading, self.title))),
            "passed": self.passed,
            "erratum": self.erratum or None,
            "differences": [{"at": each.at, "expected": each.expected, "got": each.got} for each in self.differences],
        }


@dataclass(frozen=True)
class Verified:
    verdicts: tuple[Verdict, ...]

    @property
    def failed(self) -> int:
        return sum(not verdict.passed for verdict in self.verdicts)

    def as_json(self) -> Json:
        checks = [verdict.as_json() for verdict in self.verdicts]
        return {"passed": len(checks) - self.failed, "failed": self.failed, "checks": checks}


def _answer(document: AnyDocument, question: Any) -> RingAnswer | ParkAnswer:
    return (
        panic_lab.ask(document, question) if isinstance(document, RingDocument) else trampoline.ask(document, question)
    )


def _result(answer: RingAnswer | ParkAnswer) -> Json:
    # With no question, a claim may be about what `solve` says or about what `replay` says.
    return answer.as_json() | (Replayed(answer.park, 0).as_json() if isinstance(answer, Position) else {})


def result_of(document: AnyDocument, question: Any) -> Json:
    return _result(_answer(document, question))


def verdicts(document: AnyDocument) -> Iterator[Verdict]:
    checks: Iterable[Check[Any]] = document.checks
    for check in checks:
        try:
            answer = _answer(document, check.question)
        except InvalidInput as invalid:
            raise refuse(invalid.errors[0].problem, check.place) from None
        file, line = (check.place.source.name, check.place.line) if check.place else ("", 0)
        title = check.title or ", ".join(f"{key} {value}" for key, value in check.question.as_data().items())
        found = tuple(differences(check.expect, _result(answer)))
        illegal = answer.reason if found and isinstance(answer, Illegal) else None
        yield Verdict(file, line, document.title, title, check.erratum, found, illegal)
