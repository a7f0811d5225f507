"""`verify`, from Python."""

import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ruleskit.referee.books import named, rulebook_examples
from ruleskit.referee.checks import run_checks
from ruleskit.referee.handout import files
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import Faults, refuse
from ruleskit.schemas.folders import Files, passed_over_data
from ruleskit.schemas.settings import paper_size
from ruleskit.text.language import Translation
from ruleskit.text.messages import any_of, say

from .arguments import Box, defaults_of, language_of, wrong_type

if TYPE_CHECKING:
    from ruleskit.referee.coverage.findings import Finding
    from ruleskit.referee.verified import Verified


class Verification:
    """What a run of checks found. It is true if none failed, and `str` gives what the terminal shows."""

    def __init__(self, verified: "Verified", read: Files, language: Translation, *, coverage: bool) -> None:
        self._verified, self._read, self._language, self._coverage = verified, read, language, coverage

    @cached_property
    def _findings(self) -> Sequence["Finding"]:
        from ruleskit.referee.coverage.findings import finding, rules_of

        return [finding(self._verified, *each) for each in rules_of(self._verified)]

    @cached_property
    def json(self) -> Json:
        """What `--json` prints."""
        covered = {"coverage": [each.as_json() for each in self._findings]} if self._coverage else {}
        read = passed_over_data(self._read.passed_over) | {"warnings": [each.as_json() for each in self._read.warnings]}
        return self._verified.as_json() | covered | read

    def save(self, path: str | os.PathLike[str], *, title: str = "", paper: str = "a4") -> None:
        """Saves the report as PDF, HTML or Markdown, by the name's ending. It replaces any file of that name."""
        from ruleskit.referee.handout.contents import Handout

        if (suffix := Path(path).suffix.lower()) not in files.SUFFIXES:
            raise refuse(say("{file} must end in {suffixes}", file=path, suffixes=any_of(files.SUFFIXES)))
        handout = Handout(self._verified, self._findings, title)
        Path(path).write_bytes(
            files.content(suffix, handout.title, handout.sections(), self._language, paper_size(paper))
        )

    def __bool__(self) -> bool:
        return not self._verified.failed

    def __str__(self) -> str:
        from ruleskit.cli.views.report import as_text
        from ruleskit.referee.coverage.report import with_the_checks

        return as_text(with_the_checks(self._verified, self._findings if self._coverage else ()), self._language)

    def __repr__(self) -> str:
        return f"<Verification: {self._verified.failed} of {len(self._verified.checks)} checks failed>"


def verify(
    *sources: str | os.PathLike[str],
    coverage: bool = False,
    box: Box = None,
    ruling: Mapping[str, object] | None = None,
    lang: str = "en",
) -> Verification:
    """Runs the checks in files and folders, or a game's built-in ones; with none, both games'."""
    from ruleskit.referee.verified import gathered

    for source in sources:
        if not isinstance(source, str | os.PathLike):
            raise wrong_type(source, any_of(["str", "Path"]))
    language, names = language_of(lang, "--"), named([os.fspath(source) for source in sources])
    read = Files(defaults_of(None, box, ruling), Faults())
    documents = [
        document
        for name, game in names
        for document in (rulebook_examples(game, read.defaults, read.faults) if game else read.documents([name]))
    ]
    read.warnings += (warning for document in documents for warning in document.warnings)
    checks = (each for document in documents if not read.faults for each in run_checks(document))
    verified = gathered(checks, read.faults, (game for _, game in names if game))
    return Verification(verified, read, language, coverage=coverage)
