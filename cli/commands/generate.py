"""`generate`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.pictures import warn_of_letters
from ruleskit.cli.puzzle_sets import Wanted
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import YAML_SUFFIXES, Destination, Output, write_together
from ruleskit.cli.screen import Screen
from ruleskit.cli.signals import quiet_workers
from ruleskit.puzzles.courses import is_a_course
from ruleskit.puzzles.generate import generate, seed_of
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.settings import paper_size
from ruleskit.schemas.writing import as_data, as_yaml_stream
from ruleskit.text.messages import Message, Setting, clipped, say, wordless
from ruleskit.text.puzzles.lessons import COURSES
from ruleskit.text.puzzles.wording import TITLES

_LONGEST_TITLE = 100


def run(
    reader: Reader, wanted: Wanted, out: Output, key: Output, paper: str, title: str | None, workers: int | None
) -> int:
    screen, order = reader.screen, wanted.order(reader)
    destination, answers = out.destination((*YAML_SUFFIXES, ".pdf", ".html")), key.destination((".pdf",))
    if destination and answers and destination.path == answers.path:
        raise refuse(say("the key needs a file of its own"), about=Setting("key"))
    paper = paper_size(paper)
    if order:
        documents = list(screen.progress(generate(order, quiet_workers(workers)), order.count, say("Making puzzles")))
    else:
        documents = wanted.saved(reader)
        documents = list(map(_answered_afresh, documents)) if reader.rulings else documents
    if title:
        documents = [replace(document, title=title) for document in documents]
    seed, heading = seed_of(documents), _heading(screen, documents)

    contents: dict[Destination, str | bytes] = {}
    if answers or (destination and destination.suffix == ".pdf"):
        contents |= _printed(reader, documents, heading, paper, destination, answers)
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
    elif not destination:
        from ruleskit.cli.views.report import show
        from ruleskit.puzzles.practice import whole_set

        show(screen, whole_set(list(map(puzzle_of, documents)), seed, answers=not answers))
    elif order and wanted.seed is None:
        screen.note(say("Seed: {seed}", seed=str(seed)))
    return ANSWERED


def _answered_afresh(document: AnyDocument) -> AnyDocument:
    """Its file has the answer under the rules that it was saved with."""
    expect, (first, *others) = puzzle_of(document).expect(), document.checks
    return replace(document, checks=(replace(first, expect=expect), *others))  # type: ignore[arg-type]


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
    paper: str,
    out: Destination | None,
    key: Destination | None,
) -> dict[Destination, bytes]:
    """The PDF for each file. With no file of its own, the key follows the sheet."""
    from ruleskit.puzzles.booklet import on_paper

    screen, language = reader.screen, reader.screen.page_language
    warn_of_letters(screen, str(title))
    sheet = on_paper(list(map(puzzle_of, documents)), title, language, paper, reader.defaults())
    parts = {key: sheet.key()} if key else {}
    if out and out.suffix == ".pdf":
        parts = {out: sheet.worksheet() if key else chain(sheet.worksheet(), sheet.key())} | parts
    return {file: sheet.as_pdf(screen.progress(blocks, None, say("Drawing"))) for file, blocks in parts.items()}
