"""`verify`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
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
from ruleskit.referee import program_report
from ruleskit.referee.books import named, to_start_from
from ruleskit.referee.checks import Checked, black_for, put_check, run_checks
from ruleskit.referee.coverage.findings import Finding, finding, rules_of
from ruleskit.referee.coverage.report import with_the_checks
from ruleskit.referee.handout import files
from ruleskit.referee.report import Report
from ruleskit.referee.verified import Verified, gathered
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Fault, Faults, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.folders import passed_over_data
from ruleskit.schemas.settings import paper_size
from ruleskit.text.messages import Setting, any_of, clipped, say, say_n

_WARNINGS_SHOWN = 3  # in checks, odd positions are often meant
_LONGEST_TITLE = 200


class Checking(NamedTuple):
    reader: Reader
    files: Sequence[str]
    strict: bool
    only_ours: bool


class Saving(NamedTuple):
    out: Output
    paper: str
    title: str | None


def run(checking: Checking, with_coverage: bool, saving: Saving) -> int:
    screen, destination = checking.reader.screen, saving.out.destination((*files.SUFFIXES, *YAML_SUFFIXES))
    is_a_report = bool(destination and destination.suffix in files.SUFFIXES)
    if destination and not is_a_report and not all(game for _, game in named(checking.files)):
        command = "ruleskit verify trampoline --out checks.yaml"
        raise refuse(say("only built-in checks can be saved, as in {command}", command=command), about=Setting("out"))
    if saving.title is not None and not is_a_report:
        reports = any_of(f"--out F{suffix}" for suffix in files.SUFFIXES)
        raise refuse(say("{option} needs {other} too", option="--title", other=reports))
    saving = saving._replace(paper=paper_size(saving.paper))

    verified = _verified(checking, run_checks)
    rules = rules_of(verified) if with_coverage or is_a_report else []
    trying = screen.progress(rules, len(rules), say("Trying other rules")) if rules else ()
    findings = [finding(verified, *each) for each in trying]
    if destination and is_a_report:
        _hand_out(screen, destination, saving, verified, findings)
    elif destination:
        destination.write("---\n".join(to_start_from(game, screen.page_language) for game in verified.books))
    covered = {"coverage": [each.as_json() for each in findings]} if with_coverage else {}
    code = _tell(checking, verified, covered, lambda: with_the_checks(verified, findings, in_brief=bool(destination)))
    if destination:
        screen.saved(destination.name)
    return code


def run_on_a_program(
    checking: Checking, with_coverage: bool, saving: Saving, command: str | None, seconds: int | None
) -> int:
    if command is None:
        raise refuse(say("{option} needs {other} too", option="--seconds", other="--program"))
    for option, given in (("--coverage", with_coverage), ("--out", saving.out.name), ("--title", saving.title)):
        if given:
            raise refuse(say("give {one} or {other}, not both", one=option, other="--program"))

    def put_checks(document: AnyDocument) -> Iterator[Checked]:
        black = black_for(document)
        return (put_check(document, check, black, program.ask) for check in document.checks)

    with closing(Program(command, seconds or SECONDS)) as program:
        verified = _verified(checking, put_checks)
    return _tell(checking, verified, {}, lambda: program_report.report(verified))


def _verified(checking: Checking, check: Callable[[AnyDocument], Iterable[Checked]]) -> Verified:
    reader, screen = checking.reader, checking.reader.screen
    built_in = [game for _, game in named(checking.files) if game]
    if built_in and reader.box:
        note = say(
            "The built-in examples ignore your box. To hold them against it, save them with {command}, "
            "and verify that file.",
            command="ruleskit verify " + built_in[0] + " --out checks.yaml",
        )
        screen.note(note)
    faults, found, warnings = Faults(), list[Checked](), list[Fault]()
    documents = books.documents(reader, checking.files, faults, only_ours=checking.only_ours)
    for document in screen.progress(documents, None, say("Checking")):
        warnings += document.warnings
        if not faults:
            found += check(document)
    screen.warn(*warnings, most_shown=_WARNINGS_SHOWN)
    if len(warnings) > _WARNINGS_SHOWN:
        screen.note(say("{command} lists all {n} warnings.", command="ruleskit validate", n=len(warnings)))
    return gathered(found, faults, built_in, may_be_none=checking.only_ours)


def _tell(checking: Checking, verified: Verified, more: Json, report: Callable[[], Report]) -> int:
    reader, screen = checking.reader, checking.reader.screen
    if screen.wants_json:
        screen.json(verified.as_json() | more | passed_over_data(reader.passed_over))
    else:
        show(screen, report())
        reader.tell_of_files_passed_over()
    if not checking.strict:
        return NO if verified.failed else ANSWERED
    conditional = [each for each in verified.checks if each.holds_if]
    if conditional:
        note = say_n(
            "{option}: {n} check holds only if something is added: {places}",
            "{option}: {n} checks hold only if something is added: {places}",
            n=len(conditional),
            option="--strict",
            places=[f"{each.file}:{each.line}" for each in conditional],
        )
        screen.note(note)
    return NO if screen.fails_if_strict() or conditional or verified.failed else ANSWERED


def _hand_out(
    screen: Screen, destination: Destination, saving: Saving, verified: Verified, findings: Sequence[Finding]
) -> None:
    from ruleskit.referee.handout.contents import Handout

    handout = Handout(verified, findings, clipped(saving.title or "", _LONGEST_TITLE))
    if destination.suffix == ".pdf":
        texts = ((each.file, each.title, each.check.erratum, *each.check.citation[:2]) for each in verified.checks)
        warn_of_letters(screen, handout.own_title + "".join(map("".join, texts)))
    sections = screen.progress(handout.sections(), None, say("Drawing"))
    destination.write(files.content(destination.suffix, handout.title, sections, screen.page_language, saving.paper))
