"""Running a document's checks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ruleskit.schemas.document import Check, Defaults, Json
from ruleskit.schemas.faults import Faults, InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion, read_each
from ruleskit.schemas.reading.source import decode
from ruleskit.text.messages import Message

from .asking import Answer, ask, depends_on, ruled
from .matching import Difference, differences
from .trampoline.answers import Illegal, Position, Replayed

AnyCheck = Check[AnyQuestion]

_RULEBOOKS = Path(__file__).parent / "rulebooks"


@dataclass(frozen=True)
class Checked:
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
    checks: tuple[Checked, ...]

    @property
    def failed(self) -> int:
        return sum(not check.passed for check in self.checks)

    def as_json(self) -> Json:
        checks = [check.as_json() for check in self.checks]
        return {"passed": len(checks) - self.failed, "failed": self.failed, "checks": checks}


def _result(document: AnyDocument, check: AnyCheck, answer: Answer) -> Json:
    result = answer.as_json()
    if isinstance(answer, Position):  # with no question, a claim may be about what `solve` or `replay` says
        result |= Replayed(answer.park, guessed=document.guessed).as_json()
    if "depends_on" in check.expect:
        result |= depends_on(ruled(document, check.ruling), check.question, answer)
    return result


def _answer(document: AnyDocument, check: AnyCheck) -> Answer:
    try:
        return ask(ruled(document, check.ruling), check.question)
    except InvalidInput as invalid:
        raise refuse(invalid.first, check.place) from None


def result_of(document: AnyDocument, check: AnyCheck) -> Json:
    return _result(document, check, _answer(document, check))


def run_checks(document: AnyDocument) -> Iterator[Checked]:
    checks: Iterable[AnyCheck] = document.checks
    for check in checks:
        answer = _answer(document, check)
        file, line = (check.place.source.name, check.place.line) if check.place else ("", 0)
        title = check.title or ", ".join(f"{key} {value}" for key, value in check.asked().items())
        found = tuple(differences(check.expect, _result(document, check, answer)))
        illegal = answer.reason if found and isinstance(answer, Illegal) else None
        yield Checked(file, line, document.title, title, check.erratum, found, illegal)


def rulebook_examples(defaults: Defaults, faults: Faults) -> Iterator[AnyDocument]:
    """They are about the books' own boxes, so only the rulings of the call apply to them."""
    for path in sorted(_RULEBOOKS.glob("*.yaml")):
        source = decode(f"rulebooks/{path.name}", path.read_bytes())
        yield from read_each(source, Defaults(overrides=defaults.overrides), faults)
