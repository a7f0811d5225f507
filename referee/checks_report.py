"""What the checks found, as a report."""

import json
from collections.abc import Collection, Iterator
from itertools import groupby, takewhile

from ruleskit.text.messages import Message, Title, all_of, clipped, joined, say
from ruleskit.text.trampoline import verdicts

from .checks import Checked, Verified
from .matching import Alone, Difference, narrowed
from .report import Line, Report, Table, Verdict
from .reporting import defaults_used

_LISTED = 100  # with more checks than this, only those that fail are shown
_LONGEST, _ITEMS_SHOWN = 160, 3


def report(verified: Verified, guessed: Collection[str]) -> Report:
    shown = [check for check in verified.checks if not check.passed or len(verified.checks) <= _LISTED]
    listed: list[Line | Table] = []
    for heading, checks in groupby(shown, lambda check: check.heading or check.file):
        listed += Line(Title(heading), "strong"), Table((), [row for check in checks for row in _rows(check)])
    passed = len(verified.checks) - verified.failed
    total = Verdict(say("{passed} passed, {failed} failed.", passed=passed, failed=verified.failed))
    return Report([listed, [total], defaults_used(guessed)])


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
        for part in narrowed(difference):
            yield from _told(part)
    if check.illegal:
        yield joined(" ", [verdicts.illegal(None), check.illegal])


def _told(difference: Difference) -> Iterator[Message]:
    key, claim, answer = difference.at, difference.expected, difference.got
    if not isinstance(claim, Alone):
        claimed, answered = _from_where_they_part(_written(claim), _written(answer))
        yield say(
            "{key}: the file claims {claim}, but the referee answers {answer}", key=key, claim=claimed, answer=answered
        )
        return
    if claim:
        yield say("{key}: only the file's claim has {items}", key=key, items=_some_of(claim))
    if answer:
        yield say("{key}: only the referee's answer has {items}", key=key, items=_some_of(answer))


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _some_of(items: list[object]) -> Message:
    shown: list[object] = [clipped(_written(item), _LONGEST) for item in items[:_ITEMS_SHOWN]]
    return all_of([*shown, say("{n} more", n=len(items) - len(shown))] if items[_ITEMS_SHOWN:] else shown)


def _from_where_they_part(*texts: str) -> list[str]:
    alike = list(takewhile(lambda letters: len(set(letters)) == 1, zip(*texts, strict=False)))
    start = max(len(alike) - _LONGEST // 4, 0) if max(map(len, texts)) > _LONGEST else 0
    return [("…" if start else "") + clipped(text[start:], _LONGEST) for text in texts]
