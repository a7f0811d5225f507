"""Documents with checks, to test another program with. The cases take turns, so a few dozen reach them all."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from ruleskit.engine.trampoline.building import DeadEnd
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.referee.checks import AnyCheck, result_of
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.text.messages import say

Case = Callable[[Random], AnyDocument | None]  # None if this try missed

_TRIES = 1_000


def vectors(cases: Mapping[str, Case], seed: int, count: int) -> Iterator[AnyDocument]:
    """A case that the box does not allow is left out. Each vector's title is its case."""
    possible = dict(cases)
    turns = ((index, name) for index, name in enumerate(cycle(cases)) if name in possible)

    def made() -> Iterator[AnyDocument]:
        for index, name in turns:
            if document := _find(possible[name], Random(f"{seed}/{index}")):
                checks = tuple(replace(check, expect=_expected(document, check)) for check in document.checks)
                yield replace(document, title=name, source=f"ruleskit vectors, seed {seed}", checks=checks)  # type: ignore[arg-type]
            else:
                del possible[name]
                if not possible:
                    raise refuse(say("this box allows no game"))

    return islice(made(), count)


def _find(case: Case, rng: Random) -> AnyDocument | None:
    for _ in range(_TRIES):
        with suppress(DeadEnd):
            if document := case(rng):
                return document
    return None


def _expected(document: AnyDocument, check: AnyCheck) -> Json:
    """The whole result, but for what another program need not match: our wording, and where a lost chase stops."""
    result = result_of(document, check)
    for key in ("reason", "house_rules", "savings_needed"):  # the document has the rules, and the energy tells the last
        result.pop(key, None)
    result.get("touched", {}).pop("reason", None)
    if result.get("outcome") == "lost":
        del result["steps"]
    if "position" in result:
        kept = ("pieces", "queues", "stacks", "players", "starter", "turn", "referee")
        result["position"] = {key: value for key, value in result["position"].items() if key in kept}
    if "owners" in result:  # a claim is matched on the keys that it gives, so an unowned cell must be given
        result["owners"] = dict.fromkeys(CELLS) | result["owners"]
    return result
