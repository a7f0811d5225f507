"""`generate`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.saving import Destination
from ruleskit.puzzles.generate import Order, examples_for, generate
from ruleskit.puzzles.kinds import KINDS, AnyPuzzle, puzzle_of
from ruleskit.puzzles.kinds.puzzle import LEVELS
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.reading.tidying import DASHES
from ruleskit.schemas.reading.words import fold
from ruleskit.schemas.writing import as_data, as_yaml_stream
from ruleskit.text.messages import Message, clipped, form, say

from . import MOST, Call, game_named, one_of, seed_of, whole, workers_of
from .new import black_for, box_for

YAML = (".yaml", ".yml")
_COUNT = 10
_LONGEST_TITLE = 100
_TITLES = {"panic-lab": say("Panic Lab practice"), "trampoline": say("Trampoline Park practice")}


@dataclass(frozen=True)
class Choice:
    """Which puzzles, as typed."""

    kind: str | None
    level: str | None
    theme: str | None
    count: str | None
    seed: str | None
    workers: str | None

    def kind_named(self) -> str | None:
        return None if self.kind is None else one_of("--kind", self.kind, KINDS)

    def theme_named(self) -> str | None:
        return None if self.theme is None else "-".join(fold(self.theme).replace("center", "centre").split())

    def counted(self) -> int | None:
        return whole("--count", self.count, 1, MOST)

    def levels(self) -> range:
        if self.level is None:
            return LEVELS
        ends = [
            whole("--level", end, LEVELS[0], LEVELS[-1]) or 0
            for end in re.split(f"(?<=\\S)\\s*[-{DASHES}]", self.level, maxsplit=1)
        ]
        if ends[0] > ends[-1]:
            raise refuse(say("a range of levels rises, as in {example}", example="2-4"), option="--level")
        return range(ends[0], ends[-1] + 1)

    def order(self, call: Call, game: str) -> Order:
        wanted = self.counted() or _COUNT, self.levels(), self.kind_named(), self.theme_named()
        order = Order(game, seed_of(self.seed), *wanted)
        return replace(order, black=black_for(call)) if game == "panic-lab" else replace(order, box=box_for(call, 2))


def run(
    call: Call, game: str, choice: Choice, out: str | None, key: str | None, paper: str | None, title: str | None
) -> int:
    order = choice.order(call, game_named(game))
    destination, answers = (call.destination(out, (*YAML, ".pdf", ".html")), call.destination(key, (".pdf",), "--key"))
    if destination and answers and destination.path == answers.path:
        raise refuse(say("the key needs a file of its own"), option="--key")
    paper = one_of("--paper", paper or "a4", ("a4", "letter"))
    documents = list(
        call.screen.progress(generate(order, workers_of(choice.workers)), order.count, say("Making puzzles"))
    )
    heading = form("{title}", title=clipped(title, _LONGEST_TITLE)) if title else _TITLES[order.game]
    if title:
        documents = [replace(document, title=title) for document in documents]

    contents: dict[Destination, str | bytes] = {}
    if answers or (destination and destination.suffix == ".pdf"):
        contents |= _printed(call, order, documents, heading, paper, destination, answers)
    if destination and destination.suffix in YAML:
        contents[destination] = as_yaml_stream(documents)
    elif destination and destination.suffix == ".html":
        from ruleskit.puzzles.drill.html import as_html

        contents[destination] = as_html(_puzzles(call, documents), heading, order.seed, call.screen.page_language)
    for file, content in contents.items():
        file.write(content)
        call.saved(file)

    if call.screen.as_json:
        call.screen.json({"seed": order.seed, "puzzles": list(map(as_data, documents))})
    elif not destination:
        from ruleskit.cli.views import puzzles as view

        view.whole_set(call.screen, list(map(puzzle_of, documents)), order.seed, answers=not answers)
    elif choice.seed is None:
        call.screen.note(say("Seed: {seed}", seed=str(order.seed)))
    return ANSWERED


def _puzzles(call: Call, documents: list[AnyDocument]) -> Iterator[AnyPuzzle]:
    return call.screen.progress(map(puzzle_of, documents), len(documents), say("Drawing"))


def _printed(
    call: Call,
    order: Order,
    documents: list[AnyDocument],
    title: Message,
    paper: str,
    out: Destination | None,
    key: Destination | None,
) -> dict[Destination, bytes]:
    """With no file of its own, the key follows the sheet."""
    from ruleskit.pictures.pdf import as_pdf
    from ruleskit.puzzles.sheets import Sheet

    from .show import warn_of_letters

    language = call.screen.page_language
    warn_of_letters(call, str(title))
    examples = list(map(puzzle_of, examples_for(order, documents)))
    sheet = Sheet(title, order.seed, list(map(puzzle_of, documents)), examples, language, paper)
    parts = {key: sheet.key()} if key else {}
    if out and out.suffix == ".pdf":
        parts = {out: sheet.worksheet() if key else chain(sheet.worksheet(), sheet.key())} | parts
    printed = {}
    for file, blocks in parts.items():
        pages = (sheet.page(page, number) for number, page in enumerate(blocks, 1))
        printed[file] = as_pdf(call.screen.progress(pages, None, say("Drawing")), language(title), language.code)
    return printed
