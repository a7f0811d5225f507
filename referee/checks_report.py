"""What the checks found, as a report."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, islice, takewhile

from ruleskit.text import house_rules, left_out
from ruleskit.text.messages import Message, Title, all_of, clipped, joined, say, say_n
from ruleskit.text.questions import KEYS
from ruleskit.text.trampoline import verdicts

from .checks import Checked, Verified
from .matching import Alone, Difference, narrowed
from .report import Grid, Line, Report, Section, Verdict, lines

_LISTED = 100  # with more checks than this, only those that fail are shown
_LONGEST, _ITEMS_SHOWN = 160, 3
_OF_A_CASE, _REMARKS_SHOWN = 2, 5  # of another program's failures
_REFEREE, _PROGRAM = say("the referee"), say("the program")


def report(verified: Verified, *, with_passes: bool = True) -> Report:
    """What calls for attention comes last, where a terminal leaves the reader."""
    passes = [each for each in verified.checks if each.passed and not each.erratum]
    sections = [
        _listed(passes) if with_passes and len(verified.checks) <= _LISTED else [],
        _listed([each for each in verified.checks if each.passed and each.erratum], say("Errata")),
        _listed([each for each in verified.checks if not each.passed], say("Failures")),
    ]
    return Report([*sections, _total(verified)])


def _listed(checks: list[Checked], heading: Message | None = None) -> Section:
    listed: list[Line | Grid] = [Line(heading, "heading")] if heading and checks else []
    for case, alike in groupby(checks, _case):
        listed += Line(Title(case), "strong"), Grid((), [row for check in alike for row in _rows(check, _REFEREE)])
    return listed


def of_a_program(verified: Verified) -> Report:
    """Its failures by case, the smallest first, since those are the easiest to follow by hand."""
    asked, cases = Counter(map(_case, verified.checks)), defaultdict[str, list[Checked]](list)
    for check in sorted(verified.checks, key=lambda check: check.size):
        if not check.passed:
            cases[_case(check)].append(check)
    sections: list[Section] = []
    for case, failed in cases.items():
        heading = say("{case}: {failed} of {n} failed", case=Title(case), failed=len(failed), n=asked[case])
        rows = [row for check in failed[:_OF_A_CASE] for row in islice(_rows(check, _PROGRAM), 2 + _REMARKS_SHOWN)]
        sections.append([Line(heading, "strong"), Grid((), rows)])
    return Report([*sections, _total(verified)])


def _case(check: Checked) -> str:
    return check.heading or check.file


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
    counts = Counter(check.citation.printed for check in verified.checks)
    told = say(
        "Printed in the book: {printed}. Made up to test a sentence of it: {made}.",
        printed=counts[True],
        made=counts[False],
    )
    return [told] if counts[True] or counts[False] else []


def house_rules_used(verified: Verified) -> list[Message]:
    return house_rules.listed(
        dict.fromkeys(each for check in verified.checks for each in check.rules.house_rules().items())
    )


def _total(verified: Verified) -> Section:
    return [Verdict(total(verified)), *lines([*origins(verified), *house_rules_used(verified)])]


def _rows(check: Checked, who: Message) -> Iterator[list[object]]:
    mark = Line(say("erratum"), "doubt") if check.erratum else Line(say("ok"), "aside")
    origin = {True: [say("(printed)")], False: [say("(made up)")], None: []}[check.citation.printed]
    yield [mark if check.passed else Line(say("FAILED"), "no"), joined(" ", [Title(check.title), *origin])]
    if not check.passed:
        yield ["", joined(" | ", [f"{check.file}:{check.line}", *map(Title, filter(None, [check.citation.where]))])]
    yield from (["", remark] for remark in remarks(check, who))


def remarks(check: Checked, who: Message | None = None) -> Iterator[object]:
    """`who` gave the answer. With nobody, they are worded for the book's author."""
    if check.erratum:
        yield Title(check.erratum)
    if not check.passed:
        if check.problem:
            yield check.problem
        elif check.erratum:
            yield say("This is marked as an erratum, but the claim holds.")
    for difference in check.differences:
        if check.passed and isinstance(difference.got, list):
            continue  # the erratum's own words say it better than a list can
        for part in narrowed(difference):
            yield from _told(part, who)
    if check.filled:
        yield _if_filled(check)
    if check.illegal:
        yield joined(" ", [verdicts.ILLEGAL, check.illegal])


def _if_filled(check: Checked) -> Message:
    facts = left_out.completion(check.filled)
    if check.passed and not check.erratum:
        return say("It holds if {facts}.", facts=facts)
    return say("That is so if {facts}.", facts=facts)


def _told(difference: Difference, who: Message | None) -> Iterator[Message]:
    key, claim, answer = KEYS.get(difference.at, difference.at), difference.expected, difference.got
    if not isinstance(claim, Alone):
        are_numbers = type(claim) is type(answer) is int
        claimed, answered = (claim, answer) if are_numbers else _from_where_they_part(_written(claim), _written(answer))
        facts = {"key": key, "who": who, "claim": claimed, "answer": answered}
        if who:
            yield say("{key}: the file claims {claim}, but {who} answers {answer}", **facts)
        else:
            yield say("{key}: the example says {claim}, but the rules give {answer}", **facts)
        return
    if not who:
        facts = {"key": key, "claim": _some_of(claim), "answer": _some_of(answer)}
        yield say("{key}: the example says {claim}, but the rules give {answer}", **facts)
        return
    if claim:
        yield say("{key}: only the file's claim has {items}", key=key, items=_some_of(claim))
    if answer:
        yield say("{key}: only {who}'s answer has {items}", key=key, who=who, items=_some_of(answer))


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _some_of(items: list[object]) -> Message:
    shown: list[object] = [clipped(_written(item), _LONGEST) for item in items[:_ITEMS_SHOWN]]
    return all_of([*shown, say("{n} more", n=len(items) - len(shown))] if items[_ITEMS_SHOWN:] else shown)


def _from_where_they_part(*texts: str) -> list[str]:
    alike = list(takewhile(lambda letters: len(set(letters)) == 1, zip(*texts, strict=False)))
    start = max(len(alike) - _LONGEST // 4, 0) if max(map(len, texts)) > _LONGEST else 0
    return [("…" if start else "") + clipped(text[start:], _LONGEST) for text in texts]
