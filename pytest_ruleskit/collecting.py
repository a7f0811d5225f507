"""Each check as a test."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import pytest

from ruleskit.cli.program import SECONDS, Program
from ruleskit.library.arguments import defaults_of
from ruleskit.referee import checks_report, program_report
from ruleskit.referee.checks import AnyCheck, black_for, put_check, run_check, title_of
from ruleskit.referee.verified import Verified
from ruleskit.schemas.faults import Faults, InvalidInput
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.folders import SUFFIXES, Files
from ruleskit.text.language import harmless, language


class Collecting:
    def __init__(self, config: pytest.Config) -> None:
        command, seconds = config.getoption("ruleskit_program"), config.getoption("ruleskit_seconds")
        self.strict: bool = config.getoption("ruleskit_strict")
        try:
            self.defaults = defaults_of(None, config.getoption("ruleskit_box") or None)
            self.program = None if command is None else Program(command, seconds or SECONDS)
        except InvalidInput as invalid:
            raise pytest.UsageError(str(invalid)) from None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "FileOfChecks | None":
        if file_path.suffix.lower() not in SUFFIXES or file_path.name.startswith("."):
            return None
        return FileOfChecks.from_parent(parent, path=file_path, collecting=self)

    def pytest_unconfigure(self) -> None:
        if self.program:
            self.program.close()


class FileOfChecks(pytest.File):
    def __init__(self, *, collecting: Collecting, **node: Any) -> None:
        super().__init__(**node)
        self.collecting = collecting

    def collect(self) -> Iterator["CheckAsTest"]:
        files = Files(self.collecting.defaults, Faults(), only_ours=not self.session.isinitpath(self.path))
        try:
            documents = list(files.documents([str(self.path)]))
            files.faults.settle()
        except InvalidInput as invalid:
            raise self.CollectError("\n".join(harmless(str(fault)) for fault in invalid.errors)) from None
        seen: Counter[str] = Counter()
        for document in documents:
            for warning in document.warnings:
                self.warn(pytest.PytestWarning(harmless(str(warning))))
            black = cache(partial(black_for, document))
            for check in document.checks:
                # pytest would read `::` and `[` in a name as parts of a test's address.
                name = harmless(": ".join(filter(None, (document.title, title_of(check)))) or "the position")
                name = name.replace("::", ":").replace("[", "(").replace("]", ")")
                seen[name] += 1
                name += f" ({seen[name]})" if seen[name] > 1 else ""
                yield CheckAsTest.from_parent(self, name=name, document=document, check=check, black=black)


class CheckAsTest(pytest.Item):
    parent: FileOfChecks

    def __init__(self, *, document: AnyDocument, check: AnyCheck, black: Callable[[], str], **node: Any) -> None:
        super().__init__(**node)
        self.document, self.check, self.black = document, check, black

    def reportinfo(self) -> tuple[Path, int, str]:
        assert self.check.place
        return self.path, self.check.place.line - 1, self.name

    def runtest(self) -> None:
        try:
            told = self._failure()
        except InvalidInput as invalid:
            told = [harmless(str(invalid))]
        if told:
            pytest.fail("\n".join([*told, "", f"{self.location[0]}:{self.reportinfo()[1] + 1}"]), pytrace=False)

    def _failure(self) -> list[str]:
        """Empty if it passes."""
        settings, said = self.parent.collecting, language("en").sentence
        if settings.program:
            checked = put_check(self.document, self.check, self.black(), settings.program.ask)
        else:
            checked = run_check(self.document, self.check, self.black())
        if checked.passed:
            doubts = [*checks_report.notes(checked), *map(str, self.document.warnings)]
            return list(map(said, doubts)) if settings.strict else []
        if settings.program:
            return list(map(said, program_report.remarks(checked)))
        alone = Verified((checked,))
        pasted = (each.says for each in checks_report.to_paste(alone, checked))
        return list(map(said, [*checks_report.remarks(alone, checked), *pasted]))
