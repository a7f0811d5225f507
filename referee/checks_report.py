"""What the checks found, as a report."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby, islice, takewhile

from ruleskit.text import house_rules
from ruleskit.text.messages import Message, Title, all_of, clipped, joined, say
from ruleskit.text.trampoline import verdicts

from .checks import Checked, Verified
from .matching import Alone, Difference, narrowed
from .report import Line, Report, Section, Table, Verdict, lines
from .reporting import defaults_used

_LISTED = 100  # with more checks than this, only those that fail are shown
_LONGEST, _ITEMS_SHOWN = 160, 3
_OF_A_CASE, _REMARKS_SHOWN = 2, 5  # of another program's failures
_REFEREE, _PROGRAM = say("the referee"), say("the program")


def report(verified: Verified, guessed: Collection[str]) -> Report:
    shown = [check for check in verified.checks if not check.passed or len(verified.checks) <= _LISTED]
    listed: list[Line | Table] = []
    for heading, checks in groupby(shown, _case):
        listed += Line(Title(heading), "strong"), Table((), [row for check in checks for row in _rows(check, _REFEREE)])
    return Report([listed, _total(verified), defaults_used(guessed)])


def of_a_program(verified: Verified, guessed: Collection[str]) -> Report:
    """Its failures by case, the smallest first, since those are the easiest to follow by hand."""
    asked, cases = Counter(map(_case, verified.checks)), defaultdict[str, list[Checked]](list)
    for check in sorted(verified.checks, key=lambda check: check.size):
        if not check.passed:
            cases[_case(check)].append(check)
    sections: list[Section] = []
    for case, failed in cases.items():
        heading = say("{case}: {failed} of {n} failed", case=Title(case), failed=len(failed), n=asked[case])
        rows = [row for check in failed[:_OF_A_CASE] for row in islice(_rows(check, _PROGRAM), 2 + _REMARKS_SHOWN)]
        sections.append([Line(heading, "strong"), Table((), rows)])
    return Report([*sections, _total(verified), defaults_used(guessed)])


def _case(check: Checked) -> str:
    return check.heading or check.file


def _total(verified: Verified) -> Section:
    passed = len(verified.checks) - verified.failed
    used = dict.fromkeys(each for check in verified.checks for each in check.rules.house_rules().items())
    total = Verdict(say("{passed} passed, {failed} failed.", passed=passed, failed=verified.failed))
    return [total, *lines(house_rules.listed(used))]


def _rows(check: Checked, who: Message) -> Iterator[list[object]]:
    mark = Line(say("erratum"), "doubt") if check.erratum else Line(say("ok"), "yes")
    yield [mark if check.passed else Line(say("FAILED"), "no"), Title(check.title)]
    yield from (["", remark] for remark in _remarks(check, who))


def _remarks(check: Checked, who: Message) -> Iterator[object]:
    if check.erratum:
        yield Title(check.erratum)
    if not check.passed:
        yield f"{check.file}:{check.line}"
        if check.problem:
            yield check.problem
        elif check.erratum:
            yield say("This is marked as an erratum, but the claim holds.")
    for difference in check.differences:
        if check.passed and isinstance(difference.got, list):
            continue  # the erratum's own words say it better than a list can
        for part in narrowed(difference):
            yield from _told(part, who)
    if check.illegal:
        yield joined(" ", [verdicts.illegal(None), check.illegal])


def _told(difference: Difference, who: Message) -> Iterator[Message]:
    key, claim, answer = difference.at, difference.expected, difference.got
    if not isinstance(claim, Alone):
        claimed, answered = _from_where_they_part(_written(claim), _written(answer))
        yield say(
            "{key}: the file claims {claim}, but {who} answers {answer}",
            key=key,
            who=who,
            claim=claimed,
            answer=answered,
        )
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
