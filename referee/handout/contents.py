"""What the report says. `pdf.py`, `html.py` and `markdown.py` lay it out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ruleskit.engine.trampoline.rules import RULINGS
from ruleskit.pictures import drawing, ring
from ruleskit.pictures.scenes import RingScene
from ruleskit.pictures.shapes import Picture
from ruleskit.referee import checks_report
from ruleskit.referee.checks import Checked
from ruleskit.referee.coverage import report as coverage
from ruleskit.referee.coverage.findings import Finding
from ruleskit.referee.report import Block, Caption, Figure, Line, Section, Verdict, lines
from ruleskit.referee.trampoline.readings import ALL
from ruleskit.referee.verified import Verified
from ruleskit.referee.working import Worked, worked
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text import questions
from ruleskit.text.coverage import TOPICS, meaning
from ruleskit.text.language import Translation
from ruleskit.text.messages import Message, Title, all_of, clauses, clipped, joined, say, wordless
from ruleskit.text.puzzles.on_a_ring import in_black_and_white
from ruleskit.text.rulebooks import BOOKS

_LONGEST_NAME, _LONGEST_QUOTE = 100, 300  # in the summary


def drawn(figure: Figure, language: Translation) -> Picture:
    if isinstance(figure, RingScene):
        return ring.draw(figure.ring, language, figure.chase, named=False, ends=figure.ends)
    return drawing.draw(figure, language)


@dataclass(frozen=True)
class Handout:
    verified: Verified
    findings: Sequence[Finding]
    own_title: str = ""

    @property
    def title(self) -> object:
        games = dict.fromkeys(each.document.game for each in self.verified.checks)
        return self.own_title or say("Rulebook check: {books}", books=all_of(BOOKS[game].name for game in games))

    def sections(self) -> Iterator[Section]:
        """The first is the summary."""
        yield self._summary()
        yield self._how_to_read()
        for _, of_a_position in groupby(enumerate(self.verified.checks, 1), lambda each: id(each[1].document)):
            shown: list[tuple[Worked, int]] = []
            yield from (self._check(*numbered, shown) for numbered in of_a_position)
        for game, findings in coverage.by_game(self.findings).items():
            yield from _coverage(BOOKS[game].name, findings, self.verified)
        for book in map(BOOKS.__getitem__, self.verified.books):
            yield [Line(say("{book}: misprints", book=book.name), "heading"), *lines(book.misprints)]
            yield [Line(say("{book}: where the book is silent", book=book.name), "heading"), *lines(book.silences)]

    def _summary(self) -> Section:
        verified, numbered = self.verified, list(enumerate(self.verified.checks, 1))
        failures = [each for each in numbered if not each[1].passed]
        errata = [each for each in numbered if each[1].passed and each[1].check.erratum]
        remedies = [coverage.remedy(found, verified) for found in self.findings if found.is_contradicted]
        told: list[Block] = [Verdict(checks_report.total(verified), "no" if failures else "yes")]
        told += [*lines(remedies, "strong"), *lines(checks_report.own_rules(verified))]
        for heading, listed in ((say("Failures"), failures), (say("Errata"), errata)):
            told += [Line(heading, "heading")] if listed else []
            told += (line for each in listed for line in self._in_brief(*each))
        told.append(Line(say("What the examples leave open"), "heading"))
        for game, findings in coverage.by_game(self.findings).items():
            told.append(Line(wordless("{book} — {told}", book=BOOKS[game].name, told=coverage.left_open(findings))))
        return told

    def _in_brief(self, number: int, checked: Checked) -> Iterator[Line]:
        where, quote, _ = checked.check.citation
        texts = (
            clipped(text, _LONGEST_NAME) for text in (where or checked.document.title, checked.check.title) if text
        )
        yield Line(joined(" | ", [say("Check {n}", n=number), *map(Title, texts)]), "strong")
        yield from lines([clipped(quote, _LONGEST_QUOTE)] if quote else (), "quote", depth=1)
        if checked.passed:
            yield Line(Title(checked.check.erratum), depth=1)
        elif told := self.verified.explanations.get(checked):
            yield from lines([*told.sentences(), *checks_report.notes(checked)], depth=1)
        else:
            yield from lines(checks_report.notes(checked), depth=1)

    def _check(self, number: int, checked: Checked, shown: list[tuple[Worked, int]]) -> Section:
        """`shown` has what was told of its position so far, with the number of each check."""
        check, work, told = checked.check, worked(checked), self.verified.explanations.get(checked)
        where, quote, printed = check.citation
        origin = {True: [say("printed in the book")], False: [say("made up to test a sentence")], None: []}[printed]
        place = [
            BOOKS[checked.document.game].name,
            *map(Title, filter(None, [where or checked.document.title])),
            *origin,
        ]
        if checked.passed:
            verdict = Verdict(say("Erratum"), "doubt") if check.erratum else Verdict(say("Holds"), "yes")
        else:
            verdict = Verdict(say("Fails"), "no")
            place.append(f"{checked.file}:{checked.line}")
        if checked.passed and work.figures[1:]:  # the second shows the jump too
            work = work._replace(figures=work.figures[1:], caption=[say("The figure shows one way that it ends.")])
        working: list[Block] = [*work.working, *map(Caption, work.caption), *work.figures]
        if earlier := next((at for each, at in shown if each == work and checked.passed), None):
            working = [Line(say("The position and the working are those of check {n}.", n=earlier), "aside")]
        elif earlier := next((at for each, at in shown if each.figures == work.figures and checked.passed), None):
            working = [*work.working, Line(say("The position is that of check {n}.", n=earlier), "aside")]
        shown.append((work, number))
        own = checks_report.rules_of(checked) if check.ruling else []
        return [
            Line(joined(": ", [say("Check {n}", n=number), *map(Title, filter(None, [check.title]))]), "strong"),
            Line(joined(" | ", place), "aside"),
            *lines(filter(None, [quote]), "quote"),
            *lines(questions.claimed(check.expect) if checked.passed else ()),
            verdict,
            *lines(map(Title, filter(None, [check.erratum])), "strong"),
            *lines([told.what, told.how] if told else (), "strong"),
            *lines(checks_report.notes(checked)),
            *checks_report.to_paste(self.verified, checked),
            *lines([say("Here {readings}.", readings=clauses(own))] if own else ()),
            *lines([joined(" ", work.question)] if work.question else ()),
            *working,
        ]

    def _how_to_read(self) -> Section:
        told = [
            say(
                "Each check sets out a position, and holds what is claimed of it against the rules. Then come the "
                "rules that the checks prove, and those that they leave open."
            ),
            *checks_report.origins(self.verified),
            *(BOOKS[game].positions for game in self.verified.books),
        ]
        documents = [each.document for each in self.verified.checks]
        parks = [each.park for each in documents if isinstance(each, ParkDocument)]
        if ours := [meaning(*ALL[name][0]) for name in RULINGS if any(name in each.board.unchosen for each in parks)]:
            told.append(say("Where the book can be read in several ways, we read it so: {ours}.", ours=clauses(ours)))
        rings = [document.ring for document in documents if isinstance(document, RingDocument)]
        told += map(in_black_and_white, rings[:1])
        if parks:
            told.append(
                say(
                    "The names of the cells are ours. {jump} is a jump from point 2, by the first piece in its "
                    "queue, onto b2; {throw} after it says where a thrown colour lands.",
                    jump="2.1-b2",
                    throw="blue-c3",
                )
            )
        return [Line(say("The checks"), "heading"), *lines(told, "aside")]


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
