"""`generate`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.pictures import warn_of_letters
from ruleskit.cli.puzzle_sets import Wanted
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import PICTURE_SUFFIXES, YAML_SUFFIXES, Destination, Output, write_together
from ruleskit.cli.screen import Screen
from ruleskit.cli.signals import quiet_workers
from ruleskit.puzzles.courses import is_a_course
from ruleskit.puzzles.generate import generate, seed_of
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.referee.checks import with_checks
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.settings import one_of, paper_size
from ruleskit.schemas.writing import as_data, as_yaml_stream
from ruleskit.text.messages import Message, Setting, clipped, say, wordless
from ruleskit.text.puzzles.lessons import COURSES
from ruleskit.text.puzzles.wording import TITLES

_LONGEST_TITLE = 100


class Printing(NamedTuple):
    out: Output
    key: Output
    paper: str
    title: str | None
    style: str | None
    with_solutions: bool


def run(reader: Reader, wanted: Wanted, printing: Printing, workers: int | None) -> int:
    screen, order, title = reader.screen, wanted.order(reader), printing.title
    pictures = _picture_names(printing.out)
    destination = None if pictures else printing.out.destination((*YAML_SUFFIXES, ".pdf", ".html", *PICTURE_SUFFIXES))
    answers = printing.key.destination((".pdf",))
    if destination and answers and destination.path == answers.path:
        raise refuse(say("the key needs a file of its own"), about=Setting("key"))
    is_printed = bool(answers or (destination and destination.suffix == ".pdf"))
    printing = _checked(printing, wanted, is_printed=is_printed)
    if pictures:
        pictures(1)  # refused now, if it must be, and not after a long run
    if order:
        documents = list(screen.progress(generate(order, quiet_workers(workers)), order.count, say("Making puzzles")))
    else:
        documents = wanted.saved(reader)
        documents = list(map(_answered_afresh, documents)) if reader.rulings else documents
    if title:
        documents = [replace(document, title=title) for document in documents]
    seed, heading = seed_of(documents), _heading(screen, documents)

    contents: dict[Destination, str | bytes] = {}
    if is_printed:
        contents |= _printed(reader, documents, heading, printing, destination, answers)
    if pictures:
        contents |= _drawn(screen, documents, heading, pictures)
    if destination and destination.suffix in YAML_SUFFIXES:
        contents[destination] = as_yaml_stream(documents)
    elif destination and destination.suffix == ".html":
        from ruleskit.puzzles.drill import as_html

        contents[destination] = as_html(
            _puzzles(screen, documents), heading, seed, screen.page_language, is_a_course(documents)
        )
    write_together(contents)
    for file in contents:
        screen.saved(file.name)

    if screen.wants_json:
        screen.json({"seed": seed, "puzzles": list(map(as_data, documents))})
    elif printing.out.name is None:
        from ruleskit.cli.views.report import show
        from ruleskit.puzzles.practice import whole_set

        show(screen, whole_set(list(map(puzzle_of, documents)), seed, answers=not answers))
    elif order and wanted.seed is None:
        screen.note(say("Seed: {seed}", seed=str(seed)))
    return ANSWERED


def _checked(printing: Printing, wanted: Wanted, *, is_printed: bool) -> Printing:
    for option, given in (("--style", printing.style is not None), ("--solutions", printing.with_solutions)):
        if given and not is_printed:
            raise refuse(say("{option} needs {other} too", option=option, other="--out F.pdf"))
    style = one_of(Setting("style"), printing.style or "sheet", ("sheet", "book"))
    if style == "book" and wanted.is_course:
        raise refuse(say("give {one} or {other}, not both", one="--course", other="--style book"))
    return printing._replace(paper=paper_size(printing.paper), style=style)


def _picture_names(out: Output) -> Callable[[int], list[Destination]] | None:
    """For `day.svg`, what gives a puzzle's two files: `day-01.svg` and `day-01-answer.svg`."""
    path = Path(out.name or "")
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        return None

    def of_puzzle(number: int) -> list[Destination]:
        names = (str(path.with_stem(f"{path.stem}-{number:02}{part}")) for part in ("", "-answer"))
        return [Destination(name, PICTURE_SUFFIXES, overwrite=out.overwrite, about=Setting("out")) for name in names]

    return of_puzzle


def _drawn(
    screen: Screen, documents: list[AnyDocument], title: Message, files_of: Callable[[int], list[Destination]]
) -> Iterator[tuple[Destination, str | bytes]]:
    from ruleskit.pictures.svg import as_png, as_svg
    from ruleskit.puzzles.paper import singles

    files = [files_of(number) for number in range(1, len(documents) + 1)]
    if files[0][0].suffix == ".png":
        warn_of_letters(screen, str(title))
    for puzzle, both in zip(_puzzles(screen, documents), files, strict=True):
        for file, draw in zip(both, (singles.question, singles.answer), strict=True):
            picture = draw(puzzle, title, screen.page_language)
            yield file, as_png(picture) if file.suffix == ".png" else as_svg(picture)


def _answered_afresh(document: AnyDocument) -> AnyDocument:
    """Its file has the answer under the rules that it was saved with."""
    afresh = [
        replace(old, expect=new.expect)
        for old, new in zip(document.checks, puzzle_of(document).tagged().checks, strict=False)
    ]
    return with_checks(document, [*afresh, *document.checks[len(afresh) :]])


def _heading(screen: Screen, documents: list[AnyDocument]) -> Message:
    title, *others = {document.title for document in documents}
    if others or not title:
        titles = COURSES if is_a_course(documents) else TITLES
        return titles[documents[0].game] if len({each.game for each in documents}) == 1 else say("Practice")
    if len(title) > _LONGEST_TITLE:
        problem = say("a heading has room for {n} characters, so the title is cut there", n=_LONGEST_TITLE)
        screen.warn(Fault(problem))
    return wordless("{title}", title=clipped(title, _LONGEST_TITLE))


def _puzzles(screen: Screen, documents: list[AnyDocument]) -> Iterator[AnyPuzzle]:
    return screen.progress(map(puzzle_of, documents), len(documents), say("Drawing"))


def _printed(
    reader: Reader,
    documents: list[AnyDocument],
    title: Message,
    printing: Printing,
    out: Destination | None,
    key: Destination | None,
) -> dict[Destination, bytes]:
    """The PDF for each file. With no file of its own, the key follows the sheet."""
    from ruleskit.pictures.pages import Paper
    from ruleskit.puzzles.paper.styles import on_paper

    screen, paper = reader.screen, Paper(printing.paper, reader.screen.page_language)
    warn_of_letters(screen, str(title))
    sheet = on_paper(list(map(puzzle_of, documents)), title, paper, reader.defaults(), printing.style or "")
    answers = sheet.key(with_solutions=printing.with_solutions)
    parts = {key: answers} if key else {}
    if out and out.suffix == ".pdf":
        parts = {out: sheet.worksheet() if key else chain(sheet.worksheet(), answers)} | parts
    return {file: sheet.as_pdf(screen.progress(blocks, None, say("Drawing"))) for file, blocks in parts.items()}
