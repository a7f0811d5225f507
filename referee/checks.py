"""Running a document's checks."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.schemas.document import Check, Defaults, Json, house_rules_data
from ruleskit.schemas.faults import Faults, InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion, read_each
from ruleskit.schemas.reading.source import of_text
from ruleskit.schemas.writing import as_data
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
            "differences": [{"at": each.at, "expected": each.expected, "got": each.got} for each in self.differences],
            **house_rules_data(self.rules),
        } | ({"problem": str(self.problem)} if self.problem else {})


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
    document = ruled(document, check.ruling)
    result = answer.as_json() | house_rules_data(document.rules)
    if isinstance(answer, Position):  # with no question, a claim may be about what `solve` or `replay` says
        result |= Replayed(answer.park, guessed=document.guessed).as_json()
    if "depends_on" in check.expect:
        result |= depends_on(document, check.question, answer)
    return result


def _answer(document: AnyDocument, check: AnyCheck) -> Answer:
    try:
        return ask(ruled(document, check.ruling), check.question)
    except InvalidInput as invalid:
        raise refuse(invalid.first, check.place) from None


def result_of(document: AnyDocument, check: AnyCheck) -> Json:
    return _result(document, check, _answer(document, check))


def _checked(document: AnyDocument, check: AnyCheck, result: Json | Message) -> Checked:
    file, line = (check.place.source.name, check.place.line) if check.place else ("", 0)
    title = check.title or ", ".join(f"{key} {value}" for key, value in check.asked().items())
    checked = Checked(file, line, document.title, title, check.erratum, ruled(document, check.ruling).rules, ())
    if isinstance(result, Message):
        return replace(checked, problem=result)
    return replace(checked, differences=tuple(differences(check.expect, result)))


def run_checks(document: AnyDocument) -> Iterator[Checked]:
    checks: Iterable[AnyCheck] = document.checks
    for check in checks:
        answer = _answer(document, check)
        checked = _checked(document, check, _result(document, check, answer))
        yield (
            replace(checked, illegal=answer.reason) if checked.differences and isinstance(answer, Illegal) else checked
        )


def put_checks(document: AnyDocument, program: Callable[[Json], Json | Message]) -> Iterator[Checked]:
    """To another referee. It is not sent the answers, and a check's own ruling goes into its document."""
    checks: Iterable[AnyCheck] = document.checks
    for check in checks:
        written = as_data(ruled(document, check.ruling))
        position = {key: value for key, value in written.items() if key not in ("checks", "puzzle")}
        asked = {"document": position, "question": check.question.as_data()}
        yield replace(_checked(document, check, program(asked)), size=len(json.dumps(asked)))


def rulebook_examples(defaults: Defaults, faults: Faults) -> Iterator[AnyDocument]:
    """They are about the books' own boxes, so only the rulings of the call apply to them."""
    for path in sorted(_RULEBOOKS.glob("*.yaml")):
        source = of_text(f"rulebooks/{path.name}", path.read_text("utf-8"))
        yield from read_each(source, Defaults(overrides=defaults.overrides), faults)
