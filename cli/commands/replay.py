"""`replay`."""

from ruleskit.cli.call import Call
from ruleskit.cli.telling import tell
from ruleskit.referee.asking import ask
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.panic_lab.questions import ReplayMatch
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ReplayGame
from ruleskit.text.messages import say


def run(call: Call) -> int:
    document = call.document(call.text("FILE") or "")
    if isinstance(document, ParkDocument):
        return tell(call, document, ask(document, ReplayGame()))
    if not document.players:
        raise refuse(say("this is no match record: it needs players and rounds"), document.place)
    return tell(call, document, ask(document, ReplayMatch()))
