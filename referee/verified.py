"""A run of checks, and its result."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ruleskit.schemas.document import Json, house_rules_data
from ruleskit.schemas.faults import Faults, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.text.messages import ENGLISH, say

from .checks import Checked, with_checks
from .failures.explanation import Explanation, explained
from .results import published

_MOST_AMENDED = 100  # more failures than this are a program's, and not a booklet's


@dataclass(frozen=True)
class Verified:
    checks: tuple[Checked, ...]
    books: tuple[str, ...] = ()  # the games whose built-in checks are among them

    @property
    def failed(self) -> int:
        return sum(not each.passed for each in self.checks)

    @property
    def errata(self) -> int:
        return sum(each.passed and bool(each.check.erratum) for each in self.checks)

    @cached_property
    def explanations(self) -> dict[Checked, Explanation]:
        """Of each claim that the referee finds untrue, errata too."""
        untrue = (each for each in self.checks if each.differences and each.answer)
        return {each: explained(each, amended=at < _MOST_AMENDED) for at, each in enumerate(untrue)}

    def documents(self, game: str, *, with_failures: bool = True) -> list[AnyDocument]:
        """Those of a game that have checks. An erratum is no failure here, since it proves nothing either way."""
        kept: dict[int, list[Checked]] = {}
        for each in self.checks:
            if each.document.game == game and (with_failures or each.passed or each.check.erratum):
                kept.setdefault(id(each.document), []).append(each)
        return [with_checks(alike[0].document, (each.check for each in alike)) for alike in kept.values()]

    def as_json(self) -> Json:
        checks = list(map(self._json_of, self.checks))
        return {"passed": len(checks) - self.failed, "failed": self.failed, "errata": self.errata, "checks": checks}

    def _json_of(self, checked: Checked) -> Json:
        found = [{"at": each.at, "expected": each.expected, "got": each.got} for each in checked.differences]
        result = {
            "file": checked.file,
            "line": checked.line,
            "title": checked.title,
            "passed": checked.passed,
            "erratum": checked.check.erratum or None,
            "holds_if": checked.holds_if,
            **checked.check.citation.as_data(),
            "differences": published({"found": found})["found"],
            **house_rules_data(checked.rules),
        }
        if told := self.explanations.get(checked):
            result |= {"explanation": list(map(ENGLISH.sentence, told.sentences())), "would_pass": told.would_pass}
        return result | ({"problem": str(checked.problem)} if checked.problem else {})


def gathered(checks: Iterable[Checked], faults: Faults, books: Iterable[str], *, may_be_none: bool = False) -> Verified:
    """`faults` fill up as the checks' files are read, and any one of them refuses the whole run."""
    found = tuple(checks)
    faults.settle()
    if not (found or may_be_none):
        raise refuse(say("there are no checks to run"))
    return Verified(found, tuple(dict.fromkeys(books)))
