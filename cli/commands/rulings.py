"""`rulings`."""

from ruleskit.cli import books
from ruleskit.cli.call import MOST, Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.views.report import show
from ruleskit.referee.rulings import BOTS_GAMES, findings_of, samples
from ruleskit.referee.rulings_report import report
from ruleskit.schemas.faults import Faults, refuse
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.messages import say

_GAMES, _SEED = 20, 1  # a fixed seed, so that two editors see the same figures


def run(call: Call) -> int:
    games, seed, faults = call.whole("games", 1, MOST) or _GAMES, call.seed if call.has("seed") else _SEED, Faults()
    examples = [document for document in books.documents(call, faults) if isinstance(document, ParkDocument)]
    faults.settle()
    if not any(document.checks for document in examples):
        raise refuse(say("there are no Trampoline Park checks to run"))
    box = call.defaults("trampoline").box()
    played = call.screen.progress(
        samples(box, seed, games, call.workers()), (1 + BOTS_GAMES) * games, say("Playing games")
    )
    result = findings_of(examples, box, seed, played)
    if call.has("json"):
        call.screen.json(result.as_json())
    else:
        show(call.screen, report(result))
    return ANSWERED
