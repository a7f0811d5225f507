"""How another program's answers differ from the checks, for its programmer: by the keys of the JSON."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, takewhile

from ruleskit.text.messages import Message, Title, all_of, clipped, say

from .checks import Checked
from .checks_report import case_of, notes, opening_rows, totals
from .failures.narrowing import Alone, narrowed
from .matching import Difference
from .report import Grid, Line, Report, Section
from .verified import Verified

_LONGEST, _ITEMS_SHOWN = 160, 3
_OF_A_CASE, _REMARKS_SHOWN = 2, 5


def report(verified: Verified) -> Report:
    """The failures by case, the smallest first, since those are the easiest to follow by hand."""
    asked, cases = Counter(map(case_of, verified.checks)), defaultdict[str, list[Checked]](list)
    for check in sorted(verified.checks, key=lambda check: check.size):
        if not check.passed:
            cases[case_of(check)].append(check)
    sections: list[Section] = []
    for case, failed in cases.items():
        heading = say("{case}: {failed} of {n} failed", case=Title(case), failed=len(failed), n=asked[case])
        rows: list[list[object]] = []
        for check in failed[:_OF_A_CASE]:
            rows += [*opening_rows(check), *(["", remark] for remark in remarks(check))]
        sections.append([Line(heading, "strong"), Grid((), rows)])
    return Report([*sections, totals(verified)])


def remarks(checked: Checked) -> list[object]:
    told = (each for difference in checked.differences for part in narrowed(difference) for each in _told(part))
    return [*islice(told, _REMARKS_SHOWN), *notes(checked)]


def _told(difference: Difference) -> Iterator[Message]:
    key, claim, answer = difference.at, difference.expected, difference.got
    if not isinstance(claim, Alone):
        claimed, answered = _from_where_they_part(_written(claim), _written(answer))
        yield say(
            "{key}: the file claims {claim}, but the program answers {answer}", key=key, claim=claimed, answer=answered
        )
        return
    if claim:
        yield say("{key}: only the file's claim has {items}", key=key, items=_some_of(claim))
    if answer:
        yield say("{key}: only the program's answer has {items}", key=key, items=_some_of(answer))


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _some_of(items: list[object]) -> Message:
    shown: list[object] = [clipped(_written(item), _LONGEST) for item in items[:_ITEMS_SHOWN]]
    return all_of([*shown, say("{n} more", n=len(items) - len(shown))] if items[_ITEMS_SHOWN:] else shown)


def _from_where_they_part(*texts: str) -> list[str]:
    alike = list(takewhile(lambda letters: len(set(letters)) == 1, zip(*texts, strict=False)))
    start = max(len(alike) - _LONGEST // 4, 0) if max(map(len, texts)) > _LONGEST else 0
    return [("…" if start else "") + clipped(text[start:], _LONGEST) for text in texts]
