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
    if not (isinstance(document, ParkDocument) or document.players):
        raise refuse(say("this is no match record: it needs players and rounds"), document.place)
    question = ReplayGame() if isinstance(document, ParkDocument) else ReplayMatch()
    return tell(call, document, question, ask(document, question))
