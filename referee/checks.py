"""Running a document's checks."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.schemas.document import Check, Citation, Json, house_rules_data
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import Message

from .matching import Difference, differences
from .trampoline.answers import Illegal, Position, Replayed
from .verdicts import Answer, ask, depends_on, ruled

AnyCheck = Check[AnyQuestion]


@dataclass(frozen=True)
class Checked:
    game: str
    file: str
    line: int
    heading: str  # the document's title
    title: str
    erratum: str
    citation: Citation
    rules: Rules | RingRules
    differences: tuple[Difference, ...]
    illegal: Message | None = None  # why the move was, if that may be what the differences come from
    problem: Message | None = None  # why another program gave no result
    size: int = 0  # of what it was asked

    @property
    def passed(self) -> bool:
        """An erratum passes by failing."""
        return not self.problem and bool(self.differences) == bool(self.erratum)

    def as_json(self) -> Json:
        return {
            "file": self.file,
            "line": self.line,
            "title": ": ".join(filter(None, (self.heading, self.title))),
            "passed": self.passed,
            "erratum": self.erratum or None,
            **self.citation.as_data(),
            "differences": [{"at": each.at, "expected": each.expected, "got": each.got} for each in self.differences],
            **house_rules_data(self.rules),
        } | ({"problem": str(self.problem)} if self.problem else {})


@dataclass(frozen=True)
class Verified:
    checks: tuple[Checked, ...]

    @property
    def failed(self) -> int:
        return sum(not check.passed for check in self.checks)

    @property
    def errata(self) -> int:
        return sum(check.passed and bool(check.erratum) for check in self.checks)

    def as_json(self) -> Json:
        checks = [check.as_json() for check in self.checks]
        return {"passed": len(checks) - self.failed, "failed": self.failed, "errata": self.errata, "checks": checks}


def _result(document: AnyDocument, check: AnyCheck, answer: Answer) -> Json:
    document = ruled(document, check.ruling)
    result = answer.as_json() | house_rules_data(document.rules)
    if isinstance(answer, Position):  # with no question, a claim may be about what `solve` or `replay` says
        result |= Replayed(answer.park, guessed=document.guessed).as_json()
    if "depends_on" in check.expect:
        result |= depends_on(document, check.question, answer)
    return result


def answer_to(document: AnyDocument, check: AnyCheck) -> Answer:
    try:
        return ask(ruled(document, check.ruling), check.question)
    except InvalidInput as invalid:
        raise refuse(invalid.first, check.place) from None


def result_of(document: AnyDocument, check: AnyCheck) -> Json:
    return _result(document, check, answer_to(document, check))


def title_of(check: AnyCheck) -> str:
    return check.title or ", ".join(f"{key} {value}" for key, value in check.asked().items())


def _checked(document: AnyDocument, check: AnyCheck, result: Json | Message) -> Checked:
    file, line = (check.place.source.name, check.place.line) if check.place else ("", 0)
    rules = ruled(document, check.ruling).rules
    checked = Checked(
        document.game, file, line, document.title, title_of(check), check.erratum, check.citation, rules, ()
    )
    if isinstance(result, Message):
        return replace(checked, problem=result)
    return replace(checked, differences=tuple(differences(check.expect, result)))


def run_check(document: AnyDocument, check: AnyCheck) -> Checked:
    answer = answer_to(document, check)
    checked = _checked(document, check, _result(document, check, answer))
    return replace(checked, illegal=answer.reason) if checked.differences and isinstance(answer, Illegal) else checked


def run_checks(document: AnyDocument) -> Iterator[Checked]:
    return (run_check(document, check) for check in document.checks)


def put_checks(document: AnyDocument, program: Callable[[Json], Json | Message]) -> Iterator[Checked]:
    """To another referee. It is not sent the answers, and a check's own ruling goes into its document."""
    checks: Iterable[AnyCheck] = document.checks
    for check in checks:
        written = as_data(ruled(document, check.ruling))
        position = {key: value for key, value in written.items() if key not in ("checks", "puzzle")}
        asked = {"document": position, "question": check.question.as_data()}
        yield replace(_checked(document, check, program(asked)), size=len(json.dumps(asked)))
