"""What the report says. `pdf.py` and `html.py` lay it out."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ruleskit.engine.trampoline.rules import RULINGS
from ruleskit.pictures import drawing, ring
from ruleskit.pictures.scenes import RingScene
from ruleskit.pictures.shapes import Picture
from ruleskit.referee import checks_report
from ruleskit.referee.checks import Checked, Trial, Verified, trials
from ruleskit.referee.coverage import report as coverage
from ruleskit.referee.coverage.findings import Finding
from ruleskit.referee.report import Block, Figure, Line, Section, Verdict, lines
from ruleskit.referee.trampoline.readings import ALL
from ruleskit.referee.varying import ranges, value_in
from ruleskit.referee.working import worked
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text import house_rules, questions
from ruleskit.text.coverage import TOPICS, meaning
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, Title, all_of, clauses, clipped, joined, say
from ruleskit.text.puzzles.on_a_ring import in_black_and_white
from ruleskit.text.rulebooks import BOOKS

_MOST_FAILURES, _MOST_OTHERS, _LONGEST = 3, 2, 200  # in the summary, which must fit half a page


def drawn(figure: Figure, language: Translation) -> Picture:
    if isinstance(figure, RingScene):
        return ring.draw(figure.ring, language, figure.chase, named=False, ends=figure.ends)
    return drawing.draw(figure, language)


@dataclass(frozen=True)
class Handout:
    documents: Sequence[AnyDocument]
    verified: Verified
    findings: Sequence[Finding]
    books: Collection[str]  # the games whose built-in checks are among them

    @property
    def title(self) -> Message:
        games = dict.fromkeys(check.game for check in self.verified.checks)
        return say("Rulebook check: {books}", books=all_of(BOOKS[game].name for game in games))

    def sections(self, language: Translation) -> Iterator[Section]:
        """Each is kept on one page, if it can be."""
        yield self._summary(language)
        yield self._how_to_read()
        tried = (trial for document in self.documents for trial in trials(document))
        yield from (_check(*numbered, trial) for numbered, trial in zip(self._numbered(), tried, strict=True))
        for game, findings in coverage.by_game(self.findings).items():
            yield from _coverage(BOOKS[game].name, findings, self.verified)
        for book in map(BOOKS.__getitem__, self.books):
            yield [Line(say("{book}: misprints", book=book.name), "heading"), *lines(book.misprints)]
            yield [Line(say("{book}: where the book is silent", book=book.name), "heading"), *lines(book.silences)]

    def _numbered(self) -> Iterator[tuple[int, Checked]]:
        """The checks with their numbers, and with no title but the user's own, since the question is told in words."""
        asked = (check for document in self.documents for check in document.checks)
        for number, (check, checked) in enumerate(zip(asked, self.verified.checks, strict=True), 1):
            yield number, replace(checked, title=check.title)

    def _summary(self, language: Translation) -> Section:
        numbered = list(self._numbered())
        failures = [each for each in numbered if not each[1].passed]
        errata = [each for each in numbered if each[1].passed and each[1].erratum]
        remedies = [coverage.remedy(found, self.verified) for found in self.findings if found.is_contradicted]
        told: list[Block] = [Verdict(checks_report.total(self.verified), "no" if failures else "yes")]
        told += lines([*remedies[:_MOST_OTHERS], *checks_report.house_rules_used(self.verified)], "strong")
        for heading, listed, most in (
            (say("Failures"), failures, _MOST_FAILURES),
            (say("Errata"), errata, _MOST_OTHERS),
        ):
            if listed:
                told.append(Line(heading, "strong"))
            told += lines((_in_brief(*each, language) for each in listed[:most]), depth=1)
            if rest := [number for number, _ in listed[most:]]:
                told.append(Line(say("And {n} more, from check {first} on.", n=len(rest), first=rest[0]), depth=1))
        for game, findings in coverage.by_game(self.findings).items():
            told += Line(BOOKS[game].name, "strong"), Line(coverage.left_open(findings), depth=1)
        return told

    def _how_to_read(self) -> Section:
        told = [
            say(
                "Each check sets out a position, and holds what is claimed of it against the rules. Then come the "
                "rules that the checks prove, and those that they leave open."
            ),
            *checks_report.origins(self.verified),
            *(BOOKS[game].positions for game in self.books),
        ]
        parks = [each.park for each in self.documents if isinstance(each, ParkDocument) and each.checks]
        if ours := [meaning(*ALL[name][0]) for name in RULINGS if any(name in each.board.unchosen for each in parks)]:
            told.append(say("Where the book can be read in several ways, we read it so: {ours}.", ours=clauses(ours)))
        rings = [document.ring for document in self.documents if isinstance(document, RingDocument)]
        told += map(in_black_and_white, rings[:1])
        if any(check.game == "trampoline" for check in self.verified.checks):
            told.append(
                say(
                    "The names of the cells are ours. {jump} is a jump from point 2, by the first piece in its "
                    "queue, onto b2; {throw} after it says where a thrown colour lands.",
                    jump="2.1-b2",
                    throw="blue-c3",
                )
            )
        return [Line(say("The checks"), "heading"), *lines(told, "aside")]


