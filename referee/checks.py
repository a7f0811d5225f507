"""Running a document's checks."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.undecided import Open
from ruleskit.schemas.document import Check, Json, house_rules_data
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.writing import as_a_line, as_data
from ruleskit.text.messages import Message

from .completions import Completion, as_set_out, completions
from .matching import Difference, differences, is_open
from .results import published
from .trampoline.answers import Position, Replayed
from .verdicts import Answer, ask, depends_on, ruled

AnyCheck = Check[AnyQuestion]


@dataclass(frozen=True, eq=False)
class Checked:
    """A check, held against its position with no more filled in than it needs."""

    document: AnyDocument  # as it was read
    check: AnyCheck
    case: Completion
    differences: tuple[Difference, ...]
    answer: Answer | None  # None if another program was asked
    problem: Message | None = None  # why that program gave no result
    size: int = 0  # of what it was asked

    @property
    def passed(self) -> bool:
        """An erratum passes by failing."""
        return not self.problem and bool(self.differences) == bool(self.check.erratum)

    @property
    def file(self) -> str:
        return self.check.place.source.name if self.check.place else ""

    @property
    def line(self) -> int:
        return self.check.place.line if self.check.place else 0

    @property
    def title(self) -> str:
        return ": ".join(filter(None, (self.document.title, title_of(self.check))))

    @property
    def rules(self) -> Rules | RingRules:
        return self.case.document.rules

    @property
    def holds_if(self) -> Json:
        return self.case.filled if self.passed else {}

    def result(self) -> Json:
        """The referee's, as it is printed."""
        assert self.answer
        return published(_result(self.case, self.check, self.answer))


def run_checks(document: AnyDocument) -> Iterator[Checked]:
    black = black_for(document)
    return (run_check(document, check, black) for check in document.checks)


def run_check(document: AnyDocument, check: AnyCheck, black: str) -> Checked:
    return _best(_each_trial(document, check, black))


def with_checks(document: AnyDocument, checks: Iterable[AnyCheck]) -> AnyDocument:
    return replace(document, checks=tuple(checks))  # type: ignore[arg-type]


def black_for(document: AnyDocument) -> str:
    """One way serves all the labs that a document leaves out: that under which most of its checks hold."""
    ways = DIRECTIONS[::-1]  # the publisher's, if they do equally well
    if not isinstance(document, RingDocument) or document.ring.knows_every_way:
        return ways[0]
    return max(ways, key=lambda way: sum(run_check(document, check, way).passed for check in document.checks))


def set_out(document: AnyDocument) -> AnyDocument:
    return as_set_out(document, black_for(document))


def _each_trial(document: AnyDocument, check: AnyCheck, black: str) -> Iterator[Checked]:
    """A claim is never held against a value that is open."""
    for case in completions(ruled(document, check.ruling), check.question, black):
        answer = _answer(case, check)
        result = _result(case, check, answer)
        is_unjudged = isinstance(result.get("legal"), Open) and check.expect.keys() - result.keys()
        if not (is_unjudged or is_open(check.expect, result)):
            yield Checked(document, check, case, tuple(differences(check.expect, result)), answer)


def _best(each: Iterator[Checked]) -> Checked:
    """The first that passes, or else the nearest."""
    failed = []
    for trial in each:
        if trial.passed:
            return trial
        failed.append(trial)
    return min(failed, key=lambda trial: (_is_too_dear_by_our_guess(trial), len(trial.differences)))


def _is_too_dear_by_our_guess(trial: Checked) -> bool:
    return "savings" in trial.case.filled and trial.answer is not None and trial.answer.yes is False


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
    return check.title or ", ".join(as_a_line(key, value).replace(":", "", 1) for key, value in check.asked().items())


def put_check(document: AnyDocument, check: AnyCheck, black: str, program: Callable[[Json], Json | Message]) -> Checked:
    """Puts a check to another referee. It is sent no answers, and the check's own ruling goes into its document."""
    case = _fullest(document, check, black)
    sent = case.document
    if not isinstance(sent, RingDocument):
        sent = replace(sent, park=sent.park.with_every_ruling_chosen())
    position = {key: value for key, value in as_data(with_checks(sent, ())).items() if key != "puzzle"}
    asked = {"document": position, "question": case.question.as_data()}
    result, size = program(asked), len(json.dumps(asked))
    if isinstance(result, Message):
        return Checked(document, check, case, (), None, result, size)
    return Checked(document, check, case, tuple(differences(check.expect, result)), None, size=size)


def _fullest(document: AnyDocument, check: AnyCheck, black: str) -> Completion:
    """The position with as much filled in as the claim allows. A whole position needs no trial."""
    first, *others = completions(ruled(document, check.ruling), check.question, black)
    if not others:
        return first
    return _best(iter(sorted(_each_trial(document, check, black), key=lambda trial: -len(trial.case.filled)))).case
