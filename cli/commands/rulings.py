"""`rulings`."""

from collections.abc import Sequence

from ruleskit.cli import books
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.reader import Reader
from ruleskit.cli.signals import quiet_workers
from ruleskit.cli.views.report import show
from ruleskit.referee.rulings import BOTS_GAMES, samples, study_of
from ruleskit.referee.rulings_report import report
from ruleskit.schemas.faults import Faults, refuse
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.messages import say

_GAMES, _SEED = 20, 1  # a fixed seed, so that two editors see the same figures


def run(reader: Reader, files: Sequence[str], games: int | None, seed: int | None, workers: int | None) -> int:
    screen, games, seed, faults = reader.screen, games or _GAMES, _SEED if seed is None else seed, Faults()
    examples = [document for document in books.documents(reader, files, faults) if isinstance(document, ParkDocument)]
    faults.settle()
    if not any(document.checks for document in examples):
        raise refuse(say("there are no Trampoline Park checks to run"))
    box = reader.defaults("trampoline").box()
    played = screen.progress(
        samples(box, seed, games, quiet_workers(workers)), (1 + BOTS_GAMES) * games, say("Playing games")
    )
    result = study_of(examples, box, seed, played)
    if screen.wants_json:
        screen.json(result.as_json())
    else:
        show(screen, report(result))
    return ANSWERED
