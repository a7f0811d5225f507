"""What `verify` found."""

import json
from collections.abc import Collection
from itertools import groupby

from rich.table import Table

from ruleskit.cli.screen import Screen
from ruleskit.referee.checks import Verdict, Verified
from ruleskit.text.messages import Message, clipped, joined, say

from . import common

_LISTED = 100  # with more checks than this, only those that fail are shown


def _mark(verdict: Verdict) -> tuple[Message, str]:
    if not verdict.passed:
        return say("FAILED"), "bold red"
    return (say("erratum"), "yellow") if verdict.erratum else (say("ok"), "green")


def _remarks(screen: Screen, verdict: Verdict) -> list[Message | str]:
    remarks: list[Message | str] = [screen.language.title(verdict.erratum)] if verdict.erratum else []
    if not verdict.passed:
        remarks.append(f"{verdict.file}:{verdict.line}")
        if verdict.erratum:
            remarks.append(say("This is marked as an erratum, but the claim holds."))
    for difference in verdict.differences:
        if verdict.passed and isinstance(difference.got, list):
            continue  # the erratum's own words say it better than a list can
        expected, got = (clipped(json.dumps(value, ensure_ascii=False), 160) for value in difference[1:])
        remarks.append(
            say("{key}: expected {expected}, but it is {got}", key=difference.at, expected=expected, got=got)
        )
    if verdict.illegal:
        remarks.append(joined(" ", [say("The jump is illegal."), verdict.illegal]))
    return remarks


def verified(screen: Screen, result: Verified, assumed: Collection[str]) -> None:
    shown = [verdict for verdict in result.verdicts if not verdict.passed or len(result.verdicts) <= _LISTED]
    for heading, verdicts in groupby(shown, lambda verdict: verdict.heading or verdict.file):
        screen.say(screen.language.title(heading), style="bold")
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(min_width=7, no_wrap=True)
        table.add_column(overflow="fold")
        for verdict in verdicts:
            table.add_row(screen.cell(*_mark(verdict)), screen.cell(screen.language.title(verdict.title)))
            for remark in _remarks(screen, verdict):
                table.add_row("", screen.cell(remark, "italic"))
        screen.show(table)
    if shown:
        screen.gap()
    passed = len(result.verdicts) - result.failed
    screen.say(say("{passed} passed, {failed} failed.", passed=passed, failed=result.failed), style="bold")
    common.assumptions(screen, assumed)
