"""What the checks found, as a report."""

import json
from collections.abc import Collection, Iterator
from itertools import groupby

from ruleskit.text.messages import Title, clipped, joined, say
from ruleskit.text.trampoline import verdicts

from .checks import Checked, Verified
from .report import Line, Report, Table, Verdict
from .reporting import defaults_used

_LISTED = 100  # with more checks than this, only those that fail are shown


def report(verified: Verified, assumed: Collection[str]) -> Report:
    shown = [check for check in verified.checks if not check.passed or len(verified.checks) <= _LISTED]
    listed: list[Line | Table] = []
    for heading, checks in groupby(shown, lambda check: check.heading or check.file):
        listed += Line(Title(heading), "strong"), Table((), [row for check in checks for row in _rows(check)])
    passed = len(verified.checks) - verified.failed
    total = Verdict(say("{passed} passed, {failed} failed.", passed=passed, failed=verified.failed))
    return Report([listed, [total], defaults_used(assumed)])


def _rows(check: Checked) -> Iterator[list[object]]:
    mark = Line(say("erratum"), "doubt") if check.erratum else Line(say("ok"), "yes")
    yield [mark if check.passed else Line(say("FAILED"), "no"), Title(check.title)]
    yield from (["", remark] for remark in _remarks(check))


def _remarks(check: Checked) -> Iterator[object]:
    if check.erratum:
        yield Title(check.erratum)
    if not check.passed:
        yield f"{check.file}:{check.line}"
        if check.erratum:
            yield say("This is marked as an erratum, but the claim holds.")
    for difference in check.differences:
        if check.passed and isinstance(difference.got, list):
            continue  # the erratum's own words say it better than a list can
        expected, got = (clipped(json.dumps(value, ensure_ascii=False), 160) for value in difference[1:])
        yield say("{key}: expected {expected}, but it is {got}", key=difference.at, expected=expected, got=got)
    if check.illegal:
        yield joined(" ", [verdicts.illegal(None), check.illegal])
