"""What the checks found, as a report."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from ruleskit.engine.trampoline.rules import RULINGS
from ruleskit.schemas.writing import as_a_line
from ruleskit.text import left_out
from ruleskit.text.coverage import meaning
from ruleskit.text.language import harmless
from ruleskit.text.messages import Message, Sentence, Title, clauses, joined, say, say_n

from .checks import Checked, title_of
from .report import Block, Grid, Line, Pasted, Report, Section, Verdict, lines
from .trampoline.readings import ALL
from .varying import value_in
from .verified import Verified

_LISTED = 100  # with more checks than this, only those that fail are shown
_LONGEST_PASTED = 2_000


def report(verified: Verified, *, with_passes: bool = True) -> Report:
    """What calls for attention comes last, where a terminal leaves the reader."""
    passes = [each for each in verified.checks if each.passed and not each.check.erratum]
    sections = [
        _listed(verified, passes) if with_passes and len(verified.checks) <= _LISTED else [],
        _listed(verified, [each for each in verified.checks if each.passed and each.check.erratum], say("Errata")),
        _listed(verified, [each for each in verified.checks if not each.passed], say("Failures")),
    ]
    return Report([*sections, totals(verified)])


def _listed(verified: Verified, checks: list[Checked], heading: Message | None = None) -> Section:
    listed: list[Block] = [Line(heading, "heading")] if heading and checks else []
    for case, alike in groupby(checks, case_of):
        listed.append(Line(Title(case), "strong"))
        for each in alike:
            listed.append(Grid((), [*opening_rows(each), *(["", Sentence(told)] for told in remarks(verified, each))]))
            listed += to_paste(verified, each, depth=5)
    return listed


def case_of(checked: Checked) -> str:
    return checked.document.title or checked.file


def opening_rows(checked: Checked) -> Iterator[list[object]]:
    check = checked.check
    mark = Line(say("erratum"), "doubt") if check.erratum else Line(say("ok"), "aside")
    origin = {True: [say("(printed)")], False: [say("(made up)")], None: []}[check.citation.printed]
    yield [
        mark if checked.passed else Line(say("FAILED"), "no"),
        joined(" ", [Title(title_of(check)) if title_of(check) else say("the position"), *origin]),
    ]
    if not checked.passed:
        yield ["", joined(" | ", [f"{checked.file}:{checked.line}", *map(Title, filter(None, [check.citation.where]))])]


def remarks(verified: Verified, checked: Checked) -> list[object]:
    told = verified.explanations.get(checked)
    erratum = [Title(checked.check.erratum)] if checked.check.erratum else []
    return [*erratum, *(told.sentences() if told else ()), *notes(checked)]


def notes(checked: Checked) -> Iterator[Message]:
    if checked.problem:
        yield checked.problem
    elif checked.check.erratum and not checked.passed:
        yield say("This is marked as an erratum, but the claim holds. Take the mark off.")
    if checked.case.filled and not (checked.differences and checked.answer):  # or its explanation says so
        facts = left_out.completion(checked.case.filled)
        is_untrue = checked.differences or checked.problem
        yield say("That is so if {facts}.", facts=facts) if is_untrue else say("It holds if {facts}.", facts=facts)


def to_paste(verified: Verified, checked: Checked, depth: int = 0) -> list[Pasted]:
    """One line, or none."""
    told = verified.explanations.get(checked)
    line = harmless(as_a_line("expect", told.would_pass)) if told and not checked.passed else ""
    return [Pasted(line, depth=depth)] if 0 < len(line) <= _LONGEST_PASTED else []


def totals(verified: Verified) -> Section:
    return [Verdict(total(verified)), *lines([*origins(verified), *own_rules(verified)])]


def total(verified: Verified) -> Message:
    facts = {"passed": len(verified.checks) - verified.failed - verified.errata, "failed": verified.failed}
    if not verified.errata:
        return say("{passed} passed, {failed} failed.", **facts)
    return say_n(
        "{passed} passed, {failed} failed, and {n} is an erratum.",
        "{passed} passed, {failed} failed, and {n} are errata.",
        n=verified.errata,
        **facts,
    )


def origins(verified: Verified) -> list[Message]:
    """One line, or none."""
    counts = Counter(each.check.citation.printed for each in verified.checks)
    told = say(
        "Printed in the book: {printed}. Made up to test a sentence of it: {made}.",
        printed=counts[True],
        made=counts[False],
    )
    return [told] if counts[True] or counts[False] else []


def own_rules(verified: Verified) -> list[Message]:
    """One line, or none. A rule that only some of a game's checks are run under is marked so."""
    games = Counter(each.document.game for each in verified.checks)
    found = [((each.document.game, str(rule)), rule) for each in verified.checks for rule in rules_of(each)]
    used, rules = Counter(key for key, _ in found), dict(found)
    told = [
        rule if used[key] == games[key[0]] else say("in some examples, {rule}", rule=rule)
        for key, rule in rules.items()
    ]
    return [say("This edition's own rules: {rules}.", rules=clauses(told))] if told else []


def rules_of(checked: Checked) -> list[Message]:
    """The numbers and readings that it is run under, where those are not the ones that ruleskit starts from."""
    readings = {name: value_in(checked.case.document, name) for name in RULINGS if hasattr(checked.rules, name)}
    others = {name: value for name, value in readings.items() if value != ALL[name][0].name}
    return [meaning(name, value) for name, value in (checked.rules.house_rules() | others).items()]
