"""`generate`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ruleskit.cli import choosing
from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.pictures import warn_of_letters
from ruleskit.cli.saving import YAML_SUFFIXES, Destination
from ruleskit.puzzles.generate import generate, seed_of
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.settings import one_of
from ruleskit.schemas.writing import as_data, as_yaml_stream
from ruleskit.text.messages import Message, Setting, clipped, say, wordless
from ruleskit.text.puzzles.wording import TITLES

_LONGEST_TITLE = 100


def run(call: Call) -> int:
    game, title = choosing.game(call), call.text("title")
    order = choosing.order(call, game) if game else None
    destination, answers = (
        call.destination("out", (*YAML_SUFFIXES, ".pdf", ".html")),
        call.destination("key", (".pdf",)),
    )
    if destination and answers and destination.path == answers.path:
        raise refuse(say("the key needs a file of its own"), about=Setting("key"))
    paper = one_of(Setting("paper"), call.text("paper") or "a4", ("a4", "letter"))
    if order:
        documents = list(call.screen.progress(generate(order, call.workers()), order.count, say("Making puzzles")))
    else:
        documents = choosing.saved(call)
        documents = list(map(_answered_afresh, documents)) if call.has("ruling") else documents
    if title:
        documents = [replace(document, title=title) for document in documents]
    seed, heading = seed_of(documents), _heading(call, documents)

    contents: dict[Destination, str | bytes] = {}
    if answers or (destination and destination.suffix == ".pdf"):
        contents |= _printed(call, documents, heading, paper, destination, answers)
    if destination and destination.suffix in YAML_SUFFIXES:
        contents[destination] = as_yaml_stream(documents)
    elif destination and destination.suffix == ".html":
        from ruleskit.puzzles.drill.html import as_html

        contents[destination] = as_html(_puzzles(call, documents), heading, seed, call.screen.page_language)
    for file, content in contents.items():
        file.write(content)
        call.saved(file)

    if call.has("json"):
        call.screen.json({"seed": seed, "puzzles": list(map(as_data, documents))})
    elif not destination:
        from ruleskit.cli.views.report import show
        from ruleskit.puzzles.practice import whole_set

        show(call.screen, whole_set(list(map(puzzle_of, documents)), seed, answers=not answers))
    elif order and not call.has("seed"):
        call.screen.note(say("Seed: {seed}", seed=str(seed)))
    return ANSWERED


def _answered_afresh(document: AnyDocument) -> AnyDocument:
    """Its file has the answer under the rules that it was saved with."""
    expect, (first, *others) = puzzle_of(document).expect(), document.checks
    return replace(document, checks=(replace(first, expect=expect), *others))  # type: ignore[arg-type]


def _heading(call: Call, documents: list[AnyDocument]) -> Message:
    title, *others = {document.title for document in documents}
    if others or not title:
        return TITLES[documents[0].game] if len({each.game for each in documents}) == 1 else say("Practice")
    if len(title) > _LONGEST_TITLE:
        problem = say("a heading has room for {n} characters, so the title is cut there", n=_LONGEST_TITLE)
        call.screen.faults([Fault(problem)], warning=True)
    return wordless("{title}", title=clipped(title, _LONGEST_TITLE))


def _puzzles(call: Call, documents: list[AnyDocument]) -> Iterator[AnyPuzzle]:
    return call.screen.progress(map(puzzle_of, documents), len(documents), say("Drawing"))


def _printed(
    call: Call,
    documents: list[AnyDocument],
    title: Message,
    paper: str,
    out: Destination | None,
    key: Destination | None,
) -> dict[Destination, bytes]:
    """With no file of its own, the key follows the sheet."""
    from ruleskit.pictures.pdf import as_pdf
    from ruleskit.puzzles.sheets import Sheet

    language = call.screen.page_language
    warn_of_letters(call, str(title))
    sheet = Sheet.of(documents, title, language, paper, call.defaults())
    parts = {key: sheet.key()} if key else {}
    if out and out.suffix == ".pdf":
        parts = {out: sheet.worksheet() if key else chain(sheet.worksheet(), sheet.key())} | parts
    printed = {}
    for file, blocks in parts.items():
        pages = (sheet.page(page, number) for number, page in enumerate(blocks, 1))
        printed[file] = as_pdf(call.screen.progress(pages, None, say("Drawing")), language(title), language.code)
    return printed
