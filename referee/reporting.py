"""Any answer, or a document alone, as a report."""

from collections.abc import Collection
from dataclasses import replace

from ruleskit.pictures.scenes import ParkScene, RingScene
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.text import guesses

from .asking import Answer
from .panic_lab import reports as panic_lab
from .panic_lab.answers import RingAnswer
from .report import Line, Report, Section
from .trampoline import reports as trampoline
from .trampoline.answers import Sums


def report(document: AnyDocument, answer: Answer) -> Report:
    told = panic_lab.report(answer) if isinstance(answer, RingAnswer) else trampoline.report(answer)
    assumed = document.assumed
    if isinstance(answer, Sums):
        assumed &= {"queue_force", "throws"} if answer.onto else {"queue_force"}
    return replace(told, sections=[_title(document), *told.sections, defaults_used(assumed)])


def showing(document: AnyDocument) -> Report:
    scene = RingScene(document.ring) if isinstance(document, RingDocument) else ParkScene(document.park)
    return Report([_title(document), [scene], defaults_used(document.assumed & {"black", "tiles"})], scene)


def defaults_used(assumed: Collection[str]) -> Section:
    return [Line(guesses.our_defaults(assumed), "aside")] if assumed else []


def _title(document: AnyDocument) -> Section:
    return [Line(document.title, "strong")] if document.title else []
