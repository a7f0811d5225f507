"""What coverage found, in words: for the terminal, and as parts of the report to hand over."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ruleskit.engine.trampoline.rules import RULINGS
from ruleskit.referee import checks_report
from ruleskit.referee.checks import run_checks, title_of
from ruleskit.referee.report import Advice, Block, Caption, Grid, Line, Report, Section, Verdict, lines
from ruleskit.referee.trampoline.readings import ruling
from ruleskit.referee.verdicts import ruled
from ruleskit.referee.verified import Verified
from ruleskit.referee.working import laid_out, worked
from ruleskit.schemas.document import Json
from ruleskit.schemas.writing import data_as_yaml
from ruleskit.text import coverage as wording
from ruleskit.text.coverage import TOPICS, meaning, spelt
from ruleskit.text.messages import Message, Setting, clauses, joined, say, wordless
from ruleskit.text.rulebooks import BOOKS
from ruleskit.text.trampoline.readings import ONLY_THE_SUM, QUESTIONS

from .findings import Finding


def with_the_checks(verified: Verified, findings: Sequence[Finding], *, in_brief: bool = False) -> Report:
    """All that `verify` tells. Beside a saved report it is `in_brief`."""
    checks = checks_report.report(verified, with_passes=not (in_brief or findings)).sections
    return Report([*_remedies(findings, verified), *checks, *(() if in_brief else _sections(findings))])


def by_game(findings: Sequence[Finding]) -> dict[str, list[Finding]]:
    return {game: list(alike) for game, alike in groupby(findings, lambda found: found.game)}


def remedy(found: Finding, verified: Verified) -> Message:
    """What to do about a rule under whose value checks fail."""
    count = sum(each.document.game == found.game and not each.check.erratum for each in verified.checks)
    is_alone = all(each.document.game == found.game for each in verified.checks)
    return wording.all_hold_if(count, None if is_alone else BOOKS[found.game].name, found.name, found.nearest[0])


def _remedies(findings: Sequence[Finding], verified: Verified) -> Iterator[Section]:
    for found in findings:
        if found.is_contradicted:
            data: Json = {found.name: found.nearest[0]}
            box = data if found.name == "black" else {"rulings" if found.name in RULINGS else "house_rules": data}
            yield [
                Verdict(remedy(found, verified), "doubt"),
                *lines([wording.allowed(found.name, found.fits)] if len(found.fits) > 1 else []),
                Line(
                    say(
                        "To have ruleskit play so, save this as {file}, and add {option} {file} to your commands:",
                        file="box.yaml",
                        option=Setting("box"),
                    )
                ),
                *lines(data_as_yaml(box).splitlines(), "strong", depth=1),
                Advice(
                    say(
                        "If the checks' own file sets this rule, or has the key {key}, write it there instead.",
                        key="format",
                    )
                ),
            ]


def near_miss(findings: Sequence[Finding]) -> list[Message]:
    """The one that breaks the fewest checks, if no rule of this game mends them all."""
    misses = [(found.name, *found.near_miss) for found in findings if found.near_miss and found.near_miss.breaks]
    if any(found.is_contradicted for found in findings) or not misses:
        return []
    name, value, breaks = min(misses, key=lambda each: len(each[2]))
    return [wording.near_miss(name, value, [each.title or each.citation.where or title_of(each) for each in breaks])]


def notes(findings: Sequence[Finding]) -> list[Message]:
    """Remarks on the values that do not fit, for one game."""
    if not any(found.fits for found in findings):
        return [wording.CANNOT_TELL, *near_miss(findings)]
    most = max(found.set_aside for found in findings)
    told = [wording.set_aside(most), *near_miss(findings)] if most else []
    told += [wording.mixed(found.name) for found in findings if found.is_mixed and not found.fits]
    return told + [wording.too_far(value, distance) for found in findings for value, distance in found.lacking]


def open_question(found: Finding, *, drawn: bool) -> Section:
    """What the working has in common under the two values is told once."""
    opening = [*filter(None, [QUESTIONS.get(found.name)]), wording.allowed(found.name, found.fits)]
    told: list[Block] = [Line(joined(" ", opening))]
    if not found.example:
        return [*told, Line(wording.never_told_apart(found.name, found.value, found.nearest[0]))]
    document, other = found.example
    ours, theirs = (worked(next(run_checks(each))) for each in (document, ruled(document, ruling(found.name, other))))
    asked = ours.question if drawn else [*laid_out(ours.figures[0]), *ours.question]
    told.append(Line(joined(" ", [say("This example would decide:"), *asked])))
    told += (block for block in ours.working if block in theirs.working)
    for value, one, another in ((found.value, ours, theirs), (other, theirs, ours)):
        told.append(Line(say("If {rule}:", rule=meaning(found.name, value)), "strong"))
        told += (block for block in one.working if block not in another.working)
    return [*told, *map(Caption, ours.caption), *ours.figures] if drawn else told


def _sections(findings: Sequence[Finding]) -> Iterator[Section]:
    for game, of_game in by_game(findings).items():
        rows = [
            [each.name, spelt([each.value]), spelt(each.fits) or "-", _state(each)] for each in of_game if each.fits
        ]
        table = Grid([say("Rule"), say("In use"), say("Fits"), wordless("")], rows)
        heading = Line(say("{book}: what the examples prove", book=BOOKS[game].name), "heading")
        yield [heading, table] if rows else [heading]
        noted = notes(of_game)
        if any(found.lacking for found in of_game if found.fits):
            noted.append(ONLY_THE_SUM)
        yield lines(noted)
        for found in of_game:
            if found.is_open:
                yield [
                    Line(say("Left open: {topic}", topic=TOPICS[found.name]), "doubt"),
                    *open_question(found, drawn=False),
                ]


def _state(found: Finding) -> Line:
    if found.is_pinned:
        return Line(say("pinned down"), "aside")
    return Line(say("left open"), "doubt") if found.is_open else Line(say("contradicted"), "no")


def left_open(findings: Sequence[Finding]) -> Message:
    """The sentence that lists one game's open rules."""
    topics = [TOPICS[found.name] for found in findings if found.is_open]
    if not (topics or any(found.is_pinned for found in findings)):
        return say("What is left open cannot be told while examples fail.")
    return say("Left open: {topics}.", topics=clauses(topics)) if topics else say("No rule is left open.")
