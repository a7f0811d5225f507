"""`verify`."""

import os
import shlex
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from typing import NamedTuple

from ruleskit.cli import books
from ruleskit.cli.exits import ANSWERED, NO
from ruleskit.cli.pictures import warn_of_letters
from ruleskit.cli.program import SECONDS, Program
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import YAML_SUFFIXES, Destination, Output
from ruleskit.cli.screen import Screen
from ruleskit.cli.views.report import show
from ruleskit.referee.books import to_start_from
from ruleskit.referee.checks import Checked, Verified, put_checks, run_checks
from ruleskit.referee.checks_report import of_a_program, report
from ruleskit.referee.coverage import report as coverage
from ruleskit.referee.coverage.findings import Finding, finding, rules_of
from ruleskit.referee.report import Report
from ruleskit.schemas.faults import Fault, Faults, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.settings import paper_size
from ruleskit.text.messages import Setting, say

_WARNINGS_SHOWN = 3  # in checks, odd positions are often meant


class _Run(NamedTuple):
    documents: list[AnyDocument]  # kept only if they are needed again
    verified: Verified


def run(
    reader: Reader,
    files: Sequence[str],
    with_coverage: bool,
    out: Output,
    paper: str,
    program: str | None,
    seconds: int | None,
) -> int:
    built_in = [game for _, game in books.named(files) if game]
    if built_in and reader.box:
        note = say(
            "The built-in examples ignore your box. To hold them against it, save them with {command}, "
            "and verify that file.",
            command="ruleskit verify " + built_in[0] + " --out checks.yaml",
        )
        reader.screen.note(note)
    if program is None:
        if seconds:
            raise refuse(say("{option} needs {other} too", option="--seconds", other="--program"))
        verified = _of_the_referee(reader, files, built_in, with_coverage, out, paper)
    elif with_coverage or out.name is not None:
        raise refuse(
            say("give {one} or {other}, not both", one="--coverage" if with_coverage else "--out", other="--program")
        )
    else:
        verified = _of_a_program(reader, files, Program(_words(program), seconds or SECONDS))
    return NO if verified.failed else ANSWERED


def _of_a_program(reader: Reader, files: Sequence[str], program: Program) -> Verified:
    with closing(program):
        _, verified = _run(reader, files, lambda document: put_checks(document, program.ask), keep=False)
    if reader.screen.wants_json:
        reader.screen.json(verified.as_json())
    else:
        show(reader.screen, of_a_program(verified))
    return verified


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        raise refuse(say("this quotation mark is not closed"), about=Setting("program")) from None
    if not words:
        raise refuse(say("a value is needed"), about=Setting("program"))
    return words


def _of_the_referee(
    reader: Reader, files: Sequence[str], built_in: list[str], with_coverage: bool, out: Output, paper: str
) -> Verified:
    screen, destination = reader.screen, out.destination((".pdf", ".html", *YAML_SUFFIXES))
    is_a_copy = bool(destination and destination.suffix in YAML_SUFFIXES)
    if is_a_copy and len(built_in) < len(books.named(files)):
        problem = say(
            "only built-in checks can be saved, as in {command}", command="ruleskit verify trampoline --out checks.yaml"
        )
        raise refuse(problem, about=Setting("out"))
    paper = paper_size(paper)

    documents, verified = _run(reader, files, run_checks, keep=with_coverage or bool(destination))
    rules = rules_of(documents) if with_coverage or (destination and not is_a_copy) else []
    trying = screen.progress(rules, len(rules), say("Trying other rules")) if rules else ()
    findings = [finding(documents, *each) for each in trying]
    if destination and is_a_copy:
        destination.write("---\n".join(to_start_from(game, screen.page_language) for game in built_in))
    elif destination:
        _hand_out(screen, destination, paper, documents, verified, findings, built_in)
    if screen.wants_json:
        covered = {"coverage": [each.as_json() for each in findings]} if with_coverage else {}
        screen.json(verified.as_json() | covered)
    else:
        checks = report(verified, with_passes=not (destination or findings)).sections
        proved = coverage.sections(findings) if with_coverage and not destination else ()
        show(screen, Report([*coverage.remedies(findings, verified), *checks, *proved]))
    if destination:
        screen.saved(destination.name)
    return verified


def _run(
    reader: Reader, files: Sequence[str], check: Callable[[AnyDocument], Iterable[Checked]], *, keep: bool
) -> _Run:
    screen = reader.screen
    warnings: list[Fault] = []
    faults, found, kept = Faults(), list[Checked](), list[AnyDocument]()
    for document in screen.progress(books.documents(reader, files, faults), None, say("Checking")):
        warnings += document.warnings
        if not faults:
            found += check(document)
            kept += [document] if keep else []
    screen.faults(warnings[:_WARNINGS_SHOWN], warning=True)
    if len(warnings) > _WARNINGS_SHOWN:
        screen.note(say("{command} lists all {n} warnings.", command="ruleskit validate", n=len(warnings)))
    faults.settle()
    if not found:
        raise refuse(say("there are no checks to run"))
    return _Run(kept, Verified(tuple(found)))


def _hand_out(
    screen: Screen,
    destination: Destination,
    paper: str,
    documents: Sequence[AnyDocument],
    verified: Verified,
    findings: Sequence[Finding],
    built_in: Sequence[str],
) -> None:
    from ruleskit.referee.handout.contents import Handout

    language, handout = screen.page_language, Handout(documents, verified, findings, dict.fromkeys(built_in))
    sections = screen.progress(handout.sections(language), None, say("Drawing"))
    if destination.suffix == ".html":
        from ruleskit.referee.handout.html import as_html

        destination.write(as_html(handout.title, sections, language))
        return
    from ruleskit.pictures.pages import Paper
    from ruleskit.pictures.pdf import as_pdf
    from ruleskit.referee.handout.pdf import pages

    texts = ((each.file, each.heading, each.title, each.erratum, *each.citation[:2]) for each in verified.checks)
    warn_of_letters(screen, "".join(map("".join, texts)))
    drawn = pages(handout.title, sections, Paper(paper, language))
    destination.write(as_pdf(drawn, language(handout.title), language.code))
