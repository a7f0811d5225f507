"""`solve`, from Python."""

from functools import cached_property
from os import PathLike

from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.pictures.scenes import Scene
from ruleskit.referee import verdicts
from ruleskit.referee.books import the_books_ring
from ruleskit.referee.report import Report
from ruleskit.schemas.document import GAMES, Json
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion, read_document, read_one
from ruleskit.schemas.reading.nodes import of_data
from ruleskit.schemas.reading.source import read_file
from ruleskit.text.messages import any_of, say

from .arguments import Box, defaults_of, language_of, require, wrong_type
from .positions import Game, document_of


class Answer:
    """What the referee says. `str` gives what the terminal shows, and a notebook draws it."""

    def __init__(self, document: AnyDocument, question: AnyQuestion, warnings: list[Fault], lang: str) -> None:
        self._asked = document, question, verdicts.ask(document, question)
        self._warnings, self._lang, self._language = warnings, lang, language_of(lang, "--")

    @property
    def yes(self) -> bool | None:
        """False for an illegal move, a wrong touch or no win; None if that rests on a fact that was left out."""
        return self._asked[2].yes

    @cached_property
    def json(self) -> Json:
        """What `--json` prints."""
        return verdicts.as_json(*self._asked) | {"warnings": [each.as_json() for each in self._warnings]}

    @cached_property
    def _report(self) -> Report:
        from ruleskit.referee.explanation import report

        return report(*self._asked)

    @property
    def _scene(self) -> Scene:
        assert self._report.picture
        return self._report.picture

    def __bool__(self) -> bool:
        return bool(self.yes)

    def __str__(self) -> str:
        from ruleskit.cli.views.report import as_text

        return as_text(self._report, self._language)

    def __repr__(self) -> str:
        verdict = self._report.verdict
        return f"<Answer: {self._language.sentence(verdict.says if verdict else '')}>"


def solve(
    position: Ring | Park | Game | str | PathLike[str] | None = None,
    *,
    pick: int | None = None,
    box: Box = None,
    lang: str = "en",
    **question: object,
) -> Answer:
    """Answers a question in a check's words, such as `jump="2.1-b2"`, `win_in=2` or `ruling={"energy": 7}`.

    The position may be a file. `weight` and `distance` need none, and `dice` or `all` with none are on the book's ring.
    """
    asked = {key.replace("_", "-"): str(value) if isinstance(value, Move) else value for key, value in question.items()}
    for key in (key for key, value in asked.items() if value == "" and key != "onto"):
        raise refuse(say("a value is needed"), about=key)
    document = _document(None if position in GAMES else position, pick, box, asked)
    document, posed, warnings = verdicts.posed(document, of_data(asked))
    return Answer(document, posed, [*document.warnings, *warnings], lang)


def _document(position: object, pick: int | None, box: Box, asked: Json) -> AnyDocument:
    if isinstance(position, str | PathLike):
        require(1 if pick is None else pick, int)
        return read_one(read_file(position), defaults_of(None, box), pick=pick)
    if isinstance(position, Ring | Park | Game):
        if box is not None:
            raise refuse(say("a position has its own rules, so a box is only for a file"))
        return document_of(position)
    if position is not None:
        raise wrong_type(position, any_of(["Ring", "Park", "Game", "str"]))
    if asked.keys() & {"weight", "distance"}:
        return read_document(of_data({}), defaults_of("trampoline", box), "trampoline")
    if asked.keys() & {"dice", "all"}:
        return the_books_ring(defaults_of("panic-lab", box), str(asked.get("dice", "")))
    raise refuse(say("give a position, or {options}", options=any_of(["dice=", "weight= distance="])))