def _in_brief(number: int, check: Checked, language: Translation) -> Message:
    texts = clipped(check.citation.where), clipped(check.title, _LONGEST // 2)
    name = joined(" | ", [say("Check {n}", n=number), *map(Title, filter(None, texts))])
    remarks = islice(checks_report.remarks(check), 1)
    short = [each if len(language(each)) <= _LONGEST else say("see below") for each in remarks]
    return joined(" — ", [name, *short])


def _check(number: int, checked: Checked, trial: Trial) -> Section:
    check = trial.check
    where, quote, printed = check.citation
    origin = {True: [say("printed in the book")], False: [say("made up to test a sentence")], None: []}[printed]
    place = [BOOKS[checked.game].name, *map(Title, filter(None, [where or checked.heading])), *origin]
    if checked.passed:
        verdict = Verdict(say("Erratum"), "doubt") if checked.erratum else Verdict(say("Holds"), "yes")
    else:
        verdict = Verdict(say("Fails"), "no")
        place.append(f"{checked.file}:{checked.line}")
    work = worked(trial)
    quoted = [Line(quote, "quote")] if quote else []
    asked = [Line(joined(" ", work.question))] if work.question else []
    return [
        Line(joined(": ", [say("Check {n}", n=number), *map(Title, filter(None, [checked.title]))]), "strong"),
        Line(joined(" | ", place), "aside"),
        *quoted,
        *lines(questions.claimed(check.expect)),
        verdict,
        *lines(checks_report.remarks(checked), "strong"),
        *lines(_own_rules(trial.case.document)),
        *asked,
        *work.working,
        *lines(work.caption, "aside"),
        *work.figures,
    ]


def _own_rules(document: AnyDocument) -> list[Message]:
    """Tells of the rules that are not the book's, or not our readings."""
    every = ranges(document.game)
    readings = [
        meaning(name, value)
        for name in RULINGS
        if name in every and (value := value_in(document, name)) != every[name][0]
    ]
    read_so = [say("Here {readings}.", readings=clauses(readings))] if readings else []
    return [*house_rules.of(document.rules), *read_so]


def _coverage(book: Message, findings: Sequence[Finding], verified: Verified) -> Iterator[Section]:
    pinned = [meaning(found.name, found.value) for found in findings if found.is_pinned]
    told = [say("No other value would do for these: {rules}.", rules=clauses(pinned))] if pinned else []
    told += [coverage.remedy(found, verified) for found in findings if found.is_contradicted]
    heading = Line(say("{book}: what the examples prove", book=book), "heading")
    yield [heading, *lines([*told, *coverage.notes(findings), coverage.left_open(findings)])]
    for found in findings:
        if found.is_open:
            named = Line(say("Left open: {topic}", topic=TOPICS[found.name]), "strong")
            yield [named, *coverage.open_question(found, drawn=True)]
