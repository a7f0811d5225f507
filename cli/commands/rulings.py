"""`rulings`."""

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.views import rulings as view
from ruleskit.referee import rulings as study
from ruleskit.schemas.faults import Faults, refuse
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.messages import say

from . import MOST, Call, whole, workers_of
from .new import box_for
from .verify import documents

_GAMES, _SEED = 20, 1  # a fixed seed, so that two editors see the same figures


def run(call: Call, names: list[str], games: str | None, seed: str | None, workers: str | None) -> int:
    count, given, faults = whole("--games", games, 1, MOST) or _GAMES, whole("--seed", seed, 0), Faults()
    examples = [document for document in documents(call, names, faults) if isinstance(document, ParkDocument)]
    faults.settle()
    if not any(document.checks for document in examples):
        raise refuse(say("there are no Trampoline Park checks to run"))
    drawn = _SEED if given is None else given
    played = study.samples(box_for(call, 2), drawn, count, workers_of(workers))
    result = study.study(examples, drawn, call.screen.progress(played, count, say("Playing games")))
    if call.screen.as_json:
        call.screen.json(result.as_json())
    else:
        view.report(call.screen, result)
    return ANSWERED
