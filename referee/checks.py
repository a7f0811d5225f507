"""Running a document's checks."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.undecided import Open
from ruleskit.schemas.document import Check, Citation, Json, house_rules_data
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import Message

from .completions import Completion, as_set_out, completions
from .matching import Difference, differences, is_open
from .results import published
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
    filled: Json = field(default_factory=dict)  # the facts that were left out, as they were tried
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
            "holds_if": self.filled if self.passed else {},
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


class Trial(NamedTuple):
    """A check, held against its position with no more filled in than it needs."""

    check: AnyCheck
    case: Completion
    answer: Answer
    differences: tuple[Difference, ...]

    @property
    def passed(self) -> bool:
        return bool(self.differences) == bool(self.check.erratum)


def trials(document: AnyDocument) -> Iterator[Trial]:
    """One for each check."""
    black = black_for(document)
    return (_best(_each_trial(document, check, black)) for check in document.checks)


def black_for(document: AnyDocument) -> str:
    """One way serves all the labs that a document leaves out: that under which most of its checks hold."""
    ways = DIRECTIONS[::-1]  # the publisher's, if they do equally well
    if not isinstance(document, RingDocument) or document.ring.knows_every_way:
        return ways[0]
    return max(ways, key=lambda way: sum(_best(_each_trial(document, check, way)).passed for check in document.checks))


def set_out(document: AnyDocument) -> AnyDocument:
    return as_set_out(document, black_for(document))


def _each_trial(document: AnyDocument, check: AnyCheck, black: str) -> Iterator[Trial]:
    """A claim is never held against a value that is open."""
    for case in completions(ruled(document, check.ruling), check.question, black):
        answer = _answer(case, check)
        result = _result(case, check, answer)
        is_unjudged = isinstance(result.get("legal"), Open) and check.expect.keys() - result.keys()
        if not (is_unjudged or is_open(check.expect, result)):
            yield Trial(check, case, answer, tuple(differences(check.expect, result)))


def _best(each: Iterator[Trial]) -> Trial:
    """The first that passes, or else the nearest."""
    failed = []
    for trial in each:
        if trial.passed:
            return trial
        failed.append(trial)
    return min(failed, key=lambda trial: len(trial.differences))


def _answer(case: Completion, check: AnyCheck) -> Answer:
    try:
        return ask(case.document, case.question)
    except InvalidInput as invalid:
        raise refuse(invalid.first, check.place) from None


def _result(case: Completion, check: AnyCheck, answer: Answer) -> Json:
    result = answer.result() | house_rules_data(case.document.rules)
    if isinstance(answer, Position):  # with no question, a claim may be about what `solve` or `replay` says
        result |= Replayed(answer.park).result()
    if "missing" in check.expect:
        result["missing"] = published(result)["missing"]
    if "depends_on" in check.expect:
        result |= depends_on(case.document, case.question, answer)
    return result


def result_of(document: AnyDocument, check: AnyCheck) -> Json:
    """The referee's result for a check that leaves out nothing that it needs."""
    case = Completion(ruled(document, check.ruling), check.question, {})
    return _result(case, check, _answer(case, check))


def title_of(check: AnyCheck) -> str:
    return check.title or ", ".join(f"{key} {value}" for key, value in check.asked().items())


def _checked(check: AnyCheck, case: Completion, found: tuple[Difference, ...]) -> Checked:
    file, line = (check.place.source.name, check.place.line) if check.place else ("", 0)
    document = case.document
    named = document.game, file, line, document.title, title_of(check)
    return Checked(*named, check.erratum, check.citation, document.rules, found, case.filled)


def run_checks(document: AnyDocument) -> Iterator[Checked]:
    for check, case, answer, found in trials(document):
        checked = _checked(check, case, found)
        yield replace(checked, illegal=answer.reason) if found and isinstance(answer, Illegal) else checked


def put_checks(document: AnyDocument, program: Callable[[Json], Json | Message]) -> Iterator[Checked]:
    """Puts the checks to another referee. It is sent no answers, and a check's own ruling goes into its document."""
    black = black_for(document)
    for check in document.checks:
        case = _fullest(document, check, black)
        sent = case.document
        if not isinstance(sent, RingDocument):
            sent = replace(sent, park=sent.park.with_every_ruling_chosen())
        position = {key: value for key, value in as_data(sent).items() if key not in ("checks", "puzzle")}
        asked = {"document": position, "question": case.question.as_data()}
        result = program(asked)
        checked = _checked(check, case, () if isinstance(result, Message) else tuple(differences(check.expect, result)))
        yield replace(checked, problem=result if isinstance(result, Message) else None, size=len(json.dumps(asked)))


def _fullest(document: AnyDocument, check: AnyCheck, black: str) -> Completion:
    """The position with as much filled in as the claim allows. A whole position needs no trial."""
    first, *others = completions(ruled(document, check.ruling), check.question, black)
    if not others:
        return first
    return _best(iter(sorted(_each_trial(document, check, black), key=lambda trial: -len(trial.case.filled)))).case
